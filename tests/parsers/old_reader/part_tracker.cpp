#include "tests/parsers/old_reader/part_tracker.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace culprit::old {
namespace {

// Each cut adds the writers that print after it once more, so these bound the memory.
constexpr int kMostSoftCuts = 100'000;
constexpr std::size_t kMostWriters = 300'000;
constexpr int kPauseAfterEnding = 60;
constexpr std::int64_t kLongPause = 120;

bool differ_only_in_digits(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return x == y || (is_digit(x) && is_digit(y)); });
}

}  // namespace

PartTracker::PartTracker(FactBuilder& builder, SourceId source)
    : builder_(builder),
      index_(builder.add_part({.source = source})),
      first_writer_(builder.facts().writers.size()) {}

Moment PartTracker::moment(bool line_has_stamp) {
  if (line_has_stamp) return {part().progress.lines, std::make_shared<Time>(now_)};
  if (!next_stamp_) next_stamp_ = std::make_shared<Time>();
  return {part().progress.lines, next_stamp_};
}

Time PartTracker::note_time(const Line& line) {
  if (line.collector_time) {
    // An export may stamp every line alike, so a collector's clock counts only once it moves.
    if (!first_collected_) first_collected_ = line.time;
    if (own_stamps_ || line.time == first_collected_) return {};
  } else {
    own_stamps_ = true;
  }
  if (next_stamp_) *std::exchange(next_stamp_, nullptr) = line.time;
  Part& current = part();
  if (!current.first_time) current.first_time = line.time;
  if (line.time != now_) {
    const auto order = [](Time time) { return std::tuple(time.month, time.day, time.second); };
    if (now_) forward_steps_ += order(line.time) > order(now_) ? 1 : -1;
    now_ = line.time;
  }
  return line.time;
}

void PartTracker::note_mark(Mark mark, const Place& place) {
  part().add_mark(mark, place);
  if (mark == Mark::start || mark == Mark::checkpoint) return;
  note_ending();
  if (mark == Mark::restart) due_ = Cut::hard;
  if (mark == Mark::job_end) due_ = std::max(due_, Cut::soft);
  if (mark == Mark::step_end && summary_ == Summary::none) summary_ = Summary::expected;
  launcher_spoke_ = launcher_spoke_ || mark != Mark::success;
}

void PartTracker::note_ending() {
  ended_ = true;
  ended_at_ = now_;
}

// torchrun prints "failed (exitcode: ...)" once all its workers are gone. At its default log level that is
// the only trace of a restart.
void PartTracker::note_worker_exit(bool first_failure) {
  note_ending();
  if (first_failure) due_ = std::max(due_, Cut::soft);
  if (!first_failure) summary_ = Summary::has_entries;
}

void PartTracker::note_end_of_summary() {
  if (summary_ != Summary::has_entries) return;
  summary_ = Summary::none;
  due_ = std::max(due_, Cut::soft);
}

bool PartTracker::is_ordinary(const Line& line) const {
  return (line.traits & (kAlarm | kTracebackHeader | kPythonFrame | kNativeFrame | kWatchdog | kWorkerExit |
                         kKernel | kStackDump)) == 0 &&
         summary_ != Summary::has_entries &&
         !(summary_ == Summary::expected && trim_left(line.body()).starts_with("time "));
}

std::int64_t PartTracker::seconds_until(const Line& line, Time since) const {
  const bool usable = line.time && since && line.time != since && !(line.collector_time && own_stamps_);
  return usable && (line.traits & kKernel) == 0 ? seconds_between(since, line.time) : 0;
}

// A program that is started again prints its first line again.
bool PartTracker::repeats_opening(const Line& line) {
  constexpr int kFewestLetters = 8;
  constexpr std::size_t kLongest = 400;
  const auto body = line.body();
  if (lines_to_find_opening_ > 0) {
    --lines_to_find_opening_;
    // Many programs begin with a library's warning at its import.
    const bool warns = contains(body, "Warning: ");
    const bool is_command = body.starts_with("+ ");  // from `set -x`, as in "+ export HYDRA_FULL_ERROR=1"
    const bool is_json_field = trim_left(body).starts_with('"');  // It recurs with each record.
    if (ended_ || is_json_field || !(warns || is_command || is_ordinary(line)) ||
        (line.traits & kProgress) != 0) {
      lines_to_find_opening_ = 0;
    } else if (body.size() <= kLongest && std::ranges::count_if(body, is_alpha) >= kFewestLetters) {
      if (!opening_.empty()) lines_to_find_opening_ = 0;
      (opening_.empty() ? opening_ : second_line_) = body;
    }
    return false;
  }
  const auto repeats = [&](const std::string& early) {
    return body.size() == early.size() && !body.empty() && differ_only_in_digits(body, early);
  };
  // The first line often holds the arguments, which change from one launch to the next. Before the first
  // step, slower ranks may still be printing their start-up lines.
  return repeats(opening_) || (ended_ && has_progressed_ && repeats(second_line_));
}

// A run that was killed outright, as when its node is lost, leaves nothing but a gap in the times.
bool PartTracker::follows_long_pause(const Line& line) {
  const auto pause = seconds_until(line, now_);
  const bool is_long = pause >= std::max(kLongPause, 3 * usual_pause_);
  // Slow steps and evaluations make many long pauses, and restarts only a few.
  if (constexpr int kFew = 8; !is_long || ++long_pauses_ > kFew) usual_pause_ = std::max(usual_pause_, pause);
  return is_long && part().progress.lines > 0 && is_ordinary(line);
}

Cut PartTracker::cut_after_ending(const Line& line) {
  if ((line.traits & kProgress) != 0) return Cut::soft;
  if (is_ordinary(line) && seconds_until(line, ended_at_) >= kPauseAfterEnding) return Cut::soft;
  const bool next_error = (line.traits & kTracebackHeader) != 0 && summary_ != Summary::has_entries;
  return launcher_spoke_ && next_error ? Cut::soft : Cut::none;
}

Cut PartTracker::cut_before(const Line& line, Mark mark) {
  const bool opening = repeats_opening(line);
  has_progressed_ = has_progressed_ || (line.traits & kProgress) != 0;
  Cut cut = std::exchange(due_, Cut::none);
  if (mark == Mark::start || opening) {
    const bool progressed = part().progress.lines > 0;
    repeats_first_line_ = opening && (ended_ || progressed);
    if (ended_ || (progressed && mark == Mark::start)) return Cut::hard;
    if (repeats_first_line_) cut = std::max(cut, Cut::soft);
    // A line that keeps coming back while the job runs is no sign of a start.
    if (constexpr int kMostReturns = 3; repeats_first_line_ && ++returns_of_opening_ > kMostReturns)
      opening_.clear();
  }
  if (cut == Cut::none && ended_) {
    cut = cut_after_ending(line);
    if (cut != Cut::none && (line.traits & kTracebackHeader) == 0) ended_ = false;
  } else if (cut == Cut::none && line.time && line.time != now_ && follows_long_pause(line)) {
    cut = Cut::soft;
  }
  if (cut != Cut::soft) return cut;
  if ((line.traits & kProgress) != 0) ended_ = false;
  const auto writers = builder_.facts().writers.size() - first_writer_;
  return ++soft_cuts_ > kMostSoftCuts || writers > kMostWriters ? Cut::none : cut;
}

void PartTracker::close(std::uint64_t last_line) {
  Part& closed = part();
  closed.last_line = last_line;
  if (closed.first_time) closed.last_time = now_;
  closed.newest_first = forward_steps_ < -2 && is_later(closed.first_time, closed.last_time);
}

void PartTracker::open_next(std::uint64_t first_line, Cut cut) {
  index_ = builder_.add_part({.source = part().source,
                              .first_line = first_line,
                              .repeats_first_line = std::exchange(repeats_first_line_, false)});
  launcher_spoke_ = false;
  if (cut != Cut::hard) return;
  ++starts_;
  now_ = {};
  next_stamp_.reset();
  forward_steps_ = 0;
  ended_ = has_progressed_ = false;
  summary_ = Summary::none;
}

}  // namespace culprit::old
