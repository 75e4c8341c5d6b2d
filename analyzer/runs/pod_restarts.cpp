#include "analyzer/runs/pod_restarts.h"

#include <algorithm>

#include "model/kubernetes.h"
#include "model/run.h"

namespace culprit {
namespace {

// A launch is over once every pod that was running at its failure has ended and has a successor. Until then,
// a pod that restarts only waits for peers that are stuck, and what it prints is a part of the same failure.
Time end_of_launch(const Facts& facts, Time after, Time failure) {
  const auto is_old = [&](const Container& one) {
    return !is_later(one.started, failure) && (one.started != failure || one.finished == failure);
  };
  std::map<int, int> unreplaced;
  Time end = failure;
  for (const Container& one : facts.containers) {
    const bool is_of_earlier_launch = after && one.finished && !is_later(one.finished, after);
    const bool had_done_its_work = one.exit_code == 0 && !is_later(one.finished, failure);
    if (one.member == kUnknown || !is_old(one) || is_of_earlier_launch || had_done_its_work) continue;
    if (one.reason == kRunning) return {};
    if (one.started || one.finished) ++unreplaced[one.member];
    if (is_later(one.finished, end)) end = one.finished;
  }
  Time next_start;
  for (const Container& one : facts.containers) {
    if (one.member == kUnknown || is_old(one) || (one.finished && !is_later(one.finished, end))) continue;
    --unreplaced[one.member];
    if (!next_start || is_later(next_start, one.started)) next_start = one.started;
  }
  if (!next_start || std::ranges::any_of(unreplaced, [](const auto& entry) { return entry.second > 0; }))
    return {};
  return is_later(next_start, end) ? next_start : end;
}

// An elastic job goes on with the pods that it has. Gives the first start since the failure, if steps
// followed.
Time end_by_recovery(const Facts& facts, const std::vector<Signals>& signals, Time failure) {
  Time next_start;
  for (const Container& one : facts.containers) {
    if (one.member != kUnknown && is_later(one.started, failure, -1) &&
        (!next_start || is_later(next_start, one.started)))
      next_start = one.started;
  }
  const auto steps_later = [&](const Signals& part) {
    return part.progress() >= kSomeProgress &&
           is_later(part.whole.progress.last.time, next_start, 2 * kMinute);
  };
  return std::ranges::any_of(signals, steps_later) ? next_start : Time{};
}

}  // namespace

PodRestarts::PodRestarts(const Facts& facts, const std::vector<Signals>& signals) : facts_(facts) {
  for (const Container& one : facts.containers) by_log_[facts.writers[one.writer].identity.label] = &one;
  std::vector<Time> failures;
  Time failed_for_good;
  for (const Signals& part : signals) {
    if (facts.sources[part.whole.source].kind != SourceKind::kubernetes || !part.last) continue;
    if (part.first_error != Signals::FirstError::none || part.failed()) failures.push_back(part.last);
    if (part.marked(Mark::step_end) && (!failed_for_good || is_later(failed_for_good, part.last)))
      failed_for_good = part.last;
  }
  std::ranges::sort(failures, [](Time a, Time b) { return is_later(b, a); });
  for (const Time failure : failures) {
    const Time after = ends_.empty() ? Time{} : ends_.back();
    if (after && !is_later(failure, after)) continue;
    Time end = end_of_launch(facts, after, failure);
    if (!end) end = end_by_recovery(facts, signals, failure);
    // A container that failed for good is a part of the last launch, even if others started after it.
    if (!end || (failed_for_good && !is_later(failed_for_good, end))) break;
    ends_.push_back(end);
  }
}

std::size_t PodRestarts::launch_at(Time time) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(ends_, [&](Time end) { return !time || is_later(time, end); }));
}

std::size_t PodRestarts::launch_of(const Part& part) const {
  const auto& label = facts_.sources[part.source].from_name.label;
  const auto tied = label.empty() ? by_log_.end() : by_log_.find(label);
  const bool shows_its_end =
      tied != by_log_.end() && (tied->second->finished || tied->second->reason == kRunning);
  return launch_at(shows_its_end ? tied->second->finished : part.last_time);
}

}  // namespace culprit
