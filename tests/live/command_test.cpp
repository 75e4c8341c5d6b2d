#include "live/command.h"

#include <numeric>

#include "tests/support/support.h"

namespace culprit {

TEST(Command, StreamsWholeLinesAndThenTheRest) {
  std::vector<std::string> pieces;
  const auto result = stream_command({"sh", "-c", "seq 100000; printf end"}, std::chrono::minutes(1),
                                     [&](std::string lines) { pieces.push_back(std::move(lines)); });
  EXPECT_TRUE(result.succeeded());
  ASSERT_GT(pieces.size(), 2);
  EXPECT_EQ(pieces.back(), "end");
  pieces.pop_back();
  EXPECT_THAT(pieces, testing::Each(testing::EndsWith("\n")));
  EXPECT_EQ(std::accumulate(pieces.begin(), pieces.end(), std::string()),
            run_command({"seq", "100000"}, std::chrono::minutes(1)).output);
}

// A host that gives no answer in time counts as down, and this one is not.
TEST(Command, EndlessOutputIsNoTimeout) {
  const auto result = run_command({"yes"}, std::chrono::minutes(4));
  EXPECT_FALSE(result.succeeded() || result.timed_out);
  EXPECT_THAT(result.describe_failure(), HasSubstr("over 256 MB"));
}

}  // namespace culprit
