#include "parsers/text/line_detail.h"

#include <algorithm>
#include <utility>

#include "parsers/fact_builder.h"
#include "parsers/text/log_level.h"
#include "parsers/text/mention_filter.h"
#include "parsers/text/prefix.h"
#include "parsers/text/stamp.h"

namespace culprit {
namespace {

constexpr std::size_t kLongestExcerpt = 1200;

// Fills in the event of a line outside any traceback. False if there is none.
bool read_event(const Line& line, const LineDetail& detail, Event& event) {
  const auto body = line.body();
  Message& message = event.chain.front();
  const bool unexplained = message.hits.empty();
  const bool is_known = (line.traits & kFromNccl) != 0 || !detail.matches.empty();
  const bool is_alarm = (line.traits & (kAlarm | kProgress | kPythonFrame | kTracebackHeader)) == kAlarm;
  if ((line.traits & kNcclWarning) != 0) {
    event.kind = EventKind::nccl_warning;
    message.text = excerpt(detail.nccl_warning);
  } else if (unexplained && (is_known || !is_alarm)) {
    return false;
  } else {
    event.level = level_of(body);
    // A logger's "failed: ValueError: ..." is an exception without its traceback.
    auto exception = (line.traits & kAlarm) != 0 ? find_exception(body) : std::nullopt;
    if (exception && (exception->type.starts_with("nccl") || is_mention(body, exception->start)))
      exception.reset();
    if (unexplained && (exception ? event.level == Level::warning : event.level < Level::error)) return false;
    if (unexplained && !exception &&
        is_mention(body, std::min(lower(body.substr(0, 400)).find("error"), body.size())))
      return false;
    if (exception) message.type = exception->type;
    message.text = exception ? excerpt(exception->message) : message.place.text;
  }
  if ((line.traits & kKernel) != 0 || contains(body, "NVRM: ")) {
    event.from_kernel = true;
    event.uptime = parse_prefix(line.text).uptime;
    if (unexplained) return false;  // The kernel logs many errors that are nothing to do with the job.
  }
  event.shape = detail.harmless_shape() != 0 ? detail.harmless_shape() : shape_of(event);
  return true;
}

template <class T>
std::unique_ptr<T> on_heap(std::optional<T> value) {
  return value ? std::make_unique<T>(std::move(*value)) : nullptr;
}

}  // namespace

std::string excerpt(std::string_view body, std::size_t match_begin) {
  constexpr std::size_t kLeadIn = 120;
  if (match_begin < kLongestExcerpt / 2) return clip(trim(body), kLongestExcerpt);
  auto start = match_begin - kLeadIn;
  while (is_utf8_tail(body[start]) && start < match_begin) ++start;
  return "..." + clip(trim(body.substr(start)), kLongestExcerpt);
}

bool LineDetail::is_only_native_frame(const Line& line) const {
  return native_frame && (line.traits & kNotable & ~(kNativeFrame | kAlarm)) == 0 &&
         (line.traits & kFromNccl) == 0;
}

void LineDetail::clear() {
  matches.clear();
  nccl_warning = {};
  native_frame.reset();
  is_event = false;
  if (!std::exchange(is_described, false)) return;
  watchdog.reset();
  python_frame.reset();
  event = {.chain = std::move(event.chain)};
  for (Message& message : event.chain) {
    message.type.clear();
    message.text.clear();
    message.hits.clear();
  }
}

void LineDetail::prepare(const Line& line) {
  if ((line.traits & kNativeFrame) != 0) native_frame = parse_native_frame(line.body());
  // Repeats of a harmless line are only counted.
  if (harmless_shape() == 0 && !is_only_native_frame(line)) describe(line);
}

void LineDetail::describe(const Line& line) {
  if (std::exchange(is_described, true)) return;
  const auto body = line.body();
  event.chain.resize(1);
  Message& message = event.chain.front();
  if (body.size() <= message.place.text.capacity() && body.size() <= kLongestExcerpt) {
    message.place.text = trim(body);
  } else {
    message.place.text = excerpt(body);
  }
  for (Match& match : matches) {
    if (match.role == Role::context) continue;
    message.hits.push_back({match.rule,
                            std::move(match.captures),
                            match.end - match.begin,
                            match.names_others,
                            {.text = excerpt(body, match.begin)}});
  }
  stamp = find_stamp(body, 200);
  if ((line.traits & kWatchdog) != 0 &&
      !is_mention(body, std::min(body.find("Watchdog"), body.find('[')) % (body.size() + 1)))
    watchdog = on_heap(parse_watchdog_line(body));
  if ((line.traits & kPythonFrame) != 0) python_frame = on_heap(parse_python_frame(body));
  is_event = read_event(line, *this, event);
}

Mark LineDetail::mark() const {
  const auto marked =
      std::ranges::find_if(matches, [](const Match& match) { return match.mark != Mark::none; });
  return marked == matches.end() ? Mark::none : marked->mark;
}

std::uint64_t LineDetail::harmless_shape() const {
  const auto harmless = [](const Match& match) {
    return match.role == Role::harmless && match.mark == Mark::none && match.facts.empty();
  };
  return !matches.empty() && std::ranges::all_of(matches, harmless) ? hash_number(matches.front().rule, 1)
                                                                    : 0;
}

}  // namespace culprit
