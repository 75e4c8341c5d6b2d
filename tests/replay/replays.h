// Logs to replay, and a fixture that does.
#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/support/support.h"

namespace culprit {

using Json = nlohmann::json;
using testing::AllOf;

inline std::string timeout_line(int rank, const std::string& op, std::int64_t count) {
  return fmt::format(
      "[rank{0}]:[E301 10:10:00.0 ProcessGroupNCCL.cpp:629] [Rank {0}] Watchdog caught collective operation "
      "timeout: WorkNCCL(SeqNum=9, "
      "OpType={1}, NumelIn={2}, NumelOut={2}, Timeout(ms)=600000) ran for 600020 milliseconds before timing "
      "out.\n",
      rank, op, count);
}

inline std::string init_line(int rank, int size) {
  return fmt::format(
      "n1:{0}:{0} [{1}] NCCL INFO comm 0x5 rank {1} nranks {2} cudaDev {1} busId {1}b000 - Init COMPLETE\n",
      100 + rank, rank, size);
}

inline const std::string kOverflow =
    "Traceback (most recent call last):\n"
    "  File \"/venv/deepspeed/runtime/zero/stage_1_and_2.py\", line 583, in initialize_optimizer_states\n    "
    "self.optimizer.step()\n"
    "  File \"/venv/apex/optimizers/fused_adam.py\", line 165, in step\n    "
    "multi_tensor_applier(self.multi_tensor_adam,\n"
    "  File \"/venv/apex/multi_tensor_apply/multi_tensor_apply.py\", line 27, in __call__\n    return "
    "op(self.chunk_size,\n"
    "RuntimeError: CUDA error: an illegal memory access was encountered\n";
inline const std::string kMisplaced =
    "Traceback (most recent call last):\n"
    "  File \"/venv/apex/optimizers/fused_lamb.py\", line 124, in step\n    g_norm_32 = "
    "multi_tensor_applier(self.multi_tensor_l2norm,\n"
    "  File \"/venv/apex/multi_tensor_apply/multi_tensor_apply.py\", line 27, in __call__\n    return "
    "op(self.chunk_size,\n"
    "RuntimeError: CUDA error: an illegal memory access was encountered\n";
inline const std::string kDuplicate =
    "n1:71:71 [0] init.cc:737 NCCL WARN Duplicate GPU detected : rank 1 and rank 0 both on CUDA device "
    "1b000\n";
inline const std::string kUnreachable =
    "n1:71:75 [0] misc/socket.cc:480 NCCL WARN socketStartConnect: Connect to 192.0.2.9<40211> failed : No "
    "route to host\n";
inline const std::string kMismatch = init_line(0, 3) + timeout_line(0, "ALLREDUCE", 4096) +
                                     timeout_line(1, "ALLREDUCE", 4096) + timeout_line(2, "ALLREDUCE", 8192);

inline std::string late_rank(const std::string& op, std::int64_t count = 3000) {
  return init_line(2, 3) + timeout_line(0, op, count) + timeout_line(1, op, count);
}

/// Each parameter of a plan or an arm, as "key value origin".
inline std::vector<std::string> parameters_of(const Json& plan) {
  std::vector<std::string> parameters;
  for (const auto& one : plan["parameters"])
    parameters.push_back(
        fmt::format("{} {} {}", one.value("key", ""), one.value("value", ""), one.value("origin", "")));
  return parameters;
}

class Replays : public testing::Test {
 protected:
  /// `before` is shell code in front of the command.
  Json replay(const std::string& log, const std::string& options, const std::string& before = "") {
    scratch.write("job.log", log);
    const Ran ran = scratch.run(before + " culprit replay job.log --json " + options);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return Json::parse(ran.out);
  }
  Json on_cpu(const std::string& log, const std::string& options = "") {
    return replay(log, "--backend cpu --time-limit 6 " + options);
  }
  bool has(const std::string& command) { return scratch.run(command).status == 0; }

  Scratch scratch;
};

/// The CUDA runner on the machine that tests/simulated_gpu/machine.h describes.
class OnSimulatedGpus : public Replays {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(CULPRIT_SIMULATED "/culprit-runner-cuda"))
      GTEST_SKIP() << "needs the CUDA runner";
  }
  Json on(const std::string& machine, const std::string& log,
          const std::string& options = "--time-limit 10") {
    return replay(
        log, options,
        "unset CUDA_VISIBLE_DEVICES; PATH='" CULPRIT_SIMULATED "':$PATH SIMULATED_FOLDER=$PWD " + machine);
  }
};

}  // namespace culprit
