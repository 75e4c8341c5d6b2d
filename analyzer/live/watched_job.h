// The ranks of a running job, sorted by what they do, and the pieces that findings about them are made of.
#pragma once

#include <algorithm>

#include "analyzer/live/live_finding.h"
#include "analyzer/live/rank_state.h"

namespace culprit {

/// After this long, a rank that could still go on is a culprit beyond doubt.
inline constexpr std::int64_t kVeryLongWaitMs = 300'000;

using RankStates = std::vector<const RankState*>;

class WatchedJob {
 public:
  WatchedJob(const Run& of, const Timeline& its_timeline);

  [[nodiscard]] bool sees_whole_job() const;
  /// Those that only wait for another's lock are victims too.
  [[nodiscard]] RankStates without_victims(const RankStates& ranks) const;
  /// For how long these have held up the others, at least.
  [[nodiscard]] std::int64_t lasted_for(const RankStates& late) const;

  [[nodiscard]] LiveFinding not_stuck(LiveFinding::State state, std::string words) const;
  /// Nothing if it has lasted long enough.
  [[nodiscard]] std::optional<LiveFinding> too_early(std::int64_t lasted_ms, const RankStates& late,
                                                     const std::string& what) const;
  /// Says already where the ranks wait that are held.
  [[nodiscard]] LiveFinding stuck(std::string pattern, std::int64_t lasted_ms, Confidence confidence) const;

  const Run& run;
  const Timeline& timeline;
  std::vector<RankState> states;
  RankStates all;
  RankStates held;    // They wait for the others, and did not move.
  RankStates others;  // They do something else.
  std::vector<const Watch*> silent_hosts;
  std::int64_t patience_ms = kVeryLongWaitMs;  // No wait that is longer is healthy.

 private:
  void drop_those_seen_before_the_hang();
  [[nodiscard]] std::int64_t long_wait_ms() const;
};

RankStates those(const RankStates& ranks, auto test) {
  RankStates found;
  std::ranges::copy_if(ranks, std::back_inserter(found), [&](const RankState* rank) { return test(*rank); });
  return found;
}

/// The largest first.
std::vector<RankStates> group_by(const RankStates& ranks,
                                 const std::function<std::string(const RankState&)>& key);
std::int64_t shortest_still(const RankStates& ranks);

std::string name_of(const RankStates& ranks);
std::string in_seconds(std::int64_t ms);
std::string where_it_waits(const RankState& rank);
std::string describe_waiting(const RankStates& waiting);
/// What the first of them does, and for how long.
std::string describe(const RankStates& ranks, std::string_view name, std::int64_t lasted_ms);
Citation cite(const RankStates& ranks);

void blame(const RankStates& guilty, WaitResult& waits);
/// Makes their line the call site, and their blocker the subject of the advice.
void point_at(const RankStates& ranks, WaitResult& waits);
void suspect(const RankStates& ranks, WaitResult& waits);

}  // namespace culprit
