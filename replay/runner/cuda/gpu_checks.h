// The experiments that test this host's GPUs for the fault that a verdict names. Each throws if it finds it.
#pragma once

#include <functional>

#include "replay/runner/cuda/device.h"
#include "replay/runner/kernels.h"

namespace culprit::runner {

void check_peer_copies(const Arm& arm);
void check_memory(const Arm& arm);
void check_products(const Arm& arm);
void check_driver(const Arm& arm);

/// Gives each GPU a step of its own, and goes on after one that fails, so that all faulty ones are named.
void test_each(const std::vector<Gpu>& gpus, const Arm& arm, const std::function<void(const Gpu&)>& test);

/// These two run on the current device, wherever the buffer is.
void write_pattern(const DeviceBuffer& buffer, Pattern pattern);
std::uint64_t count_wrong_words(const DeviceBuffer& buffer, Pattern pattern);

/// For a control: a fault that the test must find.
void flip_one_bit(const DeviceBuffer& buffer);

}  // namespace culprit::runner
