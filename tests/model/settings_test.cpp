#include "model/settings.h"

#include <re2/re2.h>

#include "tests/support/support.h"

namespace culprit {

TEST(KeptVariables, AreThoseThatTheManualLists) {
  const auto page = read_file(CULPRIT_SOURCE "/docs/privacy.md");
  const std::string section(before(after(page, "## Environment variables"), "\n## "));
  std::vector<std::string> listed;
  re2::StringPiece rest(section);
  for (std::string name; RE2::FindAndConsume(&rest, "`(\\w+)`", &name);) listed.push_back(name);

  std::vector<std::string> kept(kProcessVariables.begin(), kProcessVariables.end());
  kept.insert(kept.end(), kTuningSettings.begin(), kTuningSettings.end());
  kept.insert(kept.end(), kPodVariables.begin(), kPodVariables.end());
  EXPECT_EQ(listed, kept);
}

}  // namespace culprit
