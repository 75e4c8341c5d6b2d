// Each kind of clue gives a global rank only while nothing in the input contradicts that reading:
// a label may be a node, "[Rank 1]" may count within a group, and pids repeat across containers.
#include "analyzer/process_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/notation.h"
#include "model/text_hash.h"

namespace culprit {
namespace {

std::uint64_t host_and_pid(std::string_view host, Pid pid) {
  return hash_number(pid, quick_hash(short_host(host)));
}

}  // namespace

ProcessTable::ProcessTable(Run& run)
    : run_(run),
      facts_(run.facts),
      pods_(run),
      clues_(run.writers),
      inferred_(run.facts.writers.size(), false) {
  for (const int writer : run.writers) clues_[writer] = facts_.writers[writer].identity;
  for (const Interface& found : run.interfaces) {
    if (found.use == "rdma") continue;
    const auto& host = clues_[found.writer].host;
    // docker0 has one address on every host.
    if (const auto [known, added] = host_by_address_.try_emplace(found.address, host); known->second != host)
      known->second.clear();
  }
  for (const int writer : run.writers) {
    if (!run.is_from_kubernetes(writer))
      clues_[writer].host = pods_.pod_at(own_name_of(clues_[writer].host), writer);
  }
  for (auto& exit : run.exits) exit.worker.host = pods_.pod_at(exit.worker.host, exit.writer);
  add_file_names();
  add_hosts_of_snapshots();
  learn_world_size();
  learn_communicator_ranks();
  learn_tasks();
  learn_said_ranks();
  learn_ranks_of_pods();
  learn_links();
  rank_by_device();
  make_processes();
}

// "rank_3.log" may be a node's file, so its name counts only if one process wrote it.
void ProcessTable::add_file_names() {
  std::vector<Agreed> ranks(facts_.sources.size());
  std::vector<Agreed> pids(facts_.sources.size());
  std::vector<Agreed> local_ranks(facts_.sources.size());
  std::vector<bool> launched(facts_.sources.size(), false);
  for (const int writer : run_.writers) {
    const SourceId source = facts_.part_of(writer).source;
    if (clues_[writer].rank != kUnknown) ranks[source].see(clues_[writer].rank);
    if (clues_[writer].device != kUnknown) pids[source].see(clues_[writer].pid);
    if (clues_[writer].local_rank != kUnknown) local_ranks[source].see(clues_[writer].local_rank);
  }
  for (const auto& exit : run_.exits) launched[facts_.part_of(exit.writer).source] = true;
  for (const int writer : run_.writers) {
    const Part& part = facts_.part_of(writer);
    Identity named = facts_.sources[part.source].from_name;
    const bool shared = ranks[part.source].disputed || pids[part.source].disputed ||
                        local_ranks[part.source].disputed || launched[part.source];
    if (shared) {
      named.rank = {};
      named.local_rank = kUnknown;
    } else if (ranks[part.source].get() != kUnknown &&
               (named.rank != kUnknown || named.local_rank != kUnknown)) {
      named.rank = Rank(ranks[part.source].get());
    }
    clues_[writer].fill_gaps(named);
  }
}

// Beside a snapshot, these are of its host. A job's output there may be that of all hosts.
void ProcessTable::add_hosts_of_snapshots() {
  const auto source_of = [&](int writer) -> const Source& {
    return facts_.sources[facts_.part_of(writer).source];
  };
  std::map<std::string, std::string> hosts;  // by file
  for (const int writer : run_.writers) {
    const Source& source = source_of(writer);
    if (source.kind != SourceKind::snapshot) continue;
    for (const char* tool : {"dmesg.txt", "nvidia-smi.txt"})
      hosts.try_emplace(source.name.substr(0, source.name.rfind('/') + 1) + tool, clues_[writer].host);
  }
  if (hosts.empty()) return;
  for (const int writer : run_.writers) {
    if (const auto host = hosts.find(source_of(writer).name); host != hosts.end())
      clues_[writer].host = host->second;
  }
}

void ProcessTable::learn_world_size() {
  int stated = kUnknown;
  for (const Value& value : run_.values) {
    if (value.name == "world_size") stated = std::max(stated, leading_int(value.value));
  }
  for (const Communicator& member : run_.communicators) stated = std::max(stated, member.size);
  if (const auto world = facts_.groups.find("0"); world != facts_.groups.end())
    stated = std::max(stated, static_cast<int>(world->second.ranks.size()));
  const bool contradicted =
      std::ranges::any_of(clues_, [&](const Identity& who) { return who.rank >= stated; });
  run_.world_size = contradicted || stated >= kMostRanks ? kUnknown : stated;
}

// In a communicator as large as the world, ranks are global.
void ProcessTable::learn_communicator_ranks() {
  std::unordered_map<int, int> rank_by_writer;
  std::unordered_map<int, Agreed> pid_by_rank;
  for (const Communicator& member : run_.communicators) {
    const int pid = clues_[member.writer].pid;
    if (member.size != run_.world_size || member.split || pid == kUnknown) continue;
    if (rank_by_writer.try_emplace(member.writer, member.rank).second) pid_by_rank[member.rank].see(pid);
  }
  if (std::ranges::any_of(pid_by_rank, [](const auto& entry) { return entry.second.disputed; })) {
    // Two communicators of this size have different members, so neither is the world.
    if (std::ranges::none_of(run_.values, [](const Value& value) { return value.name == "world_size"; }))
      run_.world_size = kUnknown;
    return;
  }
  for (const auto& [writer, rank] : rank_by_writer) {
    if (clues_[writer].rank == kUnknown) clues_[writer].rank = Rank(rank);
  }
}

void ProcessTable::learn_tasks() {
  bool nodes =
      std::ranges::any_of(run_.writers, [&](int writer) { return facts_.writers[writer].runs_launcher; });
  bool confirmed = false;
  bool only_task_zero = true;
  bool labelled = false;
  std::unordered_map<int, Agreed> pid_by_task;
  for (const Identity& who : clues_) {
    if (who.task == kUnknown) continue;
    labelled = true;
    only_task_zero = only_task_zero && who.task == 0;
    if (who.device != kUnknown) pid_by_task[who.task].see(who.pid);
    nodes = nodes || (who.rank != kUnknown && who.rank != who.task) || who.local_rank != kUnknown ||
            (who.device != kUnknown && pid_by_task[who.task].disputed);
    confirmed = confirmed || (who.task > 0 && (who.rank == who.task || who.said_rank == who.task));
    if (!who.host.empty()) task_hosts_.try_emplace(who.task, who.host);
  }
  tasks_are_ranks_ = !nodes && !(labelled && only_task_zero);
  for (const auto& exit : run_.exits) {
    if (!exit.worker.host.empty() && clues_[exit.writer].task != kUnknown)
      task_hosts_.try_emplace(clues_[exit.writer].task, exit.worker.host);
  }
  // "srun: error: node07: tasks 4-7: Killed"
  for (const Event& event : run_.events) {
    for (const RuleHit& hit : event.chain.back().hits) {
      if (const auto hosts = parse_hosts(capture(hit.captures, "hosts")); hosts.size() == 1) {
        for (const int task : parse_ranks(capture(hit.captures, "tasks")))
          task_hosts_.try_emplace(task, hosts.front());
      }
    }
  }
  for (const int writer : run_.writers) {
    Identity& who = clues_[writer];
    if (const auto host = task_hosts_.find(who.task); host != task_hosts_.end() && who.host.empty())
      who.host = host->second;
    if (!tasks_are_ranks_ || who.task == kUnknown || who.rank != kUnknown) continue;
    who.rank = Rank(who.task);
    inferred_[writer] = !confirmed;
  }
}

void ProcessTable::learn_said_ranks() {
  bool within_groups = std::ranges::any_of(run_.positions, [&](const Position& position) {
    const int rank = clues_[position.writer].rank;
    return position.witness == Witness::watchdog && rank != kUnknown && position.group_rank != kUnknown &&
           position.group_rank != rank;
  });
  std::unordered_map<int, Agreed> pid_by_rank;
  std::unordered_map<int, Agreed> task_by_rank;
  // multiprocessing numbers the processes of each host from 0.
  std::unordered_map<int, std::uint64_t> process_by_rank;
  for (const Watch& watch : run_.watches) {
    const Identity& who = clues_[watch.writer];
    const auto process = host_and_pid(who.host, who.pid);
    if (who.said_rank != kUnknown &&
        process_by_rank.try_emplace(who.said_rank, process).first->second != process)
      within_groups = true;
  }
  for (const Identity& who : clues_) {
    const int rank = who.rank.known() ? int{who.rank} : who.said_rank;
    if (rank == kUnknown) continue;
    if (who.device != kUnknown) pid_by_rank[rank].see(who.pid);
    if (who.task != kUnknown) task_by_rank[rank].see(who.task);
    within_groups = within_groups || (who.device != kUnknown && pid_by_rank[rank].disputed) ||
                    (who.task != kUnknown && task_by_rank[rank].disputed);
  }
  if (within_groups) return;
  for (const int writer : run_.writers) {
    Identity& who = clues_[writer];
    if (who.rank != kUnknown || who.said_rank == kUnknown) continue;
    who.rank = Rank(who.said_rank);
    inferred_[writer] = true;
  }
}

std::string ProcessTable::launcher_of(const Identity& who, int writer) const {
  if (writer == kUnknown) return {};
  const Source& source = facts_.sources[facts_.part_of(writer).source];
  if (source.attempt != kUnknown) return "folder " + source.launcher_folder;
  if (clues_[writer].task != kUnknown) return fmt::format("task {}", clues_[writer].task);
  return who.host.empty() ? std::string() : fmt::format("host {}", short_host(who.host));
}

void ProcessTable::learn_pair(const Identity& who, int writer) {
  if (who.rank == kUnknown) return;
  if (who.pid != kUnknown) {
    rank_by_pid_[who.pid].see(who.rank);
    rank_by_host_and_pid_[host_and_pid(who.host, who.pid)].see(who.rank);
  }
  if (who.local_rank != kUnknown && who.local_rank <= who.rank) {
    first_rank_.see(who.rank - who.local_rank);
    if (const auto launcher = launcher_of(who, writer); !launcher.empty())
      first_rank_by_launcher_[launcher].see(who.rank - who.local_rank);
  }
}

void ProcessTable::learn_links() {
  for (const int writer : run_.writers) learn_pair(clues_[writer], writer);
  for (const auto& exit : run_.exits) learn_pair(exit.worker, exit.writer);
  // A paste often starts after the first run has said how many nodes there are.
  const auto one_node = [](const Value& value) { return value.name == "nodes" && value.value == "1"; };
  if (std::ranges::any_of(facts_.values, one_node)) first_rank_.see(0);
  std::set<std::string> folders;
  for (const Part& log : run_.logs) folders.insert(facts_.sources[log.source].launcher_folder);
  folders.erase("");
  one_launcher_ = folders.size() <= 1 && task_hosts_.size() <= 1 &&
                  std::ranges::count_if(run_.exits, &WorkerExit::first) <= 1;

  for (const int writer : run_.writers) clues_[writer].rank = rank_of(clues_[writer], writer);
  for (auto& exit : run_.exits) {
    exit.worker.rank = rank_of(exit.worker, exit.writer);
    if (exit.worker.host.empty()) exit.worker.host = clues_[exit.writer].host;
  }
}

Rank ProcessTable::rank_of(const Identity& who, int writer) const {
  if (who.rank != kUnknown) return who.rank;
  if (who.pid != kUnknown) {
    if (const auto known = rank_by_host_and_pid_.find(host_and_pid(who.host, who.pid));
        known != rank_by_host_and_pid_.end())
      return Rank(known->second.get());
    const bool nameless = who.host.empty() || is_digit(who.host[0]) ||
                          rank_by_host_and_pid_.contains(host_and_pid("", who.pid));
    if (const auto known = rank_by_pid_.find(who.pid); known != rank_by_pid_.end() && nameless)
      return Rank(known->second.get());
  }
  if (who.local_rank != kUnknown) {
    const auto launcher = first_rank_by_launcher_.find(launcher_of(who, writer));
    const int first = launcher != first_rank_by_launcher_.end() ? launcher->second.get()
                      : one_launcher_                           ? first_rank_.get()
                                                                : kUnknown;
    if (first != kUnknown) return Rank(first + who.local_rank);
  }
  return tasks_are_ranks_ ? Rank(who.task) : Rank{};
}

// A trace without Init lines: on a single host, with one process for each GPU, rank N uses GPU N.
void ProcessTable::rank_by_device() {
  constexpr int kMostGpusOfOneHost = 8;
  std::set<std::string_view> hosts;
  std::unordered_map<int, Agreed> pid_by_device;
  int size = 0;
  for (const Position& position : run_.positions) {
    const Identity& who = clues_[position.writer];
    if (position.witness != Witness::trace) continue;
    pid_by_device[who.device].see(who.pid);
    if (who.rank != kUnknown || who.device < 0 || who.device >= position.group_size ||
        pid_by_device[who.device].disputed)
      return;
    hosts.insert(who.host);
    size = std::max(size, position.group_size);
  }
  if (hosts.size() != 1 || size > kMostGpusOfOneHost || std::ssize(pid_by_device) * 2 <= size) return;
  for (const Position& position : run_.positions) {
    if (position.witness != Witness::trace) continue;
    clues_[position.writer].rank = Rank(clues_[position.writer].device);
    inferred_[position.writer] = true;
  }
}

void ProcessTable::make_processes() {
  std::unordered_map<std::string, int> unranked;
  auto& processes = run_.processes;
  const auto process_for = [&](auto& index, auto key) {
    const auto [known, added] = index.try_emplace(std::move(key), static_cast<int>(processes.size()));
    if (added) processes.push_back({.rank_inferred = true});
    return known->second;
  };
  for (const int writer : run_.writers) {
    const Identity& who = clues_[writer];
    const Part& part = facts_.part_of(writer);
    int index = 0;
    if (who.rank != kUnknown) {
      index = process_for(process_by_rank_, who.rank);
    } else if (who.pid != kUnknown) {
      index = process_for(unranked, fmt::format("{} {}", short_host(who.host), int{who.pid}));
    } else {
      const bool by_folder = facts_.sources[part.source].attempt != kUnknown;
      index = process_for(
          unranked,
          fmt::format("{} {} {} {} {} {}", by_folder ? launcher_of(who, writer) : std::to_string(part.source),
                      who.host, who.label, who.task, who.local_rank, who.said_rank));
      processes[index].mixed = who.local_rank == kUnknown;
    }
    Process& process = processes[index];
    process.identity.fill_gaps(who);
    process.rank_inferred = process.rank_inferred && inferred_[writer];
    process.writers.push_back(writer);
    run_.process_by_writer[writer] = index;
  }
  for (Process& process : processes) process.identity.host = pods_.node_of(process.identity.host);
  for (auto& exit : run_.exits) {
    exit.worker.host = pods_.node_of(exit.worker.host);
    if (exit.worker.rank == kUnknown) continue;
    Process& process = processes[process_for(process_by_rank_, exit.worker.rank)];
    process.identity.fill_gaps(exit.worker);
    process.rank_inferred = false;
  }
  add_ranks_of_pods();
  for (const Communicator& member : run_.communicators) {
    const int index = run_.process_by_writer[member.writer];
    if (member.bus_id == 0 || !processes[index].gpu.empty()) continue;
    processes[index].gpu = pci_address(fmt::format("{:x}", member.bus_id));
    process_by_gpu_.try_emplace(
        {std::string(short_host(processes[index].identity.host)), processes[index].gpu}, index);
  }
  if (!process_by_gpu_.empty() &&
      process_by_gpu_.begin()->first.first == process_by_gpu_.rbegin()->first.first) {
    only_host_ = process_by_gpu_.begin()->first.first;
  }
}

Identity ProcessTable::complete(Identity clue, int writer) const {
  if (!pods_.empty()) {
    const bool is_own_node = writer != kUnknown && clue.host == pods_.node_of(clues_[writer].host);
    clue.host = is_own_node ? clues_[writer].host : pods_.pod_at(clue.host, kUnknown);
  }
  clue.rank = rank_of(clue, writer);
  clue.host = pods_.node_of(clue.host);
  if (const Process* process = process_with(clue.rank)) clue.fill_gaps(process->identity);
  if (const auto host = task_hosts_.find(clue.task); host != task_hosts_.end() && clue.host.empty())
    clue.host = host->second;
  return clue;
}

const Process* ProcessTable::holder_of(std::string_view host, const std::string& gpu) const {
  const auto known = process_by_gpu_.find({host.empty() ? only_host_ : std::string(short_host(host)), gpu});
  return known == process_by_gpu_.end() ? nullptr : &run_.processes[known->second];
}

const Process* ProcessTable::process_with(Rank rank) const {
  const auto known = process_by_rank_.find(rank);
  return known == process_by_rank_.end() ? nullptr : &run_.processes[known->second];
}

bool ProcessTable::any_inferred(const std::vector<int>& ranks) const {
  return std::ranges::any_of(ranks, [&](int rank) {
    const Process* process = process_with(Rank(rank));
    return process != nullptr && process->rank_inferred;
  });
}

std::string ProcessTable::host_at(std::string_view address) const {
  return pods_.node_of(own_name_of(address));
}

std::string ProcessTable::own_name_of(std::string_view address) const {
  const auto known = host_by_address_.find(std::string(before(address, "%")));
  return known == host_by_address_.end() || known->second.empty() ? std::string(address) : known->second;
}

}  // namespace culprit
