// Snapshots of other hosts. Each runs culprit, and sends its files back on standard output.
#pragma once

#include "live/collectors.h"
#include "live/time_limit.h"

namespace culprit {

struct HostList {
  std::vector<std::string> hosts;
  std::vector<std::string> via;  // the command that reaches one; "{}" stands for its name
  std::string slurm_job;
};

/// Throws Error unless the job is running.
HostList hosts_of_slurm_job(const std::string& job);
/// From "node[01-04],login1" and "ssh {}". Throws Error.
HostList hosts_by_name(std::string_view list, const std::string& via);

/// A folder for each host, also for one that gave no answer. Throws Error if none has a job to show.
Files snapshot_hosts(const HostList& list, Milliseconds longest_watch, bool with_logs);

std::string pack_files(const Files& files);

/// A host's name as the name of a folder.
std::string folder_for_host(std::string_view host);

}  // namespace culprit
