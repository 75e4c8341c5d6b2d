#pragma once

#include "apps/cli/commands.h"
#include "apps/live/take_snapshot.h"
#include "live/run/run_folder.h"
#include "live/run/shared_state.h"

namespace culprit {

/// Runs beside the command of `culprit run` until that ends. Takes a snapshot on silence, on a timeout in the
/// output, or when another node asks for one.
void watch_for_hangs(const RunOptions& options, const RunFolder& folder, SharedState& shared);

/// Of all nodes, or of this one if there are many. `unsaved` holds what could not be written.
Analysis analyze_run_folder(const Engine& engine, const RunFolder& folder, const Files& unsaved,
                            std::optional<int> exit_status = {});

/// To standard error, marked so that a later diagnosis of this output passes over it.
void say(std::string_view lines);
void say_verdict(const Verdict& verdict, const RunFolder& folder);

}  // namespace culprit
