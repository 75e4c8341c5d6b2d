#include <chrono>
#include <cstdio>
#include <cstring>
#include <map>
#include <set>
#include <thread>
#include <utility>

#include "tests/simulated_gpu/machine.h"

namespace simulated {
namespace {

struct Allocation {
  std::size_t size;
  int gpu;
};

std::map<const char*, Allocation, std::greater<>> allocations;
std::set<std::pair<int, int>> peers;
int selected = 0;
cudaError_t sticky = cudaSuccess;

std::vector<int> visible() {
  std::vector<int> gpus;
  std::istringstream list(variable("CUDA_VISIBLE_DEVICES", "0,1,2,3,4,5,6,7,8,9"));
  for (std::string gpu; std::getline(list, gpu, ',') && std::stoi(gpu) < gpu_count();)
    gpus.push_back(std::stoi(gpu));
  return gpus;
}

int driver_version() { return std::stoi(variable("SIMULATED_DRIVER", std::to_string(CUDART_VERSION))); }

std::size_t free_bytes() {
  std::size_t free = std::stoul(variable("SIMULATED_MIB", "8192")) << 20U;
  for (const auto& [start, allocation] : allocations)
    free -= allocation.gpu == current_gpu() ? allocation.size : 0;
  return free;
}

}  // namespace

int current_gpu() { return visible().at(selected); }

int owner_of(const void* address) {
  const auto* byte = static_cast<const char*>(address);
  const auto found = allocations.lower_bound(byte);
  return found != allocations.end() && byte < found->first + found->second.size ? found->second.gpu : -1;
}

bool may_write_to(int gpu) { return gpu == current_gpu() || peers.contains({current_gpu(), gpu}); }

void fail(cudaError_t error) { sticky = error; }

}  // namespace simulated

using namespace simulated;

const char* cudaGetErrorString(cudaError_t error) {
  switch (error) {
    case cudaErrorInsufficientDriver: return "CUDA driver version is insufficient for CUDA runtime version";
    case cudaErrorNoDevice: return "no CUDA-capable device is detected";
    case cudaErrorDevicesUnavailable: return "CUDA-capable device(s) is/are busy or unavailable";
    case cudaErrorIllegalAddress: return "an illegal memory access was encountered";
    case cudaErrorECCUncorrectable: return "uncorrectable ECC error encountered";
    case cudaErrorSystemDriverMismatch:
      return "system has unsupported display driver / cuda driver combination";
    default: return "invalid argument";
  }
}

cudaError_t cudaDriverGetVersion(int* driverVersion) {
  *driverVersion = driver_version();
  return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int* count) {
  if (driver_version() / 1000 < CUDART_VERSION / 1000) return cudaErrorInsufficientDriver;
  if (has("driver-mismatch")) return cudaErrorSystemDriverMismatch;
  *count = static_cast<int>(visible().size());
  return *count > 0 ? cudaSuccess : cudaErrorNoDevice;
}

cudaError_t cudaDeviceGetPCIBusId(char* pciBusId, int len, int device) {
  std::snprintf(pciBusId, len, "%s", bus_of(visible().at(device)).c_str());
  return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attr, int /*device*/) {
  *value = attr == cudaDevAttrComputeCapabilityMajor ? 9
           : attr == cudaDevAttrMultiProcessorCount  ? 1
           : attr == cudaDevAttrPageableMemoryAccess ? static_cast<int>(has("hmm"))
           : attr == cudaDevAttrComputeMode ? (has("exclusive") ? cudaComputeModeExclusiveProcess : 0)
                                            : 0;
  return cudaSuccess;
}

cudaError_t cudaSetDevice(int device) {
  if (has("exclusive") || has("needs-reset", visible().at(device))) return cudaErrorDevicesUnavailable;
  selected = device;
  return cudaSuccess;
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  *free = *total = free_bytes();
  return cudaSuccess;
}

cudaError_t cudaMalloc(void** devPtr, size_t size) {
  if (size > free_bytes()) return cudaErrorMemoryAllocation;
  *devPtr = std::calloc(size, 1);
  allocations[static_cast<char*>(*devPtr)] = {size, current_gpu()};
  return cudaSuccess;
}

cudaError_t cudaFree(void* devPtr) {
  allocations.erase(static_cast<char*>(devPtr));
  std::free(devPtr);
  return cudaSuccess;
}

cudaError_t cudaMemcpy(void* dst, const void* src, size_t count, cudaMemcpyKind /*kind*/) {
  // Once while the large buffer is filled, and once while it is checked.
  static std::set<bool> waited;
  if (has("slow-copy") && count > 100'000 && waited.insert(owner_of(dst) < 0).second)
    std::this_thread::sleep_for(std::chrono::seconds(4));
  std::memcpy(dst, src, count);
  return sticky;
}

cudaError_t cudaMemcpyPeer(void* dst, int dstDevice, const void* src, int srcDevice, size_t count) {
  if (srcDevice != dstDevice && has("peer-copy-hangs")) std::this_thread::sleep_for(std::chrono::hours(1));
  std::memcpy(dst, src, count);
  return cudaSuccess;
}

cudaError_t cudaDeviceCanAccessPeer(int* canAccessPeer, int /*device*/, int /*peerDevice*/) {
  *canAccessPeer = has("no-peers") ? 0 : 1;
  return cudaSuccess;
}

cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int /*flags*/) {
  return peers.emplace(current_gpu(), visible().at(peerDevice)).second ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t cudaDeviceDisablePeerAccess(int peerDevice) {
  return peers.erase({current_gpu(), visible().at(peerDevice)}) > 0 ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t cudaStreamCreate(cudaStream_t* /*pStream*/) { return cudaSuccess; }
cudaError_t cudaStreamQuery(cudaStream_t /*stream*/) { return sticky; }
cudaError_t cudaGetLastError() { return sticky; }
cudaError_t cudaDeviceSynchronize() { return sticky; }
