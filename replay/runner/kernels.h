// The kernels' arithmetic, written once for the GPU and the host.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>

#ifdef __CUDACC__
#define CULPRIT_KERNEL_BODY __host__ __device__
#else
#define CULPRIT_KERNEL_BODY
#endif

namespace culprit::runner {

inline constexpr int kChunk = 65536;

/// Each points at element 0 of a tensor, of which only one chunk need exist.
struct AdamTensors {
  float* parameter;
  float* gradient;
  float* mean;
  float* variance;
};

/// Like the fused optimizers, it gives each block one chunk of a tensor, and finds the chunk by multiplying
/// in the type `Index`.
template <class Index>
CULPRIT_KERNEL_BODY void adam_chunk(AdamTensors tensors, std::int64_t elements, std::int64_t chunk,
                                    int thread, int threads) {
  // Unsigned arithmetic wraps as the hardware does, without undefined behaviour.
  using Bits = std::make_unsigned_t<Index>;
  const auto offset = static_cast<Index>(static_cast<Bits>(chunk) * Bits{kChunk});
  const auto left = static_cast<Index>(static_cast<Bits>(elements) - static_cast<Bits>(offset));
  for (int index = thread; index < left && index < kChunk; index += threads) {
    const std::int64_t at = std::int64_t{offset} + index;
    const float gradient = tensors.gradient[at];
    const float mean = tensors.mean[at] = 0.9F * tensors.mean[at] + 0.1F * gradient;
    const float variance = tensors.variance[at] =
        0.999F * tensors.variance[at] + 0.001F * gradient * gradient;
    tensors.parameter[at] -= 0.01F * mean / (sqrtf(variance) + 1e-8F);
  }
}

/// The tensors of which `window` holds chunk number `chunk`: four chunks, one after another.
inline AdamTensors tensors_around(float* window, std::int64_t chunk) {
  const auto start = [&](std::uintptr_t tensor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): element 0 lies outside any allocation
    return reinterpret_cast<float*>(reinterpret_cast<std::uintptr_t>(window) +
                                    (tensor - static_cast<std::uintptr_t>(chunk)) * kChunk * sizeof(float));
  };
  return {start(0), start(1), start(2), start(3)};
}

/// What to write to memory and expect back.
struct Pattern {
  std::uint64_t bits = 0;
  bool varies = false;      // Each word differs, which shows two addresses that lead to one cell.
  std::uint64_t first = 0;  // the number of the first word

  [[nodiscard]] CULPRIT_KERNEL_BODY std::uint64_t at(std::uint64_t index) const {
    const std::uint64_t spread = (first + index + 1) * 0x9e3779b97f4a7c15;
    return varies ? bits ^ spread ^ (spread >> 31U) : bits;
  }
};

inline constexpr int kTile = 16;

/// Of two square matrices, stored by rows. Their elements are normal float16 numbers.
struct Product {
  const std::uint16_t* left;
  const std::uint16_t* right;
  float* result;
  int side;  // a multiple of kTile

  CULPRIT_KERNEL_BODY static float widen(std::uint32_t half) {
    // The exponent's bias goes from 15 to 127.
    const std::uint32_t bits = ((half & 0x8000U) << 16U) | (((half & 0x7fffU) << 13U) + (112U << 23U));
    float value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
  }

  [[nodiscard]] CULPRIT_KERNEL_BODY float element(int row, int column) const {
    float sum = 0;
    for (int inner = 0; inner < side; ++inner)
      sum += widen(left[row * side + inner]) * widen(right[inner * side + column]);
    return sum;
  }
};

}  // namespace culprit::runner
