#include "analyzer/waits/waits.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analyzer/waits/from_logs.h"
#include "analyzer/waits/graph.h"
#include "analyzer/waits/mismatch.h"
#include "analyzer/waits/stacks.h"
#include "model/notation.h"

namespace culprit {
namespace {

std::string state_of(const Position& position) {
  const Call* stuck = stuck_call(position);
  if (position.unresponsive) return "did not answer";
  if (stuck != nullptr) return "waiting in " + name_call(*stuck);
  if (position.completed != kUnknown && position.completed < position.enqueued)
    return fmt::format("waiting in call {}", position.completed + 1);
  if (position.completed != kUnknown)
    return position.enqueued > 0 ? fmt::format("idle after call {}", position.enqueued) : "idle";
  return position.calls.empty() ? fmt::format("issued {} calls", position.enqueued)
                                : "last issued " + name_call(position.calls.back());
}

// Ranks folded by where they stood. Groups in which all are idle at one point are left out.
std::vector<Standing> standings_of(const View& view, const std::vector<int>& culprits) {
  constexpr std::size_t kMostStandings = 200;
  const std::set<int> guilty(culprits.begin(), culprits.end());
  std::vector<Standing> standings;
  std::vector<Standing> elsewhere;
  for (const GroupView& group : view) {
    std::map<std::string, Standing> by_state;
    std::vector<int> awaited;
    for (const auto& [rank, position] : group.seen) {
      auto state = state_of(*position);
      const Call* stuck = stuck_call(*position);
      if (position->witness == Witness::watchdog && stuck != nullptr && position->completed > 0 &&
          group.seen.size() <= 2) {
        state += fmt::format(" (last completed {})", position->completed);
      }
      by_state[state].ranks.push_back(rank);
    }
    std::ranges::copy_if(group.members, std::back_inserter(awaited),
                         [&](int rank) { return guilty.contains(rank); });
    if (by_state.size() == 1 && !by_state.begin()->first.starts_with("waiting")) continue;
    for (auto& [state, standing] : by_state) {
      const bool waits = !guilty.contains(standing.ranks.front()) && !state.starts_with("idle");
      if (state.starts_with("idle") && !guilty.contains(standing.ranks.front()) && view.size() > 1) continue;
      (awaited.empty() ? elsewhere : standings)
          .push_back({group.label, state, std::move(standing.ranks), waits ? awaited : std::vector<int>{}});
    }
  }
  for (auto* list : {&standings, &elsewhere}) {
    std::ranges::stable_sort(*list, std::greater{},
                             [](const Standing& standing) { return standing.ranks.size(); });
  }
  standings.insert(standings.end(), elsewhere.begin(), elsewhere.end());
  standings.resize(std::min(standings.size(), kMostStandings));
  return standings;
}

std::string describe_waiting(const std::vector<Standing>& standings, const Testimony& testimony) {
  const auto who = [](const std::vector<int>& ranks) {
    return ranks.size() > 3 ? count_of(ranks.size(), "rank") : name_ranks(ranks);
  };
  std::vector<std::string> clauses;
  for (const Standing& standing : standings) {
    if (std::string_view call = standing.state; eat(call, "waiting in ") && clauses.size() < 2) {
      clauses.push_back(fmt::format("{} wait{} in {}{}", who(standing.ranks),
                                    standing.ranks.size() == 1 ? "s" : "", before(call, " ("),
                                    standing.group.empty() ? "" : " of " + standing.group));
    }
  }
  if (!clauses.empty() || testimony.timed_out.empty()) return fmt::format("{}", fmt::join(clauses, " and "));
  return who({testimony.timed_out.begin(), testimony.timed_out.end()}) + " timed out in a collective";
}

// A trace shows only what was issued, and the watchdog's counters only one group. Without timeouts
// from the ranks that wait, a rank that is behind may be slow, cut off, or waiting elsewhere.
void doubt_unless_sole(WaitResult& result, const Testimony& testimony, Witness witness) {
  const bool unsure = witness == Witness::watchdog
                          ? result.culprits.size() > 1
                          : witness == Witness::trace && result.confidence != Confidence::high;
  if (witness == Witness::trace) result.stands_alone = false;
  if (!unsure) return;
  result.finding =
      fmt::format("{} had not issued it, but may have been waiting elsewhere.", name_ranks(result.culprits));
  for (const int rank : std::exchange(result.culprits, {}))
    result.suspects.push_back({.rank = rank, .why = "behind the ranks that wait"});
  result.pattern = "undetermined";
  result.confidence = testimony.failed ? Confidence::medium : Confidence::low;
}

}  // namespace

WaitResult analyze_waits(const Facts& facts, const Testimony& testimony) {
  // From the witness that sees most to the one that sees least.
  std::vector<std::pair<Witness, View>> views;
  for (const auto witness : {Witness::flight_recorder, Witness::ras, Witness::trace, Witness::watchdog})
    views.emplace_back(witness, view_of(facts, witness));
  const View& watchdog = views.back().second;

  std::optional<WaitResult> best;
  const View* shown = nullptr;
  const auto consider = [&](std::optional<WaitResult> found, const View& view) {
    const auto merit = [](const WaitResult& result) {
      return std::tuple(!result.culprits.empty(), result.pattern != "undetermined", !result.suspects.empty());
    };
    if (!found || (best && merit(*found) <= merit(*best))) return;
    if (best && best->stands_alone) found->stands_alone = true;
    best = std::move(found);
    shown = &view;
  };
  for (const auto& [witness, view] : views)
    consider(witness == Witness::ras ? std::nullopt : find_mismatch(view, witness), view);
  if (views.front().second.empty()) consider(compare_tracebacks(facts, testimony), watchdog);
  if (best) return *best;

  consider(read_ras(facts, testimony), views[1].second);
  for (const auto& [witness, view] : views) {
    auto found = follow_waits(facts, view, witness, testimony);
    if (found && witness != Witness::flight_recorder) doubt_unless_sole(*found, testimony, witness);
    consider(std::move(found), view);
  }
  // Dumps that show every member present, or a circle, outrank a rank's silence.
  if (!best || best->pattern == "undetermined") {
    consider(find_silent(facts, watchdog, testimony), watchdog);
    consider(compare_arrivals(facts, watchdog, testimony), watchdog);
  }

  const View no_view;
  consider(compare_stacks(facts, testimony), no_view);

  WaitResult result = best.value_or(
      WaitResult{.pattern = watchdog.empty() && testimony.timed_out.empty() ? "" : "undetermined"});
  // The watchdog's numbers are the ones that people can search their logs for.
  if (shown == nullptr || shown->empty() || (shown == &views[2].second && !watchdog.empty())) {
    shown = watchdog.empty() ? &views.front().second : &watchdog;
    if (!shown->empty() || !testimony.timed_out.empty()) result.waiting.clear();
  }
  result.standings = standings_of(*shown, result.culprits);
  if (!result.waiting.empty())
    std::stable_partition(result.standings.begin(), result.standings.end(),
                          [&](const Standing& standing) { return standing.group == result.group; });
  if (result.waiting.empty()) result.waiting = describe_waiting(result.standings, testimony);
  // Without a better witness, the call in question is the first that timed out.
  const auto timed_out = std::ranges::find_if(facts.positions, [](const Position& position) {
    return position.witness == Witness::watchdog && stuck_call(position) != nullptr;
  });
  if (timed_out != facts.positions.end() && result.calls.empty()) {
    result.calls.emplace_back(stuck_call(*timed_out), std::vector<int>{});
    if (result.call_site == kUnknown && result.culprits.empty())
      result.call_site = stuck_call(*timed_out)->stack;
  }
  return result;
}

}  // namespace culprit
