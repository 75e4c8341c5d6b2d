// Finds the ranks of running jobs among this host's processes.
#pragma once

#include <memory>

#include "live/process_profile.h"

namespace culprit {

struct JobProcess {
  std::shared_ptr<const ProcessProfile> profile;
  Identity who;
  Pid owner;  // the rank that it descends from; unknown for a rank
  int world_size = kUnknown;
};

struct LiveJob {
  std::vector<JobProcess> processes;  // ranks first
  std::vector<int> pids;              // that stand for it: its launcher, or else its ranks
  std::string label;                  // "4 ranks of train.py"

  [[nodiscard]] std::size_t count_ranks() const;
};

struct JobSelection {
  std::vector<int> pids;  // with their descendants; empty: all of this user's
  std::string slurm_job;
};

/// The largest first. Throws Error for a pid that does not exist.
std::vector<LiveJob> find_jobs(const JobSelection& selection);

/// Sorts processes into jobs, ranks and their children. `processes` lists each parent before its children.
std::vector<LiveJob> group_into_jobs(const std::vector<std::shared_ptr<const ProcessProfile>>& processes,
                                     bool as_one);

}  // namespace culprit
