#include "analyzer/blame.h"

#include <algorithm>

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

std::vector<Identity> named_by(const Finding& finding, const Facts& facts, const Directory& directory) {
  const auto value = [&](std::string_view name) { return capture(finding.captures, name); };
  const Identity printer = finding.writer == kUnknown ? Identity{} : facts.who(finding.writer);
  auto hosts = parse_hosts(value("hosts").empty() ? value("host") : value("hosts"));
  const std::string only_host = hosts.size() == 1 ? hosts.front() : "";

  auto ranks = parse_ranks(value("ranks"));
  for (const int rank : absent_from(parse_ranks(value("present_ranks")), facts.world_size))
    ranks.push_back(rank);
  for (const auto name : {"rank", "rank2"}) {
    if (const int rank = leading_int(value(name)); rank != kUnknown && rank < kMostRanks)
      ranks.push_back(rank);
  }
  // NCCL names a pair that includes the printer. If its rank is missing, they count within a group.
  if (!value("rank2").empty() && printer.rank != kUnknown &&
      std::ranges::find(ranks, printer.rank) == ranks.end())
    return {printer};

  std::vector<Identity> named;
  named.reserve(ranks.size());
  for (const int rank : ranks)
    named.push_back(directory.complete({.rank = rank, .host = only_host}, finding.writer));
  for (const int task : parse_ranks(value("tasks")))
    named.push_back(directory.complete({.task = task, .host = only_host}, kUnknown));
  if (!value("rank2").empty() && !printer.host.empty()) {
    for (Identity& who : named) who.host = who.host.empty() ? printer.host : who.host;
  }
  if (!named.empty() && (hosts.size() <= 1 || !named.front().host.empty())) return named;

  const std::string host = only_host.empty() ? printer.host : only_host;
  if (!value("bus").empty()) {
    if (const Process* holder = directory.holder_of(host, pci_address(value("bus"))))
      return {holder->identity};
  }
  const Identity worker{
      .local_rank = leading_int(value("local_rank")), .pid = leading_int(value("pid")), .host = host};
  if (worker.pid != kUnknown || worker.local_rank != kUnknown)
    return {directory.complete(worker, finding.writer)};
  if (!value("bus").empty()) return {{.host = host}};
  for (const auto& name : hosts) named.push_back({.host = directory.host_at(name)});
  return named;
}

}  // namespace

void assign_blame(Findings& findings, const Facts& facts, const Directory& directory) {
  // A short list of the ranks that arrived names all the others, so ListLimit alone is no bound.
  std::size_t named = 0;
  for (Finding& finding : findings) {
    if (finding.rule->blame == Blame::named) {
      if (named <= kMostRanks) finding.blamed = named_by(finding, facts, directory);
      named += finding.blamed.size();
    } else if (finding.rule->blame == Blame::printer && finding.writer != kUnknown) {
      finding.blamed = {facts.who(finding.writer)};
    }
  }
}

}  // namespace culprit
