#pragma once

#include <unordered_map>
#include <unordered_set>

#include "parsers/fact_builder.h"
#include "parsers/text/c10d_line.h"

namespace culprit {

/// Reads torchrun's account of how its workers ended.
class LauncherReader {
 public:
  explicit LauncherReader(Facts& facts) : facts_(&facts) {}

  /// True if the line reported a worker's exit.
  bool add(const LauncherLine& line, std::uint64_t stream, int writer, const Place& place);
  /// The line "time : ..." that begins an entry of the summary.
  void note_time(std::uint64_t stream, Time time) { launchers_[stream].entry_time = time; }

  /// The worker whose entry of the summary this stream has just printed, or null. A traceback that
  /// follows is that worker's.
  [[nodiscard]] const Identity* last_entry(std::uint64_t stream, std::uint64_t line) const;

 private:
  struct Launcher {
    Identity entry;
    Time entry_time;
    Identity finished;
    std::uint64_t finished_line = 0;
    std::unordered_set<int> signalled;
    std::unordered_map<int, std::size_t> exit_by_pid;
  };

  Facts* facts_;
  std::unordered_map<std::uint64_t, Launcher> launchers_;
};

}  // namespace culprit
