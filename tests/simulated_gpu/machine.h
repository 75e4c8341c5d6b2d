// A machine with GPUs, as far as the CUDA runner can tell. It tests the runner's reasoning, and shows nothing
// about real GPUs. The environment describes it:
//
//   SIMULATED_GPUS    how many (default 1); CUDA_VISIBLE_DEVICES chooses among them
//   SIMULATED_MIB     the free memory of each (default 8192)
//   SIMULATED_DRIVER  the CUDA release that the driver supports, as in 12020 (default: the runner's)
//   SIMULATED_TRAITS  words; those that concern one GPU apply to the last
//   SIMULATED_FOLDER  where ranks leave their messages
#pragma once

#include <cuda_runtime_api.h>

#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

namespace simulated {

inline std::string variable(const char* name, const std::string& otherwise = "") {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

inline int gpu_count() { return std::stoi(variable("SIMULATED_GPUS", "1")); }

inline bool has(const std::string& trait) {
  return (" " + variable("SIMULATED_TRAITS") + " ").find(" " + trait + " ") != std::string::npos;
}
inline bool has(const std::string& trait, int gpu) { return gpu == gpu_count() - 1 && has(trait); }

/// GPU 0 is at 0000:A0:00.0.
inline std::string bus_of(int gpu) { return "0000:A" + std::to_string(gpu) + ":00.0"; }

/// By its place in the machine, not among the visible ones.
int current_gpu();

/// The GPU that holds this address, or -1.
int owner_of(const void* address);

bool may_write_to(int gpu);

/// As after a fault in a kernel, every later wait gives this error.
void fail(cudaError_t error);

}  // namespace simulated
