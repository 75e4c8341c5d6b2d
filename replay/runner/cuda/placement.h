#pragma once

#include <optional>

#include "replay/runner/cuda/device.h"

namespace culprit::runner {

struct Placement {
  std::optional<Gpu> gpu;  // empty if any rank has none
  bool shared = false;     // Two ranks have the same one.
  bool one_host = true;
};

/// Agrees with the other ranks on a GPU for each: the plan's, or else that of the local rank. Where there
/// are too few, all ranks of a host get its first. No context is made yet, so none looks busy to another.
Placement place_ranks(const Arm& arm);

/// Sets NCCL up to accept ranks that share a GPU. They then talk over sockets.
void let_ranks_share(const Arm& arm, const Placement& placement);

}  // namespace culprit::runner
