#include "live/blocker.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <linux/futex.h>
#include <sys/syscall.h>

#include <algorithm>
#include <ctime>

#include "live/tcp_sockets.h"

namespace culprit {
namespace {

bool is_one_of(const SystemCall& call, std::initializer_list<long> numbers) {
  return std::ranges::count(numbers, call.number) > 0;
}

bool polls(const SystemCall& call) {
#ifdef SYS_poll
  if (is_one_of(call, {SYS_poll, SYS_select, SYS_epoll_wait})) return true;
#endif
  return is_one_of(call, {SYS_ppoll, SYS_pselect6, SYS_epoll_pwait});
}

bool reads(const SystemCall& call) {
  return is_one_of(call,
                   {SYS_read, SYS_readv, SYS_pread64, SYS_recvfrom, SYS_recvmsg, SYS_accept, SYS_accept4});
}

bool writes(const SystemCall& call) {
  return is_one_of(call,
                   {SYS_write, SYS_writev, SYS_pwrite64, SYS_sendto, SYS_sendmsg, SYS_fsync, SYS_fdatasync});
}

bool locks_file(const SystemCall& call) {
  return call.number == SYS_flock ||
         (call.number == SYS_fcntl && (call.arguments[1] == F_SETLKW || call.arguments[1] == F_OFD_SETLKW));
}

std::string spell_address(const Endpoint& endpoint) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  inet_ntop(endpoint.is_ipv6 ? AF_INET6 : AF_INET, endpoint.address.data(), text.data(), text.size());
  return fmt::format("{} port {}", text.data(), endpoint.port);
}

std::string name_descriptor(int pid, std::uint64_t descriptor) {
  auto target = read_link(proc_path(pid, fmt::format("fd/{}", static_cast<int>(descriptor))));
  return target.starts_with("pipe:") ? "a pipe" : target.starts_with("socket:") ? "a socket" : target;
}

std::string object_of(const BlockerContext& process, const SystemCall& call) {
  if (reads(call) || writes(call) || locks_file(call)) return name_descriptor(process.pid, call.arguments[0]);
  return call.number == SYS_openat ? process.image.c_string(call.arguments[1], 500) : "";
}

// Before 3.11 Python sleeps in a select() on no files. Of such a relative sleep only the whole length is
// known.
std::optional<std::int64_t> sleep_left_ms(const LiveImage& image, const SystemCall& call) {
  const auto ms_at = [&](std::uint64_t address, std::uint64_t units_per_ms) {
    constexpr std::uint64_t kLongest = std::uint64_t{1} << 32U;
    return static_cast<std::int64_t>(std::min(image.word(address), kLongest) * 1000 +
                                     image.word(address + 8) / units_per_ms);
  };
  constexpr std::uint64_t kNanoseconds = 1'000'000;
  const auto& arguments = call.arguments;
  if (call.number == SYS_nanosleep) return ms_at(arguments[0], kNanoseconds);
  if (call.number == SYS_pselect6 && arguments[0] == 0 && arguments[4] != 0)
    return ms_at(arguments[4], kNanoseconds);
#ifdef SYS_select
  if (call.number == SYS_select && arguments[0] == 0 && arguments[4] != 0) return ms_at(arguments[4], 1000);
#endif
  if (call.number != SYS_clock_nanosleep) return std::nullopt;
  timespec now{};
  if ((arguments[1] & TIMER_ABSTIME) != 0) clock_gettime(static_cast<clockid_t>(arguments[0]), &now);
  return std::max<std::int64_t>(
      ms_at(arguments[2], kNanoseconds) - now.tv_sec * 1000 - now.tv_nsec / 1'000'000, 0);
}

// glibc's contended mutex holds 2, and its owner's thread id eight bytes further.
void describe_futex(const BlockerContext& process, const SystemCall& call, Watch& watch) {
  constexpr std::uint64_t kSizeOfGil = 208;
  const auto address = call.arguments[0];
  const bool is_plain_wait = (call.arguments[1] & FUTEX_CMD_MASK) == FUTEX_WAIT;
  const auto owner = process.thread_ids.find(process.image.integer(address + 8));
  watch.blocker = Blocker::futex;
  if (process.gil != 0 && address - process.gil < kSizeOfGil) {
    watch.blocker = Blocker::gil;
  } else if (is_plain_wait && static_cast<int>(call.arguments[2]) == 2 && owner != process.thread_ids.end()) {
    watch.blocker = Blocker::mutex;
    watch.holder = owner->second;
  }
}

}  // namespace

void find_blocker(const BlockerContext& process, const TaskStat& thread,
                  const std::optional<SystemCall>& call, Watch& watch) {
  const auto lock = std::ranges::find(process.lock_waits, process.pid, &LockWait::waiter);
  const bool awaits_lock = lock != process.lock_waits.end();
  watch.object = call ? object_of(process, *call) : "";
  watch.holder = kUnknown;
  watch.sleeps_ms = kUnknown;
  if (thread.is_stopped()) {
    watch.blocker = Blocker::stopped;
    watch.object = thread.state == 't' ? "a debugger" : "a signal";
  } else if (thread.state == 'R') {
    watch.blocker = Blocker::none;
  } else if (call ? locks_file(*call) : awaits_lock && thread.id == process.pid) {
    watch.blocker = Blocker::file_lock;
    if (awaits_lock) watch.holder = lock->holder;
  } else if (thread.state == 'D') {
    watch.blocker = Blocker::uninterruptible;
  } else if (!call) {
    watch.blocker = Blocker::unknown;
  } else if (call->number == SYS_futex) {
    describe_futex(process, *call, watch);
  } else if (const auto left = sleep_left_ms(process.image, *call)) {
    watch.blocker = Blocker::sleep;
    watch.sleeps_ms = *left;
  } else if (is_one_of(*call, {SYS_wait4, SYS_waitid})) {
    watch.blocker = Blocker::child;
    const int child = static_cast<int>(call->arguments.at(call->number == SYS_wait4 ? 0 : 1));
    if (child > 0) watch.holder = child;
  } else if (writes(*call)) {
    watch.blocker = Blocker::output;
  } else {
    const bool awaits_input = reads(*call) || polls(*call) || is_one_of(*call, {SYS_openat, SYS_connect});
    watch.blocker = awaits_input ? Blocker::input : Blocker::unknown;
  }
}

std::string peer_of_socket(int pid, const LiveImage& image, const SystemCall& call) {
  // A read with a timeout waits in a poll of its one file.
  const bool polls_one = polls(call) && call.arguments[1] == 1 && call.arguments[0] > 4096;
  if (!polls_one && !reads(call) && !writes(call) && call.number != SYS_connect) return {};
  const int descriptor = polls_one ? image.integer(call.arguments[0]) : static_cast<int>(call.arguments[0]);
  const auto socket = read_link(proc_path(pid, fmt::format("fd/{}", descriptor)));
  if (!socket.starts_with("socket:")) return {};
  for (const TcpSocket& listed : list_tcp_sockets(proc_path(pid, ""))) {
    if (listed.name == socket && listed.peer.port != 0) return spell_address(listed.peer);
  }
  return {};
}

bool waits_without_limit(const SystemCall& call) {
  return (call.number == SYS_futex && call.arguments[3] == 0) || reads(call) || writes(call) ||
         locks_file(call) || is_one_of(call, {SYS_wait4, SYS_waitid});
}

}  // namespace culprit
