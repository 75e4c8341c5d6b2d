// The verdicts that no message decides: waits, a stall, and no failure at all.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "analyzer/explain/parts.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

void cite_watchdogs(const Analysis& analysis, Verdict& verdict) {
  constexpr std::size_t kMostCited = 3;
  std::set<std::int64_t> cited;
  for (const Position& position : analysis.run->positions) {
    if (position.timed_out_in == kUnknown || cited.size() == kMostCited ||
        !cited.insert(position.timed_out_in).second)
      continue;
    add_evidence(verdict,
                 analysis.cite(position.place, name_processes({analysis.run->who(position.writer)})));
  }
}

// A job script's status is that of its last command, so it can be 0 after a crash.
void doubt_exit_status(const Analysis& analysis, Verdict& verdict) {
  const auto crash = std::ranges::find_if(analysis.candidates, [](const Candidate& candidate) {
    return !candidate.only_warns() && (candidate.is_uncaught() || candidate.rule->is_final());
  });
  if (crash == analysis.candidates.end()) return;
  lower_confidence(verdict, Confidence::medium);
  verdict.summary +=
      " The output shows an error that usually ends a job: check that the status is the launcher's own.";
  add_evidence(verdict, analysis.cite(*crash->place));
  add_alternative(verdict, crash->cause(),
                  "A job script exits with the status of its last command, whatever came before.");
}

// Such a traceback has no rank in front, and the process goes on without the thread.
void mention_dead_thread(const Analysis& analysis, const Candidate& error, Verdict& verdict) {
  if (analysis.waits.blocker != "futex" || error.message == nullptr || error.message->stack == kUnknown)
    return;
  const auto& frames = analysis.facts->stacks[error.message->stack].frames;
  if (!frames.empty() && frames.front().function == "_bootstrap_inner")
    verdict.summary +=
        fmt::format(" A thread died of {}, and may be the one that it waits for.", error.message->type);
}

void explain_running_job(const Analysis& analysis, Verdict& verdict) {
  const LiveFinding& live = analysis.live;
  const bool is_undecided = live.state == LiveFinding::State::undecided;
  verdict.confidence = is_undecided                             ? Confidence::low
                       : live.all_moved && live.covers_all_logs ? Confidence::high
                                                                : Confidence::medium;
  verdict.summary = live.words;
  verdict.suspects = live.waits.suspects;
  add_evidence(verdict, analysis.cite(live.place));
  if (const Place* step = analysis.timeline.last_progress)
    add_evidence(verdict, analysis.cite(*step, "the last progress"));
  if (!live.all_moved)
    verdict.next_checks.emplace_back("If it still seems to hang in a minute, take another snapshot.");
}

}  // namespace

void explain_waits(const Analysis& analysis, const Candidate& winner, Verdict& verdict) {
  const WaitResult& waits = analysis.waits;
  verdict.wait_pattern = waits.pattern;
  verdict.suspects = waits.suspects;
  name_culprits(verdict, winner.blamed);
  for (const auto& [place, note] : waits.evidence) add_evidence(verdict, analysis.cite(place, note));
  cite_watchdogs(analysis, verdict);
  if (const Candidate* message = analysis.decision.first_fault;
      message != nullptr && !(waits.seen_live && message->detector == Detector::status)) {
    add_evidence(verdict, analysis.cite(*message->place));
    mention_dead_thread(analysis, *message, verdict);
  }
  for (const Identity& who : waits.others_blamed) {
    if (who.pid.known())
      verdict.suspects.push_back(
          {.host = who.host, .why = fmt::format("pid {}, whose rank is not shown", int{who.pid})});
  }
  if (!verdict.fixes.empty()) return;
  // The pattern's own advice needs a rank to name.
  const Rule& general = analysis.catalog->required_for("waits.undetermined");
  verdict.next_checks.clear();
  add_advice(verdict, general, winner.captures);
  add_rule_alternatives(verdict, general, winner.captures);
}

// What the rank was seen to wait on comes before what is known of such stacks in general.
void advise_on_blocker(const Analysis& analysis, Verdict& verdict) {
  const Candidate* winner = analysis.decision.winner;
  const Rule* rule = analysis.catalog->offered_for("blocker." + analysis.waits.blocker);
  if (winner == nullptr || winner->detector != Detector::waits || rule == nullptr) return;
  auto tailored = std::exchange(verdict.fixes, {});
  if (verdict.advice_from.empty() && verdict.known_issues.empty() && !winner->rule->from_site)
    tailored.clear();
  verdict.next_checks.clear();
  add_advice(verdict, *rule, winner->captures);
  verdict.fixes.insert(verdict.fixes.begin() + (verdict.fixes.empty() ? 0 : 1), tailored.begin(),
                       tailored.end());
}

// An error in the log says why, but not that the job still holds its GPUs.
void mention_hang(const Analysis& analysis, Verdict& verdict) {
  const LiveFinding& live = analysis.live;
  if (verdict.shows_failure() && analysis.decision.winner->detector != Detector::waits &&
      live.covers_all_logs && !live.waits.waiting.empty())
    verdict.summary += fmt::format(" The job still hangs: {}.", live.waits.waiting);
}

void explain_stall(const Analysis& analysis, const Candidate& winner, Verdict& verdict) {
  const bool of_steps = winner.detector == Detector::stall;
  add_evidence(verdict, analysis.cite(*winner.place, of_steps ? "the last progress" : "the last output"));
  const Candidate* ending = analysis.decision.first_fault;
  for (const Candidate& limit : analysis.candidates) {
    if (ending != nullptr && limit.fate == Fate::live && limit.cause() == ending->cause() &&
        verdict.evidence.size() < 3)
      add_evidence(verdict, analysis.cite(*limit.place));
  }
  verdict.suspects = analysis.waits.suspects;
}

void explain_no_failure(const Analysis& analysis, Verdict& verdict) {
  const Timeline& timeline = analysis.timeline;
  if (analysis.outcome.finished_work) {
    verdict.confidence = Confidence::high;
    const Status* status = analysis.status.get();
    if (status != nullptr && (status->is_exit_status || timeline.success == nullptr)) {
      verdict.summary = status->sentence + ", so it ran to its end.";
      add_evidence(verdict, analysis.cite(status->place));
      return doubt_exit_status(analysis, verdict);
    }
    verdict.summary = "The job ran to its end, and the input shows no failure.";
    return add_evidence(verdict, analysis.cite(*timeline.success, "the end of the job"));
  }
  if (analysis.live.shows_no_hang()) return explain_running_job(analysis, verdict);
  verdict.confidence = Confidence::medium;
  verdict.summary =
      "The input shows no failure, but no end of the job either: it may be cut short, still running, or "
      "hung without a message.";
  if (timeline.last_progress != nullptr)
    add_evidence(verdict, analysis.cite(*timeline.last_progress, "the last progress"));
  const auto stop = std::ranges::find(analysis.candidates, Detector::last_line, &Candidate::detector);
  if (stop != analysis.candidates.end()) {
    const auto why = fill_in(stop->rule->explanation, stop->captures);
    verdict.summary += " " + why + " Jobs are known to hang there; the advice is for that case.";
    add_evidence(verdict, analysis.cite(*stop->place, "the last output"));
    add_advice(verdict, *stop->rule, stop->captures);
    add_alternative(verdict, stop->cause(), why);
  }
  verdict.next_checks.emplace_back(
      "If the job failed, give culprit the rest of its output, standard error too. If it hangs, run "
      "`culprit snapshot` on its host.");
  if (!analysis.waits.suspects.empty()) suspect_a_hang(analysis.waits, verdict);
}

}  // namespace culprit
