#include "tests/parsers/old_reader/log_level.h"

#include <re2/re2.h>

#include "model/strings.h"

namespace culprit::old {

Level level_of(std::string_view line) {
  // The leftmost word decides, so "WARNING: retrying after error: ..." stays a warning.
  static const RE2 level(
      R"((\b(?:FATAL|CRITICAL|PANIC)\b|(?:^|[\[ ])F(?:\d{3,4} \d\d:| \S+:\d+\])|\b[Ff]atal(?: [Ee]rror\b|:)|)"
      R"(\bpanicked at\b|^panic: |\bCheck failed: |\bAssertion .* failed))"
      R"(|(\bERROR\b|(?:^|[\[ ])E(?:\d{3,4} \d\d:| \S+:\d+\])|\[(?:error|NeMo E)\b|\b[Ee]rror ?: *[^\d\s]|^Error \w))"
      R"(|(\b(?:WARNING|WARN|INFO|DEBUG)\b|[Ww]arning:|(?:^|[\[ ])[WI](?:\d{3,4} \d\d:| \S+:\d+\])|\[(?:warning|info|NeMo [WI])\b))",
      RE2::Latin1);  // so that invalid UTF-8 does not stop a match
  constexpr std::size_t kReach = 240;
  // FastChat and its forks log all of standard error at that level.
  if (const auto relayed = after(line.substr(0, kReach), "| ERROR | stderr | "); !relayed.empty())
    line = relayed;
  const auto head = line.substr(0, kReach);
  re2::StringPiece fatal;
  re2::StringPiece error;
  if (!RE2::PartialMatch({head.data(), head.size()}, level, &fatal, &error)) return Level::unstated;
  if (!fatal.empty()) return Level::fatal;
  return error.empty() ? Level::warning : Level::error;
}

}  // namespace culprit::old
