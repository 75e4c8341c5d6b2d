#pragma once

#include <memory>
#include <optional>

#include "model/rule.h"

namespace re2 {
class RE2;
}

namespace culprit {

/// A pattern, compiled. It works on bytes, so that invalid UTF-8 in a line does not stop a match.
class Regex {
 public:
  /// Throws Error if the pattern is invalid.
  explicit Regex(const std::string& text);
  ~Regex();

  [[nodiscard]] bool found_in(std::string_view text) const;

  /// Fills in the match's range and adds its named groups.
  bool search(std::string_view text, Match& match) const;

  [[nodiscard]] std::vector<std::string> group_names() const;

 private:
  /// Where the match and its named groups lie; empty without a match.
  using Spans = std::vector<std::pair<std::uint32_t, std::uint32_t>>;
  [[nodiscard]] Spans find_spans(std::string_view text) const;
  /// The result lasts until this thread's next call.
  [[nodiscard]] const Spans& spans_in(std::string_view text) const;

  std::unique_ptr<re2::RE2> compiled_;
  std::uint64_t hash_ = 0;
  bool takes_digits_alike_ = false;
};

/// Whether a pattern is sure to match in the same places if the digits of a text are exchanged for others.
bool takes_digits_alike(std::string_view pattern);

/// Compiles each text once in a process, for patterns that many rules share. Thread-safe.
const Regex& shared_regex(const std::string& text);

/// A few long lower-case texts, one of which is in every match; empty if there is no such set of
/// texts of at least `shortest` bytes.
std::vector<std::string> required_literals(const std::string& pattern, int shortest);

/// Whether a text, in lower case, holds one of the pattern's literals. It spares compiling most patterns.
bool may_match(const Pattern& pattern, std::string_view lowered);

}  // namespace culprit
