// Children inherit their parent's variables, so a variable makes a rank only of the process in which it
// changes. A launcher has a rank of its own where another launcher started it, as torchrun does under srun.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "live/discovery.h"
#include "model/frames.h"
#include "model/notation.h"

namespace culprit {
namespace {

enum class JobRole : std::uint8_t { other, launcher, rank };

/// What says that a process is a rank, from the weakest sign.
enum class Sign : std::uint8_t { none, process_group, task, spawned, rank, local_rank };

struct Node {
  std::shared_ptr<const ProcessProfile> profile;
  Node* above = nullptr;  // the nearest ancestor that may be a rank
  JobRole role = JobRole::other;
  Sign sign = Sign::none;
};

int task_of(const ProcessProfile& process) {
  return process.number({"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "SLURM_PROCID"});
}

bool is_multiprocessing_child(const ProcessProfile& process) {
  return process.is_in("multiprocessing/process.py", "_bootstrap");
}

bool is_launcher(const ProcessProfile& process) {
  if (process.main_frames.empty()) {
    return contains_any(process.command, {"/torchrun ", "torch.distributed.run", "torch.distributed.launch",
                                          "deepspeed.launcher", "/deepspeed ", "/accelerate launch"});
  }
  return !is_multiprocessing_child(process) &&
         (process.is_in("torch/distributed/run.py") || process.is_in("deepspeed/launcher/") ||
          process.is_in("accelerate/commands/launch.py"));
}

// multiprocessing's own servers, which only pass processes on or tidy up.
bool is_plumbing(const ProcessProfile& process) {
  return !is_multiprocessing_child(process) &&
         contains_any(process.command, {"multiprocessing.forkserver", "multiprocessing.resource_tracker"});
}

Sign sign_of(const Node& node) {
  const ProcessProfile& own = *node.profile;
  const ProcessProfile* above = node.above != nullptr ? node.above->profile.get() : nullptr;
  const auto changes = [&](auto read) {
    return read(own) != kUnknown && (above == nullptr || read(own) != read(*above));
  };
  if (own.is_in("_utils/worker.py", "_worker_loop")) return Sign::none;
  if (changes([](const ProcessProfile& one) { return one.number({"LOCAL_RANK"}); })) return Sign::local_rank;
  if (changes([](const ProcessProfile& one) { return one.number({"RANK"}); })) return Sign::rank;
  // A rank may also hand its number to a child that saves its checkpoints.
  const bool parent_only_waits =
      above == nullptr || node.above->role == JobRole::launcher ||
      (node.above->sign <= Sign::task && !above->has_process_group) ||
      (above->is_in("torch/multiprocessing/spawn.py", "join") && !above->has_process_group);
  if (is_multiprocessing_child(own) && own.rank_variable != kUnknown && parent_only_waits)
    return Sign::spawned;
  if (changes(task_of)) return Sign::task;
  const bool is_first_with_group =
      own.has_process_group &&
      (above == nullptr || (!above->has_process_group && node.above->sign <= Sign::task));
  return is_first_with_group ? Sign::process_group : Sign::none;
}

void assign_role(Node& node) {
  const ProcessProfile& own = *node.profile;
  if (is_launcher(own)) {
    node.role = JobRole::launcher;
    return;
  }
  node.sign = sign_of(node);
  Node* above = node.above;
  // A script that only sets things up, and then runs the real one.
  if (node.sign == Sign::none && above != nullptr && above->role == JobRole::rank &&
      !above->profile->has_framework && own.has_framework && !is_multiprocessing_child(own)) {
    node.sign = above->sign;
    above->role = JobRole::launcher;
  }
  if (node.sign == Sign::none) {
    // Without access to their variables, a launcher's children are taken for its ranks.
    if (above != nullptr && above->role == JobRole::launcher && (!own.remedy.empty() || own.binaries.empty()))
      node.role = JobRole::rank;
    return;
  }
  node.role = JobRole::rank;
  // Lightning's rank 0 starts the other ranks, and has as good a sign as they.
  for (; above != nullptr; above = above->above) {
    if (above->role == JobRole::rank && !above->profile->has_process_group &&
        (above->sign < node.sign || node.sign == Sign::spawned || node.sign == Sign::process_group))
      above->role = JobRole::launcher;
  }
}

// A job of one process has no rank to show, nor has a launcher that waits for other nodes. Without any
// framework, the processes that were named stand for ranks.
void take_lone_processes(std::vector<Node>& nodes, bool any_program) {
  if (std::ranges::count(nodes, JobRole::rank, &Node::role) > 0) return;
  for (Node& node : nodes) {
    const Node* above = node.above;
    while (above != nullptr && above->role != JobRole::rank) above = above->above;
    const bool awaits_nodes = std::ranges::any_of(node.profile->main_frames, joins_rendezvous);
    if (above == nullptr && (awaits_nodes || (node.role == JobRole::other && node.profile->has_framework)))
      node.role = JobRole::rank;
  }
  if (!any_program || std::ranges::count(nodes, JobRole::rank, &Node::role) > 0) return;
  std::map<int, Node*> root_by_pid;
  for (Node& node : nodes) {
    node.above = root_by_pid[node.profile->stat.parent];
    node.role = node.above == nullptr ? JobRole::rank : JobRole::other;
    root_by_pid[node.profile->stat.id] = node.above != nullptr ? node.above : &node;
  }
}

std::string job_key(const Node& rank) {
  const ProcessProfile& process = *rank.profile;
  const auto network = read_link(proc_path(process.stat.id, "ns/net"));
  const auto slurm_job = process.variable({"SLURM_JOB_ID"});
  if (const auto port = process.variable({"MASTER_PORT"}); !port.empty())
    return fmt::format("{} {} {}:{}", network, slurm_job, process.variable({"MASTER_ADDR"}), port);
  if (const auto id = process.variable({"PMIX_NAMESPACE", "RAY_JOB_ID"}); !id.empty()) return network + id;
  if (rank.sign == Sign::task && !slurm_job.empty())
    return slurm_job + "." + process.variable({"SLURM_STEP_ID"});
  return std::to_string(rank.sign == Sign::none ? process.stat.id : process.stat.parent);
}

void number_ranks(const std::vector<const Node*>& ranks, LiveJob& job) {
  const int count = static_cast<int>(ranks.size());
  std::set<int> tasks;
  for (const Node* rank : ranks) tasks.insert(task_of(*rank->profile));
  for (const Node* rank : ranks) {
    const ProcessProfile& process = *rank->profile;
    const bool spawned = rank->sign == Sign::spawned;
    const int by_task =
        std::ssize(tasks) == count && (count > 1 || rank->sign == Sign::task) ? task_of(process) : kUnknown;
    JobProcess one{.profile = rank->profile, .who = {.pid = Pid(process.stat.id)}};
    one.world_size = spawned && process.world_size_variable != kUnknown ? process.world_size_variable
                                                                        : process.number({"WORLD_SIZE"});
    if (one.world_size == kUnknown && by_task != kUnknown)
      one.world_size =
          process.number({"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS", "SLURM_NTASKS"});
    const int local = spawned ? process.rank_variable : process.number({"LOCAL_RANK"});
    int global = spawned ? kUnknown : process.number({"RANK"});
    if (global == kUnknown && !spawned) global = by_task;
    // Lightning sets no RANK.
    const int node = spawned ? kUnknown : process.number({"NODE_RANK"});
    if (global == kUnknown && local != kUnknown && (one.world_size == count || node == 0)) global = local;
    if (global == kUnknown && local != kUnknown) one.who.said_rank = std::max(node, 0) * count + local;
    one.who.rank = Rank(global);
    one.who.local_rank = spawned ? kUnknown : local;
    if (std::max({global, local, one.who.said_rank, one.world_size}) >= kMostRanks)
      one = {.profile = rank->profile, .who = {.pid = one.who.pid}};
    job.processes.push_back(std::move(one));
  }
  std::ranges::stable_sort(job.processes, {}, [](const JobProcess& one) {
    return std::pair(int{one.who.rank}, one.who.said_rank);
  });
}

std::string label_of(const LiveJob& job) {
  const ProcessProfile& first = *job.processes.front().profile;
  const auto words = words_in(first.command);
  const auto script = std::ranges::find_if(words, [](auto word) { return word.ends_with(".py"); });
  const auto slurm_job = first.variable({"SLURM_JOB_ID"});
  return fmt::format("{} of {}{}", count_of(job.count_ranks(), "rank"),
                     script != words.end() ? base_name(*script) : first.stat.name,
                     slurm_job.empty() ? "" : ", Slurm job " + slurm_job);
}

}  // namespace

std::vector<LiveJob> group_into_jobs(const std::vector<std::shared_ptr<const ProcessProfile>>& processes,
                                     bool as_one) {
  std::vector<Node> nodes;
  nodes.reserve(processes.size());
  std::map<int, Node*> nearest;  // by pid: that process, or else its nearest ancestor that may be a rank
  for (const auto& profile : processes) {
    Node* above = nearest[profile->stat.parent];
    nearest[profile->stat.id] = above;
    if (is_plumbing(*profile)) continue;
    Node& node = nodes.emplace_back(Node{profile, above});
    if (!profile->may_be_rank()) continue;
    assign_role(node);
    nearest[profile->stat.id] = &node;
  }
  take_lone_processes(nodes, as_one);

  std::map<std::string, std::vector<const Node*>> ranks_by_job;
  std::multimap<const Node*, const Node*> children;
  for (const Node& node : nodes) {
    const Node* owner = node.above;
    while (owner != nullptr && owner->role != JobRole::rank) owner = owner->above;
    if (node.role == JobRole::rank) ranks_by_job[as_one ? "" : job_key(node)].push_back(&node);
    if (node.role == JobRole::other && owner != nullptr) children.emplace(owner, &node);
  }
  std::vector<LiveJob> jobs;
  for (const auto& [key, ranks] : ranks_by_job) {
    LiveJob& job = jobs.emplace_back();
    number_ranks(ranks, job);
    for (const Node* rank : ranks) {
      for (auto [child, end] = children.equal_range(rank); child != end; ++child) {
        const auto& profile = child->second->profile;
        job.processes.push_back({profile, {.pid = Pid(profile->stat.id)}, Pid(rank->profile->stat.id)});
      }
    }
    const Node* launcher = ranks.front()->above;
    if (launcher != nullptr && launcher->role == JobRole::launcher &&
        std::ranges::count(ranks, launcher, &Node::above) == std::ssize(ranks)) {
      job.pids = {launcher->profile->stat.id};
    } else {
      for (const Node* rank : ranks) job.pids.push_back(rank->profile->stat.id);
    }
    job.label = label_of(job);
  }
  std::ranges::stable_sort(jobs, std::greater{}, &LiveJob::count_ranks);
  return jobs;
}

}  // namespace culprit
