// What kind of code a frame is in.
#pragma once

#include <span>

#include "model/facts.h"

namespace culprit {

/// The interpreter, or the C or C++ library.
bool is_runtime(const Frame& frame);

/// The user's program, not a library.
bool is_own(const Frame& frame);
/// Null if there is none.
const Frame* innermost_own(std::span<const Frame> frames);

/// Null without one.
const Frame* innermost_python(std::span<const Frame> frames);

/// A call that needs the other ranks.
bool is_collective(const Frame& frame);

/// Where torchrun waits for the other nodes. It polls, and so never stands still.
bool joins_rendezvous(const Frame& frame);

/// The loop of a Ray worker's main thread, and what Ray Train calls the user's function from.
bool serves_ray(const Frame& frame);
bool trains_for_ray(const Frame& frame);

/// Python code that only waits or polls on its caller's behalf. Its own loops are no progress.
bool only_waits(const Frame& frame);
/// Of `filelock`, or of the lock around PyTorch's extension builds. Both try again and again.
bool polls_for_lock(const Frame& frame);

}  // namespace culprit
