#pragma once

#include <cstdint>

#include "live/proc.h"

namespace culprit {

/// For how long a thread has not run, by the scheduler's own record. 0 where that cannot be read.
std::int64_t asleep_for_ms(int pid, const TaskStat& thread);

}  // namespace culprit
