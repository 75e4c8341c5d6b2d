// Who was waiting for whom. A rank is named only where the input rules out the others.
#pragma once

#include <set>

#include "model/run.h"
#include "model/verdict.h"

namespace culprit {

/// What the logs show of each rank, apart from its position.
struct RankStatus {
  std::set<int> timed_out;
  std::set<int> lost_peer;
  std::set<int> has_output;                 // Its output is in the input, so its silence means something.
  std::map<int, const Message*> raised_in;  // the exception with which a rank gave up its wait
  std::vector<WorkerExit> task_exits;       // by srun or mpirun; code 1 if it is not shown
  std::uint64_t workers_signalled = 0;      // by their launchers, which older releases do not list as failed
  bool output_is_filtered = false;          // by torchrun's --local-ranks-filter
  bool has_unlabelled_errors = false;       // Some victim's traceback shows no rank.
  bool failed = false;
  bool ending_seen = false;  // A launcher or the scheduler spoke, so the log is not just cut short.
  const Place* watchdog_stuck = nullptr;

  [[nodiscard]] bool waited(int rank) const { return timed_out.contains(rank) || lost_peer.contains(rank); }
};

struct Citation {
  Place place;
  std::string note;
};

inline constexpr std::string_view kCulprits = "{who}";

struct WaitResult {
  std::string pattern;    // see docs/verdict.md; empty if the input shows no wait
  std::string departure;  // picks a rule other than the pattern's, such as "exited" or "host-silent"
  Confidence confidence = Confidence::medium;
  std::vector<int> culprits;
  std::vector<Suspect> suspects;
  std::string waiting;  // "4,095 ranks wait in ALLREDUCE 812"
  std::string group;    // in which they do
  std::string finding;  // the rest of the summary; kCulprits stands for the culprits
  std::vector<Citation> evidence;
  std::vector<WaitState> wait_states;
  /// The calls in question, each with the ranks that issued it; the usual one first.
  std::vector<std::pair<const Call*, std::vector<int>>> calls;
  int group_size = kUnknown;
  int call_site = kUnknown;    // a stack
  bool shows_failure = false;  // It shows a failure even if no line reports one.

  // Only from snapshots of a running job.
  bool seen_live = false;
  std::vector<Identity> others_blamed;  // hosts, and processes without a rank
  std::string blocker;                  // what the culprit waits on, for the advice
  Pid stuck_pid;
  std::string remedy;  // for a refusal of the kernel
};

WaitResult analyze_waits(const Run& run, const RankStatus& status);

}  // namespace culprit
