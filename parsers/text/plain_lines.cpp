#include "parsers/text/plain_lines.h"

#include <algorithm>
#include <utility>

#include "model/run.h"

namespace culprit {
namespace {

constexpr std::size_t kBeforeEachError = 6;
constexpr std::size_t kMostKept = 48;
constexpr std::size_t kLongestPlainLine = 300;

// Rules of dashes, and what Python prints around a warning or above a traceback.
bool says_nothing(std::string_view text) {
  return std::ranges::none_of(text, is_alpha) ||
         starts_with_any(text, {"warnings.warn(", "warn(", "```", "Exception in thread ", "Traceback ("});
}

// The piece of a secret or an address that a cut leaves would not be recognised, and so not removed.
std::string whole_words(std::string_view text) {
  if (text.size() <= kLongestPlainLine) return std::string(text);
  const auto cut = text.rfind(' ', kLongestPlainLine);
  return std::string(text.substr(0, cut == npos ? 0 : cut)) + " ...";
}

}  // namespace

void PlainLines::end_segment() {
  for (std::size_t at = 0; at < std::min(count_, kReach); ++at) {
    Noted& noted = noted_.at(at);
    if (!noted.borrowed.empty()) noted.copied = std::exchange(noted.borrowed, {});
  }
}

// The newest comes first.
std::vector<const PlainLines::Noted*> PlainLines::take_last_without_repeats() {
  std::vector<const Noted*> last;
  std::vector<std::string> templates;
  for (auto left = std::min(count_, kReach); left > 0 && last.size() < kBeforeEachError; --left) {
    const Noted& line = noted_.at(--count_ % kReach);
    const bool is_source_of_warning = left > 1 && line.text().starts_with("  ") &&
                                      contains(noted_.at((count_ - 1) % kReach).text(), "Warning: ");
    const auto text = trim(line.text());
    if (is_source_of_warning || says_nothing(text)) continue;
    auto shape = message_template(text.substr(0, kLongestPlainLine));
    if (std::ranges::count(templates, shape) > 0) continue;
    templates.push_back(std::move(shape));
    last.push_back(&line);
  }
  count_ = 0;
  return last;
}

void PlainLines::keep(const Part& part) {
  for (auto last = take_last_without_repeats(); !last.empty(); last.pop_back()) {
    const Noted& line = *last.back();
    if (part.progress.lines > line.progress + kMuchProgress) continue;
    // The job has outlived the errors that these came before.
    if (kept_.size() > kBeforeEachError && line.progress > kept_.back().progress_before + kSomeProgress)
      kept_.erase(kept_.begin(), kept_.end() - kBeforeEachError);
    // Of a flood of errors, the first and the last matter.
    if (kept_.size() == kMostKept) kept_.erase(kept_.end() - kBeforeEachError);
    kept_.push_back(
        {line.writer, line.progress, {part.source, line.line, whole_words(trim(line.text())), line.time}});
  }
}

void PlainLines::finish_part(const Part& part, Facts& facts) {
  keep(part);
  std::ranges::move(kept_, std::back_inserter(facts.plain_lines));
  kept_.clear();
}

}  // namespace culprit
