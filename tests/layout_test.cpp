// Holds the source to the layout in docs/architecture.md.
#include <algorithm>
#include <map>
#include <set>

#include "tests/support/support.h"

namespace culprit {
namespace {

const std::map<std::string, std::set<std::string>> kMayInclude = {
    {"model", {}},
    {"parsers", {"model"}},
    {"live", {"model", "parsers"}},
    {"db", {"model"}},
    {"rules", {"model", "db"}},
    {"analyzer", {"model", "db", "rules"}},
    {"replay", {"model", "analyzer"}},
    {"report", {"model"}},
    {"api", {"model", "parsers", "db", "rules", "analyzer", "replay", "report"}},
    {"apps", {"model", "parsers", "db", "rules", "analyzer", "replay", "report", "api", "live"}}};

void for_each_source(auto visit) {
  for (const auto& entry : kMayInclude) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(CULPRIT_SOURCE "/" + entry.first)) {
      if (ends_with_any(file.path().native(), {".cpp", ".h", ".cu"}))
        visit(entry.first, file.path(), read_file(file));
    }
  }
}

}  // namespace

TEST(Layout, NoFolderIncludesOneAboveIt) {
  for_each_source([](const std::string& folder, const std::filesystem::path& path, const std::string& text) {
    for (auto line : split(text, '\n')) {
      if (!eat(line, "#include \"")) continue;
      const std::string included(before(line, "/"));
      EXPECT_TRUE(included == folder || kMayInclude.at(folder).contains(included)) << path << ": " << line;
    }
  });
}

TEST(Layout, CausesAreSpelledInTheCatalogue) {
  std::size_t spelled = 0;
  for_each_source(
      [&](const std::string& /*folder*/, const std::filesystem::path& path, const std::string& text) {
        for (const Cause& cause : engine().catalog().causes()) {
          const auto family = "\"" + std::string(family_of_cause(cause.id)) + ".\"";
          if (!contains(cause.id, ".") || !contains_any(text, {"\"" + cause.id + "\"", family})) continue;
          EXPECT_EQ(path.filename(), "causes.h") << cause.id;
          ++spelled;
        }
      });
  EXPECT_LE(spelled + 2, 20U) << "with none and unknown";
}

}  // namespace culprit
