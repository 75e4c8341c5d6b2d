#include "analyzer/jobs/evidence.h"

#include <algorithm>

#include "analyzer/runs/signals.h"

namespace culprit {
namespace {

bool within(Time a, Time b, std::int64_t seconds) {
  return a && b && std::abs(seconds_between(a, b)) <= seconds;
}

bool same_hash(std::uint64_t a, std::uint64_t b) { return a != 0 && a == b; }

bool have_other_ranks(const Outline& a, const Outline& b) {
  return !a.ranks.empty() && !b.ranks.empty() && !shares_any(a.ranks, b.ranks);
}

bool are_of_one_communicator(const Outline& a, const Outline& b) {
  return std::ranges::any_of(b.communicators, [&](const auto& entry) {
    const auto known = a.communicators.find(entry.first);
    return known != a.communicators.end() && !shares_any(known->second, entry.second);
  });
}

bool steps_alike(const Outline& a, const Outline& b) {
  for (const auto* ours : {&a.first_step, &a.last_step}) {
    for (const auto* theirs : {&b.first_step, &b.last_step}) {
      if (same_hash(ours->form, theirs->form)) return true;
    }
  }
  return false;
}

bool in_another_zone(const Outline& a, const Outline& b) {
  const bool may_be_peers = a.opens_with_fallout || b.opens_with_fallout || are_other_processes(a, b);
  return (same_moment_in_another_zone(a.last, b.last) && may_be_peers) ||
         (same_moment_in_another_zone(a.first, b.first) && b.is_victim());
}

bool starts_later(const Outline& a, const Outline& b) {
  const auto pause = pause_between(a, b);
  return pause > 0 && !in_another_zone(a, b) && (b.starts || b.steps > 0 || pause >= kMinute);
}

// An evaluation, an upload or a monitor also writes its log after the training has ended.
bool repeats_the_work(const Outline& a, const Outline& b) {
  return b.starts || b.workers_failed || steps_alike(a, b) || same_hash(a.script, b.script);
}

// Both were launched, and one trained on long after the other's launcher gave up.
bool outlives(const Outline& going, const Outline& failed) {
  return going.starts && failed.starts && failed.workers_failed && going.succeeded && !going.failed &&
         !is_later(going.first, failed.last) && is_later(going.last_step.time, failed.last, 10 * kMinute);
}

bool are_dated_apart(const Outline& a, const Outline& b) {
  if (!a.shows_a_job() || !b.shows_a_job()) return false;
  const auto pause = pause_between(a, b);
  if (pause > kDay || outlives(a, b) || outlives(b, a)) return true;
  if (a.ended() && b.ended() && has_new_pid_for_a_rank(a, b)) return true;
  if (!starts_later(a, b)) return false;
  if (b.starts && a.ended()) return true;
  // Without a start of its own, a log that holds only a victim's errors is of the failure before it.
  if (b.is_only_fallout() || (b.steps == 0 && are_other_processes(a, b))) return false;
  if (!a.ended())
    return same_hash(a.last_step.form, b.first_step.form) && b.first_step.count < a.last_step.count;
  const bool evaluates = b.evaluates && a.steps > 0 && !steps_alike(a, b);
  return !a.failed || repeats_the_work(a, b) || (pause >= kHour && !evaluates);
}

// Ranks take each step together, and the runs of a sweep do not.
bool stop_at_one_step(const Outline& a, const Outline& b) {
  const auto [epoch, step] = a.last_step.count;
  return steps_alike(a, b) && a.first_step.count == b.first_step.count && epoch == b.last_step.count.first &&
         std::abs(step - b.last_step.count.second) <= 1;
}

bool step_at_one_time(const Outline& a, const Outline& b) {
  return stop_at_one_step(a, b) && within(a.first_step.time, b.first_step.time, kClockSkew) &&
         within(a.last_step.time, b.last_step.time, kClockSkew) && a.succeeded == b.succeeded &&
         !(a.has_own_error && b.has_own_error);
}

bool ended_unalike(const Outline& a, const Outline& b) {
  return (a.succeeded && !a.failed && b.failed) || (b.succeeded && !b.failed && a.failed);
}

bool could_be_peers(const Outline& a, const Outline& b) {
  const bool in_other_communicators =
      !a.communicators.empty() && !b.communicators.empty() && !are_of_one_communicator(a, b);
  return !shares_any(a.ranks, b.ranks) && !ended_unalike(a, b) && !in_other_communicators;
}

// Buffered output may lag by a few steps, but not by a tenth of the run.
bool stop_far_apart(const Outline& a, const Outline& b) {
  const double ours = a.last_step.count.second;
  const double theirs = b.last_step.count.second;
  return steps_alike(a, b) && std::abs(ours - theirs) > std::max(2.0, std::max(ours, theirs) / 10) &&
         !within(a.last_step.time, b.last_step.time, 2 * kMinute);
}

bool waited_for(const Outline& victim, const Outline& cause) {
  return victim.is_victim() && victim.waited && could_be_peers(victim, cause) &&
         (cause.has_own_error || have_other_ranks(victim, cause)) && !stop_far_apart(victim, cause) &&
         (within(victim.last, cause.last, kLongestWait) || in_another_zone(cause, victim));
}

// A trainer and its inference server, say: they do different work, and one's failure ends the other.
bool are_services_of_one_job(const Outline& a, const Outline& b) {
  const bool both_ran = is_later(a.last, a.first, kMinute / 2) && is_later(b.last, b.first, kMinute / 2);
  return a.failed && b.failed && !steps_alike(a, b) && (both_ran || !same_hash(a.script, b.script)) &&
         !same_hash(a.crash, b.crash) && within(a.last, b.last, 5 * kMinute);
}

bool is_launcher_of(const FileGroup& launcher, const FileGroup& tree) {
  const Outline& log = launcher.outline;
  return tree.name.in_launcher_tree && !launcher.name.in_launcher_tree &&
         (log.starts || log.workers_failed) && within(log.first, tree.outline.first, 2 * kMinute) &&
         !has_new_pid_for_a_rank(log, tree.outline);
}

// "elm01.log" and "elm02.log", or "elm01/train.log" and "elm02/train.log".
bool may_be_of_two_nodes(const FileGroup& a, const FileGroup& b) {
  const auto named_after_host = [](const FileGroup& group) {
    return std::ranges::any_of(group.outline.hosts,
                               [&](const auto& host) { return contains(group.path, host); });
  };
  if (named_after_host(a) && named_after_host(b)) return true;
  return only_letters(folder_of(a.name.family)) == only_letters(folder_of(b.name.family)) &&
         (a.name.letters == b.name.letters || a.name.is_generic || b.name.is_generic);
}

// Enough to pick one job out of many.
bool contents_agree(const FileGroup& earlier, const FileGroup& later) {
  const Outline& a = earlier.outline;
  const Outline& b = later.outline;
  if (is_launcher_of(earlier, later) || is_launcher_of(later, earlier)) return true;
  if (!could_be_peers(a, b)) return false;
  const bool together = within(a.first, b.first, 2 * kMinute) && within(a.last, b.last, kLongestWait);
  if (are_of_one_communicator(a, b)) return true;
  return (waited_for(a, b) || waited_for(b, a) || (together && have_other_ranks(a, b)) ||
          (are_other_processes(a, b) && step_at_one_time(a, b) && !a.succeeded)) &&
         may_be_of_two_nodes(earlier, later);
}

// They look like two processes of one job, although those of another job might look the same.
bool contents_fit(const FileGroup& earlier, const FileGroup& later) {
  const Outline& a = earlier.outline;
  const Outline& b = later.outline;
  if (are_services_of_one_job(a, b)) return true;
  if (!could_be_peers(a, b) || stop_far_apart(a, b)) return false;
  if (have_other_ranks(a, b) || a.is_only_fallout() || b.is_only_fallout() || a.is_victim() || b.is_victim())
    return true;
  // The runs of a sweep may also keep one pace.
  return folder_of(earlier.path) == folder_of(later.path) && !a.succeeded &&
         (step_at_one_time(a, b) || (stop_at_one_step(a, b) && a.failed != b.failed && !a.last_step.time));
}

bool names_differ_as_runs(const FileGroup& earlier, const FileGroup& later) {
  const FileName& a = earlier.name;
  const FileName& b = later.name;
  if ((a.is_stream && b.is_stream) ||
      (!a.id.empty() && !b.id.empty() && a.id != b.id && a.letters == b.letters))
    return true;
  return a.letters == b.letters && (a.has_setting || pause_between(earlier.outline, later.outline) > 0);
}

// Each has a start and an end of its own, or they do the same work.
bool lines_differ_as_runs(const FileGroup& earlier, const FileGroup& later) {
  const Outline& a = earlier.outline;
  const Outline& b = later.outline;
  // Ranks often print the very same lines, and two runs hardly ever do.
  const bool print_the_same = !a.ended() && !b.ended() &&
                              (a.bytes == b.bytes || same_hash(a.last_figures, b.last_figures)) &&
                              a.last_step.count == b.last_step.count && a.last == b.last &&
                              (a.steps == 0 || a.last_figures == b.last_figures);
  if (!print_the_same && (steps_alike(a, b) || same_hash(a.last_line_form, b.last_line_form))) return true;
  if (a.starts && b.starts && shares_any(a.ranks, b.ranks)) return true;
  return a.ended() && b.ended() &&
         (earlier.name.letters == later.name.letters || same_hash(a.script, b.script) ||
          same_hash(a.crash, b.crash) || (a.steps > 0 && b.steps > 0) || (a.succeeded && b.succeeded));
}

bool look_like_two_runs(const FileGroup& earlier, const FileGroup& later) {
  const FileName& a = earlier.name;
  const FileName& b = later.name;
  if (a.is_of_tool || b.is_of_tool) return false;
  // "lr1/train.log" and "lr2/train.log"
  if (folder_of(a.stem) != folder_of(b.stem) && base_name(a.family) == base_name(b.family) &&
      a.run_folder.empty() == b.run_folder.empty() && a.in_launcher_tree == b.in_launcher_tree)
    return true;
  if (a.time && b.time && a.time != b.time && a.letters == b.letters && a.run_folder == b.run_folder)
    return true;
  // "job.log" and "error.log" have different parts in one job, and so do "gpt.log" and "gpt_eval.log".
  const bool in_one_folder = folder_of(a.stem) == folder_of(b.stem);
  if (a.is_generic || b.is_generic) {
    const bool nested = a.stem.starts_with(folder_of(b.stem)) || b.stem.starts_with(folder_of(a.stem));
    return !nested && !a.in_launcher_tree && !b.in_launcher_tree && a.run_folder == b.run_folder &&
           lines_differ_as_runs(earlier, later);
  }
  const auto has_digit = [](const FileName& name) {
    return std::ranges::any_of(base_name(name.stem), is_digit);
  };
  if (in_one_folder && a.letters == b.letters && !has_digit(a) && !has_digit(b) && !a.is_stream) return false;
  return names_differ_as_runs(earlier, later) || lines_differ_as_runs(earlier, later);
}

// The tasks of an array may be ranks, and what looks like an id may be a pid or a part of a host's name.
bool may_share_an_id(const FileGroup& a, const FileGroup& b) {
  const auto is_sure = [](const FileGroup& group) {
    return group.name.id_kind == FileName::IdKind::sure || !group.outline.job_ids.empty();
  };
  const auto& ours = a.outline.job_ids;
  const auto& theirs = b.outline.job_ids;
  if (!ours.empty() && !theirs.empty() && !shares_any(ours, theirs) && a.name.id != b.name.id) return false;
  return !is_sure(a) || !is_sure(b) || (!a.name.id.empty() && a.name.id == b.name.id);
}

Relation relate_by_ids(const FileGroup& earlier, const FileGroup& later) {
  const Outline& a = earlier.outline;
  const Outline& b = later.outline;
  if (!may_share_an_id(earlier, later) || are_dated_apart(a, b)) return Relation::apart;
  if (are_of_one_communicator(a, b) || waited_for(a, b) || waited_for(b, a)) return Relation::same;
  // "vllm-4711.out" and "grpo-4711.out", but not "bert-1337.out" and "gpt-1337.out", which share a seed.
  const bool share_a_number = earlier.name.id_kind == FileName::IdKind::number &&
                              earlier.name.full_id() == later.name.full_id() &&
                              earlier.name.counters == later.name.counters &&
                              folder_of(earlier.name.stem) == folder_of(later.name.stem);
  return share_a_number && (contents_fit(earlier, later) || !lines_differ_as_runs(earlier, later))
             ? Relation::same
             : Relation::apart;
}

}  // namespace

Relation relate(const FileGroup& earlier, const FileGroup& later) {
  if (earlier.name.kind == FileName::Kind::archive || later.name.kind == FileName::Kind::archive)
    return Relation::apart;
  if (earlier.has_id() && later.has_id()) return relate_by_ids(earlier, later);
  if (are_dated_apart(earlier.outline, later.outline)) return Relation::apart;
  if (contents_agree(earlier, later)) return Relation::same;
  if (!earlier.name.run_folder.empty() && !later.name.run_folder.empty()) return Relation::apart;
  return !contents_fit(earlier, later) && look_like_two_runs(earlier, later) ? Relation::apart
                                                                             : Relation::open;
}

bool may_share_a_failure(const FileGroup& earlier, const FileGroup& later) {
  const Outline& a = earlier.outline;
  const Outline& b = later.outline;
  const auto waited = [](const Outline& log) { return log.is_victim() && log.waited; };
  const bool is_likely = are_services_of_one_job(a, b) ||
                         ((waited(a) || waited(b)) && could_be_peers(a, b) && !stop_far_apart(a, b));
  return is_likely && may_share_an_id(earlier, later) && !are_dated_apart(a, b) && !starts_later(a, b);
}

bool are_separate_launches(const FileGroup& earlier, const FileGroup& later) {
  const Outline& a = earlier.outline;
  const Outline& b = later.outline;
  // A log is rotated in mid-run, or before the next run.
  if (earlier.name.is_rotated || later.name.is_rotated) {
    const bool is_first = earlier.name.is_rotated && (!later.name.is_rotated || a.first);
    return (is_first ? a : b).ended() && (is_first ? b : a).shows_a_job() &&
           !shares_any(a.job_ids, b.job_ids);
  }
  // Each rank reads the clock for its own file's name.
  if (earlier.name.time && later.name.time && !within(earlier.name.time, later.name.time, 2 * kMinute))
    return true;
  if (!a.job_ids.empty() && !b.job_ids.empty()) return !shares_any(a.job_ids, b.job_ids);
  return a.steps > 0 && b.steps > 0 && starts_later(a, b) && !b.is_victim();
}

bool may_belong(const Outline& dump, const Outline& job) {
  if (!dump.hosts.empty() && !job.hosts.empty() && !shares_any(dump.hosts, job.hosts)) return false;
  return !has_new_pid_for_a_rank(job, dump) && !is_later(job.first, dump.last, kMinute) &&
         !is_later(dump.first, job.last, kLongestWait);
}

}  // namespace culprit
