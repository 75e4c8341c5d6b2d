#include "report/redaction/matches.h"

#include <tsl/robin_map.h>

#include "model/strings.h"

namespace culprit {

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
