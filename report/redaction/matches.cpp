#include "report/redaction/matches.h"

#include <algorithm>

#include "model/text_hash.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

// An address counts only between marks that end any name, so that no pattern can take a piece of it.
std::uint64_t shape_of(std::string_view text) {
  std::uint64_t shape = 0;
  for (std::size_t at = 0; (at = text.find("0x", at)) != npos;) {
    auto rest = text.substr(at + 2);
    const auto digits = eat_while(rest, is_hex).size();
    const bool stands_alone = at > 0 && contains(" (", text.substr(at - 1, 1)) &&
                              (rest.empty() || starts_with_any(rest, {" ", ")"}));
    at += 2;
    if (!stands_alone) continue;
    shape =
        hash_number(static_cast<std::int64_t>(digits),
                    hash_number(static_cast<std::int64_t>(hash_without_digits(text.substr(0, at))), shape));
    text = rest;
    at = 0;
  }
  return hash_number(static_cast<std::int64_t>(hash_without_digits(text)), shape);
}

}  // namespace

ShapedText::ShapedText(std::string_view whole) : text(whole), shape(shape_of(whole)) {}

std::vector<MatchOffsets> find_matches(const RE2& pattern, const ShapedText& shaped) {
  constexpr std::size_t kLongestKept = 4096;
  constexpr std::size_t kMostKept = 1U << 16U;
  thread_local tsl::robin_map<std::uint64_t, std::vector<MatchOffsets>> known;
  const auto key = hash_number(reinterpret_cast<std::intptr_t>(&pattern), hash_number(1, shaped.shape));
  if (const auto found = known.find(key); found != known.end()) return found->second;

  std::vector<MatchOffsets> matches;
  const auto offset_of = [&](std::string_view part) {
    return static_cast<std::size_t>(part.data() - shaped.text.data());
  };
  for_each_match(pattern, shaped.text, [&](std::string_view match, std::string_view group) {
    matches.push_back({offset_of(match), match.size(), offset_of(group), group.size()});
  });
  if (known.size() == kMostKept) known.clear();
  if (shaped.text.size() <= kLongestKept) known.emplace(key, matches);
  return matches;
}

}  // namespace culprit
