// The only environment variables that are kept. docs/privacy.md lists them, and a test compares the two.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace culprit {

// clang-format off
inline constexpr auto kTuningSettings = std::to_array<std::string_view>({
    "GLOO_SOCKET_IFNAME", "NCCL_ALGO", "NCCL_BUFFSIZE", "NCCL_COLLNET_ENABLE", "NCCL_CROSS_NIC",
    "NCCL_CUMEM_ENABLE", "NCCL_CUMEM_HOST_ENABLE", "NCCL_IBEXT_DISABLE", "NCCL_IB_ADAPTIVE_ROUTING",
    "NCCL_IB_DISABLE", "NCCL_IB_GID_INDEX", "NCCL_IB_HCA", "NCCL_IB_QPS_PER_CONNECTION",
    "NCCL_IB_RETRY_CNT", "NCCL_IB_SL", "NCCL_IB_TC", "NCCL_IB_TIMEOUT", "NCCL_MAX_NCHANNELS",
    "NCCL_MIN_NCHANNELS", "NCCL_MNNVL_ENABLE", "NCCL_NET", "NCCL_NET_GDR_LEVEL", "NCCL_NET_GDR_READ",
    "NCCL_NSOCKS_PERTHREAD", "NCCL_NVLS_ENABLE", "NCCL_P2P_DISABLE", "NCCL_P2P_LEVEL", "NCCL_PROTO",
    "NCCL_PXN_DISABLE", "NCCL_SHM_DISABLE", "NCCL_SOCKET_FAMILY", "NCCL_SOCKET_IFNAME",
    "NCCL_SOCKET_NTHREADS"});

inline constexpr auto kProcessVariables = std::to_array<std::string_view>({
    "RANK", "LOCAL_RANK", "GROUP_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE",
    "SLURM_PROCID", "SLURM_LOCALID", "SLURM_NTASKS", "SLURM_JOB_ID", "SLURMD_NODENAME",
    "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK", "PMI_RANK", "PMI_SIZE",
    "CUDA_VISIBLE_DEVICES", "CUDA_LAUNCH_BLOCKING", "NCCL_DEBUG", "NCCL_DEBUG_SUBSYS",
    "TORCH_NCCL_ASYNC_ERROR_HANDLING", "TORCH_NCCL_BLOCKING_WAIT"});

inline constexpr auto kPodVariables = std::to_array<std::string_view>({
    "NODE_RANK", "JOB_COMPLETION_INDEX", "MASTER_ADDR", "PET_MASTER_ADDR", "PET_NODE_RANK", "PET_NNODES",
    "PET_NPROC_PER_NODE", "PET_RDZV_BACKEND", "PET_RDZV_ENDPOINT"});
// clang-format on

/// Whether this variable only tunes NCCL or Gloo. The list holds no path, plugin or secret, so such a
/// setting may be shown from a core and applied in a replay.
constexpr bool is_tuning_setting(std::string_view name) {
  return std::ranges::count(kTuningSettings, name) > 0;
}

/// Whether a variable tells of ranks or of NCCL, and can hold no secret.
constexpr bool is_kept_for_process(std::string_view name) {
  return is_tuning_setting(name) || std::ranges::count(kProcessVariables, name) > 0;
}

/// A pod's ranks follow from what its launcher is told, so those variables are kept too.
constexpr bool is_kept_for_pod(std::string_view name) {
  return is_kept_for_process(name) || std::ranges::count(kPodVariables, name) > 0;
}

/// Whether a value is short, and safe in a plan file and between a shell's single quotes. No path is.
constexpr bool is_plain_value(std::string_view value) {
  constexpr std::string_view kAllowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_,.:^=+- ";
  return !value.empty() && value.size() <= 300 && value.find_first_not_of(kAllowed) == std::string_view::npos;
}

}  // namespace culprit
