// The part of ProcessTable that puts ranks in pods, and pods on nodes.
#include <algorithm>
#include <set>

#include "analyzer/process_table.h"

namespace culprit {

void ProcessTable::learn_ranks_of_pods() {
  if (pods_.empty()) return;
  std::multimap<std::string, int> seen;
  std::set<std::string> with_launcher;
  for (const int writer : run_.writers) {
    const Identity& who = clues_[writer];
    if (who.rank.known() && !inferred_[writer]) seen.emplace(who.host, who.rank);
    if (facts_.writers[writer].runs_launcher) with_launcher.insert(who.host);
  }
  for (const WorkerExit& exit : run_.exits) {
    if (exit.worker.rank.known()) seen.emplace(exit.worker.host, exit.worker.rank);
    with_launcher.insert(exit.worker.host);
  }
  pods_.assign_ranks(seen);
  for (const int writer : run_.writers) {
    Identity& who = clues_[writer];
    const auto ranks = pods_.ranks_of(who.host);
    if (ranks.count == 0 || run_.is_from_kubernetes(writer)) continue;
    if (!ranks.inferred) first_rank_by_launcher_[launcher_of(who, writer)].see(ranks.first);
    if (ranks.count > 1 || who.rank.known() || with_launcher.contains(who.host)) continue;
    who.rank = Rank(ranks.first);
    inferred_[writer] = ranks.inferred;
  }
}

// A rank that printed nothing is still known to be on its pod's node.
void ProcessTable::add_ranks_of_pods() {
  for (const auto& [pod, ranks] : pods_.all_ranks()) {
    for (int rank = ranks.first; rank < ranks.first + ranks.count; ++rank) {
      const auto [known, added] =
          process_by_rank_.try_emplace(Rank(rank), static_cast<int>(run_.processes.size()));
      if (added) run_.processes.push_back({.rank_inferred = ranks.inferred});
      run_.processes[known->second].identity.fill_gaps({.rank = Rank(rank), .host = pods_.node_of(pod)});
    }
  }
}

Identity ProcessTable::printer(int writer) const {
  Identity who = run_.who(writer);
  if (!pod_of(writer).empty() && !run_.is_from_kubernetes(writer))
    who.host = pods_.node_of(clues_[writer].host, writer);
  return who;
}

std::vector<Identity> ProcessTable::pod_reported_by(int writer) const {
  if (!run_.is_from_kubernetes(writer)) return {};
  const std::string& node = facts_.writers[writer].identity.host;
  const auto ranks = pods_.ranks_of(pod_of(writer));
  std::vector<Identity> processes;
  for (int rank = ranks.first; rank < ranks.first + ranks.count; ++rank)
    processes.push_back({.rank = Rank(rank), .host = node});
  if (processes.empty() && !node.empty()) processes.push_back({.host = node});
  return processes;
}

std::string ProcessTable::pod_of(int writer) const {
  if (pods_.empty() || writer == kUnknown) return {};
  if (const Container* subject = pods_.subject_of(writer)) return subject->pod;
  return pods_.has(clues_[writer].host) ? clues_[writer].host : "";
}

}  // namespace culprit
