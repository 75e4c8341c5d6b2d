// NCCL's RAS answers in lines of text on a port that all ranks of a host share.
#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "live/collectors.h"
#include "model/error.h"
#include "model/notation.h"

namespace culprit {
namespace {

constexpr int kUsualPort = 28028;

struct Listener {
  std::string address;  // in /proc's hexadecimal
  std::string socket;   // "socket:[1337]"
};

//   0: 0100007F:6D7C 00000000:0000 0A 00000000:00000000 00:00000000 00000000  1000        0 1337 ...
std::vector<Listener> listeners_on(int port) {
  std::vector<Listener> listeners;
  for (const char* table : {"/proc/self/net/tcp", "/proc/self/net/tcp6"}) {
    const auto text = read_whole_file(table);
    for (const auto line : split(text, '\n')) {
      const auto fields = words_in(line);
      if (fields.size() > 9 && fields[3] == "0A" &&
          std::cmp_equal(to_number(after(fields[1], ":"), 16), port))
        listeners.push_back({std::string(before(fields[1], ":")), fmt::format("socket:[{}]", fields[9])});
    }
  }
  return listeners;
}

// Any listener may get the connection, and another job's may have an older NCCL.
Listener own_listener(const LiveJob& job) {
  const ProcessProfile& rank = *job.processes.front().profile;
  if (read_link(proc_path(rank.stat.id, "ns/net")) != read_link("/proc/self/ns/net"))
    throw Error("RAS", "the job has a network of its own; take the snapshot inside its container");
  const auto address = rank.variable({"NCCL_RAS_ADDR"});
  const int port = address.empty() ? kUsualPort : leading_int(address.substr(address.rfind(':') + 1));
  std::set<std::string> own;
  for (const JobProcess& process : job.processes) {
    for (const int descriptor : list_numbers(proc_path(process.who.pid, "fd")))
      own.insert(read_link(proc_path(process.who.pid, fmt::format("fd/{}", descriptor))));
  }
  const auto listeners = listeners_on(port);
  const auto is_own = [&](const Listener& listener) { return own.contains(listener.socket); };
  if (std::ranges::none_of(listeners, is_own))
    throw Error("RAS", fmt::format("no rank listens on port {}", port));
  if (!std::ranges::all_of(listeners, is_own))
    throw Error("RAS", fmt::format("not asked, since other processes share port {}", port));
  return {fmt::format("{}:{:04X}", listeners.front().address, port)};
}

File connect_to(const Listener& listener) {
  const auto digits = before(listener.address, ":");
  std::array<std::uint32_t, 4> words{};
  for (std::size_t at = 0; at < std::min<std::size_t>(digits.size() / 8, 4); ++at)
    words.at(at) = static_cast<std::uint32_t>(to_number(digits.substr(8 * at, 8), 16));
  const auto port = htons(static_cast<std::uint16_t>(to_number(after(listener.address, ":"), 16)));
  const sockaddr_in four{.sin_family = AF_INET, .sin_port = port, .sin_addr = {words[0]}};
  sockaddr_in6 six{.sin6_family = AF_INET6, .sin6_port = port};
  std::memcpy(&six.sin6_addr, words.data(), sizeof six.sin6_addr);
  const bool is_six = digits.size() > 8;
  File server(socket(is_six ? AF_INET6 : AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const timeval limit{.tv_sec = 8};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(server.descriptor(), SOL_SOCKET, option, &limit, sizeof limit);
  const auto* address =
      is_six ? reinterpret_cast<const sockaddr*>(&six) : reinterpret_cast<const sockaddr*>(&four);
  if (connect(server.descriptor(), address, is_six ? sizeof six : sizeof four) != 0)
    throw Error("RAS", std::strerror(errno));
  return server;
}

std::string ask(const File& server, std::string_view request, bool for_one_line) {
  constexpr std::size_t kMostBytes = std::size_t{128} << 20U;
  send(server.descriptor(), request.data(), request.size(), MSG_NOSIGNAL);
  std::string reply;
  std::array<char, 65536> buffer;
  while (!(for_one_line && reply.ends_with('\n')) && reply.size() < kMostBytes) {
    const auto got = recv(server.descriptor(), buffer.data(), buffer.size(), 0);
    if (got < 0) throw Error("RAS", errno == EAGAIN ? "no answer in time" : std::strerror(errno));
    if (got == 0) break;
    reply.append(buffer.data(), static_cast<std::size_t>(got));
  }
  return reply;
}

bool sets_up_communicator(const Frame& frame) {
  return starts_with_any(frame.function, {"ncclCommInit", "ncclCommSplit", "ncclCommShrink", "bootstrap",
                                          "init_process_group", "new_group"}) ||
         contains_any(frame.function, {"::initNCCLComm", "::getNCCLComm"});
}

}  // namespace

// Before 2.27.3 a query crashes a job that is setting up a communicator, and NCCL's issue 2346 shows the same
// in 2.29. Before 2.29.2 so does one that finds a rank missing (issue 1762).
std::string danger_of_ras_query(std::string_view nccl_version, const HostSnapshot& seen) {
  if (nccl_version.empty()) return "NCCL's version is not known, and a query can crash some releases";
  if (compare_versions(nccl_version, "2.27.3") < 0)
    return fmt::format("a query can crash NCCL {}", nccl_version);
  int answering = 0;
  int world_size = kUnknown;
  for (const WatchedProcess& process : seen.processes) {
    if (process.owner.known() || process.threads.empty()) continue;
    for (const WatchedThread& thread : process.threads) {
      if (std::ranges::any_of(thread.frames, sets_up_communicator))
        return "a query can crash a job that is setting up a communicator";
    }
    const Blocker blocker = process.threads.front().watch.blocker;
    if (blocker != Blocker::stopped && blocker != Blocker::uninterruptible) ++answering;
    world_size = std::max(world_size, process.world_size);
  }
  if (compare_versions(nccl_version, "2.29.2") < 0 && answering != world_size)
    return fmt::format(
        "a query can crash NCCL {} if a rank does not answer, and not all are seen to run here",
        nccl_version);
  return {};
}

Collected collect_ras_report(const LiveJob& job, const HostSnapshot& seen) try {
  const ProcessProfile& rank = *job.processes.front().profile;
  const auto is_nccl = [](const std::string& path) {
    return starts_with_any(base_name(path), {"libnccl.so", "libtorch_cuda.so"});
  };
  if (std::ranges::none_of(rank.binaries, is_nccl)) throw Error("RAS", "the job has not loaded NCCL");
  const auto version = nccl_version_of(rank);
  if (!version.empty() && compare_versions(version, "2.24") < 0)
    throw Error("RAS", fmt::format("NCCL {} has none", version));
  if (const auto danger = danger_of_ras_query(version, seen); !danger.empty())
    throw Error("RAS", "not asked, since " + danger);
  const File server = connect_to(own_listener(job));
  if (ask(server, "TIMEOUT 3\n", true) != "OK\n") throw Error("RAS", "something else answers on its port");
  const bool is_json = ask(server, "SET FORMAT json\n", true) == "OK\n";
  return {{{is_json ? "ras.json" : "ras.txt", ask(server, "VERBOSE STATUS\n", false)}}};
} catch (const Error& error) {
  return {.gaps = {{"RAS", error.reason}}};
}

}  // namespace culprit
