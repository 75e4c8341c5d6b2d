#include "parsers/core/environment.h"

#include "model/settings.h"

namespace culprit {

std::vector<std::string> read_environ(const ProcessImage& image, const Modules& modules) {
  constexpr std::uint64_t kMostVariables = 20'000;
  constexpr std::size_t kLongestEntry = 1024;
  std::vector<std::string> entries;
  for (const Module* module : {modules.executable(), modules.libc()}) {
    if (module == nullptr) continue;
    for (const auto& [name, address] : modules.symbols(*module, {"__environ", "environ"})) {
      const auto list = image.word(address);
      for (std::uint64_t index = 0; index < kMostVariables && image.word(list + 8 * index) != 0; ++index)
        entries.push_back(image.c_string(image.word(list + 8 * index), kLongestEntry));
      if (!entries.empty()) return entries;
    }
  }
  return entries;
}

bool is_harmless_variable(std::string_view name) {
  // clang-format off
  return is_tuning_setting(name) || is_any(name, {
      "RANK", "LOCAL_RANK", "GROUP_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE",
      "SLURM_PROCID", "SLURM_LOCALID", "SLURM_NTASKS", "SLURM_JOB_ID", "SLURMD_NODENAME",
      "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK", "PMI_RANK", "PMI_SIZE",
      "CUDA_VISIBLE_DEVICES", "CUDA_LAUNCH_BLOCKING", "NCCL_DEBUG", "NCCL_DEBUG_SUBSYS",
      "TORCH_NCCL_ASYNC_ERROR_HANDLING", "TORCH_NCCL_BLOCKING_WAIT"});
  // clang-format on
}

}  // namespace culprit
