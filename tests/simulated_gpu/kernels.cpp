// In the place of launches.cu.
#include <algorithm>

#include "replay/runner/cuda/launches.h"
#include "tests/simulated_gpu/machine.h"

namespace culprit::runner {

using namespace simulated;

void launch_adam(AdamTensors tensors, std::int64_t elements, std::int64_t chunk, int index_bits) {
  const std::int64_t offset = chunk * kChunk;
  const bool wraps = index_bits == 32 && static_cast<std::int32_t>(offset) != offset;
  if (wraps && static_cast<std::int32_t>(elements - offset) > 0) return fail(cudaErrorIllegalAddress);
  (index_bits == 32 ? adam_chunk<std::int32_t> : adam_chunk<std::int64_t>)(tensors, elements, chunk, 0, 1);
}

void launch_norm(const float* gradient, int* flag) {
  if (owner_of(flag) < 0) return fail(cudaErrorIllegalAddress);
  if (!std::isfinite(*gradient)) *flag = 1;
}

void launch_fill(std::uint64_t* words, std::size_t count, Pattern pattern) {
  const int owner = owner_of(words);
  if (!may_write_to(owner)) return fail(cudaErrorIllegalAddress);
  if (owner != current_gpu() && has("peer-writes-vanish")) return;
  for (std::size_t index = 0; index < count; ++index) words[index] = pattern.at(index);
  constexpr std::size_t kBadWord = 1'000'000;
  if (count > kBadWord && has("stuck-bit", owner)) words[kBadWord] |= 1U;
  if (count > kBadWord && has("ecc-error", owner)) fail(cudaErrorECCUncorrectable);
}

void launch_compare(const std::uint64_t* words, std::size_t count, Pattern pattern,
                    unsigned long long* wrong) {
  if (owner_of(words) != current_gpu()) return fail(cudaErrorIllegalAddress);
  if (has("blind-kernels")) return;
  for (std::size_t index = 0; index < count; ++index) *wrong += words[index] != pattern.at(index) ? 1 : 0;
}

void launch_product(Product product, Cores cores, int turn) {
  if (has("blind-kernels")) return;
  for (int row = 0; row < product.side; ++row) {
    for (int column = 0; column < product.side; ++column)
      product.result[row * product.side + column] = product.element(row, column);
  }
  if (cores == Cores::tensor && turn == 5 && has("wrong-product", current_gpu()))
    product.result[1] = std::nextafter(product.result[1], 0.0F);
}

}  // namespace culprit::runner
