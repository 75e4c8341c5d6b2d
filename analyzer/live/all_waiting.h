#pragma once

#include "analyzer/live/watched_job.h"

namespace culprit {

/// For a job whose ranks all wait for each other, as far as they were seen.
LiveFinding judge_all_waiting(const WatchedJob& job);

/// The `odd` ranks are in a collective that the `rest` do not call.
LiveFinding blame_lone_call(const WatchedJob& job, const WatchedRanks& odd, const WatchedRanks& rest,
                            std::int64_t lasted, Confidence confidence);

}  // namespace culprit
