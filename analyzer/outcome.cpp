#include "analyzer/outcome.h"

#include <algorithm>

#include "analyzer/analysis.h"
#include "analyzer/survival.h"

namespace culprit {

RunOutcome judge_outcome(const Analysis& analysis, const Survival& survival) {
  using State = RunOutcome::State;
  using ShownBy = RunOutcome::ShownBy;
  const Timeline& timeline = analysis.timeline;
  const Status* status = analysis.status.get();
  const auto any = [&](auto test) {
    return std::ranges::any_of(analysis.candidates, [&](const Candidate& candidate) {
      return !candidate.harmless && !candidate.only_warns() && test(candidate);
    });
  };

  if (status != nullptr && status->is_exit_status)
    return {status->failed ? State::failed : State::completed, ShownBy::exit_status, status->completed};

  // Whatever its logs say, a job that was running when they were copied had not ended.
  if (analysis.live.covers_all_logs && status == nullptr) return {};

  const auto task_exit = [&](const Candidate& candidate) {
    return candidate.rule->mark == Mark::task_exit && survival.ended_the_run(candidate);
  };
  if (timeline.failure != nullptr || (status != nullptr && status->failed) || any(task_exit))
    return {State::failed, ShownBy::launcher_or_scheduler};

  // A job script prints "Training completed" whatever happened.
  if (!timeline.launcher_saw_success &&
      any([&](const Candidate& error) { return survival.ended_the_run(error); }))
    return {State::failed, ShownBy::error};

  // Nor does a scheduler's "Successfully completed." undo a usage error of a program that never made a step.
  const auto refused_to_start = [&](const Candidate& error) {
    return error.event != nullptr && error.event->kind == EventKind::line && error.is_cause() &&
           !error.is_fallback() && error.cause() == causes::kException;
  };
  if (!timeline.launcher_saw_success && timeline.last_progress == nullptr && any(refused_to_start))
    return {State::failed, ShownBy::error};

  const bool finished = timeline.success != nullptr;
  const auto stands = [&](const Candidate& error) {
    return (error.event != nullptr || error.is_signal()) &&
           survival.went_on_after(error, finished) == WentOn::no;
  };
  if (any(stands)) return {State::failed, ShownBy::error, finished};
  if (finished)
    return {State::completed,
            timeline.launcher_saw_success ? ShownBy::launcher_or_scheduler : ShownBy::own_words, true};
  // Slurm's COMPLETED is the status of the script's last command, so it is worth no more than an echo.
  if (status != nullptr && status->completed) return {State::completed, ShownBy::own_words, true};
  return {};
}

}  // namespace culprit
