#include "parsers/text/literal_search.h"

#include <algorithm>

#include "model/strings.h"

namespace culprit {
namespace {

// Setting this bit makes letters lower case. What it does to other bytes only lets a few more through.
std::uint64_t shifted(std::uint64_t window, char next) {
  return window << 8U | static_cast<unsigned char>(next) | 0x20U;
}

}  // namespace

LiteralSearch::LiteralSearch(const std::vector<std::string>& literals) {
  for (std::uint32_t index = 0; const auto& literal : literals) {
    literals_.push_back(lower(literal));
    std::uint64_t window = 0;
    for (const char c : literal) window = shifted(window, c);
    literal.size() >= sizeof window ? long_.add(window, index++) : short_.add(window, index++);
  }
}

void LiteralSearch::compare(std::string_view head, const std::vector<std::uint32_t>& literals,
                            std::vector<Prefilter::Hit>& hits) const {
  for (const auto index : literals) {
    const std::string& literal = literals_[index];
    if (std::ranges::equal(literal, last_bytes(head, literal.size()), {}, {}, to_lower))
      hits.push_back({index, static_cast<std::uint32_t>(head.size())});
  }
}

void LiteralSearch::scan(std::string_view text, std::vector<Prefilter::Hit>& hits) const {
  hits.clear();
  std::uint64_t window = 0;
  for (std::size_t end = 1; end <= text.size(); ++end) {
    window = shifted(window, text[end - 1]);
    if (long_.may_hold(window))
      compare(text.substr(0, end), long_.lists[decltype(long_)::list_of(window)], hits);
    if (short_.may_hold(window))
      compare(text.substr(0, end), short_.lists[decltype(short_)::list_of(window)], hits);
  }
}

}  // namespace culprit
