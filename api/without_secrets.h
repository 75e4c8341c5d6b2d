// What goes into a database.
#pragma once

#include "analyzer/analyzer.h"
#include "model/replay.h"
#include "report/redaction/secrets.h"

namespace culprit {

/// Like read_facts(), but no secret is left, nor the last lines of files that are not the job's. So nothing
/// that is derived from these facts holds either. `secrets` goes on to know what was found.
Facts read_without_secrets(const Engine& engine, Request request, Secrets& secrets);

/// It quotes its arms, which ran in the user's environment.
void remove_secrets(Replay& replay);

/// A paste as text that reads as it did, but for its secrets. An archive gives one for each text or dump in
/// it; a core, which holds memory, gives none.
std::vector<InputSpec> without_secrets(const InputSpec& paste, Secrets& secrets);

}  // namespace culprit
