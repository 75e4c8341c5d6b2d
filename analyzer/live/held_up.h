#pragma once

#include "analyzer/live/watched_job.h"

namespace culprit {

/// For a job in which some ranks wait for the `absent` ones, which could still go on.
LiveFinding judge_held_up(const WatchedJob& job, const WatchedRanks& absent);

}  // namespace culprit
