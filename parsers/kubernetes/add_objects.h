#pragma once

#include <functional>

#include "model/input_spec.h"
#include "parsers/kubernetes/objects.h"

namespace culprit::kubernetes {

struct Readers {
  std::function<std::vector<Match>(std::string_view line)> match;
  std::function<Facts(const std::vector<InputSpec>& logs)> read;
};

/// Adds the one job among the objects that the logs are of, or that was most likely meant. Says of each log
/// which container wrote it, and drops those of other jobs and of sidecars.
void add_objects(Objects objects, const Readers& readers, Facts& facts);

}  // namespace culprit::kubernetes
