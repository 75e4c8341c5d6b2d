#include "live/pause.h"

#include <elf.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>

#include <csignal>

#include "live/time_limit.h"

namespace culprit {
namespace {

// Gives the signal that the thread was about to receive, or 0. WNOWAIT leaves that signal with the kernel,
// which delivers it if this process dies.
std::optional<int> wait_for_stop(int thread, Clock::time_point& last_seen_running) {
  for (const auto start = Clock::now(); ms_since(start) < 300;) {
    const auto now = Clock::now();
    siginfo_t info{};
    if (waitid(P_PID, thread, &info, WSTOPPED | WEXITED | WNOHANG | WNOWAIT | __WALL) != 0) break;
    if (info.si_pid != 0 && info.si_code != CLD_TRAPPED) break;
    if (info.si_pid != 0) return info.si_status >> 8 == PTRACE_EVENT_STOP ? 0 : info.si_status;
    last_seen_running = now;
    std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::int64_t> while_paused(int thread, bool is_arm,
                                         const std::function<void(const ThreadState&)>& copy) {
  std::optional<std::int64_t> paused_us;
  // A thread that never stops, as in state D, cannot be detached. The end of its tracer frees it.
  std::thread([&] {
    setpriority(PRIO_PROCESS, 0, -20);  // Only of this thread, and only where that is allowed.
    auto start = Clock::now();
    if (ptrace(PTRACE_SEIZE, thread, nullptr, nullptr) != 0 ||
        ptrace(PTRACE_INTERRUPT, thread, nullptr, nullptr) != 0)
      return;
    const auto signal = wait_for_stop(thread, start);
    if (!signal) return;
    std::string registers(512, '\0');
    iovec room{registers.data(), registers.size()};
    const bool has_registers = ptrace(PTRACE_GETREGSET, thread, long{NT_PRSTATUS}, &room) == 0;
    if (has_registers) copy(ThreadState::from_registers(thread, registers, is_arm));
    const auto end = Clock::now();
    ptrace(PTRACE_DETACH, thread, nullptr, long{*signal});
    if (has_registers) paused_us = std::chrono::duration_cast<std::chrono::microseconds>(end - start).count();
  }).join();
  return paused_us;
}

}  // namespace culprit
