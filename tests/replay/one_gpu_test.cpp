// Ranks on fewer GPUs than the job had.
#include "replay/plan.h"
#include "tests/replay/replays.h"

namespace culprit {
namespace {

using testing::Contains;

std::vector<std::string> calls_of(const Plan& plan) {
  std::vector<std::string> calls;
  for (const auto* parameters : {&plan.parameters, &plan.arms.front().parameters}) {
    for (const Parameter& parameter : *parameters) {
      if (parameter.key.starts_with("call")) calls.push_back(parameter.value);
    }
  }
  return calls;
}

std::string mismatch_of(const char* op, std::int64_t usual, std::int64_t odd) {
  return init_line(0, 3) + timeout_line(0, op, usual) + timeout_line(1, op, usual) + timeout_line(2, op, odd);
}

constexpr std::uint64_t kGibibyte = std::uint64_t{1} << 30U;

}  // namespace

TEST(OneGpu, CallsAreCutToFitAndStillDiffer) {
  const auto plan =
      make_plan(diagnose_texts({{"job.log", mismatch_of("ALLREDUCE", 4'000'000'000, 4'000'000'001)}}), {},
                FreeGpus{1, 80 * kGibibyte});
  EXPECT_THAT(calls_of(plan), ElementsAre("all_reduce 33333333 float32", "all_reduce 33333334 float32"));
  EXPECT_FALSE(was_read(plan, "call"));
  EXPECT_THAT(plan.differences, ElementsAre(HasSubstr("the job's: 4,000,000,001 elements")));
}

TEST(OneGpu, SizesThatRoundAlikeAreMovedApart) {
  const auto plan =
      make_plan(diagnose_texts({{"job.log", mismatch_of("_REDUCE_SCATTER_BASE", 3000, 3001)}}), {});
  EXPECT_THAT(calls_of(plan), ElementsAre("reduce_scatter 3000 float32", "reduce_scatter 3003 float32"));
}

TEST(OneGpu, RanksFollowTheGpusAndTheirMemory) {
  const auto job =
      diagnose_texts({{"job.log", init_line(2, 64) + timeout_line(0, "ALLREDUCE", 2'000'000'000)}});
  const struct {
    const char* name;
    FreeGpus gpus;
    int given;
    int ranks;
    bool whole_call;
  } cases[] = {{"one large GPU", {1, 80 * kGibibyte}, 0, 8, false},
               {"one small GPU", {1, 4 * kGibibyte}, 0, 3, false},
               {"more ranks asked for than fit", {1, 8 * kGibibyte}, 64, 6, false},
               {"more ranks asked for than GPUs", {4, 80 * kGibibyte}, 6, 6, false},
               {"real links come first", {4, 80 * kGibibyte}, 0, 4, true},
               {"several small GPUs", {4, 8 * kGibibyte}, 0, 4, false}};
  for (const auto& one : cases) {
    const Plan plan = make_plan(job, {.ranks = one.given}, one.gpus);
    EXPECT_EQ(plan.ranks, one.ranks) << one.name;
    EXPECT_EQ(was_read(plan, "call"), one.whole_call) << one.name;
  }
  EXPECT_EQ(make_plan(job, {}, FreeGpus{1, kGibibyte}).why_none,
            "needs 2560 MiB of free GPU memory for 2 ranks, found 1024");
}

TEST_F(OnSimulatedGpus, OneGpuShowsThatNcclRefusesADuplicate) {
  const Json result =
      on("", "n1:71:71 [0] NCCL INFO NCCL_SOCKET_IFNAME set by environment to ib0\n" + kDuplicate);
  EXPECT_EQ(result["outcome"], "reproduced") << result["summary"];
  EXPECT_EQ(result["confidence"], "confirmed");
  EXPECT_THAT(result["summary"],
              AllOf(HasSubstr("shared one GPU and used sockets"), HasSubstr("was not tried")));
  EXPECT_EQ(result["arms"][0]["shared_gpu"], false) << "the suspect must not hide from NCCL that it shares";
  EXPECT_EQ(on("SIMULATED_GPUS=2", kDuplicate)["arms"][1]["shared_gpu"], false);
}

TEST_F(OnSimulatedGpus, OneGpuReproducesAMismatchButConfirmsNone) {
  for (const auto& log : {kMismatch, init_line(0, 3) + timeout_line(0, "BROADCAST", 9) +
                                         timeout_line(1, "ALLREDUCE", 9) + timeout_line(2, "ALLREDUCE", 9)}) {
    const Json result = on("SIMULATED_GPUS=2", log, "--time-limit 4");
    EXPECT_EQ(result["outcome"], "reproduced") << result["summary"];
    EXPECT_NE(result["confidence"], "confirmed");
    EXPECT_THAT(parameters_of(result["plan"]), Contains("ranks 3 read"));
    EXPECT_THAT(result["summary"], HasSubstr("shared one GPU and used sockets"));
  }
}

TEST_F(OnSimulatedGpus, APassOnOneGpuClearsNoLinkWhateverNetworkTheJobHad) {
  const std::string network =
      "n1:1:1 [0] NCCL INFO NCCL_SOCKET_IFNAME set by environment to ib0\n"
      "n1:1:1 [0] NCCL INFO NCCL_NET set by environment to IB\n";
  for (const char* op : {"ALLREDUCE", "BROADCAST", "REDUCE", "_ALLGATHER_BASE", "_REDUCE_SCATTER_BASE",
                         "ALLTOALL_BASE", "BARRIER"}) {
    const Json result = on("", network + late_rank(op, 3001));
    EXPECT_EQ(result["outcome"], "not-reproduced") << op << result["summary"];
    EXPECT_THAT(result["summary"],
                AllOf(HasSubstr("clears no P2P or InfiniBand path"), Not(HasSubstr("being late"))));
    EXPECT_THAT(result["differences"].dump(), HasSubstr("sockets on a shared GPU"));
  }
}

TEST_F(OnSimulatedGpus, AHangOnOneGpuConfirmsNothing) {
  const Json result = on("SIMULATED_TRAITS=calls-hang", late_rank("ALLREDUCE"), "--time-limit 3");
  EXPECT_EQ(result["outcome"], "inconclusive");
  EXPECT_THAT(result["summary"], HasSubstr("may come of sharing"));
  EXPECT_EQ(result["arms"].size(), 1U);
}

TEST_F(OnSimulatedGpus, WhatKeepsRanksOffAGpuIsSaid) {
  const std::pair<const char*, const char*> cases[] = {
      {"SIMULATED_GPUS=0", "needs 1 GPU, found 0"},
      {"SIMULATED_TRAITS=busy", "needs 1 GPU, found 0 (1 more is busy; --force uses them)"},
      {"SIMULATED_MIB=2000", "needs 2560 MiB"},
      {"SIMULATED_TRAITS=exclusive", "is in exclusive mode"},
      {"SIMULATED_DRIVER=11000", "CUDA does not start: CUDA driver version is insufficient"}};
  for (const auto& [machine, why] : cases) {
    const Json result = on(machine, kMismatch);
    EXPECT_EQ(result["outcome"], "unavailable") << machine;
    EXPECT_THAT(result["summary"], HasSubstr(why));
  }
  EXPECT_EQ(on("SIMULATED_TRAITS=busy", kDuplicate, "--force")["outcome"], "reproduced");
}

TEST_F(OnSimulatedGpus, ABroadcastThatHangsBehindItsRootIsNarrowedToATransport) {
  const Json result = on("SIMULATED_GPUS=2 SIMULATED_TRAITS=p2p-hangs",
                         init_line(0, 2) + timeout_line(1, "BROADCAST", 3000), "--time-limit 4");
  EXPECT_EQ(result["outcome"], "reproduced");
  EXPECT_THAT(result["summary"], HasSubstr("passes with NCCL_P2P_DISABLE=1"));
}

TEST_F(OnSimulatedGpus, SlowBuffersAreNoHang) {
  const Json result =
      on("SIMULATED_GPUS=3 SIMULATED_TRAITS=slow-copy", late_rank("ALLREDUCE", 1'000'000), "--time-limit 3");
  EXPECT_EQ(result["outcome"], "not-reproduced") << result["summary"];
  EXPECT_EQ(result["arms"].size(), 1U);
}

TEST_F(OnSimulatedGpus, TasksThatEachSeeTheirOwnGpuStillShareOneInTheSuspectArm) {
  if (!has("command -v mpirun")) GTEST_SKIP() << "needs Open MPI";
  // As `srun --gpus-per-task=1` does.
  scratch.write("bind", "#!/bin/bash\nCUDA_VISIBLE_DEVICES=$OMPI_COMM_WORLD_RANK exec \"$@\"\n");
  scratch.run("chmod +x bind");
  const std::string launcher =
      "--time-limit 10 --launcher mpirun --launcher-arg=--oversubscribe --launcher-arg=--allow-run-as-root";
  const Json result = on("SIMULATED_GPUS=2", kDuplicate, launcher + " --wrap ./bind");
  EXPECT_EQ(result["outcome"], "reproduced") << result["summary"];
  EXPECT_EQ(result["arms"][1]["shared_gpu"], false);
  EXPECT_EQ(on("", late_rank("ALLREDUCE"), launcher)["arms"][0]["shared_gpu"], true)
      << "all tasks see the same GPU";
}

TEST_F(OnSimulatedGpus, TheKernelsFaultOnlyInTheSuspectArms) {
  EXPECT_EQ(on("", kOverflow)["outcome"], "reproduced");
  EXPECT_EQ(on("", kMisplaced)["outcome"], "reproduced");
  const Json result = on("SIMULATED_TRAITS=hmm", kMisplaced);
  EXPECT_EQ(result["outcome"], "unavailable");
  EXPECT_THAT(result["summary"], HasSubstr("can address ordinary host memory"));
}

}  // namespace culprit
