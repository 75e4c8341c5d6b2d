#include "live/collectors.h"

#include <unistd.h>

#include <algorithm>

#include "live/time_limit.h"
#include "parsers/snapshot/snapshot_file.h"

namespace culprit {
namespace {

void remove_secrets(const LiveJob& job, SecretTest is_secret, HostSnapshot& seen, Files& files) {
  SecretValues secrets;
  for (const JobProcess& process : job.processes) {
    for (const auto& [name, value] : process.profile->environment) secrets.learn(name, value, is_secret);
  }
  for (WatchedProcess& process : seen.processes) {
    for (WatchedThread& thread : process.threads) {
      for (auto* text : {&thread.watch.object, &thread.watch.branch, &thread.watch.loop})
        secrets.remove_from(*text);
      for (Frame& frame : thread.frames) secrets.remove_from(frame.code);
    }
  }
  for (auto& [name, bytes] : files) {
    if (ends_with_any(name, {".log", ".out", ".err", ".txt"})) secrets.remove_from(bytes);
  }
}

std::int64_t start_of(const LiveJob& job) {
  timespec since_boot{};
  clock_gettime(CLOCK_BOOTTIME, &since_boot);
  const auto ticks = job.processes.front().profile->stat.start_ticks;
  return std::time(nullptr) - since_boot.tv_sec + static_cast<std::int64_t>(ticks) / sysconf(_SC_CLK_TCK);
}

}  // namespace

Files collect_host(const LiveJob& job, HostSnapshot seen, const CollectOptions& options, bool quick) {
  std::vector<std::pair<const char*, std::future<Collected>>> running;
  if (options.logs) running.emplace_back("logs", start_detached([job] { return collect_log_ends(job); }));
  if (!quick) {
    running.emplace_back("dmesg",
                         start_detached([since = start_of(job)] { return collect_kernel_log(since); }));
    running.emplace_back("NVML", start_detached(collect_gpu_state));
    running.emplace_back("versions", start_detached([job] { return collect_versions(job); }));
    running.emplace_back("flight recorder",
                         start_detached([job, seen] { return collect_flight_recorders(job, seen); }));
    // Each report asks every rank and covers the whole job, so the first hosts are enough.
    constexpr int kRanksThatAsk = 16;
    if (!options.is_one_of_many_hosts || job.processes.front().who.rank < kRanksThatAsk)
      running.emplace_back("RAS", start_detached([job, seen] { return collect_ras_report(job, seen); }));
  }
  const auto deadline = Clock::now() + Milliseconds(quick ? 2000 : 12'000);
  Files files;
  for (auto& [name, future] : running) {
    Collected collected =
        result_by(deadline, future).value_or(Collected{.gaps = {{name, "no answer in time"}}});
    files.merge(collected.files);
    seen.versions.merge(collected.versions);
    std::ranges::move(collected.gaps, std::back_inserter(seen.gaps));
  }
  remove_secrets(job, options.is_secret, seen, files);
  files[std::string(kSnapshotFile)] = write_snapshot(seen);
  return files;
}

}  // namespace culprit
