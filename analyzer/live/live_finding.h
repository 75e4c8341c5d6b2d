// Whether a running job moves, and if not, who holds it up.
#pragma once

#include "analyzer/timeline.h"
#include "analyzer/waits/waits.h"

namespace culprit {

struct LiveFinding {
  enum class State : std::uint8_t { not_watched, moving, undecided, stuck };

  State state = State::not_watched;
  WaitResult waits;                // if it is stuck
  std::string words;               // if it is not
  Place place;                     // of a snapshot, to cite for them
  std::int64_t stuck_ms = 0;       // at least
  std::int64_t watch_more_ms = 0;  // after which it would be surer
  bool all_moved = false;
  bool covers_all_logs = false;  // They were all copied while the job ran.

  [[nodiscard]] bool shows_no_hang() const { return state == State::moving || state == State::undecided; }
};

LiveFinding judge_running_job(const Run& run, const Timeline& timeline);

/// Which of a run's sources were taken together with a snapshot.
std::vector<bool> find_sources_of_snapshots(const Run& run);

/// What the positions in dumps and logs show, or what was seen live, whichever says more.
WaitResult choose_waits(WaitResult by_positions, const LiveFinding& live, const RankStatus& status);

}  // namespace culprit
