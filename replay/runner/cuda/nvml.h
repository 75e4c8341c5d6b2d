// NVML comes with the driver, so it is loaded when first asked. It answers without a context on the GPU.
// A GPU is named by its PCI address.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace culprit::runner::nvml {

/// Throws, in NCCL's words, if NVML does not start or cannot reach one of its GPUs.
void check_start();

/// The GPUs that the driver has, whatever CUDA_VISIBLE_DEVICES says. 0 if NVML does not start.
int count_gpus();

/// False if any process computes on it, and also if NVML cannot tell.
bool is_idle(const std::string& bus);

int count_active_nvlinks(const std::string& bus);

/// What a GPU does not count is left empty.
struct MemoryCounters {
  std::optional<std::uint64_t> uncorrected;  // since the driver was loaded
  std::optional<std::uint64_t> uncorrected_ever;
  std::optional<unsigned> remapped_rows;
  bool repair_pending = false;  // Bad rows or pages stay in use until the next reset.
  bool repair_failed = false;
};
MemoryCounters read_memory_counters(const std::string& bus);

}  // namespace culprit::runner::nvml
