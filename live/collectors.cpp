#include "live/collectors.h"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "live/time_limit.h"
#include "parsers/snapshot/snapshot_file.h"

namespace culprit {
namespace {

// A job may print its environment, and a line of its source may hold a key.
void remove_secret_values(const LiveJob& job, Files& files) {
  constexpr std::size_t kShortestSecret = 8;
  std::set<std::string> secrets;
  for (const JobProcess& process : job.processes) {
    for (const auto& [name, value] : process.profile->environment) {
      const auto plain = lower(name);
      if (value.size() >= kShortestSecret && !value.starts_with('/') && !contains(plain, "tokenizer") &&
          contains_any(plain, {"token", "secret", "passw", "passphrase", "credential", "_key", "apikey",
                               "auth", "cookie"}))
        secrets.insert(value);
      // "postgres://user:password@host"
      if (const auto address = before(after(value, "://"), "/");
          contains(before(address, "@"), ":") && contains(address, "@"))
        secrets.emplace(address.substr(0, address.rfind('@')));
    }
  }
  // Of equal length, since a pickle counts its bytes.
  for (auto& [name, bytes] : files) {
    for (const auto& secret : secrets) {
      for (auto at = bytes.find(secret); at != npos; at = bytes.find(secret, at + secret.size()))
        bytes.replace(at, secret.size(), secret.size(), '*');
    }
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
  files[std::string(kSnapshotFile)] = write_snapshot(seen);
  remove_secret_values(job, files);
  return files;
}

}  // namespace culprit
