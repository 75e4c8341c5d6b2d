#include "analyzer/survival.h"

#include <algorithm>
#include <cmath>

#include "analyzer/runs/steps.h"
#include "model/notation.h"

namespace culprit {
namespace {

constexpr std::uint64_t kMoreThanABuffer = 500;  // progress lines

// A process never goes on after these errors.
bool is_final(const Candidate& candidate, const Facts& facts) {
  const Event& event = *candidate.event;
  return !candidate.only_warns() &&
         (candidate.rule->is_final() || event.kind == EventKind::native_exception ||
          (event.uncaught && facts.writers[event.writer].identity.rank.known()));
}

// At the end of a good job, ranks that exit first cause connection errors in the others.
bool is_teardown_noise(const Candidate& candidate) {
  if (candidate.is_timeout() || candidate.rule->gives_up() || candidate.rule->mark == Mark::task_exit ||
      (candidate.is_uncaught() && candidate.is_cause()))
    return false;
  return !candidate.is_cause() || candidate.is(CauseTrait::communication) ||
         candidate.cause() == causes::kUnexplained;
}

// "Process Process-2:" and its traceback end a child of multiprocessing, whose parent may well go on.
bool is_of_child_process(const Event& event, const Facts& facts) {
  const int stack = event.chain.back().stack;
  return stack != kUnknown && facts.stacks[stack].frames.front().function == "_bootstrap";
}

// A handler at the top of a script prints a traceback that looks uncaught. It shows in what follows: the
// program says that it goes on, or the same progress continues for longer than a buffer could hold.
bool goes_on_after_traceback(const Event& event, const Run& run) {
  const Progress& progress = run.log_of(event.writer).progress;
  const auto following = run.progress_after(event);
  if (!event.uncaught || run.who(event.writer).rank.known() || following == progress.lines ||
      following < kMuchProgress)
    return false;
  return contains_any(lower(after(event.chain.back().text, "\n")),
                      {"continuing", "retrying", "recovered", "falling back", "skipping"}) ||
         (following >= kMoreThanABuffer &&
          message_template(progress.first_text) == message_template(progress.last.text));
}

// Ctrl-C is pressed at a terminal, which keeps the order of the lines.
bool was_launched_again(const Event& event, const Run& run) {
  return event.chain.back().type == "KeyboardInterrupt" && run.progress_after(event) >= kMoreThanABuffer;
}

// A script that dies in its imports prints no progress, so what follows is not its buffered output.
bool died_in_imports(const Message& error, const Facts& facts) {
  constexpr int kLinesOfImports = 60;
  if (!ends_with_any(error.type, {"ImportError", "ModuleNotFoundError", "SyntaxError"}) ||
      error.stack == kUnknown)
    return false;
  const Frame& outermost = facts.stacks[error.stack].frames.front();
  return outermost.line <= kLinesOfImports && starts_with_any(outermost.code, {"import ", "from "});
}

// The start of an error that a program may log and get over; empty for any other. Its end often quotes the
// data.
std::string routine_key(const Candidate& candidate) {
  constexpr std::size_t kCompared = 32;
  const Event* event = candidate.event;
  if (event == nullptr || !candidate.is_fallback() || event->from_kernel || event->uncaught ||
      event->level == Level::fatal || event->kind == EventKind::nccl_warning)
    return {};
  const Message& last = event->chain.back();
  return event->is_exception()
             ? last.type + message_template(last.text.substr(0, 2 * kCompared)).substr(0, kCompared)
             : std::to_string(event->shape);
}

// An error is routine if one process printed it in two different steps.
std::set<std::string> find_routine_errors(const Analysis& analysis) {
  constexpr std::uint64_t kOften = 10;  // Unlabelled lines may be those of several processes.
  const Run& run = *analysis.run;
  std::set<std::string> routine;
  std::map<std::pair<int, std::string>, std::set<std::uint64_t>> steps;
  for (const Candidate& candidate : analysis.candidates) {
    const auto key = routine_key(candidate);
    if (key.empty()) continue;
    const Event& event = *candidate.event;
    const Identity& who = run.who(event.writer);
    auto& seen = steps[{event.writer, key}];
    seen.insert(run.progress_after(event));
    const bool outlived = seen.size() > 1 || event.first_line < event.chain.back().place.line;
    if (outlived && (who.rank.known() || who.pid.known() || event.count >= kOften)) routine.insert(key);
  }
  return routine;
}

bool has_trained(const Timeline& timeline) {
  return timeline.progress != nullptr && timeline.progress->lines >= kSomeProgress;
}

WentOn went_on_if(bool condition) { return condition ? WentOn::yes : WentOn::no; }

}  // namespace

Survival::Survival(const Analysis& analysis) : run_(*analysis.run), timeline_(analysis.timeline) {
  int placed = 0;
  for (const Process& process : run_.processes) {
    if (!process.identity.rank.known() || process.identity.host.empty()) continue;
    ++placed;
    all_hosts_.insert(short_host(process.identity.host));
  }
  if (placed != run_.world_size) all_hosts_.clear();

  constexpr std::int64_t kStillStepping = 5 * kMinute;
  const Place* step = timeline_.last_progress;
  const Place* end = timeline_.job_end;
  alive_until_ended_ = end != nullptr && step != nullptr && run_.exits.empty() && step->time && end->time &&
                       std::abs(seconds_between(step->time, end->time)) < kStillStepping;

  for (const Event& event : run_.events) {
    if (!event.uncaught) continue;
    auto& first = first_crash_.try_emplace(event.chain.back().place.source, event.first_line).first->second;
    first = std::min(first, event.first_line);
    if (!run_.who(event.writer).rank.known())
      raised_at_steps_[event.shape].insert(run_.progress_after(event));
  }
  if (timeline_.failure == nullptr && first_crash_.empty()) routine_errors_ = find_routine_errors(analysis);
  for (const int index : run_.writers) {
    const Writer& writer = run_.facts.writers[index];
    if (!writer.identity.rank.known() || writer.last_lines.empty()) continue;
    const Place& line = writer.last_lines.front();
    auto& first = ranks_last_words_.try_emplace(line.source, line.line).first->second;
    first = std::min(first, line.line);
  }
  for (const Communicator& member : run_.communicators) {
    if (member.complete) last_init_[run_.process_by_writer[member.writer]] = &member.place;
  }
  for (const Candidate& fault : analysis.candidates) {
    if (!fault.from_kernel() || !fault.is_cause()) continue;
    const auto merit = [](const Candidate& line) { return std::pair(!line.only_warns(), line.place->line); };
    const Candidate*& newest = newest_fault_[fault.place->source];
    if (newest == nullptr || merit(fault) > merit(*newest)) newest = &fault;
  }
}

// The job script went on after a side script's crash. A rank's own would have had its label and a launcher's
// report.
bool Survival::another_program_trained(const Event& event) const {
  const Part& log = run_.log_of(event.writer);
  if (!event.uncaught || run_.who(event.writer).rank.known() || timeline_.failure != nullptr ||
      !has_trained(timeline_) || run_.progress_after(event) != log.progress.lines)
    return false;
  const auto last_words = ranks_last_words_.find(log.source);
  return died_in_imports(event.chain.back(), run_.facts) ||
         (timeline_.success != nullptr && last_words != ranks_last_words_.end() &&
          last_words->second > event.last_line);
}

// No process dies of one error again and again, with steps in between.
bool Survival::only_looks_uncaught(const Event& event) const {
  const auto steps = raised_at_steps_.find(event.shape);
  return (steps != raised_at_steps_.end() && steps->second.size() >= kMuchProgress) ||
         goes_on_after_traceback(event, run_) || was_launched_again(event, run_) ||
         another_program_trained(event);
}

bool Survival::stepped_later(const Event& event, std::int64_t margin) const {
  const Part& log = run_.log_of(event.writer);
  const Place* step = timeline_.last_progress;
  if (log.newest_first || step == nullptr) return false;
  if (event.uncaught && step->source != log.source && is_evaluation(step->text)) return false;
  // With no stamp before it, the error may be the start of standard error, pasted above an earlier standard
  // output. The stamps after it then say nothing of when it happened.
  if (!event.chain.back().place.time)
    return step->source == log.source && margin >= kMinute && !event.uncaught &&
           is_later(step->time, event.next_time, margin);
  return is_later(step->time, event.next_time, margin) &&
         is_later(step->time, event.chain.back().place.time, margin) &&
         (run_.progress_after(event) > 0 || step->source != log.source);
}

bool Survival::follows_success(const Candidate& candidate) const {
  const Place* success = timeline_.success;
  if (success == nullptr) return false;
  const Part& log = run_.log_of(candidate.writer);
  if (success->source == log.source) return (success->line > candidate.event->last_line) == log.newest_first;
  return success->time && candidate.place->time && !is_later(success->time, candidate.place->time);
}

// Exit handlers and destructors also raise after a crash.
bool Survival::follows_crash(const Candidate& candidate) const {
  const auto crash = first_crash_.find(candidate.place->source);
  return crash != first_crash_.end() && crash->second < candidate.event->last_line;
}

bool Survival::ended_the_run(const Candidate& error) const {
  if (error.event == nullptr || error.from_kernel() || follows_success(error)) return false;
  // The marks of its statements tell how Kubernetes saw the run end.
  if (run_.is_from_kubernetes(error.writer)) return false;
  const Event& event = *error.event;
  const bool progressed = run_.progress_after(event) >= kSomeProgress;
  // srun reports an exit after the task's last output, so any progress that follows is another step's.
  if (error.rule->mark == Mark::task_exit) return !progressed;
  if (!event.uncaught && !is_final(error, run_.facts)) return false;
  if ((progressed && is_of_child_process(event, run_.facts)) || only_looks_uncaught(event)) return false;
  return !stepped_later(event, progressed ? kClockSkew : kMinute);
}

// Whether the error came well before the end of a job that was stepping until then.
bool Survival::is_older_than_end(const Candidate& candidate) const {
  const Place& place = *candidate.place;
  if (place.source == timeline_.last_progress->source)
    return candidate.event->last_line + kSomeProgress < timeline_.last_progress->line;
  return place.source != timeline_.job_end->source || place.line < timeline_.job_end->line;
}

// A library may try out a communicator and give it up. Its process then makes another, on which the job
// trains.
bool Survival::set_up_again(const Event& warning) const {
  const auto last = last_init_.find(run_.process_by_writer[warning.writer]);
  return has_trained(timeline_) && last != last_init_.end() &&
         last->second->source == warning.chain.back().place.source && last->second->line > warning.last_line;
}

// Rank 0 hosts the store. If it went on to a collective, the port was refused to a second launcher.
bool Survival::had_its_store(const Event& refusal) const {
  return !run_.who(refusal.writer).rank.known() &&
         std::ranges::any_of(run_.positions, [&](const Position& position) {
           return run_.who(position.writer).rank == 0 && position.witness == Witness::watchdog &&
                  position.place.source == refusal.chain.back().place.source &&
                  position.place.line > refusal.last_line;
         });
}

// A job got past an error if it ended normally, made much more progress, or stepped over a minute later. A
// warning, or a message that says it is ignored or retried, needs less.
WentOn Survival::after_event(const Candidate& candidate, bool finished_work) const {
  const Event& event = *candidate.event;
  const auto progress_after = run_.progress_after(event);
  if (finished_work && follows_success(candidate))
    return went_on_if(candidate.only_warns() || is_teardown_noise(candidate));
  if (is_final(candidate, run_.facts)) return went_on_if(finished_work || was_launched_again(event, run_));
  if (finished_work || stepped_later(event, kMinute) || another_program_trained(event) ||
      (alive_until_ended_ && is_older_than_end(candidate)))
    return WentOn::yes;

  if (candidate.is(CauseTrait::set_up) && event.kind == EventKind::nccl_warning && set_up_again(event))
    return WentOn::yes;

  if (candidate.cause() == causes::kPortInUse && had_its_store(event)) return WentOn::yes;
  if (!routine_errors_.empty() && routine_errors_.contains(routine_key(candidate))) return WentOn::yes;

  // "WARNING ... continuing without it", a traceback, and then other output.
  constexpr std::uint64_t kLinesOfAMessage = 4;
  if (event.caught && (event.level == Level::warning || candidate.handled) && candidate.is_cause() &&
      !candidate.message->type.ends_with("ExceptionGroup") && !follows_crash(candidate) &&
      run_.log_of(event.writer).last_line > event.last_line + kLinesOfAMessage)
    return WentOn::yes;
  if (candidate.handled && !event.is_exception() && !follows_crash(candidate) &&
      run_.log_of(event.writer).last_line > event.last_line + kLinesOfAMessage)
    return WentOn::yes;
  if (candidate.only_warns()) {
    constexpr std::uint64_t kMuchOutput = 200;
    if (progress_after == 0) return WentOn::no;
    const bool long_ago = run_.log_of(event.writer).progress.last.line > event.last_line + kMuchOutput;
    return progress_after >= kSomeProgress || long_ago ? WentOn::yes : WentOn::unclear;
  }
  // Programs also log at CRITICAL what they only want to be seen.
  constexpr std::uint64_t kLinesOfAnExit = 40;
  if (candidate.is_fallback() && event.kind == EventKind::line && progress_after < kMuchProgress &&
      run_.log_of(event.writer).last_line > event.last_line + kLinesOfAnExit && timeline_.failure == nullptr)
    return WentOn::unclear;
  if (progress_after < kSomeProgress) return WentOn::no;
  return progress_after >= kMuchProgress && (!event.uncaught || only_looks_uncaught(event)) ? WentOn::yes
                                                                                            : WentOn::unclear;
}

// The kernel's log holds weeks. Only its last burst of faults can matter, and only in the job's time.
WentOn Survival::after_kernel_line(const Candidate& candidate, bool finished_work) const {
  const Time time = candidate.place->time;
  const auto host = short_host(run_.who(candidate.writer).host);
  if (finished_work || (!all_hosts_.empty() && !host.empty() && !all_hosts_.contains(host)))
    return WentOn::yes;
  if (time && timeline_.start) {
    const auto to_end = seconds_between(time, timeline_.end);
    // The two clocks may be in different zones.
    const bool at_end_in_another_zone =
        std::abs(to_end) < 14 * kHour && std::abs(std::remainder(to_end, kHour)) < 2 * kMinute;
    const bool outside =
        is_later(timeline_.start, time, timeline_.progress != nullptr ? 5 * kMinute : kHour) ||
        to_end < -30 * kMinute;
    const bool outlived =
        timeline_.last_progress != nullptr && is_later(timeline_.last_progress->time, time, 5 * kMinute);
    return went_on_if((outside || outlived) && !at_end_in_another_zone);
  }
  const auto found = newest_fault_.find(candidate.place->source);
  const Candidate& newest = found == newest_fault_.end() ? candidate : *found->second;
  const int uptime = candidate.event->uptime;
  return went_on_if(is_later(newest.place->time, time, kHour) ||
                    (!time && uptime != kUnknown && newest.event->uptime > uptime + kHour));
}

WentOn Survival::went_on_after(const Candidate& candidate, bool finished_work) const {
  if (candidate.from_kernel()) return after_kernel_line(candidate, finished_work);
  if (run_.is_from_kubernetes(candidate.writer) && candidate.event != nullptr) {
    // A pod's last status stands whatever the logs say. An event or a restart may be long past.
    const Place* step = timeline_.last_progress;
    return went_on_if(finished_work || (candidate.event->caught && step != nullptr &&
                                        is_later(step->time, candidate.place->time, 2 * kMinute)));
  }
  if (candidate.event != nullptr) return after_event(candidate, finished_work);
  if (finished_work) return WentOn::yes;
  // A set-up that a query finds wrong cannot be the reason if the job trained on it.
  const Place* step = timeline_.last_progress;
  const bool trained = has_trained(timeline_) &&
                       (step->source != candidate.place->source || step->line > candidate.place->line);
  return went_on_if(trained && candidate.is(CauseTrait::set_up));
}

}  // namespace culprit
