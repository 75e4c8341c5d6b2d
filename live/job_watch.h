#pragma once

#include <set>

#include "live/process_watch.h"

namespace culprit {

/// Samples the processes of one job on this host. One whose reading hangs is left alone from then on.
class JobWatch {
 public:
  explicit JobWatch(LiveJob job);

  /// Takes in the processes that are new.
  void update(LiveJob job);

  /// Use of the CPU and of files is averaged over the `window`, which is at most ten seconds.
  void sample(Milliseconds window = Milliseconds::max());
  /// Samples for this long, or until a rank that stood still goes on.
  void sample_for(Milliseconds duration);

  /// The last sample, with Python's frames alone.
  [[nodiscard]] HostSnapshot report() const;
  /// With all threads and their whole stacks.
  HostSnapshot capture();

  [[nodiscard]] const LiveJob& job() const { return job_; }

 private:
  struct Entry {
    JobProcess process;
    std::shared_ptr<ProcessWatch> watch;  // null once it has hung
    WatchedProcess last;
    bool foreign = false;
  };

  /// Gives false if the process has ended.
  bool read(Entry& entry, std::function<std::optional<WatchedProcess>(ProcessWatch&)> work);
  void add(const JobProcess& process, bool foreign);
  void add_lock_holders();
  [[nodiscard]] std::set<int> ranks_still_for(std::int64_t ms) const;

  LiveJob job_;
  std::vector<Entry> entries_;
  std::shared_ptr<FunctionNames> names_ = std::make_shared<FunctionNames>();
  Milliseconds limit_{10'000};
};

}  // namespace culprit
