// The ranks of a running job, sorted by what they do, and the pieces that findings about them are made of.
#pragma once

#include <algorithm>

#include "analyzer/live/live_finding.h"
#include "analyzer/live/watched_rank.h"

namespace culprit {

/// After this long, a rank that could still go on is a culprit beyond doubt.
inline constexpr std::int64_t kVeryLongWaitMs = 300'000;

using WatchedRanks = std::vector<const WatchedRank*>;

class WatchedJob {
 public:
  WatchedJob(const Run& of, const Timeline& its_timeline);

  [[nodiscard]] bool sees_whole_job() const;
  /// Those that only wait for another's lock are victims too.
  [[nodiscard]] WatchedRanks without_victims(const WatchedRanks& ranks) const;
  /// For how long these have held up the others, at least.
  [[nodiscard]] std::int64_t lasted_for(const WatchedRanks& late) const;

  [[nodiscard]] LiveFinding not_stuck(LiveFinding::State state, std::string words) const;
  /// Nothing if it has lasted long enough.
  [[nodiscard]] std::optional<LiveFinding> too_early(std::int64_t lasted_ms, const WatchedRanks& late,
                                                     const std::string& what) const;
  /// Says already where the ranks wait that are held.
  [[nodiscard]] LiveFinding stuck(std::string pattern, std::int64_t lasted_ms, Confidence confidence) const;

  const Run& run;
  const Timeline& timeline;
  std::vector<WatchedRank> states;
  WatchedRanks all;
  WatchedRanks held;    // They wait for the others, and did not move.
  WatchedRanks others;  // They do something else.
  std::vector<const Watch*> silent_hosts;
  std::int64_t patience_ms = kVeryLongWaitMs;  // No wait that is longer is healthy.

 private:
  void drop_those_seen_before_the_hang();
  [[nodiscard]] std::int64_t long_wait_ms() const;
};

WatchedRanks those(const WatchedRanks& ranks, auto test) {
  WatchedRanks found;
  std::ranges::copy_if(ranks, std::back_inserter(found),
                       [&](const WatchedRank* rank) { return test(*rank); });
  return found;
}

/// The largest first.
std::vector<WatchedRanks> group_by(const WatchedRanks& ranks,
                                   const std::function<std::string(const WatchedRank&)>& key);
std::int64_t shortest_still(const WatchedRanks& ranks);

std::string name_of(const WatchedRanks& ranks);
std::string in_seconds(std::int64_t ms);
std::string where_it_waits(const WatchedRank& rank);
std::string describe_waiting(const WatchedRanks& waiting);
/// What the first of them does, and for how long.
std::string describe(const WatchedRanks& ranks, std::string_view name, std::int64_t lasted_ms);
Citation cite(const WatchedRanks& ranks);

void blame(const WatchedRanks& guilty, WaitResult& waits);
/// Makes their line the call site, and their blocker the subject of the advice.
void point_at(const WatchedRanks& ranks, WaitResult& waits);
void suspect(const WatchedRanks& ranks, WaitResult& waits);

}  // namespace culprit
