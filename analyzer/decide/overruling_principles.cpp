// The principles that may put another candidate in the place of the most telling message.
#include "analyzer/decide/contest.h"

namespace culprit {
namespace {

// Whether another process's failure could have brought it about.
bool may_be_side_effect(const Candidate& candidate, const Timeline& timeline) {
  if (candidate.is_signal()) return true;
  if (candidate.event == nullptr) return false;
  const Place* step_end = timeline.failure;
  const bool after_the_step = step_end != nullptr && step_end->source == candidate.place->source &&
                              step_end->line < candidate.place->line && candidate.cause() != causes::kHostOom;
  return candidate.is_exception() || candidate.is(CauseTrait::communication) || after_the_step;
}

bool says_more_than(const WaitResult& waits, const Candidate& message, const Run& run) {
  const bool mismatch = waits.pattern == "mismatch";
  if (message.cause() == causes::kMismatch) return mismatch && !waits.culprits.empty();
  if (message.is_timeout()) return message.blamed.empty() || mismatch;
  if (waits.seen_live) return false;  // seen_hanging() decides.
  if (!waits.departure.empty()) return !message.is_cause() && message.blamed.empty();
  // People take stacks of a job that hangs, and then cancel it.
  if (message.cause() == causes::kCancelled && waits.shows_failure && !waits.culprits.empty() &&
      !run.snapshots.empty())
    return true;
  const bool telling = mismatch || (waits.shows_failure && waits.confidence == Confidence::high);
  if (message.from_scheduler()) return message.cause() != causes::kNodeFailure && telling;
  if (message.is_signal()) return mismatch || (message.detector == Detector::status && waits.shows_failure);
  return message.tier < kExplains &&
         (telling || (waits.shows_failure && message.cause() == causes::kUnexplained));
}

bool only_ended_it(const Candidate& candidate) {
  return is_any(candidate.cause(), {causes::kTimeLimit, causes::kCancelled});
}

}  // namespace

//   10:00:01 [rank2]: KeyError: 'labels'     <- wins
//   10:00:09 [rank5]: torch.OutOfMemoryError: CUDA out of memory
// One process's failure makes others raise, lose their connections or crash.
void earlier_failure(Contest& contest) {
  const Candidate* best = contest.decision.winner;
  if (best == nullptr || best->tier < kExplains || !may_be_side_effect(*best, contest.analysis.timeline))
    return;
  const Candidate* earlier = contest.first([&](const Candidate& candidate) {
    const bool handled =
        candidate.event != nullptr && (candidate.event->caught || candidate.event->level == Level::warning);
    // A link also fails when the process at its far end dies, and their lines come in any order.
    if (candidate.rule->blame == Blame::link && !best->is(CauseTrait::communication) &&
        contest.is_of_one_process(*best) && contest.process_of(candidate) != contest.process_of(*best))
      return false;
    return candidate.tier >= kExplains && !candidate.only_warns() && !(handled && best->is_uncaught()) &&
           !candidate.from_kernel() && contest.before(candidate, *best);
  });
  if (earlier == nullptr || (earlier->cause() == best->cause() && earlier->cause() != causes::kException))
    return;
  contest.overrule(earlier);
  contest.decision.first_fault = earlier;
}

//   [rank0]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, ...)
//   [rank2]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, ...)
//   (rank 1's dump ends at call 811)     <- wins
// Positions say more than a victim's message, and nothing against a message that names the cause.
void positions_say_more(Contest& contest) {
  const Candidate* positions = contest.offered_by(Detector::waits);
  const Candidate* message = contest.decision.winner;
  const Analysis& analysis = contest.analysis;
  if (positions != nullptr && (message == nullptr ? analysis.waits.shows_failure
                                                  : says_more_than(analysis.waits, *message, *analysis.run)))
    contest.overrule(positions);
}

//   10:00:00 step 4100 loss 2.31     <- the stall after it wins
//   slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-14T13:47:09 DUE TO TIME LIMIT ***
void stalled_before_limit(Contest& contest) {
  const Candidate* stall = contest.offered_by(Detector::stall);
  const Candidate* limit = contest.decision.winner;
  if (stall != nullptr && limit != nullptr && only_ended_it(*limit)) contest.overrule(stall);
}

//   Using /home/ada/.cache/torch_extensions/py311_cu121 as PyTorch extensions root...     <- wins
//   slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-14T13:47:09 DUE TO TIME LIMIT ***
void stops_at_known_line(Contest& contest) {
  const Candidate* line = contest.offered_by(Detector::last_line);
  const Candidate* other = contest.decision.winner;
  if (line == nullptr) return;
  // Without a sign of failure, a log that was merely cut short is as likely as a hang that is only suspected.
  const bool stands_alone = std::min(line->rule->confidence, line->at_most) > Confidence::low ||
                            line->rule->kind == RuleKind::offered;
  if (other == nullptr ? stands_alone : only_ended_it(*other)) contest.overrule(line);
}

//   prolog: scratch on gpu017 is read-only     <- wins, by a site rule that only the sender has
//   OSError: [Errno 30] Read-only file system
// The sender saw the same facts, and had one more rule.
void senders_rule(Contest& contest) {
  const Candidate* sent = contest.offered_by(Detector::sender);
  if (sent == nullptr) return;
  contest.overrule(sent);
  contest.decision.first_fault = sent;
}

}  // namespace culprit
