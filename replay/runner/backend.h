#pragma once

#include <memory>
#include <optional>
#include <span>

#include "replay/runner/arm.h"
#include "replay/runner/call.h"

namespace culprit::runner {

/// What differs between the CUDA runner and the CPU runner.
class Backend {
 public:
  virtual ~Backend() = default;

  /// Says how many GPUs are visible and how many are free, and how much memory the first usable one has.
  virtual void probe(bool force) = 0;

  /// Takes a device for this rank, and gives its name. With too few GPUs, the ranks share one.
  /// Throws Unavailable.
  virtual std::string take_device(const Arm& arm) = 0;

  /// The same, but only if every rank gets a GPU of its own.
  virtual std::optional<std::string> take_own_gpu(const Arm& arm) = 0;

  /// Memory on the device, which lasts until the process ends. Only copy() and run() may touch it.
  virtual std::span<char> allocate(std::size_t size) = 0;
  virtual void copy(char* to, const char* from, std::size_t size) = 0;

  virtual void join(const Arm& arm) = 0;
  virtual void run(const Collective& call, std::span<const char> input, std::span<char> output) = 0;

  /// One Adam step on one chunk of a tensor of `elements`. `window`, in host memory, holds that chunk of
  /// its four arrays.
  virtual void adam_step(std::span<float> window, std::int64_t elements, std::int64_t chunk,
                         int index_bits) = 0;

  /// A norm of a gradient that is not finite, which sets a flag. Gives the flag.
  virtual int norm_with_flag(bool flag_on_host) = 0;

  /// Runs one of the experiments that test this host's GPUs themselves.
  virtual void check_gpus(const Arm& arm) = 0;
};

/// Each runner links its own.
std::unique_ptr<Backend> make_backend();

}  // namespace culprit::runner
