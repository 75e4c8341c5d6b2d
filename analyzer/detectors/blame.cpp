#include <algorithm>
#include <map>
#include <set>

#include "analyzer/detectors/detectors.h"
#include "analyzer/process_table.h"
#include "model/notation.h"

namespace culprit {
namespace {

// Horovod's older stall report lists the ranks that did arrive.
std::vector<int> absent_from(const std::vector<int>& present, int world_size) {
  std::vector<int> absent;
  const int end = present.empty() ? 0 : std::max(world_size, present.back() + 1);
  for (int rank = 0; rank < end; ++rank) {
    if (!std::ranges::binary_search(present, rank)) absent.push_back(rank);
  }
  return absent;
}

// How far the printer's global rank is from the number that its message gives it. If not 0, the message
// counts within a group.
int group_offset(const Candidate& candidate, const Run& run) {
  const int own = leading_int(capture(candidate.captures, "own_rank"));
  const Rank rank = own == kUnknown || candidate.writer == kUnknown ? Rank{} : run.who(candidate.writer).rank;
  return rank.known() ? rank - own : 0;
}

// Two members with one offset show that their group is a run of consecutive ranks, which starts there.
std::set<int> find_consecutive_groups(const Candidates& candidates, const Run& run) {
  std::map<int, Rank> first_member;
  std::set<int> offsets;
  for (const Candidate& candidate : candidates) {
    const int offset = group_offset(candidate, run);
    if (offset <= 0) continue;
    const Rank rank = run.who(candidate.writer).rank;
    if (first_member.try_emplace(offset, rank).first->second != rank) offsets.insert(offset);
  }
  return offsets;
}

std::vector<Identity> named_by(const Candidate& candidate, const ProcessTable& processes,
                               const std::set<int>& consecutive_groups) {
  const auto value = [&](std::string_view name) { return capture(candidate.captures, name); };
  const Identity printer = candidate.writer == kUnknown ? Identity{} : processes.run().who(candidate.writer);
  auto hosts = parse_hosts(value("hosts").empty() ? value("host") : value("hosts"));
  const std::string only_host = hosts.size() == 1 ? hosts.front() : "";

  auto ranks = parse_ranks(value("ranks"));
  for (const int rank : absent_from(parse_ranks(value("present_ranks")), processes.run().world_size))
    ranks.push_back(rank);
  for (const auto name : {"rank", "rank2"}) {
    if (const int rank = leading_int(value(name)); rank != kUnknown && rank < kMostRanks)
      ranks.push_back(rank);
  }
  if (const int offset = group_offset(candidate, processes.run()); offset != 0) {
    if (!consecutive_groups.contains(offset)) return {};
    for (int& rank : ranks) rank += offset;
  }
  // NCCL names a pair that includes the printer. If its rank is missing, they count within a group.
  if (!value("rank2").empty() && printer.rank != kUnknown &&
      std::ranges::find(ranks, printer.rank) == ranks.end())
    return {printer};

  std::vector<Identity> named;
  named.reserve(ranks.size());
  for (const int rank : ranks)
    named.push_back(processes.complete({.rank = Rank(rank), .host = only_host}, candidate.writer));
  for (const int task : parse_ranks(value("tasks")))
    named.push_back(processes.complete({.task = task, .host = only_host}, kUnknown));
  if (!value("rank2").empty() && !printer.host.empty()) {
    for (Identity& who : named) who.host = who.host.empty() ? printer.host : who.host;
  }
  if (!named.empty() && (hosts.size() <= 1 || !named.front().host.empty())) return named;

  const std::string host = only_host.empty() ? printer.host : only_host;
  if (!value("bus").empty()) {
    if (const Process* holder = processes.holder_of(host, pci_address(value("bus"))))
      return {holder->identity};
  }
  const Identity worker{
      .local_rank = leading_int(value("local_rank")), .pid = Pid(leading_int(value("pid"))), .host = host};
  if (worker.pid != kUnknown || worker.local_rank != kUnknown)
    return {processes.complete(worker, candidate.writer)};
  if (!value("bus").empty()) return {{.host = host}};
  for (const auto& name : hosts) named.push_back({.host = processes.host_at(name)});
  return named;
}

}  // namespace

void assign_blame(Candidates& candidates, const ProcessTable& processes) {
  // "Only rank 0 arrived" is a short line that blames every other rank, so the total needs its own limit.
  std::size_t named = 0;
  const auto consecutive_groups = find_consecutive_groups(candidates, processes.run());
  for (Candidate& candidate : candidates) {
    if (candidate.rule->blame == Blame::named) {
      if (named <= kMostRanks) candidate.blamed = named_by(candidate, processes, consecutive_groups);
      named += candidate.blamed.size();
    } else if (candidate.rule->blame == Blame::pod) {
      candidate.blamed = processes.pod_reported_by(candidate.writer);
    } else if (candidate.rule->blame == Blame::printer && candidate.writer != kUnknown) {
      candidate.blamed = {processes.printer(candidate.writer)};
    }
  }
}

}  // namespace culprit
