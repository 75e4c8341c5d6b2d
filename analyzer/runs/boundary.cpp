// Does new activity begin here? And if so, is it the job run again, or the next step of its script?
#include "analyzer/runs/boundary.h"

#include <algorithm>

namespace culprit {
namespace {

// Another host's output of the same minutes, or standard output placed after standard error.
bool covers_the_same_time(const Signals& earlier, const Signals& later) {
  const auto pause = pause_between(earlier, later);
  if (!pause || seconds_between(later.last, earlier.first) > kDay) return false;
  // A first stamp with no year may only seem to be the earlier one.
  if (earlier.launcher_failed() && is_later(later.last, earlier.last, kDay)) return false;
  return -*pause > std::clamp(seconds_between(earlier.first, earlier.last) / 2, kClockSkew, kMinute);
}

// LSF adds its report below each job's output. If the first job printed nothing, the report's heading is also
// the log's first line, and looks like a start.
bool heads_the_report_on(const Signals& earlier, const Signals& later) {
  constexpr std::uint64_t kLinesOfAHeading = 3;
  return later.whole.last_line < later.whole.first_line + kLinesOfAHeading &&
         !later.whole.scheduler_job.empty() && earlier.whole.scheduler_job.empty() &&
         later.marked(Mark::job_end) && !earlier.marked(Mark::job_end);
}

// Every node prints "Worker group FAILED. 2/3 attempts left; will restart worker group".
bool announces_the_same_restart(const Signals& earlier, const Signals& later) {
  constexpr std::size_t kWording = 50;
  const Place* again = later.whole.marked(Mark::restart);
  return again != nullptr && later.progress() == 0 &&
         last_bytes(again->text, kWording) == last_bytes(earlier.whole.marked(Mark::restart)->text, kWording);
}

// The earlier run printed no ending here: it was killed outright, or its errors went to another file.
bool begins_after_silence(const Signals& earlier, const Signals& later,
                          const std::vector<Time>& other_endings) {
  if (earlier.progress() == 0) return false;
  if (later.marked(Mark::start) || has_new_pid_for_a_rank(earlier, later)) return true;
  const bool paused = pause_between(earlier, later) >= 2 * kMinute;
  // A count may also start again with each epoch. But then it had reached its total, or nothing lies between.
  const Place& stopped_at = earlier.whole.progress.last;
  const bool next_epoch = contains(stopped_at.text, "100%") || (stopped_at.line == earlier.whole.last_line &&
                                                                later.first == later.whole.progress.first);
  if (((paused && !next_epoch) || later.whole.repeats_first_line) && step_count_starts_again(earlier, later))
    return true;
  return (paused || later.whole.repeats_first_line) && later.got_past_start() && earlier.last &&
         later.first && std::ranges::any_of(other_endings, [&](Time end) {
           return !is_later(earlier.last, end, kMinute) && is_later(later.first, end);
         });
}

bool fails_a_second_time(const Signals& earlier, const Signals& later) {
  if (shares_any(earlier.failed_launchers, later.failed_launchers)) return true;
  // A summary lists the ranks that have died once more, and so may a copy of the same output.
  return earlier.launcher_failed() && later.first_error == Signals::FirstError::own &&
         (earlier.awaits_restart || is_later(later.last, earlier.last, kClockSkew)) &&
         shares_any(earlier.dead_ranks, later.dead_ranks);
}

bool progress_is_of_a_new_run(const Signals& earlier, const Signals& later) {
  if (step_count_starts_again(earlier, later)) return true;
  if (earlier.awaits_restart && later.progress() >= kSomeProgress) return true;
  const Progress& progress = later.whole.progress;
  if (!earlier.last || !progress.first)
    return earlier.requeued && (later.ended() || later.progress() >= 10 * kSomeProgress);
  if (earlier.progress() == 0 && same_moment_in_another_zone(earlier.last, later.last)) return false;
  // A program may go on for minutes after the scheduler's signal, to save a checkpoint.
  if (earlier.marked(Mark::job_end))
    return is_later(progress.last.time, earlier.last, 5 * kMinute) ||
           is_later(progress.first, earlier.last, kMinute);
  if (earlier.launcher_failed())
    return later.progress() >= kSomeProgress && is_later(progress.first, earlier.last);
  // Without a pause, these are the processes that did not crash.
  return is_later(progress.first, earlier.last, kMinute);
}

bool error_is_of_a_new_run(const Signals& earlier, const Signals& later) {
  const auto pause = pause_between(earlier, later);
  if (earlier.requeued) return later.crashed && !(pause && *pause < kMinute);
  if (earlier.awaits_restart && later.workers_failed && pause >= 0 &&
      is_later(later.last, earlier.last, kClockSkew))
    return earlier.ranks.empty();
  return pause >= kMinute && (earlier.launcher_failed() || earlier.ranks.empty());
}

// After a failure, a new run shows in a launcher's banner, the log's first lines once more, a new pid for a
// rank, a second failure of the same process, new progress, or an error of its own after a pause.
bool begins_after_failure(const Signals& earlier, const Signals& later) {
  const auto pause = pause_between(earlier, later);
  const bool starts = later.marked(Mark::start) || later.whole.repeats_first_line;
  const bool only_reports = later.workers_failed && !later.has_own_error && later.progress() == 0;
  // A job may run for days with no date in its standard error, until the launcher reports its crash.
  if (pause && std::abs(*pause) > kDay)
    return starts || (later.got_past_start() && (earlier.launcher_failed() || !only_reports));
  // Unlabelled tasks that all fail at their start print the same lines, one task after the other.
  if (!earlier.launcher_failed() && !later.marked(Mark::start) &&
      earlier.progress() + later.progress() == 0 && !earlier.crash.empty() && earlier.crash == later.crash &&
      pause < kMinute)
    return false;
  // Launchers that were started side by side each have a rank 0, and report in the same second.
  if (pause && std::abs(*pause) <= 1 && !starts && !earlier.awaits_restart && only_reports &&
      !shares_any(earlier.failed_launchers, later.failed_launchers))
    return false;
  if (has_new_pid_for_a_rank(earlier, later) || fails_a_second_time(earlier, later)) return true;
  // Two hosts' output of one failure, pasted one after the other. Tags may show only the ranks that failed,
  // so a start or progress that is dated later still counts.
  const bool dated_later = pause > 0 && (starts || later.progress() >= kSomeProgress);
  const bool restarted = (earlier.awaits_restart || earlier.requeued) && later.progress() >= kSomeProgress;
  const bool same_hosts = !earlier.hosts.empty() && earlier.hosts == later.hosts;
  if (are_other_processes(earlier, later) && !dated_later && !restarted && !same_hosts &&
      (earlier.launcher_failed() ? !earlier.hosts.empty() && !later.hosts.empty() : true))
    return false;
  // Without dates or names, a process that only lost its peer is taken for the other end of the crash.
  if (!pause && earlier.has_own_error && later.is_only_fallout() && later.lost_a_peer &&
      !later.has_own_error && !same_hosts)
    return false;
  if (later.marked(Mark::start)) return true;
  if (later.is_only_fallout()) return false;
  if (evaluates_after_training(earlier, later) && is_later(later.whole.progress.first, earlier.last) &&
      !later.workers_failed)
    return true;
  // The launcher has yet to report the crash, and meanwhile the other workers print what they had buffered.
  if (!earlier.launcher_failed() && later.workers_failed && pause < kMinute &&
      later.first_error != Signals::FirstError::own)
    return false;
  return later.whole.repeats_first_line ||
         (later.progress() > 0 && progress_is_of_a_new_run(earlier, later)) ||
         (later.first_error == Signals::FirstError::own && error_is_of_a_new_run(earlier, later));
}

bool begins_after_success(const Signals& earlier, const Signals& later) {
  return later.marked(Mark::start) || has_new_pid_for_a_rank(earlier, later) ||
         (later.got_past_start() && !later.is_only_fallout() &&
          (later.whole.repeats_first_line || step_count_starts_again(earlier, later) ||
           (later.progress() > 0 && pause_between(earlier, later) >= 10 * kMinute)));
}

bool is_next_step(const Signals& earlier, const Signals& later) {
  if (earlier.marked(Mark::job_end) || earlier.awaits_restart || earlier.requeued) return false;
  const auto pause = pause_between(earlier, later);
  if (pause && std::abs(*pause) > kHour) return false;
  if (!earlier.failed()) return earlier.succeeded() || !progress_alike(earlier, later);
  const bool same_opening = later.whole.repeats_first_line && !later.marked(Mark::start);
  // Someone stopped it and launched it again: no script goes on that way.
  if (same_opening && earlier.cancelled && earlier.first_error != Signals::FirstError::own) return false;
  if (!same_opening && evaluates_after_training(earlier, later)) return true;
  const bool both_named = !earlier.script.empty() && !later.script.empty();
  const bool same_script = both_named && earlier.script == later.script;
  // A script that retries its step resumes from a checkpoint, or fails in the same file again.
  if (!earlier.whole.scheduler_job.empty()) return !step_count_resumes(earlier, later);
  if (both_named) return !same_script && pause < 10 * kMinute;
  const bool follows_at_once = pause ? *pause < 2 * kMinute : !later.whole.repeats_first_line;
  return !same_opening && follows_at_once && earlier.progress() > 0 && !progress_alike(earlier, later) &&
         later.got_past_start() && !later.failed();
}

}  // namespace

Boundary boundary_between(const Signals& earlier, const Signals& later, const OtherLogs& others) {
  const auto& job = earlier.whole.scheduler_job;
  const auto& next_job = later.whole.scheduler_job;
  if (!job.empty() && !next_job.empty() && job != next_job && earlier.ended() && later.got_past_start() &&
      !(later.is_only_fallout() && contains(job + next_job, "_")))
    return Boundary::run;
  // `kubectl logs -l` prints one pod after the other.
  if (others.show_one_launch && !later.hosts.empty() && !earlier.hosts.empty() &&
      !shares_any(earlier.hosts, later.hosts))
    return Boundary::none;
  if (covers_the_same_time(earlier, later) || heads_the_report_on(earlier, later)) return Boundary::none;
  if (earlier.marked(Mark::restart))
    return announces_the_same_restart(earlier, later) ? Boundary::none : Boundary::run;
  // Standard error often has no dates and no start-up lines, but only one failure after the other.
  if (others.show_more_runs && earlier.launcher_failed() && later.has_own_error && !later.first)
    return Boundary::run;
  // After torchrun's restart, only the node of rank 0 may print steps.
  if (earlier.awaits_restart && !later.failed() && later.first_error == Signals::FirstError::none &&
      pause_between(earlier, later) > 0 && is_later(others.last_step, later.first, 2 * kMinute) &&
      !same_moment_in_another_zone(others.last_step, earlier.last))
    return Boundary::run;
  const bool begins = earlier.failed()      ? begins_after_failure(earlier, later)
                      : earlier.succeeded() ? begins_after_success(earlier, later)
                                            : begins_after_silence(earlier, later, others.endings);
  if (!begins) return Boundary::none;
  return is_next_step(earlier, later) ? Boundary::step : Boundary::run;
}

}  // namespace culprit
