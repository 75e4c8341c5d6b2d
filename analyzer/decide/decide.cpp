// Principles rule candidates out, the rest are compared, and a few more principles may overrule the result.
#include "analyzer/decide/decide.h"

#include <algorithm>
#include <array>

#include "analyzer/decide/contest.h"

namespace culprit {
namespace {

struct Step {
  void (*apply)(Contest&);
  Principle principle;
};

constexpr auto kRulingOut = std::to_array<Step>({
    {harmless, {"harmless", "Healthy jobs print it too."}},
    {still_running, {"still-running", "The job was seen to move after it."}},
    {survived, {"survived", "The job went on after it."}},
    {nothing_failed, {"nothing-failed", "It is only a warning, and nothing shows that the job failed."}},
    {progress_followed, {"progress-followed", "The job seems to have gone on after it."}},
    {long_before_the_crash,
     {"long-before-the-crash", "Much other output lies between it and the error that ended the job."}},
    {side_script, {"side-script", "It ended another script, before the training began."}},
    {status_says_less, {"status-says-less", "A status says how the job ended, and the output says why."}},
    {wraps_another, {"wraps-another", "It only passes on another error."}},
    {after_timeout, {"after-timeout", "It came after a collective had timed out."}},
    {after_own_death, {"after-own-death", "It came after the error that ended its process."}},
    {failed_before_scheduler,
     {"failed-before-scheduler", "The job had already failed when the scheduler ended it."}},
    {after_scheduler, {"after-scheduler", "It followed the scheduler's signal."}},
    {abort_follows_error, {"abort-follows-error", "A process aborts after its error."}},
    {killed_by_launcher,
     {"killed-by-launcher", "The launcher had already given up, and ended the other processes."}},
    {explained_by_another, {"explained-by-another", "It is a known side effect of another finding."}},
});

constexpr auto kOverruling = std::to_array<Step>({
    {earlier_failure, {"earlier-failure", "Another failure came first, and may have brought it about."}},
    {positions_say_more, {"positions-say-more", "Where the ranks stood says more."}},
    {stops_at_known_line,
     {"stops-at-known-line", "The output had stopped at a line where jobs are known to hang."}},
    {stalled_before_limit, {"stalled-before-limit", "Progress had stopped long before it."}},
    {seen_hanging, {"seen-hanging", "A snapshot shows where the job hung."}},
    {senders_rule, {"senders-rule", "The bundle's sender had a rule for this failure."}},
});

constexpr Principle kLowerTier{"lower-tier", "It says less about why the job failed."};
constexpr Principle kLessSpecific{"less-specific", "Another message of its kind is more specific."};
constexpr Principle kCameLater{"came-later", "It came after the first fault."};
constexpr Principle kAgrees{"agrees", "It agrees with the verdict."};
constexpr Principle kTie{"tie", "The input does not rule it out, nor show which came first."};

// Within one tier, each of these outweighs all that follow it.
auto specificity(const Contest& contest, const Candidate& candidate) {
  const bool names_cause =
      candidate.cause() != causes::kUnexplained && candidate.cause() != causes::kException;
  const bool uncorroborated =
      candidate.tier == Tier::indirect && !candidate.is(CauseTrait::communication) && !candidate.is_signal();
  return std::tuple(bool{contest.promoted[static_cast<std::size_t>(&candidate - contest.candidates.data())]},
                    candidate.is_cause(), !candidate.only_warns() || candidate.tier == Tier::alarm,
                    names_cause, !candidate.from_scheduler(), !uncorroborated,
                    candidate.tier == Tier::indirect && !candidate.rule->general, candidate.is_signal(),
                    !(candidate.is_fallback() && candidate.tier >= Tier::general),
                    candidate.event == nullptr || !candidate.event->caught,
                    candidate.tier == Tier::exit_report && !capture(candidate.captures, "code").empty());
}

/// The principle by which `a` beats `b`, if it does.
const Principle* beats(const Contest& contest, const Candidate& a, const Candidate& b) {
  if (a.tier != b.tier) return a.tier > b.tier ? &kLowerTier : nullptr;
  if (const auto order = specificity(contest, a) <=> specificity(contest, b); std::is_neq(order))
    return std::is_gt(order) ? &kLessSpecific : nullptr;
  if (a.cause() == b.cause() && a.rule != b.rule && a.cause() != causes::kException) {
    const auto merit = [](const Rule& rule, const Rule& other) {
      return std::tuple(overrides(rule, other), !rule.general, rule.confidence);
    };
    if (merit(*a.rule, *b.rule) != merit(*b.rule, *a.rule))
      return merit(*a.rule, *b.rule) > merit(*b.rule, *a.rule) ? &kLessSpecific : nullptr;
  }
  // Of errors that nothing is known about, the last one is nearest to the failure.
  if (a.only_warns() && a.tier == Tier::alarm) return contest.before(b, a) ? &kLessSpecific : nullptr;
  return contest.before(a, b) ? &kCameLater : nullptr;
}

bool stands(const Candidate& candidate) {
  return candidate.fate == Fate::live || (candidate.fate == Fate::doubtful && candidate.is_cause());
}

// Two exceptions that no rule knows share a cause id, and yet may be different failures.
std::pair<std::string_view, std::string_view> kind_of(const Candidate& candidate) {
  const bool by_type = candidate.cause() == causes::kException && candidate.is_fallback();
  return {candidate.cause(), by_type ? std::string_view(candidate.message->type) : ""};
}

// A tie is broken by the alphabet, so that the verdict does not depend on the files' names or order.
const Candidate* best_message(const Contest& contest) {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : contest.messages) {
    if (stands(candidate) &&
        (best == nullptr || beats(contest, candidate, *best) != nullptr ||
         (kind_of(candidate) < kind_of(*best) && beats(contest, *best, candidate) == nullptr)))
      best = &candidate;
  }
  return best;
}

void log_the_rest(Contest& contest) {
  Decision& decision = contest.decision;
  const Candidate* best = decision.first_fault;
  for (const Candidate& candidate : contest.candidates) {
    if (&candidate == decision.winner) continue;
    const bool compared = best != nullptr && candidate.detector <= Detector::status && stands(candidate);
    const Principle* lost_by = compared ? beats(contest, *best, candidate) : &kLowerTier;
    if (compared && kind_of(candidate) == kind_of(*best) && candidate.rule->role == best->rule->role)
      lost_by = &kAgrees;
    if (lost_by == nullptr) lost_by = contest.before(*best, candidate) ? &kCameLater : &kTie;
    decision.tied =
        decision.tied || (lost_by == &kTie && best == decision.winner && candidate.tier >= kExplains);
    contest.log(candidate, decision.winner, *lost_by);
  }
  std::erase_if(decision.eliminations,
                [&](const Elimination& entry) { return entry.loser == decision.winner; });
}

}  // namespace

Tier tier_of(const Candidate& candidate, const Timeline& timeline) {
  const Rule& rule = *candidate.rule;
  const bool unexplained = rule.cause == causes::kUnexplained;
  if (candidate.wraps) return Tier::victim;
  if (!candidate.is_cause())
    return unexplained ? Tier::exit_report : candidate.is_timeout() ? Tier::wait : Tier::victim;
  if (candidate.only_warns()) {
    const bool faint = unexplained || rule.confidence == Confidence::low || !rule.only_warns;
    return faint ? Tier::alarm : Tier::hint;
  }
  if (unexplained) return candidate.is_exception() || !candidate.is_fallback() ? Tier::alarm : Tier::hint;
  if (rule.cause == causes::kNcclError || (candidate.is_fallback() && rule.blame == Blame::nobody))
    return Tier::wait;
  if (candidate.from_scheduler()) return Tier::specific;
  if (candidate.is_signal() || candidate.is(CauseTrait::communication)) return Tier::indirect;
  if (candidate.is_fallback() || rule.cause == causes::kException) return Tier::general;
  // A line of dmesg may be about another job, and a logger's warning about an error that it handled.
  if ((candidate.from_kernel() && timeline.has_job_output) ||
      (candidate.event != nullptr && candidate.event->level == Level::warning))
    return Tier::indirect;
  return rule.general ? Tier::general : Tier::specific;
}

Decision decide(const Analysis& analysis, Candidates& candidates) {
  Contest contest(analysis, candidates);
  const auto apply = [&](const auto& steps) {
    for (const Step& step : steps) {
      contest.principle = step.principle;
      step.apply(contest);
    }
  };
  apply(kRulingOut);
  contest.decision.winner = contest.decision.first_fault = best_message(contest);
  apply(kOverruling);
  log_the_rest(contest);
  return std::move(contest.decision);
}

std::vector<Principle> all_principles() {
  std::vector<Principle> all{kLowerTier, kLessSpecific, kCameLater, kAgrees, kTie};
  for (const Step& step : kRulingOut) all.push_back(step.principle);
  for (const Step& step : kOverruling) all.push_back(step.principle);
  return all;
}

}  // namespace culprit
