#include "tests/parsers/old_reader/closing_failure.h"

#include <re2/re2.h>

#include <algorithm>

#include "tests/parsers/old_reader/log_level.h"
#include "tests/parsers/old_reader/mention_filter.h"

namespace culprit::old {
namespace {

bool reports_failure(std::string_view line) {
  if (!contains_any(lower(line), {"error", "fail", "fatal", "not ", "unable", "denied", "no such", "abort",
                                  "invalid", "timed out", "refused"}))
    return false;
  static const RE2 failure(
      R"((?i)(?:^|[\s(\[])((?:failed|fatal|cannot|could not|unable to|aborted|aborting|timed out|no such file|not found|)"
      R"((?:permission|access) denied|connection refused|invalid \w+|error (?:in|while|during|at|on|from|code|occurred|\w+ing))\b|)"
      R"((?:\w+ )?(?:error|failure)[.!]?$))",
      RE2::Latin1);
  // Counts, metrics and settings: "0 failed", "failed: 0", "with no error", '"status": "not found",'.
  static const LazyRE2 no_failure = {
      R"((?i)\b(?:0|no|without|zero) (?:\w+ )?(?:failed|errors?|failures?)\b|\b(?:failed|errors?)\W{1,3}(?:0|none|false)\b|)"
      R"(\b(?:mean|absolute|squared?|relative|standard|test|train\w*|val\w*|top-?\d) error|^\s*(?:["'{<#*|-]|\w+\s*=))",
      RE2::Latin1};
  const re2::StringPiece text(line.data(), line.size());
  re2::StringPiece words;
  return RE2::PartialMatch(text, failure, &words) && !RE2::PartialMatch(text, *no_failure) &&
         !is_mention(line, static_cast<std::size_t>(words.data() - line.data()));
}

}  // namespace

void add_closing_failure(FactBuilder& builder, PartTracker& parts, const WriterTable::Entry& last_speaker,
                         std::uint64_t last_matched, std::uint64_t last_line) {
  const Part& part = parts.part();
  const auto reach = last_speaker.recent.size();
  const bool is_short_paste = last_line <= reach;
  const WriterTable::Kept* failure = nullptr;
  for (const auto& kept : last_speaker.recent) {
    if (kept.line + reach > last_line && kept.line >= part.first_line && kept.line > last_matched &&
        kept.line >= part.progress.last.line && (failure == nullptr || kept.line > failure->line) &&
        reports_failure(kept.text) && (is_short_paste || level_of(kept.text) != Level::warning))
      failure = &kept;
  }
  if (failure == nullptr) return;
  const Facts& facts = builder.facts();
  const auto holds_it = [&](const Event& event) {
    const Message& message = event.chain.back();
    return message.place.source == part.source &&
           event.last_line + static_cast<std::uint64_t>(std::ranges::count(message.text, '\n')) * 2 +
                   (event.is_exception() ? reach : 0) >=
               failure->line;
  };
  const bool by_launcher = !facts.exits.empty() && facts.exits.back().place.source == part.source;
  if (by_launcher ||
      std::ranges::any_of(facts.events.rbegin(),
                          facts.events.rbegin() + std::min<std::ptrdiff_t>(std::ssize(facts.events), 1000),
                          holds_it))
    return;
  const std::string text(trim(failure->text));
  Event event{.writer = last_speaker.writer,
              .chain = {{.place = {part.source, failure->line, text, failure->time}, .text = text}}};
  event.shape = shape_of(event);
  builder.add_event(std::move(event), parts.moment(false));
}

}  // namespace culprit::old
