#pragma once

#include "api/job.h"
#include "live/collectors.h"
#include "live/job_watch.h"

namespace culprit {

inline constexpr Milliseconds kLongestWatch(45'000);

/// Of files that are in memory, as of a folder that holds them.
Analysis analyze_files(const Engine& engine, const Files& files);

Files within_folder(const std::string& folder, Files files);

/// Watches until the analysis can tell whether the job moves, or the time is up. Gives the host's files.
Files take_snapshot(const Engine& engine, LiveJob job, Milliseconds longest_watch,
                    const CollectOptions& options);

}  // namespace culprit
