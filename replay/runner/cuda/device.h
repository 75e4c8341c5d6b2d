// The GPUs of this host, and memory on them. Every CUDA call is checked.
#pragma once

#include <cuda_runtime_api.h>

#include <string>
#include <vector>

#include "replay/runner/arm.h"

namespace culprit::runner {

/// Worded as PyTorch words it, so that the same rules read both.
struct CudaError : std::runtime_error {
  CudaError(cudaError_t code, const char* call);
  cudaError_t status;
};

/// Throws CudaError.
void check(cudaError_t status, const char* call);

/// Waits for the kernel that was just launched, and throws if it failed.
void finish_kernel();

struct Gpu {
  int index = 0;
  std::string bus;    // "0000:1b:00.0"
  bool free = false;  // NVML shows no other process on it.

  [[nodiscard]] std::string name() const { return "GPU " + bus; }
  [[nodiscard]] int attribute(cudaDeviceAttr which) const;

  /// Makes it the current device, with a context.
  void select() const;
};

/// Empty if CUDA does not start. It makes no context.
std::vector<Gpu> visible_gpus();

/// The free ones, or with `force` all.
std::vector<Gpu> usable_gpus(bool force);

/// The same, but throws Unavailable if there are fewer than `least`.
std::vector<Gpu> require_gpus(std::size_t least, bool force);

/// Of the current device.
std::size_t free_gpu_memory();

/// Memory on the current device.
class DeviceBuffer {
 public:
  /// Throws Unavailable if there is too little.
  explicit DeviceBuffer(std::size_t size);
  DeviceBuffer(const void* from, std::size_t size);
  DeviceBuffer(const DeviceBuffer&) = delete;
  DeviceBuffer& operator=(const DeviceBuffer&) = delete;
  ~DeviceBuffer();

  void copy_to(void* to) const;

  [[nodiscard]] std::size_t size() const { return size_; }
  template <class T = char>
  [[nodiscard]] T* as() const {
    return static_cast<T*>(data_);
  }

 private:
  void* data_ = nullptr;
  std::size_t size_;
};

/// Between any two places in host or device memory.
void copy_bytes(void* to, const void* from, std::size_t size);

}  // namespace culprit::runner
