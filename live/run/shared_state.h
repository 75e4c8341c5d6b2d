#pragma once

#include <array>
#include <atomic>
#include <csignal>

#include "live/time_limit.h"

namespace culprit {

/// What the two processes of `culprit run` tell each other, in memory that both have mapped.
struct SharedState {
  using Moment = std::atomic<Clock::time_point>;

  // From the relay.
  Moment last_output;
  Moment last_timeout;  // when the output told of a collective's timeout
  Moment last_ending_signal;
  std::atomic<int> blocked_writes = 0;  // While its reader pauses, the job is not silent.
  std::atomic<int> output_error = 0;

  // From the watcher.
  std::array<Moment, NSIG> got_signal;
  std::atomic<int> command = 0;  // its pid
  std::atomic<bool> has_ended = false;
  std::atomic<int> wait_status = -1;
  std::atomic<bool> is_busy = false;  // with a snapshot, which is finished even if the command ends
  std::atomic<bool> killed_job = false;
};

}  // namespace culprit
