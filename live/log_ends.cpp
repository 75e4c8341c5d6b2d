// A pipe is never read, as that would take the job's output from its reader.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "live/collectors.h"
#include "live/command.h"

namespace culprit {
namespace {

std::string descriptor_path(int pid, int descriptor) {
  return proc_path(pid, fmt::format("fd/{}", descriptor));
}

bool is_file(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

std::vector<std::string> files_written_by(int pid, bool only_logs) {
  std::vector<std::string> paths;
  for (const int descriptor : list_numbers(proc_path(pid, "fd"))) {
    const auto path = descriptor_path(pid, descriptor);
    const auto name = read_link(path);
    if (!name.starts_with('/') || (only_logs && !name.ends_with(".log"))) continue;
    const auto flags = to_number(
        field_of(read_whole_file(proc_path(pid, fmt::format("fdinfo/{}", descriptor))), "flags"), 8);
    if ((flags & O_ACCMODE) == O_WRONLY && is_file(path)) paths.push_back(path);
  }
  return paths;
}

// Open MPI and `culprit run` give their ranks a terminal. Any other terminal's owner writes no log of the
// job.
int launcher_behind(int pid, std::string_view terminal) {
  for (auto stat = read_stat(pid); stat && stat->parent > 0; stat = read_stat(stat->parent)) {
    if (!is_any(stat->name, {"mpirun", "mpiexec", "orterun", "prterun", "prte", "culprit"})) continue;
    for (const int descriptor : list_numbers(proc_path(stat->id, "fd"))) {
      const auto details = read_whole_file(proc_path(stat->id, fmt::format("fdinfo/{}", descriptor)));
      if (field_of(details, "tty-index") == base_name(terminal)) return stat->id;
    }
  }
  return kUnknown;
}

class LogFinder {
 public:
  // Output that goes into a pipe reaches a file through `tee`, or through a launcher or wrapper above it.
  std::vector<std::string> logs_behind(int pid, int descriptor) {
    constexpr int kMostHops = 6;
    for (int hop = 0; hop < kMostHops && pid > 1; ++hop) {
      const auto path = descriptor_path(pid, descriptor);
      if (is_file(path)) return {path};
      const auto pipe = read_link(path);
      if (!pipe.starts_with("pipe:") && !pipe.starts_with("/dev/pts/")) break;
      const int reader = pipe.starts_with("pipe:") ? reader_of(pipe) : launcher_behind(pid, pipe);
      if (reader == kUnknown) break;
      const auto name = read_stat(reader).value_or(TaskStat{}).name;
      if (auto files = files_written_by(reader, name != "tee");
          !files.empty() && (name == "tee" || name == "culprit"))
        return files;
      pid = reader;
    }
    return {};
  }

 private:
  int reader_of(const std::string& pipe) {
    const auto [known, added] = readers_.try_emplace(pipe, kUnknown);
    if (!added) return known->second;
    for (const int pid : list_numbers("/proc")) {
      // The ends of a pipe differ in their links' permissions. Readers open them first.
      for (int descriptor = 0; descriptor < 64; ++descriptor) {
        const auto path = descriptor_path(pid, descriptor);
        struct stat link {};
        if (lstat(path.c_str(), &link) != 0 && errno != ENOENT) break;
        if ((link.st_mode & S_IRUSR) != 0 && read_link(path) == pipe) return known->second = pid;
      }
    }
    return kUnknown;
  }

  std::map<std::string, int> readers_;
};

// Slurm's tasks print to a daemon, and only Slurm knows where that goes.
std::vector<std::string> slurm_logs(const std::string& job) {
  if (leading_int(job) == kUnknown) return {};
  const auto described =
      run_command({"scontrol", "show", "job", std::to_string(leading_int(job))}, Milliseconds(1500)).output;
  return {std::string(before(after(described, " StdOut="), "\n")),
          std::string(before(after(described, " StdErr="), "\n"))};
}

struct Log {
  std::string path;
  std::set<int> ranks;
};

std::string name_for(const Log& log, const Files& taken) {
  const auto path = log.path.starts_with("/proc/") ? read_link(log.path) : log.path;
  std::string name(base_name(before(path, " (deleted)")));
  std::ranges::replace_if(
      name, [](char c) { return !is_host_char(c); }, '_');
  name = last_bytes(name, 100);
  if (!ends_with_any(name, {".log", ".out", ".err"})) name += ".log";
  if (log.ranks.size() == 1 && *log.ranks.begin() != kUnknown)
    name = fmt::format("rank{}.{}", *log.ranks.begin(), name);
  while (taken.contains(name) || name.starts_with('.')) name.insert(0, "_");
  return name;
}

std::string read_end_of_log(const std::string& path) {
  constexpr std::uint64_t kKeptBytes = std::uint64_t{512} << 10U;
  const File file = File::open_regular(path);
  if (!file) return {};
  const auto start = file.size() - std::min(file.size(), kKeptBytes);
  const auto text = file.read(start, kKeptBytes);
  return start == 0 ? text : text.substr(text.find_first_of("\r\n") + 1);
}

}  // namespace

Collected collect_log_ends(const LiveJob& job) {
  constexpr std::size_t kMostOwnLogs = 4;
  LogFinder finder;
  std::map<std::pair<dev_t, ino_t>, Log> logs;
  std::string elsewhere;
  for (const JobProcess& process : job.processes) {
    if (process.owner.known()) continue;
    const int pid = process.who.pid;
    const auto add = [&](const std::string& path, bool is_its_own) {
      struct stat status {};
      if (stat(path.c_str(), &status) != 0) return;
      Log& log = logs.try_emplace({status.st_dev, status.st_ino}, Log{path}).first->second;
      log.ranks.insert(is_its_own ? process.who.rank : kUnknown);
    };
    for (const int descriptor : {1, 2}) {
      const auto paths = finder.logs_behind(pid, descriptor);
      const auto own = descriptor_path(pid, descriptor);
      for (const auto& path : paths) add(path, path == own && job.count_ranks() > 1);
      if (paths.empty())
        elsewhere = read_link(own).empty() ? "is not shown to this user"
                                           : "goes to " + std::string(before(read_link(own), ":["));
    }
    const auto own_logs = files_written_by(pid, true);
    for (std::size_t at = 0; at < std::min(own_logs.size(), kMostOwnLogs); ++at)
      add(own_logs[at], job.count_ranks() > 1);
  }
  // The host of rank 0 reads them for all. The job may name any file, and the reader may be root.
  const JobProcess& first = job.processes.front();
  for (const auto& path : elsewhere.empty() || first.who.rank > 0
                              ? std::vector<std::string>{}
                              : slurm_logs(first.profile->variable({"SLURM_JOB_ID"}))) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || status.st_uid != user_of(first.who.pid)) continue;
    logs.try_emplace({status.st_dev, status.st_ino}, Log{path});
    elsewhere.clear();
  }
  Collected collected;
  for (const auto& [id, log] : logs) {
    if (auto text = read_end_of_log(log.path); !text.empty())
      collected.files[name_for(log, collected.files)] = std::move(text);
  }
  if (!elsewhere.empty())
    collected.gaps.push_back({"logs", fmt::format("the output {}, and no file of it was found", elsewhere)});
  return collected;
}

}  // namespace culprit
