#include "analyzer/live/all_waiting.h"

#include <fmt/format.h>

#include <numeric>

#include "analyzer/explain/parts.h"
#include "model/frames.h"
#include "model/notation.h"

namespace culprit {
namespace {

// A helper that all ranks call has one line, so the lines above it count too.
std::string path_to_call(const WatchedRank& rank) {
  std::string path = rank.call;
  for (const Frame& frame : rank.lead.frames) {
    if (is_own(frame)) path += fmt::format(" {}:{}", base_name(frame.file), frame.line);
  }
  return path;
}

// A test of the rank that all have passed tells nothing.
bool has_own_branch(const WatchedRank& rank, const WatchedRank& other) {
  return !rank.lead.watch->branch.empty() && rank.lead.watch->branch != other.lead.watch->branch;
}

bool is_in_backward(const WatchedRank& rank) { return rank.call == "backward"; }

// Stages of a pipeline wait at different lines by design, and so do the two sides of a branch on the rank.
const WatchedRanks* lone_call(const WatchedJob& job, const std::vector<WatchedRanks>& groups) {
  const auto is_plain = [](const WatchedRank* rank) {
    return rank->kind == WatchedRank::Kind::collective &&
           !contains_any(rank->call, {"send", "recv", "Send", "Recv"});
  };
  if (groups.size() != 2 || !job.sees_whole_job() || !std::ranges::all_of(job.held, is_plain)) return nullptr;
  const WatchedRank& first = *groups[0].front();
  const WatchedRank& second = *groups[1].front();
  const auto are_two_sides = [](const WatchedRank& a, const WatchedRank& b) {
    return !b.lead.watch->branch.empty() && a.lead.watch->branch.ends_with(" " + b.lead.watch->branch);
  };
  if (first.call == second.call && (are_two_sides(first, second) || are_two_sides(second, first)))
    return nullptr;
  if (groups[0].size() > groups[1].size()) return &groups[1];
  if (has_own_branch(first, second) != has_own_branch(second, first))
    return has_own_branch(first, second) ? groups.data() : &groups[1];
  // The one that left the steps has run out of data, skipped a step, or called something else.
  if (is_in_backward(first) == is_in_backward(second)) return nullptr;
  return is_in_backward(second) ? groups.data() : &groups[1];
}

std::string describe_unseen(const WatchedJob& job, WaitResult& waits) {
  std::vector<int> unseen(static_cast<std::size_t>(std::max(job.run.world_size, 0)));
  std::iota(unseen.begin(), unseen.end(), 0);
  std::set<int> seen;
  for (const WatchedRank* rank : job.held) seen.insert(rank->who.rank);
  std::erase_if(unseen, [&](int rank) { return seen.contains(rank); });
  if (unseen.empty() || seen.contains(kUnknown))
    return "The rank that they wait for was not seen. `culprit snapshot --job ID` or `--hosts` covers "
           "other hosts.";
  for (std::size_t at = 0; unseen.size() <= seen.size() && at < unseen.size(); ++at)
    waits.suspects.push_back({.rank = unseen[at], .why = "not seen: ended, or on another host"});
  return fmt::format(
      "{} could not be seen, having ended or running on other hosts, which `culprit snapshot --job ID` or "
      "`--hosts` covers.",
      capitalized(name_ranks(unseen)));
}

LiveFinding report_rendezvous(const WatchedJob& job, std::int64_t lasted) {
  auto finding =
      job.stuck("undetermined", lasted, lasted >= kVeryLongWaitMs ? Confidence::medium : Confidence::low);
  finding.waits.departure = "rendezvous";
  finding.waits.waiting.clear();
  finding.waits.finding =
      fmt::format("The launcher has started no rank, and has waited at least {} for the other nodes.",
                  in_seconds(lasted));
  return finding;
}

}  // namespace

LiveFinding blame_lone_call(const WatchedJob& job, const WatchedRanks& odd, const WatchedRanks& rest,
                            std::int64_t lasted, Confidence confidence) {
  auto finding = job.stuck("mismatch", lasted, confidence);
  WaitResult& waits = finding.waits;
  const WatchedRanks rest_waiting =
      those(rest, [](const WatchedRank& rank) { return rank.waits_for_others(); });
  waits.waiting = rest_waiting.empty() ? "" : describe_waiting(rest_waiting);
  waits.evidence = {cite(rest)};
  blame(odd, waits);
  const auto branch = has_own_branch(*odd.front(), *rest.front()) ? odd.front()->lead.watch->branch : "";
  waits.blocker = !branch.empty()                                                 ? "branch"
                  : is_in_backward(*odd.front()) != is_in_backward(*rest.front()) ? "backward"
                                                                                  : "";
  waits.finding = fmt::format("{{who}} alone wait{} in {}{}. This has lasted at least {}.",
                              odd.size() == 1 ? "s" : "", where_it_waits(*odd.front()),
                              branch.empty() ? "" : fmt::format(", under `{}`", branch), in_seconds(lasted));
  return finding;
}

LiveFinding judge_all_waiting(const WatchedJob& job) {
  const auto lasted = shortest_still(job.held);
  const auto groups = group_by(job.held, path_to_call);
  const WatchedRanks* odd = lone_call(job, groups);
  const WatchedRanks& rest = odd == groups.data() ? groups.back() : groups.front();
  const bool nothing_in_flight = std::ranges::all_of(job.held, [](const WatchedRank* rank) {
    return rank->lead.watch->cpu_percent < 5 && rank->lead.watch->blocker == Blocker::futex;
  });
  const bool is_plain_mismatch =
      odd != nullptr && nothing_in_flight && has_own_branch(*odd->front(), *rest.front());
  if (auto early = job.too_early(lasted, {}, describe_waiting(job.held)); early && !is_plain_mismatch)
    return *early;
  if (std::ranges::all_of(job.held,
                          [](const WatchedRank* rank) { return rank->call.ends_with("next_rendezvous"); }))
    return report_rendezvous(job, lasted);
  if (odd != nullptr) {
    const bool stands_out = odd->size() < rest.size() || has_own_branch(*odd->front(), *rest.front());
    return blame_lone_call(job, *odd, rest, lasted,
                           is_plain_mismatch ? Confidence::high
                           : stands_out      ? Confidence::medium
                                             : Confidence::low);
  }

  const bool is_whole = job.sees_whole_job() && job.held.size() == job.all.size();
  const auto all_call = [&](std::string_view call) {
    return is_whole && job.held.size() > 1 &&
           std::ranges::all_of(job.held, [&](const WatchedRank* rank) { return rank->call == call; });
  };
  const bool in_collectives = is_whole && std::ranges::all_of(job.held, [](const WatchedRank* rank) {
                                return rank->kind == WatchedRank::Kind::collective;
                              });
  auto finding = job.stuck("undetermined", lasted,
                           is_whole || lasted >= kVeryLongWaitMs ? Confidence::medium : Confidence::low);
  if (all_call("recv") || all_call("send")) {
    finding.waits.pattern = "cycle";
    finding.waits.departure = "all-send-or-receive";
  } else if (in_collectives && groups.size() > 1) {
    finding.waits.departure = "apart";
  } else if (in_collectives) {
    finding.waits.pattern = "all-present";
    if (nothing_in_flight) finding.waits.departure = "same-call";
  }
  for (const WatchedRanks& group : groups) {
    if (group.size() == groups.back().size() && group.size() < groups.front().size())
      suspect(group, finding.waits);
  }
  finding.waits.finding =
      fmt::format("this has lasted at least {}. {}", in_seconds(lasted),
                  is_whole ? "Every rank of the job waits." : describe_unseen(job, finding.waits));
  return finding;
}

}  // namespace culprit
