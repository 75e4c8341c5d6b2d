// "failed at step 41,203 after 9 h 12 min; silent for the last 10 min; last complete checkpoint step-41000"
#include <fmt/format.h>

#include <algorithm>

#include "analyzer/explain/checkpoint.h"
#include "analyzer/explain/non_finite_loss.h"
#include "analyzer/explain/parts.h"
#include "analyzer/explain/phase.h"
#include "analyzer/runs/steps.h"
#include "model/notation.h"

namespace culprit {
namespace {

// Each epoch may count from 0 again: "Epoch 3:  24%|" or "Epoch 3 step 120/500".
std::string of_epoch(std::string_view line) {
  const auto label = contains(line, "%|") ? before(line, "%|") : before(line, "step");
  const int epoch = label.size() < line.size() ? leading_int(after(label, "poch ")) : kUnknown;
  return epoch > 0 ? fmt::format(" of epoch {}", epoch) : "";
}

std::string spell_duration(std::int64_t seconds) {
  if (seconds < kHour) return describe_duration(seconds);
  return fmt::format("{} h {} min", seconds / kHour, seconds % kHour / kMinute);
}

// tqdm's "[9:12:03<2:10:40, 1.2s/it]".
std::int64_t elapsed_in_bar(std::string_view line) {
  auto clock = after(after(line, "|"), " [");
  std::int64_t seconds = eat_int(clock);
  for (int fields = 1; seconds != kUnknown && fields < 3 && eat(clock, ":"); ++fields)
    seconds = seconds * 60 + eat_int(clock);
  return clock.starts_with('<') ? seconds : kUnknown;
}

void add_durations(const Analysis& analysis, Course& course) {
  const Progress& progress = *analysis.timeline.progress;
  const auto log = std::ranges::find(analysis.run->logs, progress.last.source, &Part::source);
  if (progress.last.time && log->first_time && !is_later(log->first_time, progress.last.time)) {
    course.ran_seconds = seconds_between(log->first_time, progress.last.time);
  } else if (course.step > 0 &&
             !contains(progress.last.text, "poch")) {  // A bar for each epoch starts its clock again.
    course.ran_seconds = elapsed_in_bar(progress.last.text);
  }
  const Candidate* fault = analysis.decision.first_fault;
  const auto silence = fault != nullptr ? silence_before(progress, fault->place->time, kMinute) : 0;
  if (silence == 0) return;
  course.silent_seconds = silence;
  if (course.ran_seconds != kUnknown) course.ran_seconds += silence;
}

}  // namespace

void add_course(const Analysis& analysis, Verdict& verdict) {
  Course& course = verdict.course;
  const Timeline& timeline = analysis.timeline;
  std::vector<std::string> clauses;
  if (timeline.progress != nullptr) course.step = last_training_step(*timeline.progress);
  if (verdict.shows_failure()) {
    course.phase = find_phase(analysis, course.step);
    if (timeline.progress != nullptr) {
      if (course.phase == "evaluating" && ends_in_another_bar(*timeline.progress)) course.step = kUnknown;
      add_durations(analysis, course);
    }
    const auto when = fmt::format(
        "{}{}{}",
        course.step > 0 ? " at " + name_step(course.step) + of_epoch(timeline.last_progress->text) : "",
        describe_phase(course.phase),
        course.ran_seconds > 0 ? " after " + spell_duration(course.ran_seconds) : "");
    if (!when.empty())
      clauses.push_back((analysis.decision.winner->from_scheduler()               ? "ended"
                         : analysis.waits.seen_live && !analysis.outcome.failed() ? "hangs"
                                                                                  : "failed") +
                        when);
    if (course.silent_seconds > 0)
      clauses.push_back("silent for the last " + spell_duration(course.silent_seconds));
  }
  if (const Value* loss = timeline.non_finite_loss) {
    course.non_finite_loss = analysis.cite(loss->place, "the first loss that was not finite");
    add_evidence(verdict, course.non_finite_loss);
    clauses.push_back("the loss has been NaN or infinite since " + name_moment(*loss));
  }
  if (const auto checkpoint = describe_checkpoint(timeline, course);
      !checkpoint.empty() && verdict.shows_failure())
    clauses.push_back(checkpoint);
  course.words = fmt::format("{}", fmt::join(clauses, "; "));
}

}  // namespace culprit
