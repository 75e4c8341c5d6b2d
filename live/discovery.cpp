#include "live/discovery.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "live/time_limit.h"
#include "model/error.h"

namespace culprit {
namespace {

using Profiles = std::vector<std::shared_ptr<const ProcessProfile>>;

/// Each parent comes before its children.
std::vector<TaskStat> descendants_of(const std::vector<int>& roots, const std::vector<TaskStat>& all) {
  std::multimap<int, const TaskStat*> children;
  std::map<int, const TaskStat*> by_pid;
  for (const TaskStat& process : all) {
    children.emplace(process.parent, &process);
    by_pid[process.id] = &process;
  }
  std::set<int> wanted(roots.begin(), roots.end());
  std::vector<TaskStat> found;
  const auto visit = [&](const auto& self, const TaskStat& process, bool is_below_root) -> void {
    is_below_root = is_below_root || roots.empty() || wanted.contains(process.id);
    if (is_below_root && process.id != getpid()) found.push_back(process);
    for (auto [child, end] = children.equal_range(process.id); child != end; ++child)
      self(self, *child->second, is_below_root);
  };
  for (const TaskStat& process : all) {
    if (!by_pid.contains(process.parent)) visit(visit, process, false);
  }
  return found;
}

// Reading a memory map waits for the process's own lock, which a thread in state D may hold.
Profiles read_profiles(const std::vector<TaskStat>& processes) {
  constexpr int kKernelThreads = 2;
  Milliseconds limit(5000);
  Profiles profiles;
  for (const TaskStat& stat : processes) {
    if (stat.is_dead() || (stat.parent == kKernelThreads && read_link(proc_path(stat.id, "exe")).empty() &&
                           user_of(stat.id) == 0))
      continue;
    auto profile = within(limit, [stat] { return read_profile(stat); });
    if (!profile) {
      limit = std::max(limit / 2, Milliseconds(500));
      profile = {.stat = stat,
                 .is_python = starts_with_any(stat.name, {"python", "pt_", "ray::"}),
                 .gaps = {"its memory map is locked, or its binaries did not load in time"}};
    }
    profiles.push_back(std::make_shared<ProcessProfile>(std::move(*profile)));
  }
  return profiles;
}

// "The caller's" jobs are all jobs for root, unless root runs one itself.
std::vector<LiveJob> find_own_jobs(const std::vector<TaskStat>& all,
                                   const std::function<bool(const ProcessProfile&)>& fits) {
  const auto jobs_of = [&](bool any_user) {
    auto processes = descendants_of({}, all);
    std::erase_if(processes,
                  [&](const TaskStat& process) { return !any_user && user_of(process.id) != geteuid(); });
    auto profiles = read_profiles(processes);
    std::erase_if(profiles, [&](const auto& profile) { return profile->may_be_rank() && !fits(*profile); });
    return group_into_jobs(profiles, false);
  };
  auto jobs = jobs_of(false);
  return jobs.empty() && geteuid() == 0 ? jobs_of(true) : jobs;
}

// Several slurmd may share one machine.
bool is_in_slurm_job(const ProcessProfile& process, std::string_view job) {
  const char* own_node = std::getenv("SLURMD_NODENAME");
  const auto node = process.variable({"SLURMD_NODENAME"});
  return process.variable({"SLURM_JOB_ID"}) == job &&
         (own_node == nullptr || node.empty() || node == own_node);
}

bool uses_ray(const ProcessProfile& process) {
  return std::ranges::any_of(process.binaries,
                             [](const auto& path) { return path.ends_with("/_raylet.so"); });
}

}  // namespace

std::size_t LiveJob::count_ranks() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(processes, [](const auto& one) { return !one.owner.known(); }));
}

std::vector<LiveJob> find_jobs(const JobSelection& selection) {
  const auto all = list_processes();
  if (selection.pids.empty()) {
    return find_own_jobs(all, [&](const ProcessProfile& process) {
      return selection.slurm_job.empty() || is_in_slurm_job(process, selection.slurm_job);
    });
  }
  for (const int pid : selection.pids) {
    if (std::ranges::count(all, pid, &TaskStat::id) == 0)
      throw Error(fmt::format("pid {}", pid), "no such process",
                  "`culprit snapshot` without a pid finds the job");
  }
  const Profiles profiles = read_profiles(descendants_of(selection.pids, all));
  auto jobs = group_into_jobs(profiles, true);
  if (!jobs.empty() && (jobs.front().count_ranks() > 1 || jobs.front().processes.front().who.rank.known()))
    return jobs;
  // Slurm's tasks and Ray's workers descend from a daemon, not from the srun or the driver that asked for
  // them.
  for (const auto& asker : profiles) {
    const auto slurm_job = asker->variable({"SLURM_JOB_ID"});
    if (asker->stat.name != "srun" && !uses_ray(*asker)) continue;
    auto started = find_own_jobs(all, [&](const ProcessProfile& process) {
      if (asker->stat.name != "srun") return process.environment.contains("RAY_JOB_ID");
      return process.environment.contains("SLURM_STEP_ID") &&
             (slurm_job.empty() || process.variable({"SLURM_JOB_ID"}) == slurm_job);
    });
    if (!started.empty() && (jobs.empty() || started.front().count_ranks() > 1)) return started;
  }
  return jobs;
}

}  // namespace culprit
