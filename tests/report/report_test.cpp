#include <algorithm>

#include "report/json.h"
#include "report/table_report.h"
#include "report/terminal.h"
#include "report/text.h"
#include "tests/support/scenarios.h"
#include "tests/support/support.h"

namespace culprit {

TEST(Report, LogTextCannotReachTheTerminalAsControl) {
  const Verdict verdict =
      diagnose_texts({{"a\x1b[2J.log", "ValueError: \x07 \xc2\x9b 31m \xe2\x80\xae \xff \x08 \xc3\xa9\n"}})
          .verdict;
  const auto text = to_text(verdict, {});
  EXPECT_THAT(text, HasSubstr("a?[2J.log:1 ValueError: ? ?? 31m ??? ? ? \xc3\xa9"));
  EXPECT_TRUE(
      std::ranges::all_of(to_json(verdict), [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
}

TEST(Report, FitsOneScreen) {
  for (const auto& [name, fields] : scenarios()) {
    std::vector<InputSpec> files;
    for (const auto& file : fields["files"]) files.push_back({file.first.Scalar(), file.second.Scalar()});
    const auto text = to_text(diagnose_texts(files).verdict, {});
    EXPECT_LE(std::ranges::count(text, '\n'), 30) << name;
    EXPECT_THAT(text, testing::StartsWith("cause ")) << name;
  }
}

TEST(Report, ShortensBetweenCharacters) {
  EXPECT_EQ(shorten("ééééééé", 5), "éé...");
  EXPECT_THAT(wrap("aa bb cc", 5), ElementsAre("aa bb", "cc"));
}

TEST(Report, CountsTerminalColumns) {
  EXPECT_EQ(display_width("a显存"), 5);
  EXPECT_EQ(display_width("e\xcc\x81"), 1);
  EXPECT_EQ(shorten("显存不足", 8), "显存不足");
  EXPECT_EQ(shorten("显存不足", 6), "显...");
  EXPECT_THAT(wrap("显存 不足", 8), ElementsAre("显存", "不足"));
  EXPECT_EQ(to_text(Table{{"user", "n"}, {{"显存", 1}, {"élève", 22}}}), "user    n\n显存    1\nélève  22\n");
}

TEST(Report, ReplacesEachByteOfInvalidUtf8) {
  // Overlong, a surrogate, above U+10FFFF, and cut off.
  EXPECT_EQ(printable("\xc0\xaf \xed\xa0\x80 \xf4\x90\x80\x80 \xe6\x98"), "?? ??? ???? ??");
}

// To accept a change, run scripts/update-golden and read the difference.
TEST(Report, ExamplesGiveTheirGoldenReports) {
  const Scratch scratch;
  int seen = 0;
  for (const auto& example : std::filesystem::directory_iterator(CULPRIT_SOURCE "/examples")) {
    const std::string name = example.path().filename();
    if (is_any(name, {"README.md", "restart.py", "slurm"})) continue;
    ++seen;
    for (const auto& [flag, suffix] : {std::pair{"", ".txt"}, {" --json", ".json"}}) {
      EXPECT_EQ(scratch.run("cd '" CULPRIT_SOURCE "' && culprit examples/" + name + flag).out,
                read_file(CULPRIT_SOURCE "/tests/golden/" + name + suffix))
          << name;
    }
  }
  EXPECT_GT(seen, 0);
}

}  // namespace culprit
