// The principles for a job that was seen while it ran.
#include "analyzer/decide/contest.h"

namespace culprit {
namespace {

// Whether the hang may be what this error led to.
bool explains_hang(const Candidate& message, const Candidate& hang, const Contest& contest) {
  if (message.is(CauseTrait::hardware) || message.cause() == causes::kNodeFailure) return true;
  if (message.tier < kExplains || message.from_scheduler() || message.detector > Detector::relation)
    return false;
  if (hang.blamed.empty()) return !message.only_warns() && !(message.is_signal() && message.event == nullptr);
  if (message.event == nullptr || message.from_kernel() || message.tier < Tier::general) return false;
  // A thread of the stuck rank may have died, and left it waiting.
  const Rank printer = contest.analysis.run->who(message.writer).rank;
  const bool of_culprit = !printer.known() || printer == hang.blamed.front().rank;
  const bool came_later =
      message.is_uncaught() && !find_sources_of_snapshots(*contest.analysis.run)[message.place->source];
  return message.is_exception() && !message.event->caught && (of_culprit || came_later) &&
         hang.at_most < Confidence::high;
}

}  // namespace

//   ConnectionError: retrying the upload
//   (the snapshot that copied this log shows all ranks stepping)
void still_running(Contest& contest) {
  if (!contest.analysis.live.shows_no_hang()) return;
  const auto taken = find_sources_of_snapshots(*contest.analysis.run);
  for (Candidate& candidate : contest.messages) {
    if (candidate.fate == Fate::live && candidate.place->source.known() && taken[candidate.place->source])
      contest.rule_out(candidate, Fate::survived);
  }
}

//   (the snapshot shows rank 1 waiting for a file lock)     <- wins
//   slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-14T13:47:09 ***
void seen_hanging(Contest& contest) {
  const Analysis& analysis = contest.analysis;
  const Candidate* hang = contest.offered_by(Detector::waits);
  const Candidate* leader = contest.decision.winner;
  // A job that moves has not stopped at its last line.
  if (analysis.live.shows_no_hang() && analysis.live.covers_all_logs && leader != nullptr &&
      leader->detector > Detector::status)
    return contest.overrule(nullptr);
  if (hang == nullptr || !analysis.waits.seen_live || leader == hang) return;
  // A known place of hanging says more than that nobody could be named.
  if (leader != nullptr && leader->detector == Detector::last_line && hang->blamed.empty()) return;
  if (leader == nullptr || !explains_hang(*leader, *hang, contest)) contest.overrule(hang);
}

}  // namespace culprit
