// The evidence beside the stacks. What is missing is a gap with its reason.
#pragma once

#include "live/discovery.h"
#include "live/secret_values.h"
#include "model/host_snapshot.h"

namespace culprit {

/// By their names within a folder.
using Files = std::map<std::string, std::string>;

struct Collected {
  Files files;
  std::vector<Gap> gaps;
  std::map<std::string, std::string> versions;
};

Collected collect_log_ends(const LiveJob& job);

/// The lines since that time, in seconds since 1970.
Collected collect_kernel_log(std::int64_t since);
Collected collect_gpu_state();
Collected collect_versions(const LiveJob& job);
Collected collect_ras_report(const LiveJob& job, const HostSnapshot& seen);
Collected collect_flight_recorders(const LiveJob& job, const HostSnapshot& seen);

/// Of the NCCL that the process has loaded; empty without one, or if its binary does not say.
std::string nccl_version_of(const ProcessProfile& process);

/// Why a RAS query could crash this job; empty if it is safe.
std::string danger_of_ras_query(std::string_view nccl_version, const HostSnapshot& seen);

struct CollectOptions {
  SecretTest is_secret;
  bool logs = true;
  bool is_one_of_many_hosts = false;
};

/// Runs the collectors side by side, each with a time limit, and gives the files of this host's folder.
/// `quick` takes only what is needed to decide whether to watch longer.
Files collect_host(const LiveJob& job, HostSnapshot seen, const CollectOptions& options, bool quick = false);

}  // namespace culprit
