#pragma once

#include <filesystem>

#include "model/replay.h"

namespace culprit {

/// Writes a reproducer: the plan, its commands and, where PyTorch can run it, a script.
/// Throws Error if the folder already holds files.
void export_reproducer(const Plan& plan, const std::filesystem::path& folder);

/// Its files, by name.
std::map<std::string, std::string> reproducer_files(const Plan& plan);

/// Empty for an experiment that only a runner can do.
std::string_view script_for(const Plan& plan);

/// Throws Error.
void write_file(const std::filesystem::path& path, std::string_view text);

}  // namespace culprit
