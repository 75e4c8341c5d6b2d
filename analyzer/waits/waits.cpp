#include "analyzer/waits/waits.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analyzer/waits/departures.h"
#include "analyzer/waits/from_logs.h"
#include "analyzer/waits/graph.h"
#include "analyzer/waits/mismatch.h"
#include "analyzer/waits/ras.h"
#include "analyzer/waits/stacks.h"
#include "model/notation.h"

namespace culprit {
namespace {

/// What a rank was doing in a group.
struct GroupActivity {
  enum class Kind : std::uint8_t { waiting, idle, other };

  Kind kind = Kind::other;
  std::string text;
  std::string call;  // that it waits in
};

GroupActivity activity_of(const Position& position) {
  const auto waiting_in = [](const std::string& call) {
    return GroupActivity{GroupActivity::Kind::waiting, "waiting in " + call, call};
  };
  if (position.unresponsive) return {.text = "did not answer"};
  if (const Call* stuck = stuck_call(position)) return waiting_in(name_call(*stuck));
  if (position.completed != kUnknown && position.completed < position.enqueued)
    return waiting_in(fmt::format("call {}", position.completed + 1));
  if (position.completed != kUnknown)
    return {GroupActivity::Kind::idle,
            position.enqueued > 0 ? fmt::format("idle after call {}", position.enqueued) : "idle"};
  return {.text = position.calls.empty() ? fmt::format("issued {} calls", position.enqueued)
                                         : "last issued " + name_call(position.calls.back())};
}

// Ranks folded by where they stood. Groups in which all are idle at one point are left out.
std::vector<WaitState> wait_states_of(const View& view, const std::vector<int>& culprits) {
  constexpr std::size_t kMostStates = 200;
  const std::set<int> guilty(culprits.begin(), culprits.end());
  std::vector<WaitState> states;
  std::vector<WaitState> elsewhere;
  for (const GroupView& group : view) {
    std::map<std::string, std::pair<GroupActivity, std::vector<int>>> by_text;
    std::vector<int> awaited;
    for (const auto& [rank, position] : group.seen) {
      GroupActivity activity = activity_of(*position);
      if (position->witness == Witness::watchdog && stuck_call(*position) != nullptr &&
          position->completed > 0 && group.seen.size() <= 2)
        activity.text += fmt::format(" (last completed {})", position->completed);
      by_text.try_emplace(activity.text, activity, std::vector<int>{}).first->second.second.push_back(rank);
    }
    std::ranges::copy_if(group.members, std::back_inserter(awaited),
                         [&](int rank) { return guilty.contains(rank); });
    if (by_text.size() == 1 && by_text.begin()->second.first.kind != GroupActivity::Kind::waiting) continue;
    for (auto& [text, entry] : by_text) {
      auto& [activity, ranks] = entry;
      const bool innocent = !guilty.contains(ranks.front());
      const bool idle = activity.kind == GroupActivity::Kind::idle;
      if (idle && innocent && view.size() > 1) continue;
      (awaited.empty() ? elsewhere : states)
          .push_back({group.label, text, std::move(ranks), innocent && !idle ? awaited : std::vector<int>{},
                      activity.call});
    }
  }
  for (auto* list : {&states, &elsewhere})
    std::ranges::stable_sort(*list, std::greater{},
                             [](const WaitState& state) { return state.ranks.size(); });
  states.insert(states.end(), elsewhere.begin(), elsewhere.end());
  states.resize(std::min(states.size(), kMostStates));
  return states;
}

std::string describe_waiting(const std::vector<WaitState>& states, const RankStatus& status) {
  const auto who = [](const std::vector<int>& ranks) {
    return ranks.size() > 3 ? count_of(ranks.size(), "rank") : name_ranks(ranks);
  };
  std::vector<std::string> clauses;
  for (const WaitState& state : states) {
    if (state.call.empty() || clauses.size() == 2) continue;
    clauses.push_back(fmt::format("{} wait{} in {}{}", who(state.ranks), state.ranks.size() == 1 ? "s" : "",
                                  state.call, state.of_group()));
  }
  if (!clauses.empty() || status.timed_out.empty()) return fmt::format("{}", fmt::join(clauses, " and "));
  return who({status.timed_out.begin(), status.timed_out.end()}) + " timed out in a collective";
}

// A trace shows only what was issued, and the watchdog's counters only one group. Without timeouts
// from the ranks that wait, a rank that is behind may be slow, cut off, or waiting elsewhere.
void doubt_unless_sole(WaitResult& result, const RankStatus& status, Witness witness) {
  const bool unsure = witness == Witness::watchdog
                          ? result.culprits.size() > 1
                          : witness == Witness::trace && result.confidence != Confidence::high;
  if (witness == Witness::trace) result.shows_failure = false;
  if (!unsure) return;
  result.finding =
      fmt::format("{} had not issued it, but may have been waiting elsewhere.", name_ranks(result.culprits));
  for (const int rank : std::exchange(result.culprits, {}))
    result.suspects.push_back({.rank = rank, .why = "behind the ranks that wait"});
  result.pattern = "undetermined";
  result.confidence = status.failed ? Confidence::medium : Confidence::low;
}

}  // namespace

// Calls with the same number are compared first, and then waits are followed across groups. Failing that, the
// culprit is the one rank that reported no timeout, came too late, has its stack elsewhere, or left.
WaitResult analyze_waits(const Run& run, const RankStatus& status) {
  // From the witness that sees most to the one that sees least.
  std::vector<std::pair<Witness, View>> views;
  for (const auto witness : {Witness::flight_recorder, Witness::ras, Witness::trace, Witness::watchdog})
    views.emplace_back(witness, view_of(run, witness));
  const View& watchdog = views.back().second;

  std::optional<WaitResult> best;
  const View* shown = nullptr;
  const auto consider = [&](std::optional<WaitResult> found, const View& view) {
    const auto merit = [](const WaitResult& result) {
      return std::tuple(!result.culprits.empty(), result.pattern != "undetermined", !result.suspects.empty());
    };
    if (!found || (best && merit(*found) <= merit(*best))) return;
    if (best && best->shows_failure) found->shows_failure = true;
    best = std::move(found);
    shown = &view;
  };
  for (const auto& [witness, view] : views)
    consider(witness == Witness::ras ? compare_ras_counts(run) : find_mismatch(view, witness), view);
  if (views.front().second.empty()) consider(compare_tracebacks(run, status), watchdog);
  if (best) return *best;

  consider(read_ras(run, status), views[1].second);
  for (const auto& [witness, view] : views) {
    auto found = follow_waits(run, view, witness, status);
    if (found && witness != Witness::flight_recorder) doubt_unless_sole(*found, status, witness);
    consider(std::move(found), view);
  }
  // Dumps that show every member present, or a circle, outrank a rank's silence.
  if (!best || best->pattern == "undetermined") {
    consider(find_silent(run, watchdog, status), watchdog);
    consider(compare_arrivals(run, watchdog, status), watchdog);
  }

  const View no_view;
  if (run.watches.empty()) consider(compare_stacks(run, status), no_view);
  if (!best) consider(find_departed(run, status), no_view);

  WaitResult result = best.value_or(
      WaitResult{.pattern = watchdog.empty() && status.timed_out.empty() ? "" : "undetermined"});
  // The watchdog's numbers are the ones that people can search their logs for.
  if (shown == nullptr || shown->empty() || (shown == &views[2].second && !watchdog.empty())) {
    shown = watchdog.empty() ? &views.front().second : &watchdog;
    if (!shown->empty() || !status.timed_out.empty()) result.waiting.clear();
  }
  result.wait_states = wait_states_of(*shown, result.culprits);
  if (!result.waiting.empty())
    std::stable_partition(result.wait_states.begin(), result.wait_states.end(),
                          [&](const WaitState& state) { return state.group == result.group; });
  if (result.waiting.empty()) result.waiting = describe_waiting(result.wait_states, status);
  // Without a better witness, the call in question is the first that timed out.
  const auto timed_out = std::ranges::find_if(run.positions, [](const Position& position) {
    return position.witness == Witness::watchdog && stuck_call(position) != nullptr;
  });
  if (timed_out != run.positions.end() && result.calls.empty()) {
    result.calls.emplace_back(stuck_call(timed_out->get()), std::vector<int>{});
    if (result.call_site == kUnknown && result.culprits.empty())
      result.call_site = stuck_call(timed_out->get())->stack;
  }
  return result;
}

}  // namespace culprit
