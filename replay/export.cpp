#include "replay/export.h"

#include <fmt/format.h>

#include "replay/plan.h"
#include "replay/runner/call.h"

namespace culprit {
namespace {

// nccl-tests counts the bytes of the larger buffer.
std::string nccl_tests_command(const Plan& plan) {
  const Parameter* planned = find_parameter(plan, "call");
  const auto call = runner::parse_collective(planned != nullptr && !planned->value.starts_with("barrier")
                                                 ? planned->value
                                                 : "all_reduce 256 float32");
  const auto ranks = static_cast<std::size_t>(plan.ranks);
  const auto bytes = std::max(call.inputs(ranks), call.outputs(ranks)) * call.type.size;
  const std::string_view type = call.type.name;
  std::string settings;
  for (const auto& [key, value, origin] : plan.parameters) {
    if (key.starts_with("setting.")) settings += fmt::format(" -x '{}={}'", after(key, "."), value);
  }
  return fmt::format("mpirun -n {} -x NCCL_DEBUG=INFO{} {}_perf -b {} -e {} -d {} -g 1 -c 1", plan.ranks,
                     settings, call.op == runner::Op::all_to_all ? "alltoall" : call.name, bytes, bytes,
                     type == "float32"   ? "float"
                     : type == "float16" ? "half"
                     : type == "float64" ? "double"
                                         : type);
}

// For an experiment that has no script, a common tool that looks at the same thing.
std::string_view tool_for(std::string_view experiment) {
  if (experiment == "shm") return "df -h /dev/shm";
  if (experiment == "locked-memory") return "ulimit -l";
  if (experiment == "open-files") return "ulimit -n";
  if (experiment == "peer-copy") return "nvidia-smi topo -p2p w";
  return experiment == "gpu-memory" ? "nvidia-smi -q -d ECC,ROW_REMAPPER" : "dcgmi diag -r 3";
}

std::string command_for(const Plan& plan, const ArmPlan& arm) {
  if (script_for(plan).empty())
    return fmt::format("culprit-runner-cuda plan.txt {} \"$(mktemp -d)\"", arm.name);
  return fmt::format("{} reproduce.py plan.txt {}",
                     plan.subject == Subject::collective
                         ? fmt::format("torchrun --nproc_per_node {}", plan.ranks)
                         : "python",
                     arm.name);
}

std::string instructions(const Plan& plan) {
  std::string out = fmt::format(
      "# Reproducer: {}\n\n`plan.txt` marks each parameter as read from the job's output, given by the user, "
      "or assumed.\n",
      plan.experiment);
  for (const ArmPlan& arm : plan.arms)
    out += fmt::format("\nThe {} arm ({}):\n\n    {}\n", arm.name, arm.purpose, command_for(plan, arm));
  if (script_for(plan).empty())
    return out + fmt::format("\nWithout culprit, run this where the job ran:\n\n    {}\n",
                             tool_for(plan.experiment));
  if (plan.subject != Subject::collective) return out;
  out +=
      "\nWithout GPUs, add `--backend gloo`. The interface experiment needs torchrun's options for several "
      "nodes.\n";
  return out + fmt::format("\nThe same collective, issued alike by all ranks, with nccl-tests:\n\n    {}\n",
                           nccl_tests_command(plan));
}

}  // namespace

std::map<std::string, std::string> reproducer_files(const Plan& plan) {
  std::map<std::string, std::string> files{{"plan.txt", to_plan_file(plan)},
                                           {"README.md", instructions(plan)}};
  if (const auto script = script_for(plan); !script.empty()) files.emplace("reproduce.py", script);
  return files;
}

}  // namespace culprit
