#include "parsers/text/literal_search.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "model/strings.h"

namespace culprit {

// So few letters make literals repeat, overlap and end inside each other.
TEST(LiteralSearch, FindsWhatAPlainSearchFinds) {
  const auto words = rc::gen::container<std::string>(rc::gen::elementOf(std::string("aAbB\xe9\0", 6)));
  EXPECT_TRUE(rc::check([&] {
    auto literals =
        *rc::gen::container<std::vector<std::string>>(rc::gen::resize(9, rc::Gen<std::string>(words)));
    std::string text = *words;
    for (auto& literal : literals)
      text += lower(literal += "aBa") + *rc::gen::resize(3, rc::Gen<std::string>(words));
    std::vector<std::pair<std::uint32_t, std::uint32_t>> expected;
    for (std::uint32_t end = 1; end <= text.size(); ++end) {
      for (std::uint32_t id = 0; id < literals.size(); ++id) {
        if (lower(text.substr(0, end)).ends_with(lower(literals[id]))) expected.emplace_back(end, id);
      }
    }
    std::vector<Prefilter::Hit> hits{{7, 7}};
    LiteralSearch(literals).scan(text, hits);
    RC_ASSERT(std::ranges::is_sorted(hits, {}, &Prefilter::Hit::end));
    decltype(expected) found;
    for (const auto& hit : hits) found.emplace_back(hit.end, hit.literal);
    std::ranges::sort(found);
    RC_ASSERT(found == expected);
  }));
}

}  // namespace culprit
