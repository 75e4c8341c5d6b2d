#include "replay/runner/watchdog.h"

#include <mutex>
#include <thread>

namespace culprit::runner {
namespace {

using Clock = std::chrono::steady_clock;

struct {
  std::mutex mutex;
  std::string name;
  std::chrono::seconds limit{};
  Clock::time_point deadline = Clock::time_point::max();
} current_step;

}  // namespace

void begin_step(std::string name, std::chrono::seconds limit) {
  const std::scoped_lock lock(current_step.mutex);
  current_step.name = std::move(name);
  current_step.limit = limit;
  current_step.deadline = Clock::now() + limit;
}

std::chrono::milliseconds time_left_in_step() {
  const std::scoped_lock lock(current_step.mutex);
  return std::chrono::duration_cast<std::chrono::milliseconds>(current_step.deadline - Clock::now());
}

std::string await_overrun() {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
    const std::scoped_lock lock(current_step.mutex);
    if (Clock::now() >= current_step.deadline)
      return current_step.name + " did not finish within " + std::to_string(current_step.limit.count()) +
             " s";
  }
}

}  // namespace culprit::runner
