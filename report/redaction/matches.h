// Shared by the .cpp files that search with RE2. No other header may include this one.
#pragma once

#include <re2/re2.h>

#include <string>
#include <string_view>
#include <vector>

#include "report/redaction/shaped_text.h"

namespace culprit {

/// Byte by byte, since logs need not be UTF-8.
inline RE2::Options for_bytes() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  return options;
}

template <class... Patterns>
std::string either(const std::string& first, const Patterns&... others) {
  return (first + ... + ("|" + std::string(others)));
}

/// Calls `take` with the whole of each match and the last of its groups that took part.
void for_each_match(const RE2& pattern, std::string_view text, auto take) {
  constexpr int kMostGroups = 16;
  re2::StringPiece groups[kMostGroups];
  const int count = std::min(pattern.NumberOfCapturingGroups() + 1, kMostGroups);
  for (std::size_t at = 0; at < text.size() && pattern.Match({text.data(), text.size()}, at, text.size(),
                                                             RE2::UNANCHORED, groups, count);) {
    int last = count - 1;
    while (groups[last].data() == nullptr) --last;
    take(std::string_view(groups[0].data(), groups[0].size()),
         std::string_view(groups[last].data(), groups[last].size()));
    at = std::max<std::size_t>(at + 1, groups[0].data() + groups[0].size() - text.data());
  }
}

struct MatchOffsets {
  std::size_t start;
  std::size_t size;
  std::size_t group_start;
  std::size_t group_size;
};
std::vector<MatchOffsets> find_matches(const RE2& pattern, const ShapedText& shaped);

/// The same for a pattern that is static and names no particular digit.
void for_each_match(const RE2& pattern, const ShapedText& shaped, auto take) {
  for (const auto& [start, size, group_start, group_size] : find_matches(pattern, shaped))
    take(shaped.text.substr(start, size), shaped.text.substr(group_start, group_size));
}

}  // namespace culprit
