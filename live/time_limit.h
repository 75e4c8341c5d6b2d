// Anything about a hung job may hang too: its files, its memory map, its GPUs.
#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <thread>

namespace culprit {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

/// Runs `work` in a thread that nobody has to wait for, so it must own all that it uses.
template <class Work>
auto start_detached(Work work) {
  std::packaged_task<decltype(work())()> task(std::move(work));
  auto result = task.get_future();
  std::thread(std::move(task)).detach();
  return result;
}

/// Nothing if the time runs out.
template <class Result>
std::optional<Result> result_by(Clock::time_point deadline, std::future<Result>& result) {
  return result.wait_until(deadline) == std::future_status::ready ? std::optional(result.get())
                                                                  : std::nullopt;
}

auto within(Milliseconds limit, auto work) {
  auto result = start_detached(std::move(work));
  return result_by(Clock::now() + limit, result);
}

inline std::int64_t ms_since(Clock::time_point start, Clock::time_point now = Clock::now()) {
  return std::chrono::duration_cast<Milliseconds>(now - start).count();
}

}  // namespace culprit
