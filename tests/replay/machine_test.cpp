// The experiments that look for the verdict's fault on this machine.
#include <unistd.h>

#include <array>

#include "live/proc.h"
#include "tests/replay/replays.h"

namespace culprit {
namespace {

const std::string kEcc = "RuntimeError: CUDA error: uncorrectable ECC error encountered\n";
const std::string kPeer =
    "n1:7:7 [0] transport/p2p.cc:9 NCCL WARN failed to peer with device 1(=4e000): 217 no\n";
const std::string kNvlink =
    "RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution\n";
const std::string kOldDriver =
    "RuntimeError: The NVIDIA driver on your system is too old (found version 11040).\n";
const std::string kNoGpu = "RuntimeError: No CUDA GPUs are available\n";
const std::string kNoKernel =
    "RuntimeError: CUDA error: no kernel image is available for execution on the device\n";
const std::string kOpenFiles = "OSError: [Errno 24] Too many open files: 'a.json'\n";
const std::string kBusError = "RuntimeError: DataLoader worker (pid 9) is killed by signal: Bus error.\n";
const std::string kMemlock =
    "n1:7:9 [0] misc/ibvwrap.cc:9 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory\n";

std::string rerun_differs_on(const std::string& host) {
  return "ERROR:megatron.core.rerun_state_machine:Rank 5, node " + host +
         ", device 1, iteration #80: Possible transient error!!\n";
}

std::string xid_48_on(const std::string& host, const std::string& bus) {
  return "Mar 12 09:14:02 " + host + " kernel: NVRM: Xid (PCI:" + bus +
         "): 48, pid=7, An uncorrectable double bit error\n";
}

std::string architectures(const std::string& list) {
  return "The current PyTorch install supports CUDA capabilities " + list + ".\n" + kNoKernel;
}

struct MachineCase {
  std::string machine;
  std::string log;
  std::string outcome;
  std::string says;
};

void expect_outcome(const MachineCase& one, const Json& result) {
  EXPECT_EQ(result["outcome"], one.outcome) << one.machine << result["summary"];
  EXPECT_THAT(result["summary"].dump() + result["arms"].dump(), HasSubstr(one.says)) << one.machine;
  EXPECT_NE(result["confidence"], "confirmed") << one.machine;
}

class SimulatedFaults : public OnSimulatedGpus {
 protected:
  Json on_two(const std::string& machine, const std::string& log) {
    return on("SIMULATED_GPUS=2 SIMULATED_MIB=32 " + machine, log, "--time-limit 3");
  }
  void expect_outcomes(std::initializer_list<MachineCase> cases) {
    for (const MachineCase& one : cases) expect_outcome(one, on_two(one.machine, one.log));
  }
};

}  // namespace

TEST_F(SimulatedFaults, PeerCopies) {
  expect_outcomes(
      {{"SIMULATED_GPUS=3", kPeer, "not-reproduced", "in 6 of 6 directions"},
       {"SIMULATED_TRAITS=no-peers", kPeer, "reproduced", "has no peer access"},
       {"SIMULATED_TRAITS=peer-writes-vanish", kPeer, "reproduced", "left 524288 words wrong"},
       {"SIMULATED_TRAITS=peer-copy-hangs", kPeer, "reproduced", "to GPU 0000:a1:00.0 did not finish"},
       {"SIMULATED_MIB=128 SIMULATED_TRAITS=stuck-bit", kPeer, "inconclusive", "The control failed too"},
       {"SIMULATED_GPUS=1", kPeer, "unavailable", "needs 2 GPUs, found 1"},
       {"SIMULATED_TRAITS=nvlink", kNvlink, "not-reproduced", "by GPU: 18, 18"},
       {"SIMULATED_TRAITS='nvlink peer-writes-vanish'", kNvlink, "reproduced", "words wrong"},
       {"", kNvlink, "unavailable", "joined by NVLink"}});
}

TEST_F(SimulatedFaults, Memory) {
  expect_outcomes({{"", kEcc, "not-reproduced", "0 wrong words in 28 MiB"},
                   {"SIMULATED_TRAITS=ecc-long-ago", kEcc, "not-reproduced", "2 ever, remapped rows: 1"},
                   {"SIMULATED_TRAITS=busy", kEcc, "not-reproduced", "which were not tested: 1"},
                   {"SIMULATED_TRAITS=stuck-bit", kEcc, "reproduced", "GPU 0000:a1:00.0 is faulty: 3 words"},
                   {"SIMULATED_TRAITS=ecc-error", kEcc, "reproduced", "uncorrectable ECC error encountered"},
                   {"SIMULATED_TRAITS=ecc-counted", kEcc, "reproduced", "since the driver was loaded"},
                   {"SIMULATED_GPUS=1 SIMULATED_TRAITS=needs-reset", kEcc, "reproduced", "until a reset"},
                   {"SIMULATED_TRAITS=blind-kernels", kEcc, "inconclusive", "found 0 flipped bits"}});
  EXPECT_THAT(on("SIMULATED_MIB=32 SIMULATED_TRAITS=busy", kEcc, "--force")["arms"].dump(),
              HasSubstr("in 15 MiB"))
      << "a busy GPU keeps half of its free memory";
}

TEST_F(SimulatedFaults, Products) {
  const std::string nan =
      "[rank6]: RuntimeError: Function 'MulBackward0' returned nan values in its 0th output.\n";
  expect_outcomes(
      {{"", rerun_differs_on("n1"), "not-reproduced", "GPU 0000:a1:00.0: 0 of"},
       {"SIMULATED_TRAITS=wrong-product", rerun_differs_on("n1"), "reproduced", "On GPU 0000:a1:00.0, 1 of"},
       {"SIMULATED_TRAITS=wrong-product", nan, "reproduced", "gave other bits"},
       {"SIMULATED_TRAITS=blind-kernels", nan, "inconclusive", "differs from the host's"}});
}

TEST_F(SimulatedFaults, OnlyTheJobsOwnGpuConfirms) {
  const auto confidence = [&](const std::string& log) {
    return on_two("SIMULATED_TRAITS='stuck-bit wrong-product'", log)["confidence"];
  };
  EXPECT_EQ(confidence(xid_48_on(this_host(), "0000:a1:00")), "confirmed");
  EXPECT_EQ(confidence(rerun_differs_on(this_host())), "confirmed");
  EXPECT_NE(confidence(xid_48_on(this_host(), "0000:a0:00")), "confirmed");
  const auto one_of_two_hosts =
      this_host() +
      ":7:7 [0] NCCL INFO Using network Socket\nelsewhere:8:8 [0] NCCL INFO Using network Socket\n";
  EXPECT_NE(confidence(one_of_two_hosts + "[rank9]: " + kEcc), "confirmed");
  EXPECT_NE(confidence(xid_48_on("elsewhere", "0000:a1:00")), "confirmed");
  EXPECT_THAT(on_two("SIMULATED_TRAITS=busy", xid_48_on(this_host(), "0000:a1:00"))["differences"].dump(),
              HasSubstr("at 0000:a1:00.0, is not among those measured"));
}

TEST_F(SimulatedFaults, Driver) {
  const std::string insufficient =
      "RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version\n";
  const std::string lost = "pynvml.NVMLError_GpuIsLost: GPU is lost\n";
  expect_outcomes(
      {{"", kOldDriver, "not-reproduced", "is sm_90 and ran a kernel"},
       {"SIMULATED_DRIVER=11040", kOldDriver, "reproduced",
        "supports CUDA 11.4, and the job needs at least 11.5"},
       {"SIMULATED_DRIVER=11080", "NCCL version 2.21.5+cuda12.4\n" + insufficient, "reproduced",
        "at least 12.0"},
       {"SIMULATED_DRIVER=11080", insufficient, "unavailable", "too old for this runner's"},
       {"SIMULATED_TRAITS=driver-mismatch", insufficient, "reproduced", "unsupported display driver"},
       {"CUDA_VISIBLE_DEVICES=", kNoGpu, "reproduced", "GPUs in this host: "},
       {"CUDA_VISIBLE_DEVICES=", kOldDriver, "inconclusive", "but with placement.no-gpu"},
       {"SIMULATED_TRAITS='busy exclusive'", kNoGpu, "reproduced", "busy or unavailable"},
       {"SIMULATED_TRAITS=lost", lost, "reproduced", "nvmlDeviceGetHandleByIndex(1) failed"},
       {"", architectures("sm_70 sm_86"), "reproduced",
        "is sm_90, and the job has code only for sm_70 sm_86"},
       {"", architectures("sm_100 compute_100"), "reproduced", "only for sm_100"},
       {"", architectures("sm_80 compute_80"), "not-reproduced", "ran a kernel"},
       {"", architectures("sm_90a"), "not-reproduced", "ran a kernel"}});
}

TEST_F(Replays, AHostWithoutAGpuHasNoFaultOfItsDriver) {
  if (!has("command -v culprit-runner-cuda") ||
      has("grep -qs 0x10de /sys/bus/pci/devices/*/vendor || ls /dev/nvidiactl"))
    GTEST_SKIP() << "needs the CUDA runner and a host without a GPU";
  for (const auto& log : {kOldDriver, kNoGpu})
    expect_outcome({"", log, "unavailable", "needs 1 GPU, found 0"}, replay(log, ""));
}

TEST_F(Replays, LimitsAreHeldAgainstWhatTheJobNeeded) {
  const std::string had_256 = "open files                          (-n) 256\n" + kOpenFiles;
  const MachineCase cases[] = {
      {"ulimit -Sn 256;", had_256, "reproduced", "may open only 256 files, and 257 are needed"},
      {"ulimit -Sn 300;", had_256, "not-reproduced", "the limit on open files is 300 (hard limit"},
      {"ulimit -Sn 1024;", kOpenFiles, "reproduced", "need is assumed"},
      {"ulimit -Sn 4096;", kOpenFiles, "inconclusive", "does not show what the job needed"}};
  for (const MachineCase& one : cases) {
    const Json result = replay(one.log, "", one.machine);
    expect_outcome(one, result);
    EXPECT_EQ(result["backend"], "cpu");
  }
  scratch.write("enter", "#!/bin/bash\nulimit -Sn 200\nexec \"$@\"\n");
  EXPECT_THAT(replay(had_256, "--wrap ./enter", "chmod +x enter;")["summary"], HasSubstr("only 200 files"));
}

// In a user namespace even root is held to the limit on locked memory.
TEST_F(Replays, ARealShmAndARealLockAreMeasuredAndLeftAsTheyWere) {
  if (!has("unshare -rm mount -t tmpfs none /dev/shm")) GTEST_SKIP() << "needs user and mount namespaces";
  scratch.write("with",
                "#!/bin/bash\nmount -t tmpfs -o size=$1 none /dev/shm && ulimit -Sl $2 && \"${@:3}\" && ! ls "
                "-A /dev/shm | grep .\n");
  const std::string segment =
      "n1:7:9 [0] misc/shmutils.cc:87 NCCL WARN Error: failed to extend /dev/shm/nccl-a to 9637892 bytes\n";
  const std::string had_32k = "libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.\n" + kMemlock;
  const MachineCase cases[] = {
      {"64m 64", segment, "reproduced", "has room for 64 MiB, and 73.5 MiB are needed"},
      {"1g 64", segment, "not-reproduced", "/dev/shm has 1 GiB free of 1 GiB"},
      {"64m 64", kBusError, "reproduced", "need is assumed"},
      {"1g 64", kBusError, "inconclusive", "1 GiB free"},
      {"1g 32", had_32k, "reproduced", "may lock only 32 KiB"},
      {"1g 64", had_32k, "not-reproduced", "locked memory is 64 KiB"},
      {"1g 64", "max locked memory   (kbytes, -l) 64\n" + kMemlock, "reproduced", "65537 bytes"},
      {"1g 0", kMemlock, "reproduced", "need is assumed"}};
  for (const MachineCase& one : cases)
    expect_outcome(one, replay(one.log, "", "unshare -rm bash with " + one.machine));
}

TEST_F(Replays, NothingRunsWhereNoExperimentCouldFail) {
  const std::pair<std::string, std::string> cases[] = {
      {kOutOfMemory, "there is no experiment for memory.gpu-oom"},
      {"Loss is nan, stopping training\n", "there is no experiment for program.non-finite"},
      {kNoKernel, "name its Python with --python"},
      {"AssertionError: Torch not compiled with CUDA enabled\n", "this PyTorch has no CUDA"},
      {"n1:7:9 [0] misc/shmutils.cc:9 NCCL WARN Error while attaching to shared memory segment "
       "/dev/shm/nccl-a (size 96)\n",
       "whatever the size of /dev/shm"}};
  for (const auto& [log, why] : cases) {
    const Json result = replay(log, "--wrap ./must-not-run");
    expect_outcome({"", log, "unavailable", why}, result);
    EXPECT_TRUE(result["plan"].is_null() && result["arms"].empty()) << log;
  }
}

TEST_F(Replays, AnExportWithoutAScriptGivesTheRunnersCommand) {
  replay(kOpenFiles, "--plan --export out");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("out/reproduce.py")));
  EXPECT_THAT(read_file(scratch.path("out/README.md")),
              AllOf(HasSubstr("culprit-runner-cuda plan.txt suspect"), HasSubstr("ulimit -n")));
  EXPECT_THAT(scratch.run("ulimit -Sn 99; culprit-runner-cpu out/plan.txt suspect .").err,
              HasSubstr("may open 99 files"));
}

}  // namespace culprit
