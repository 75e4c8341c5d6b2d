#include "tests/parsers/old_reader/line_event.h"

#include <algorithm>

#include "tests/parsers/old_reader/log_level.h"
#include "tests/parsers/old_reader/mention_filter.h"
#include "tests/parsers/old_reader/prefix.h"

namespace culprit::old {

std::string excerpt(std::string_view body, std::size_t match_begin) {
  constexpr std::size_t kLongest = 1200;
  constexpr std::size_t kLeadIn = 120;
  if (match_begin < kLongest / 2) return clip(trim(body), kLongest);
  auto start = match_begin - kLeadIn;
  while (is_utf8_tail(body[start]) && start < match_begin) ++start;
  return "..." + clip(trim(body.substr(start)), kLongest);
}

std::optional<Event> event_of_line(const Line& line, const LineDetail* detail, ScannedLine& scanned) {
  const bool nccl_warning = detail != nullptr && detail->nccl && detail->nccl->warning;
  const auto body = scanned.body;
  Event event{.kind = nccl_warning ? EventKind::nccl_warning : EventKind::line, .writer = scanned.speaker};
  Message message{.place = std::move(scanned.place), .hits = std::move(scanned.hits)};
  const bool unexplained = message.hits.empty();
  const bool is_known = detail != nullptr && (detail->nccl || !detail->matches.empty());
  const bool is_alarm = (line.traits & (kAlarm | kProgress | kPythonFrame | kTracebackHeader)) == kAlarm;
  if (nccl_warning) {
    message.text = excerpt(detail->nccl->message);
  } else if (unexplained && (is_known || !is_alarm)) {
    return std::nullopt;
  } else {
    event.level = level_of(body);
    message.text = message.place.text;
    // A logger's "failed: ValueError: ..." is an exception without its traceback.
    const auto exception = (line.traits & kAlarm) != 0 ? find_exception(body) : std::nullopt;
    if (exception && !exception->type.starts_with("nccl") && !is_mention(body, exception->start)) {
      message.type = exception->type;
      message.text = excerpt(exception->message);
    }
    if (unexplained && (message.type.empty() ? event.level < Level::error : event.level == Level::warning))
      return std::nullopt;
    if (unexplained && message.type.empty() &&
        is_mention(body, std::min(lower(body.substr(0, 400)).find("error"), body.size())))
      return std::nullopt;
  }
  if ((line.traits & kKernel) != 0 || contains(body, "NVRM: ")) {
    event.from_kernel = true;
    event.uptime = parse_prefix(line.text).uptime;
    if (unexplained) return std::nullopt;  // The kernel logs many errors that are nothing to do with the job.
  }
  event.chain.push_back(std::move(message));
  return event;
}

}  // namespace culprit::old
