#pragma once

#include "api/job.h"
#include "live/collectors.h"
#include "live/job_watch.h"

namespace culprit {

/// By the searches that redact a bug report.
bool holds_secret(std::string_view name, std::string_view value);

/// Of files that are in memory, as of a folder that holds them.
Analysis analyze_files(const Engine& engine, const Files& files);

Files within_folder(const std::string& folder, Files files);

/// Watches until the analysis can tell whether the job moves, or the time is up. Gives the host's files.
Files take_snapshot(const Engine& engine, LiveJob job, Milliseconds longest_watch,
                    const CollectOptions& options);

}  // namespace culprit
