#include "parsers/text/launcher_reader.h"

#include <utility>

namespace culprit {
namespace {

// "E0314 10:42:19.501233 4000 torch/distributed/elastic/multiprocessing/api.py:869] failed ..."
Pid pid_in_stamp(std::string_view line) {
  return line.starts_with('E') ? Pid(leading_int(after(after(line, "."), " "))) : Pid{};
}

}  // namespace

bool LauncherReader::add(const LauncherLine& line, std::uint64_t stream, int writer, const Place& place) {
  Launcher& launcher = launchers_[stream];
  if (line.signals_worker) {
    launcher.signalled.insert(line.pid);
    return false;
  }
  if (!line.host.empty()) launcher.entry = {.host = std::string(line.host)};
  if (line.rank != kUnknown) {
    launcher.entry.rank = Rank(line.rank);
    launcher.entry.local_rank = line.local_rank;
  }
  if (!line.exit_code) return false;

  Identity worker =
      line.first_failure ? Identity{.local_rank = line.local_rank} : std::exchange(launcher.entry, {});
  worker.pid = Pid(line.pid);
  if (!line.first_failure) {
    launcher.finished = worker;
    launcher.finished_line = place.line;
  }
  // In a container that was started again, the workers have the same pids as before.
  if (line.first_failure && launcher.exit_by_pid.contains(line.pid)) launcher.exit_by_pid.clear();
  const Time time = line.first_failure ? Time{} : std::exchange(launcher.entry_time, {});
  // The summary repeats the first failure, now with its host and global rank.
  if (const auto known = launcher.exit_by_pid.find(line.pid); known != launcher.exit_by_pid.end()) {
    WorkerExit& earlier = facts_->exits[known->second];
    const bool same = earlier.worker.rank == kUnknown || earlier.worker.rank == worker.rank;
    if (same && !line.first_failure && earlier.code == *line.exit_code) {
      if (worker.rank != kUnknown) earlier.worker = std::move(worker);
      earlier.in_summary = true;
      earlier.time = time;
      return true;
    }
  }
  launcher.exit_by_pid[line.pid] = facts_->exits.size();
  facts_->exits.push_back({.writer = writer,
                           .worker = std::move(worker),
                           .code = *line.exit_code,
                           .first = line.first_failure,
                           .stopped = !line.first_failure && launcher.signalled.contains(line.pid),
                           .in_summary = !line.first_failure,
                           .launcher_pid = line.first_failure ? pid_in_stamp(place.text) : Pid{},
                           .time = time,
                           .place = place});
  return true;
}

const Identity* LauncherReader::last_entry(std::uint64_t stream, std::uint64_t line) const {
  constexpr std::uint64_t kLinesToTraceback = 3;
  const auto launcher = launchers_.find(stream);
  const bool recent = launcher != launchers_.end() && launcher->second.finished_line != 0 &&
                      line <= launcher->second.finished_line + kLinesToTraceback;
  return recent ? &launcher->second.finished : nullptr;
}

}  // namespace culprit
