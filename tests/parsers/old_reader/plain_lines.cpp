#include "tests/parsers/old_reader/plain_lines.h"

#include <algorithm>

#include "model/run.h"

namespace culprit::old {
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

void PlainLines::end_block() {
  std::vector<PlainLine> newest_first;
  std::vector<std::string> templates;
  const auto is_wanted = [&](std::string_view text) {
    if (newest_first.size() == kBeforeEachError || says_nothing(text)) return false;
    auto shape = message_template(text.substr(0, kLongestPlainLine));
    if (std::ranges::count(templates, shape) > 0) return false;
    templates.push_back(std::move(shape));
    return true;
  };
  if (count_ == 0) return;
  for (auto left = std::min(count_, noted_.size()); left > 0; --left) {
    const Noted& line = noted_[--count_ % noted_.size()];
    const bool is_source_of_warning = left > 1 && line.text.starts_with("  ") &&
                                      contains(noted_[(count_ - 1) % noted_.size()].text, "Warning: ");
    if (const auto text = trim(line.text); !is_source_of_warning && is_wanted(text))
      newest_first.push_back(
          {line.writer, line.progress, {line.source, line.line, whole_words(text), line.time}});
  }
  count_ = 0;
  for (auto line = last_.rbegin(); line != last_.rend(); ++line) {
    if (is_wanted(line->place.text)) newest_first.push_back(std::move(*line));
  }
  last_.assign(std::make_move_iterator(newest_first.rbegin()), std::make_move_iterator(newest_first.rend()));
}

void PlainLines::keep(std::uint64_t progress) {
  end_block();
  for (PlainLine& line : last_) {
    if (progress > line.progress_before + kMuchProgress) continue;
    // The job has outlived the errors that these came before.
    if (kept_.size() > kBeforeEachError &&
        line.progress_before > kept_.back().progress_before + kSomeProgress)
      kept_.erase(kept_.begin(), kept_.end() - kBeforeEachError);
    // Of a flood of errors, the first and the last matter.
    if (kept_.size() == kMostKept) kept_.erase(kept_.end() - kBeforeEachError);
    kept_.push_back(std::move(line));
  }
  last_.clear();
}

void PlainLines::finish_part(std::uint64_t progress) {
  keep(progress);
  std::ranges::move(kept_, std::back_inserter(facts_.plain_lines));
  kept_.clear();
}

}  // namespace culprit::old
