#include <cuda_fp16.h>
#include <mma.h>

#include "replay/runner/cuda/launches.h"

namespace culprit::runner {
namespace {

constexpr int kThreads = 512;
constexpr int kBlocks = 1024;
constexpr int kWarp = 32;

template <class Index>
__global__ void adam_kernel(AdamTensors tensors, std::int64_t elements, std::int64_t chunk) {
  adam_chunk<Index>(tensors, elements, chunk, threadIdx.x, blockDim.x);
}

__global__ void norm_kernel(const float* gradient, int* flag) {
  if (!isfinite(*gradient * *gradient)) *flag = 1;
}

__global__ void fill_kernel(std::uint64_t* words, std::size_t count, Pattern pattern) {
  for (std::size_t index = blockIdx.x * kThreads + threadIdx.x; index < count; index += kBlocks * kThreads)
    words[index] = pattern.at(index);
}

__global__ void compare_kernel(const std::uint64_t* words, std::size_t count, Pattern pattern,
                               unsigned long long* wrong) {
  unsigned long long found = 0;
  for (std::size_t index = blockIdx.x * kThreads + threadIdx.x; index < count; index += kBlocks * kThreads)
    found += words[index] != pattern.at(index);
  if (found != 0) atomicAdd(wrong, found);
}

struct Tile {
  int row;
  int column;
};

__device__ Tile tile_of_block(int side, int turn) {
  const int tile = (blockIdx.x + turn) % gridDim.x;
  return {tile / (side / kTile) * kTile, tile % (side / kTile) * kTile};
}

__global__ void plain_product_kernel(Product product, int turn) {
  const Tile tile = tile_of_block(product.side, turn);
  const int row = tile.row + threadIdx.y;
  const int column = tile.column + threadIdx.x;
  product.result[row * product.side + column] = product.element(row, column);
}

// One warp makes one tile. GPUs before Volta have no tensor cores, and are not given this kernel.
__global__ void tensor_product_kernel([[maybe_unused]] Product product, [[maybe_unused]] int turn) {
#if __CUDA_ARCH__ >= 700
  namespace wmma = nvcuda::wmma;
  const int side = product.side;
  const Tile tile = tile_of_block(side, turn);
  wmma::fragment<wmma::matrix_a, kTile, kTile, kTile, __half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, kTile, kTile, kTile, __half, wmma::row_major> right;
  wmma::fragment<wmma::accumulator, kTile, kTile, kTile, float> sum;
  wmma::fill_fragment(sum, 0.0F);
  for (int inner = 0; inner < side; inner += kTile) {
    wmma::load_matrix_sync(left, reinterpret_cast<const __half*>(product.left) + tile.row * side + inner,
                           side);
    wmma::load_matrix_sync(right, reinterpret_cast<const __half*>(product.right) + inner * side + tile.column,
                           side);
    wmma::mma_sync(sum, left, right, sum);
  }
  wmma::store_matrix_sync(product.result + tile.row * side + tile.column, sum, side, wmma::mem_row_major);
#endif
}

}  // namespace

void launch_adam(AdamTensors tensors, std::int64_t elements, std::int64_t chunk, int index_bits) {
  const auto kernel = index_bits == 32 ? adam_kernel<std::int32_t> : adam_kernel<std::int64_t>;
  kernel<<<1, kThreads>>>(tensors, elements, chunk);
}

void launch_norm(const float* gradient, int* flag) { norm_kernel<<<1, 1>>>(gradient, flag); }

void launch_fill(std::uint64_t* words, std::size_t count, Pattern pattern) {
  fill_kernel<<<kBlocks, kThreads>>>(words, count, pattern);
}

void launch_compare(const std::uint64_t* words, std::size_t count, Pattern pattern,
                    unsigned long long* wrong) {
  compare_kernel<<<kBlocks, kThreads>>>(words, count, pattern, wrong);
}

void launch_product(Product product, Cores cores, int turn) {
  const int tiles = (product.side / kTile) * (product.side / kTile);
  if (cores == Cores::tensor) {
    tensor_product_kernel<<<tiles, kWarp>>>(product, turn);
  } else {
    plain_product_kernel<<<tiles, dim3(kTile, kTile)>>>(product, turn);
  }
}

}  // namespace culprit::runner
