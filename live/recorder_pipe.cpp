// Writing to PyTorch's pipe makes a rank dump its flight recorder, and go on.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "live/collectors.h"
#include "live/source_lines.h"
#include "live/time_limit.h"
#include "model/error.h"
#include "model/notation.h"
#include "parsers/flight_recorder/tree.h"

namespace culprit {
namespace {

// The default has changed with several releases.
std::vector<std::string> dump_paths(const ProcessProfile& process, int rank) {
  std::vector<std::string> prefixes{
      process.variable({"TORCH_FR_DUMP_TEMP_FILE", "TORCH_NCCL_DEBUG_INFO_TEMP_FILE"})};
  if (prefixes.front().empty()) {
    const auto cache = process.variable({"HOME"}) + "/.cache/torch/";
    prefixes = {"/tmp/nccl_trace_rank_", cache + "nccl_trace_rank_", cache + "comm_lib_trace_rank_",
                process.variable({"XDG_CACHE_HOME"}) + "/torch/comm_lib_trace_rank_"};
  }
  for (auto& prefix : prefixes) prefix = path_within(process.stat.id, prefix.append(std::to_string(rank)));
  return prefixes;
}

/// Changes whenever the file is written.
std::pair<std::int64_t, std::int64_t> stamp_of(const std::string& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return {status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

// The job names these paths, and the reader may be root.
bool belongs_to(const struct stat& status, int pid) { return status.st_uid == user_of(pid); }

void write_to_pipe(const ProcessProfile& process, int rank) {
  const auto prefix = process.variable({"TORCH_NCCL_DEBUG_INFO_PIPE_FILE"});
  if (prefix.empty())
    throw Error("", "TORCH_NCCL_DEBUG_INFO_PIPE_FILE was not set at launch, as `culprit run` does");
  const auto path = path_within(process.stat.id, fmt::format("{}{}.pipe", prefix, rank));
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISFIFO(status.st_mode) || !belongs_to(status, process.stat.id))
    throw Error("", "there is no pipe; only the NCCL backend makes one");
  const File pipe(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
  if (!pipe || write(pipe.descriptor(), "1\n", 2) < 0) throw Error("", "nothing reads the pipe");
}

// The dump needs the GIL, and PyTorch's heartbeat monitor would wait for it too, and never end the job.
void check_rank_can_dump(const WatchedProcess& rank) {
  for (const WatchedThread& thread : rank.threads) {
    if (thread.watch.blocker == Blocker::stopped || (thread.holds_gil && !thread.watch.moved_within(1000)))
      throw Error("", "not asked, since a rank that is stopped or keeps the GIL cannot dump");
  }
}

// It is written in place, so it is whole only once it can be read.
std::string read_whole_dump(const std::string& path, int pid) try {
  constexpr std::uint64_t kLargestDump = std::uint64_t{64} << 20U;
  const File file = File::open_regular(path);
  struct stat status {};
  if (!file || fstat(file.descriptor(), &status) != 0 || !belongs_to(status, pid)) return {};
  auto bytes = file.read(0, std::min(file.size(), kLargestDump));
  read_pickle(bytes);
  return bytes;
} catch (const Error&) {
  return {};
}

struct Awaited {
  Identity who;
  std::map<std::string, std::pair<std::int64_t, std::int64_t>> stamps;
};

}  // namespace

Collected collect_flight_recorders(const LiveJob& job, const HostSnapshot& seen) {
  // A rank may close its pipe at any moment.
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);

  std::map<std::string, std::vector<int>> ranks_by_gap;
  std::vector<Awaited> awaited;
  for (const WatchedProcess& rank : seen.processes) {
    const auto process = std::ranges::find_if(
        job.processes, [&](const JobProcess& one) { return one.who.pid == rank.who.pid; });
    Awaited dump{rank.who};
    if (!dump.who.rank.known()) dump.who.rank = Rank(rank.who.said_rank);
    if (!dump.who.rank.known() || process == job.processes.end()) continue;
    try {
      for (const auto& path : dump_paths(*process->profile, dump.who.rank))
        dump.stamps[path] = stamp_of(path);
      if (process->profile->environment.contains("TORCH_NCCL_DEBUG_INFO_PIPE_FILE"))
        check_rank_can_dump(rank);
      write_to_pipe(*process->profile, dump.who.rank);
      awaited.push_back(std::move(dump));
    } catch (const Error& error) {
      ranks_by_gap[error.reason].push_back(dump.who.rank);
    }
  }
  Collected collected;
  // PyTorch looks at the pipe once a second.
  for (const auto start = Clock::now(); !awaited.empty() && ms_since(start) < 5000;) {
    std::this_thread::sleep_for(Milliseconds(50));
    std::erase_if(awaited, [&](const Awaited& dump) {
      return std::ranges::any_of(dump.stamps, [&](const auto& entry) {
        auto bytes = stamp_of(entry.first) != entry.second ? read_whole_dump(entry.first, dump.who.pid) : "";
        return !bytes.empty() &&
               collected.files.emplace(fmt::format("trace_{}", int{dump.who.rank}), std::move(bytes)).second;
      });
    });
  }
  for (const Awaited& dump : awaited) ranks_by_gap["no dump came in 5 s"].push_back(dump.who.rank);
  for (const auto& [why, ranks] : ranks_by_gap)
    collected.gaps.push_back({"flight recorder of " + name_ranks(ranks), why});
  return collected;
}

}  // namespace culprit
