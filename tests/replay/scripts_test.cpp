// The Python reproducers, against the runners and against stand-ins for PyTorch and apex.
#include <regex>

#include "model/settings.h"
#include "tests/replay/replays.h"

namespace culprit {
namespace {

const std::string kLambOverflow =
    "Rank: 0 partition count [2] and sizes[(2300000000, False)] \n"
    "Traceback (most recent call last):\n"
    "  File \"/venv/deepspeed/runtime/zero/stage_1_and_2.py\", line 583, in initialize_optimizer_states\n"
    "    self.optimizer.step()\n" +
    std::string(after(kMisplaced, "\n"));

// Like apex's, this LAMB first takes a norm, and with 32-bit offsets.
constexpr const char* kFusedLamb = R"(from apex.multi_tensor_apply import multi_tensor_applier
class FusedLAMB:
    multi_tensor_l2norm = None
    def __init__(self, params, lr=0, weight_decay=0): self.params = params
    def step(self):
        g_norm_16 = multi_tensor_applier(self.multi_tensor_l2norm, self.params)
)";
constexpr const char* kApplier = R"(def multi_tensor_applier(op, tensors):
    if any(tensor.size > 2**31 for tensor in tensors):
        raise RuntimeError("CUDA error: an illegal memory access was encountered")
)";
constexpr const char* kTorch = R"(import os
from unittest.mock import MagicMock
__version__ = "2.0"
version = float16 = ones_like = MagicMock()
cuda = MagicMock(OutOfMemoryError=MemoryError, device_count=lambda: 1, mem_get_info=lambda: (2**40, 0))
nn = MagicMock(Parameter=lambda tensor: tensor)
def zeros(size, **options): return MagicMock(size=size)
def ones(*sizes, device): raise RuntimeError(os.environ["REFUSAL"])
)";

}  // namespace

TEST_F(OnSimulatedGpus, ALambThatOverflowsInItsNormIsNoMisplacedFlag) {
  scratch.write("torch.py", kTorch);
  scratch.write("apex/optimizers/__init__.py", "from .fused_lamb import FusedLAMB\n");
  scratch.write("apex/optimizers/fused_lamb.py", kFusedLamb);
  scratch.write("apex/multi_tensor_apply.py", kApplier);
  const Json result = on("PYTHONPATH=$PWD", kLambOverflow, "--python python3");
  EXPECT_EQ(result["outcome"], "reproduced") << result["summary"];
  EXPECT_EQ(result["arms"][0]["cause"], "kernel.index-overflow");
  EXPECT_EQ(result["confidence"], "confirmed");
}

TEST_F(OnSimulatedGpus, TheJobsOwnPyTorchShowsThatItHasNoCodeForTheGpu) {
  scratch.write("torch.py", kTorch);
  const std::string refusal = "CUDA error: no kernel image is available for execution on the device";
  const Json result =
      on("PYTHONPATH=$PWD REFUSAL='" + refusal + "'", "RuntimeError: " + refusal + "\n", "--python python3");
  EXPECT_EQ(result["outcome"], "reproduced") << result["summary"];
  EXPECT_EQ(result["arms"][0]["cause"], "install.gpu-arch");
}

TEST_F(Replays, TheScriptsAndTheRunnersAcceptTheSameSettings) {
  replay(kMismatch, "--plan --export out");
  // Every name that either list holds, and some that neither should.
  std::vector<std::string> settings = {"NCCL_NET_PLUGIN none",
                                       "NCCL_HOSTID a",
                                       "NCCL_DEBUG INFO",
                                       "NCCL_ALGO $(x)",
                                       "NCCL_ALGO a/b",
                                       "NCCL_ALGO " + std::string(301, 'a'),
                                       "NCCL_IB_HCA ^=mlx5_0:1,mlx5_1"};
  for (const auto name : kTuningSettings) settings.push_back(std::string(name) + " 1");
  const std::regex name("(NCCL|GLOO)_[A-Z0-9_]+");
  const auto script = read_file(CULPRIT_SOURCE "/replay/scripts/plan_file.py");
  for (std::sregex_iterator found(script.begin(), script.end(), name), end; found != end; ++found)
    settings.push_back(found->str() + " 1");
  for (std::size_t index = 0; index < settings.size(); ++index)
    scratch.write(fmt::format("plans/{}", index),
                  "culprit-plan 1\nexperiment none\nsetting." + settings[index] + "\n[suspect]\n");
  const auto refused_by = [&](const std::string& command) {
    return scratch
        .run("for plan in plans/*; do " + command +
             " 2>&1 | grep -q 'may not set' && grep setting $plan; done")
        .out;
  };
  const auto refused = refused_by("culprit-runner-cpu $plan suspect .");
  EXPECT_EQ(refused_by("python3 -S out/reproduce.py $plan suspect"), refused);
  EXPECT_EQ(std::ranges::count(refused, '\n'), 6);
}

TEST_F(Replays, TheCollectiveScriptRoundsCountsAsTheRunnerDoes) {
  replay(kMismatch, "--plan --export out");
  const Ran ran = scratch.run(
      "cd out; python3 -Bc 'from reproduce import read_call\n"
      "for call in \"reduce_scatter 3001\", \"all_to_all 2\", \"all_gather 3001\": print(read_call(call + \" "
      "int8\", 3)[1])'");
  EXPECT_EQ(ran.out, "3000\n3\n3001\n") << ran.err;
}

// Without machine code for a GPU, the driver would have to be as new as nvcc to compile the PTX.
TEST_F(Replays, TheCudaRunnerHasMachineCodeForHopper) {
  if (!has("command -v culprit-runner-cuda")) GTEST_SKIP() << "needs the CUDA runner";
  for (const char* architecture : {"sm_80", "sm_90"})
    EXPECT_TRUE(
        has(fmt::format("grep -qa -- '-arch {} ' \"$(command -v culprit-runner-cuda)\"", architecture)))
        << architecture;
}

}  // namespace culprit
