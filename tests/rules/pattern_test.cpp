// A pattern's result is remembered for texts that differ only in digits, which must never change it.
#include "rules/pattern.h"

#include <re2/re2.h>

#include "tests/support/random_logs.h"
#include "tests/support/support.h"

namespace culprit {

TEST(Pattern, OnlyOneThatNamesNoDigitTakesThemAlike) {
  for (const char* blind : {R"(rank (?P<rank>\d+))", "[0-9a-f]{4,8}:", R"(\w{2,}\[\d\])", "[^ ]+ died"})
    EXPECT_TRUE(takes_digits_alike(blind)) << blind;
  for (const char* other :
       {"code 137", "[1-9]", "0-9", R"(\[0-9)", R"(\x31)", "[+-0-9]", "[{1}]", R"(\{2})", R"(\061)"})
    EXPECT_FALSE(takes_digits_alike(other)) << other;
}

TEST(Pattern, OneThatEqualsItsTextHasAResultOfItsOwn) {
  for (const std::string text : {"launch failure", "out of memory"}) {
    Match match;
    ASSERT_TRUE(Regex(text).search(text, match));
    EXPECT_EQ(match.end, text.size());
  }
}

TEST(Pattern, EveryRuleFindsWhatRe2FindsAfterTheSameTextWithOtherDigits) {
  std::minstd_rand random(1);
  for (const Rule& rule : engine().catalog().rules()) {
    for (const Pattern& pattern : rule.match) {
      const Regex regex(pattern.text);
      const RE2 plain(pattern.text, RE2::Latin1);
      const auto& example = rule.positive.front().log;
      for (const auto& text :
           {with_random_digits(example, random), example, with_random_digits(example, random)}) {
        re2::StringPiece whole;
        const bool found = plain.Match(text, 0, text.size(), RE2::UNANCHORED, &whole, 1);
        Match match;
        ASSERT_EQ(regex.search(text, match), found) << rule.id;
        EXPECT_EQ(text.substr(match.begin, match.end - match.begin), std::string(whole)) << rule.id;
      }
    }
  }
}

}  // namespace culprit
