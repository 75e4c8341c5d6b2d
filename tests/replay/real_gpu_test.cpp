// `scripts/test -R OnGpus` runs these. scripts/gpu-check covers more, and needs no build of culprit there.
#include "tests/replay/replays.h"

namespace culprit {
namespace {

class OnGpus : public Replays {
 protected:
  void SetUp() override {
    if (leading_int(after(scratch.run("culprit-runner-cuda probe").err, " free ")) < 1)
      GTEST_SKIP() << "needs the CUDA runner and a free GPU";
  }
};

}  // namespace

TEST_F(OnGpus, TheKernelOverflowsOnlyPast32Bits) {
  EXPECT_EQ(replay(kOverflow, "")["outcome"], "reproduced");
  EXPECT_EQ(replay(kOverflow, "--elements 1000000")["outcome"], "not-reproduced");
}

TEST_F(OnGpus, AFlagInHostMemoryFaultsUnlessTheGpuCanAddressIt) {
  const Json result = replay(kMisplaced, "");
  EXPECT_TRUE(result["outcome"] == "reproduced" ||
              contains(result.value("summary", ""), "can address ordinary host memory"))
      << result["summary"];
}

TEST_F(OnGpus, NcclRefusesASharedGpuAndRunsSoundCollectives) {
  EXPECT_EQ(replay(kDuplicate, "")["confidence"], "confirmed");
  EXPECT_EQ(replay(kMismatch, "--time-limit 30")["outcome"], "reproduced");
  for (const char* op : {"ALLREDUCE", "BROADCAST", "REDUCE", "_ALLGATHER_BASE", "_REDUCE_SCATTER_BASE",
                         "ALLTOALL_BASE", "BARRIER"}) {
    EXPECT_EQ(replay(late_rank(op), "")["outcome"], "not-reproduced") << op;
  }
}

}  // namespace culprit
