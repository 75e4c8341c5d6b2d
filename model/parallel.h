#pragma once

#include <cstddef>
#include <functional>

namespace culprit {

/// Calls `work(index)` for each index below `count`, on at most `most_at_once` threads, of which the caller's
/// is one. The first exception stops the rest, and is thrown again.
void for_each_in_parallel(std::size_t count, std::size_t most_at_once,
                          const std::function<void(std::size_t)>& work);

}  // namespace culprit
