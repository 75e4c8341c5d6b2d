#include "replay/runner/cuda/device.h"

#include <algorithm>
#include <array>

#include "model/strings.h"
#include "replay/runner/cuda/nvml.h"
#include "replay/runner/output.h"

namespace culprit::runner {

CudaError::CudaError(cudaError_t code, const char* call)
    : runtime_error(std::string("CUDA error: ") + cudaGetErrorString(code) + " (" + call + ")"),
      status(code) {}

void check(cudaError_t status, const char* call) {
  if (status != cudaSuccess) throw CudaError(status, call);
}

void finish_kernel() {
  check(cudaGetLastError(), "kernel launch");
  check(cudaDeviceSynchronize(), "cudaDeviceSynchronize");
}

int Gpu::attribute(cudaDeviceAttr which) const {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, which, index), "cudaDeviceGetAttribute");
  return value;
}

// From CUDA 12 on, this call makes the context too.
void Gpu::select() const { check(cudaSetDevice(index), "cudaSetDevice"); }

std::vector<Gpu> visible_gpus() {
  int count = 0;
  if (cudaGetDeviceCount(&count) != cudaSuccess) return {};
  std::vector<Gpu> gpus;
  for (int index = 0; index < count; ++index) {
    std::array<char, 32> bus{};
    check(cudaDeviceGetPCIBusId(bus.data(), bus.size(), index), "cudaDeviceGetPCIBusId");
    std::ranges::transform(bus, bus.begin(), to_lower);
    gpus.push_back({index, bus.data(), nvml::is_idle(bus.data())});
  }
  return gpus;
}

std::vector<Gpu> usable_gpus(bool force) {
  auto gpus = visible_gpus();
  std::erase_if(gpus, [&](const Gpu& gpu) { return !gpu.free && !force; });
  return gpus;
}

std::vector<Gpu> require_gpus(std::size_t least, bool force) {
  auto gpus = usable_gpus(force);
  if (gpus.size() < least)
    throw Unavailable("needs " + std::to_string(least) + (least == 1 ? " GPU" : " GPUs") + ", found " +
                      std::to_string(gpus.size()) + " free on " + host_name());
  return gpus;
}

std::size_t free_gpu_memory() {
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "cudaMemGetInfo");
  return free;
}

DeviceBuffer::DeviceBuffer(std::size_t size) : size_(size) {
  const cudaError_t status = cudaMalloc(&data_, std::max(size, std::size_t{1}));
  if (status == cudaErrorMemoryAllocation)
    throw Unavailable("needs " + describe_bytes(size) + " more of GPU memory");
  check(status, "cudaMalloc");
}

DeviceBuffer::DeviceBuffer(const void* from, std::size_t size) : DeviceBuffer(size) {
  copy_bytes(data_, from, size);
}

// cudaFree waits for all kernels, which after a failure may never end.
DeviceBuffer::~DeviceBuffer() {
  if (std::uncaught_exceptions() == 0) cudaFree(data_);
}

void DeviceBuffer::copy_to(void* to) const { copy_bytes(to, data_, size_); }

void copy_bytes(void* to, const void* from, std::size_t size) {
  check(cudaMemcpy(to, from, size, cudaMemcpyDefault), "cudaMemcpy");
}

}  // namespace culprit::runner
