#include "analyzer/runs/signals.h"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/detectors/detectors.h"
#include "analyzer/runs/steps.h"
#include "model/notation.h"

namespace culprit {
namespace {

using FirstError = Signals::FirstError;

void see_process(Signals& signals, const Identity& who) {
  const std::string host(short_host(who.host));
  if (who.rank.known()) signals.ranks.insert(who.rank);
  if (!host.empty() && host != "localhost") signals.hosts.insert(host);
  if (who.rank.known() && who.pid.known()) signals.pids[{who.rank, host}].insert(who.pid);
}

bool is_fallout(const Rule& rule) {
  return rule.role == Role::consequence || rule.reports_signal() || rule.traits.has(CauseTrait::external) ||
         rule.traits.has(CauseTrait::communication);
}

void see_event(Signals& signals, const Event& event, const Facts& facts, const Catalog& catalog) {
  if (event.from_kernel || (event.is_exception() && event.level == Level::warning)) return;
  FirstError kind = FirstError::none;
  bool is_final = false;
  for (const Message& message : event.chain) {
    for (const RuleHit& hit : message.hits) {
      const Rule& rule = catalog.rules()[hit.rule];
      if (rule.role == Role::harmless || rule.only_warns) continue;
      if (kind != FirstError::own) kind = is_fallout(rule) ? FirstError::fallout : FirstError::own;
      is_final = is_final || rule.is_final();
      signals.lost_a_peer = signals.lost_a_peer || rule.cause == causes::kPeerLost;
      signals.waited = signals.waited || rule.traits.has(CauseTrait::waiting);
      signals.cancelled = signals.cancelled || rule.cause == causes::kCancelled;
      signals.requeued = signals.requeued || rule.traits.has(CauseTrait::requeues);
      signals.ends_in_error = signals.ends_in_error || (rule.cause != causes::kUnexplained &&
                                                        signals.progress() <= event.progress_before + 2);
    }
  }
  const Message& last = event.chain.back();
  const bool uncaught = event.uncaught && !last.type.empty();
  if (uncaught && kind == FirstError::none)
    kind = raised_in_collective(event, last, facts) ? FirstError::fallout : FirstError::own;
  // A container's end is a failure of its run, also if a later run has outlived it.
  const bool is_of_kubernetes = facts.sources[last.place.source].kind == SourceKind::kubernetes;
  if (signals.first_error == FirstError::none && (!event.caught || is_of_kubernetes))
    signals.first_error = kind;
  signals.has_own_error = signals.has_own_error || (kind == FirstError::own && !event.caught);
  signals.crashed = signals.crashed || uncaught || is_final;
  if (!uncaught) return;
  if (signals.crash.empty()) signals.crash = last.type + message_template(last.text.substr(0, 40));
  if (const Rank rank = facts.writers[event.writer].identity.rank; rank.known())
    signals.dead_ranks.insert(rank);
  if (signals.script.empty()) signals.script = outermost_script(last, facts);
}

void see_exit(Signals& signals, const WorkerExit& exit, const Facts& facts) {
  signals.workers_failed = true;
  see_process(signals, exit.worker);
  if (!signals.whole.first_time) signals.see(exit.time);
  if (exit.worker.rank.known()) signals.dead_ranks.insert(exit.worker.rank);
  if (!exit.first) return;
  signals.awaits_restart = signals.awaits_restart || !exit.in_summary;
  // In containers every launcher has the same small pid, so that alone tells none from another.
  constexpr int kFirstPidOutsideContainers = 300;
  const Identity& launcher = facts.writers[exit.writer].identity;
  if (exit.launcher_pid >= kFirstPidOutsideContainers || launcher.task != kUnknown || !launcher.label.empty())
    signals.failed_launchers.insert(
        fmt::format("{} {} {} {}", launcher.host, launcher.task, launcher.label, int{exit.launcher_pid}));
}

}  // namespace

bool Signals::launcher_failed() const {
  return workers_failed || marked(Mark::step_end) || marked(Mark::job_end) || marked(Mark::restart) ||
         marked(Mark::task_exit);
}

void Signals::add(const Signals& next) {
  if (parts.empty()) {
    *this = next;
    return;
  }
  parts.insert(parts.end(), next.parts.begin(), next.parts.end());
  extend(whole, next.whole);
  Presence::add(next);
  if (first_error == FirstError::none) first_error = next.first_error;
  ends_in_error = next.ends_in_error || (ends_in_error && next.progress() <= 2);
  has_own_error = has_own_error || next.has_own_error;
  lost_a_peer = lost_a_peer || next.lost_a_peer;
  waited = waited || next.waited;
  crashed = crashed || next.crashed;
  workers_failed = workers_failed || next.workers_failed;
  awaits_restart =
      (awaits_restart || next.awaits_restart) && !marked(Mark::step_end) && !marked(Mark::job_end);
  cancelled = cancelled || next.cancelled;
  requeued = requeued || next.requeued;
  if (crash.empty()) crash = next.crash;
  if (script.empty()) script = next.script;
  dead_ranks.insert(next.dead_ranks.begin(), next.dead_ranks.end());
  failed_launchers.insert(next.failed_launchers.begin(), next.failed_launchers.end());
}

std::vector<Signals> read_signals(const Facts& facts, const Catalog& catalog) {
  std::vector<Signals> all;
  all.reserve(facts.parts.size());
  for (const Part& part : facts.parts) {
    Signals& signals = all.emplace_back();
    signals.parts = {static_cast<int>(all.size()) - 1};
    signals.whole = part;
    signals.see(part.first_time);
    signals.see(part.last_time);
  }
  const auto of = [&](int writer) -> Signals& { return all[facts.writers[writer].part]; };
  for (const Event& event : facts.events) see_event(of(event.writer), event, facts, catalog);
  for (const WorkerExit& exit : facts.exits) see_exit(of(exit.writer), exit, facts);
  return all;
}

void add_processes(const Facts& facts, std::vector<Signals>& all) {
  for (const Writer& writer : facts.writers) see_process(all[writer.part], writer.identity);
  for (const Communicator& member : facts.communicators) {
    // Negative, since a rank within a communicator need not be the global one.
    const Identity& who = facts.writers[member.writer].identity;
    if (who.pid.known())
      all[facts.writers[member.writer].part]
          .pids[{-1 - member.rank, fmt::format("{} {} {}", who.host, who.device, member.size)}]
          .insert(who.pid);
  }
  for (Signals& signals : all) {
    // The scheduler's clock is often in another zone than the program's, so it counts only by itself.
    for (const auto& [mark, place] : signals.whole.marks) {
      if (!signals.whole.first_time && place.line != 0 && mark == Mark::job_end) signals.see(place.time);
    }
  }
}

std::vector<Signals> join_by_source(const Facts& facts, const std::vector<Signals>& parts) {
  std::vector<Signals> logs(facts.sources.size());
  for (const Signals& part : parts) logs[part.whole.source].add(part);
  return logs;
}

bool progress_alike(const Signals& earlier, const Signals& later) {
  for (const auto* a : {&earlier.whole.progress.first_text, &earlier.whole.progress.last.text}) {
    for (const auto* b : {&later.whole.progress.first_text, &later.whole.progress.last.text}) {
      if (!a->empty() && letters_of(*a) == letters_of(*b)) return true;
    }
  }
  return false;
}

std::string_view script_of(const Stack& stack) {
  const std::string& file = stack.frames.front().file;
  return file.ends_with(".py") && !contains(file, "/lib/python") ? base_name(file) : "";
}

std::string_view outermost_script(const Message& error, const Facts& facts) {
  return error.stack == kUnknown ? "" : script_of(facts.stacks[error.stack]);
}

bool evaluates_after_training(const Signals& earlier, const Signals& later) {
  const Progress& progress = later.whole.progress;
  return earlier.progress() > 0 && !progress_alike(earlier, later) && is_evaluation(progress.first_text) &&
         is_evaluation(progress.last.text);
}

bool step_count_starts_again(const Signals& earlier, const Signals& later) {
  const auto& stopped_at = earlier.whole.progress.last.text;
  const auto& begins_at = later.whole.progress.first_text;
  return !stopped_at.empty() && letters_of(stopped_at) == letters_of(begins_at) &&
         count_in(begins_at) < count_in(stopped_at);
}

bool step_count_resumes(const Signals& earlier, const Signals& later) {
  return progress_alike(earlier, later) &&
         count_in(later.whole.progress.first_text) > count_in(earlier.whole.progress.first_text);
}

bool same_moment_in_another_zone(Time a, Time b) {
  constexpr std::int64_t kSlack = 2 * kMinute;
  if (!a || !b) return false;
  const auto apart = std::abs(seconds_between(a, b));
  return apart > kHour / 2 && apart < 14 * kHour + kSlack && (apart + kSlack) % kHour < 2 * kSlack;
}

}  // namespace culprit
