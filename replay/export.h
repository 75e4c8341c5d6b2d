#pragma once

#include "model/replay.h"

namespace culprit {

/// A reproducer's files by name: the plan, its commands and, where PyTorch can run it, a script.
std::map<std::string, std::string> reproducer_files(const Plan& plan);

/// Empty for an experiment that only a runner can do.
std::string_view script_for(const Plan& plan);

}  // namespace culprit
