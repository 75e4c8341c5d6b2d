#include "model/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace culprit {

void for_each_in_parallel(std::size_t count, std::size_t most_at_once,
                          const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopped = false;
  std::exception_ptr failure;
  const auto loop = [&] {
    try {
      for (std::size_t at = next++; at < count && !stopped; at = next++) work(at);
    } catch (...) {
      if (!stopped.exchange(true)) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min(count, most_at_once)) helpers.emplace_back(loop);
    loop();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace culprit
