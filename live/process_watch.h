#pragma once

#include <deque>

#include "live/blocker.h"
#include "live/discovery.h"
#include "live/function_names.h"
#include "live/live_image.h"
#include "live/time_limit.h"
#include "model/host_snapshot.h"

namespace culprit {

/// Samples one process over time, and knows since when each of its threads has stood where it is.
class ProcessWatch {
 public:
  explicit ProcessWatch(JobProcess process);

  /// Pauses nothing. Gives false once the process has ended.
  bool sample(const std::vector<LockWait>& lock_waits, Milliseconds window);

  /// The last sample, of the threads that run Python, with Python's frames alone.
  [[nodiscard]] WatchedProcess report() const;

  /// Samples all threads, and reads their whole stacks.
  WatchedProcess capture(const std::vector<LockWait>& lock_waits, FunctionNames& names);

 private:
  struct Track {
    WatchedThread thread;
    std::optional<PythonThread> python;
    std::optional<SystemCall> call;
    std::string polled_lock;  // its path
    std::uint64_t switches = 0;
    std::vector<std::uint64_t> marks;  // of each frame: where it is, and its variables
    Clock::time_point first_seen;
    Clock::time_point still_since;
    Clock::time_point last_woke;  // or was first seen
  };
  struct Usage {
    Clock::time_point when;
    std::uint64_t cpu_ticks = 0;
    std::uint64_t io_bytes = 0;
    std::uint64_t output_bytes = 0;
  };

  bool sample_threads(const std::vector<LockWait>& lock_waits, bool all);
  void sample_thread(const BlockerContext& context, const TaskStat& stat, Track& track);
  bool read_position(Track& track);
  void sample_usage(const TaskStat& stat);
  [[nodiscard]] int leading_thread() const;
  [[nodiscard]] WatchedThread finish(const Track& track, bool leads) const;

  JobProcess process_;
  int pid_;
  LiveImage image_;
  std::map<int, Track> tracks_;  // by thread
  std::deque<Usage> usage_;      // of the last seconds
  Milliseconds window_{};
  Clock::time_point sampled_;
};

}  // namespace culprit
