#include "tests/simulated_gpu/machine.h"

using namespace simulated;

namespace {

constexpr int kNotSupported = 3;
constexpr int kInsufficientSize = 7;
constexpr int kGpuIsLost = 15;

// A handle points at the number of its GPU.
constexpr int kGpus[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

}  // namespace

extern "C" {

int nvmlInit_v2() { return 0; }

const char* nvmlErrorString(int status) { return status == kGpuIsLost ? "GPU is lost" : "Unknown Error"; }

int nvmlDeviceGetCount_v2(unsigned* count) {
  *count = gpu_count();
  return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, const int** gpu) {
  *gpu = &kGpus[index];
  return has("lost", **gpu) ? kGpuIsLost : 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* bus, const int** gpu) {
  *gpu = &kGpus[bus[6] - '0'];
  return 0;
}

int nvmlDeviceGetComputeRunningProcesses_v2(const int* gpu, unsigned* count, void* /*processes*/) {
  *count = has("busy", *gpu) ? 1 : 0;
  return *count > 0 ? kInsufficientSize : 0;
}

int nvmlDeviceGetNvLinkState(const int* /*gpu*/, unsigned link, int* active) {
  *active = 1;
  return has("nvlink") && link < 18 ? 0 : kNotSupported;
}

int nvmlDeviceGetTotalEccErrors(const int* gpu, int /*kind*/, int is_aggregate, unsigned long long* count) {
  *count = has("ecc-counted", *gpu) || (is_aggregate != 0 && has("ecc-long-ago", *gpu)) ? 2 : 0;
  return 0;
}

int nvmlDeviceGetRemappedRows(const int* gpu, unsigned* corrected, unsigned* uncorrected, unsigned* pending,
                              unsigned* failed) {
  *corrected = *failed = 0;
  *pending = has("needs-reset", *gpu) ? 1 : 0;
  *uncorrected = has("ecc-long-ago", *gpu) ? 1 : *pending;
  return 0;
}
}
