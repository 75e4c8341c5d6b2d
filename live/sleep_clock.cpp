#include "live/sleep_clock.h"

#include <fmt/format.h>
#include <sched.h>

#include <algorithm>
#include <thread>

namespace culprit {
namespace {

std::int64_t last_ran_ms(const std::string& task) {
  return static_cast<std::int64_t>(to_number(field_of(read_whole_file(task + "/sched"), "se.exec_start")));
}

}  // namespace

// Each CPU has a clock of its own, which stands still during interrupts. So the time now is read from a
// thread of ours on the same CPU.
std::int64_t asleep_for_ms(int pid, const TaskStat& thread) {
  const auto then = last_ran_ms(fmt::format("/proc/{}/task/{}", pid, thread.id));
  if (then == 0 || thread.state == 'R' || thread.processor < 0 || thread.processor >= CPU_SETSIZE) return 0;
  std::int64_t now = 0;
  std::thread([&] {
    cpu_set_t cpu{};
    CPU_SET(thread.processor, &cpu);
    if (sched_setaffinity(0, sizeof cpu, &cpu) == 0) now = last_ran_ms("/proc/thread-self");
  }).join();
  // A thread that has run since it was listed may have done so on another CPU.
  const auto again = read_stat(pid, thread.id);
  return again && again->processor == thread.processor ? std::max<std::int64_t>(now - then, 0) : 0;
}

}  // namespace culprit
