// Replay from the command line, with the CPU runner.
#include "db/sqlite.h"
#include "tests/replay/replays.h"

namespace culprit {

TEST_F(Replays, AnOverflowFaultsOrSkipsOnlyPast32Bits) {
  const Json faults = on_cpu(kOverflow);
  EXPECT_EQ(faults["outcome"], "reproduced");
  EXPECT_EQ(faults["confidence"], "medium") << "a stand-in kernel confirms nothing";
  EXPECT_THAT(faults["arms"][0]["evidence"], HasSubstr("stray access 17179869184 bytes"));
  EXPECT_THAT(on_cpu(kOverflow, "--elements 2147483648")["arms"][0]["evidence"],
              HasSubstr("silently skipped 65536"));
  for (const char* elements : {"1000000", "2147483647"})
    EXPECT_EQ(on_cpu(kOverflow, std::string("--elements ") + elements)["outcome"], "not-reproduced");
}

TEST_F(Replays, AMismatchFailsAndItsControlPasses) {
  for (const auto& log : {kMismatch, init_line(0, 3) + timeout_line(0, "BROADCAST", 9) +
                                         timeout_line(1, "ALLREDUCE", 9) + timeout_line(2, "ALLREDUCE", 9)}) {
    const Json result = on_cpu(log, "--db jobs.db");
    EXPECT_EQ(result["outcome"], "reproduced") << result["summary"];
    EXPECT_EQ(result["arms"][0]["cause"], "collective.mismatch");
    EXPECT_EQ(result["arms"][1]["result"], "passed");
  }
  EXPECT_EQ(
      Connection(scratch.path("jobs.db")).number("SELECT count(*) FROM replays WHERE outcome = 'reproduced'"),
      2);
}

TEST_F(Replays, EverySoundCollectivePointsAtTheLateRank) {
  for (const char* op : {"ALLREDUCE", "BROADCAST", "REDUCE", "_ALLGATHER_BASE", "_REDUCE_SCATTER_BASE",
                         "ALLTOALL_BASE", "BARRIER"}) {
    const Json result = on_cpu(late_rank(op));
    EXPECT_EQ(result["outcome"], "not-reproduced") << op << result["summary"];
    EXPECT_THAT(result["summary"],
                testing::AllOf(HasSubstr("rank 2 being late"), HasSubstr("clears nothing")));
  }
}

TEST_F(Replays, SaysWhatIsLackingAndNeverFallsBackToTheCpu) {
  const auto without_gpus = [&](const std::string& log) {
    scratch.write("job.log", log);
    return Json::parse(scratch.run("CUDA_VISIBLE_DEVICES= culprit replay job.log --json").out);
  };
  for (const auto& log : {kDuplicate, kMismatch, late_rank("ALLREDUCE")})
    EXPECT_THAT(without_gpus(log)["summary"], testing::StartsWith("needs 1 GPU, found 0"));
  for (const Json& result : {without_gpus(kDuplicate), without_gpus(kOverflow), on_cpu(kDuplicate),
                             on_cpu(kMisplaced), on_cpu(kOutOfMemory), on_cpu(kMismatch, "--wrap ./gone")}) {
    EXPECT_EQ(result["outcome"], "unavailable") << result["summary"];
  }
}

TEST_F(Replays, APlanMarksOriginsAndTakesOnlyAllowedSettings) {
  const std::string settings =
      "n1:1:1 [0] NCCL INFO NCCL_ALGO set by environment to Ring\nn1:1:1 [0] NCCL INFO NCCL_NET_PLUGIN set "
      "by environment to evil\n"
      "n1:1:1 [0] NCCL INFO NCCL_NET set by environment to /tmp/evil.so\nn1:1:1 [0] NCCL INFO NCCL_PROTO set "
      "by environment to $(evil)\n";
  const Json result = replay(settings + late_rank("ALLREDUCE"), "--plan --ranks 2 --wrap ./must-not-run");
  EXPECT_TRUE(result["outcome"].is_null() && result["arms"].empty());
  EXPECT_THAT(result["plan"].dump(), Not(HasSubstr("evil")));
  EXPECT_THAT(parameters_of(result["plan"]),
              testing::IsSupersetOf({"ranks 2 given", "setting.NCCL_ALGO Ring read",
                                     "call all_reduce 3000 float32 read", "type float32 assumed"}));
  scratch.write("plan", "culprit-plan 1\nexperiment collective\nsetting.LD_PRELOAD x\n[suspect]\n");
  EXPECT_THAT(scratch.run("culprit-runner-cpu plan suspect .").err, HasSubstr("may not set LD_PRELOAD"));
}

TEST_F(Replays, APlanTakesTheJobsAdapters) {
  const Json result = replay(
      "n1:1:1 [0] NCCL INFO NCCL_IB_HCA set to =mlx5_0:1,mlx5_3:1\n"
      "n1:1:1 [0] NCCL INFO P2P Chunksize set to 131072\n" +
          late_rank("ALLREDUCE"),
      "--plan");
  EXPECT_THAT(parameters_of(result["plan"]),
              testing::Contains("setting.NCCL_IB_HCA =mlx5_0:1,mlx5_3:1 read"));
  EXPECT_EQ(result["verdict"]["job"]["settings"].size(), 1U);
}

TEST_F(Replays, BuffersLongerThanTheirPatternAreCheckedToTheEnd) {
  for (const char* op : {"ALLREDUCE", "_ALLGATHER_BASE", "_REDUCE_SCATTER_BASE", "ALLTOALL_BASE"})
    EXPECT_EQ(on_cpu(late_rank(op, 1'000'003))["outcome"], "not-reproduced") << op;
}

TEST_F(Replays, CtrlCLeavesNoProcessAndNoFolder) {
  scratch.write("job.log", kMismatch);
  scratch.write("stuck", "#!/bin/bash\nsleep 600 &\necho $! > up\nwait\n");
  const Ran ran = scratch.run(
      "set -m; chmod +x stuck; mkdir tmp; mkfifo up; exec 3<> up; TMPDIR=tmp culprit replay job.log "
      "--backend cpu --wrap ./stuck & main=$!\n"
      "for _ in 1 2 3; do read -r pid <&3; pids+=\"$pid,\"; done; kill -INT $main; wait $main; echo $?\n"
      "ps -o stat= -p ${pids%,} | grep -v Z; ls tmp");
  EXPECT_EQ(ran.out, "130\n");
}

TEST_F(Replays, ARankThatHangsIsStoppedAndFoundByItsPairs) {
  scratch.write("faulty",
                "#!/bin/bash\n[[ $CULPRIT_RANK = 1 && $3 != pair-0-2 ]] && exec sleep 600\nexec \"$@\"\n");
  scratch.run("chmod +x faulty");
  const Json result = replay(late_rank("ALLREDUCE"), "--backend cpu --time-limit 2 --wrap ./faulty");
  EXPECT_EQ(result["outcome"], "inconclusive");
  EXPECT_THAT(result["summary"], HasSubstr("Every pair that hangs includes rank 1"));
}

TEST_F(Replays, RanksCanBeStartedByMpirun) {
  if (!has("command -v mpirun")) GTEST_SKIP() << "needs Open MPI";
  scratch.write("job.log", kMismatch);
  const Ran ran = scratch.run(
      "GLOO_SOCKET_IFNAME=lo culprit replay job.log --backend cpu --time-limit 10 --launcher mpirun"
      " --launcher-arg=--oversubscribe --launcher-arg=--allow-run-as-root");
  EXPECT_THAT(ran.out, testing::StartsWith("replay    reproduced"));
}

TEST_F(Replays, AnInterfaceBetweenHostsIsNotTriedOnOne) {
  const Json result = on_cpu(kUnreachable + "n2:9:9 [0] NCCL INFO Bootstrap : Using eth0:192.0.2.9<0>\n");
  EXPECT_EQ(result["outcome"], "unavailable");
  EXPECT_THAT(result["summary"], HasSubstr("needs ranks on two hosts"));
  EXPECT_TRUE(result["arms"].empty());
}

// Each host has a bridge address that comes before eth0 and leads nowhere.
TEST_F(Replays, RealNcclPicksTheUnreachableInterfaceAndTheAdviceCuresIt) {
  if (!has("unshare -rnm ip link add name one type veth peer name two"))
    GTEST_SKIP() << "needs network namespaces";
  scratch.write("job.log", kUnreachable);
  scratch.write("enter", "#!/bin/bash\nexec ip netns exec host$CULPRIT_RANK \"$@\"\n");
  scratch.write(
      "hosts",
      "set -e; chmod +x enter; mount -t tmpfs none /run\n"
      "for n in 0 1; do ip netns add host$n; ip -n host$n link add br-docker type veth peer name vethx\n"
      "  ip -n host$n addr add 172.3$n.0.1/16 dev br-docker; for d in lo br-docker vethx; do ip -n host$n "
      "link set $d up; done; done\n"
      "ip -n host0 link add eth0 type veth peer name eth0 netns host1\n"
      "for n in 0 1; do ip -n host$n addr add 10.9.0.1$n/24 dev eth0; ip -n host$n link set eth0 up; done\n"
      "for n in 0 1; do until ip -n host$n link show eth0 | grep -q 'state UP'; do sleep 0.05; done; done\n"
      "culprit replay job.log --json --backend cpu --time-limit 10 --wrap ./enter");
  const Ran ran = scratch.run("unshare -rnm bash hosts");
  const Json result = Json::parse(ran.out.empty() ? Json(ran.err).dump() : ran.out);
  if (result["outcome"] == "unavailable" && contains(result.value("summary", ""), "needs NCCL"))
    GTEST_SKIP() << result["summary"];
  EXPECT_EQ(result["outcome"], "reproduced") << result["summary"];
  EXPECT_THAT(result["arms"][0]["evidence"], HasSubstr("br-docker:172.3"));
  EXPECT_NE(result["confidence"], "confirmed");
  EXPECT_THAT(ran.out, Not(HasSubstr("at 192.0.2.9")));
}

TEST_F(Replays, AnExportedScriptRunsUnderTorchrun) {
  replay(kMismatch, "--plan --time-limit 20 --export out");
  EXPECT_THAT(read_file(scratch.path("out/README.md")),
              HasSubstr("all_reduce_perf -b 16384 -e 16384 -d float"));
  EXPECT_THAT(scratch.run("culprit replay job.log --plan --export out").err,
              HasSubstr("already holds files"));
  const std::string python = has("python3 -c 'import torch'") ? "python3" : "/usr/bin/python3";
  if (!has(python + " -c 'import torch'") || !has("unshare -rn true"))
    GTEST_SKIP() << "needs PyTorch and a network namespace";
  // PyTorch 1.13's launcher fails on Python 3.11 without --redirects and --tee.
  const auto run = [&](const std::string& arm) {
    return scratch.run("cd out; GLOO_SOCKET_IFNAME=lo unshare -rn sh -c 'ip link set lo up; " + python +
                       " -m torch.distributed.run --redirects 1 --tee 1 --log_dir logs"
                       " --monitor_interval 1 --nproc_per_node 3 reproduce.py plan.txt " +
                       arm + " --backend gloo'");
  };
  const Ran control = run("control");
  EXPECT_EQ(control.status, 0) << control.err;
  EXPECT_THAT(control.out, HasSubstr("rank 2: passed"));
  EXPECT_NE(run("suspect").status, 0);
}

}  // namespace culprit
