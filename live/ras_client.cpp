// NCCL's RAS answers in lines of text on a port that all ranks of a host share.
#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "live/collectors.h"
#include "live/tcp_sockets.h"
#include "model/error.h"
#include "model/notation.h"

namespace culprit {
namespace {

constexpr int kUsualPort = 28028;

// Any listener may get the connection, and another job's may have an older NCCL.
Endpoint own_listener(const LiveJob& job) {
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
  auto listeners = list_tcp_sockets("/proc/self/");
  std::erase_if(listeners,
                [&](const TcpSocket& socket) { return !socket.listens || socket.local.port != port; });
  const auto is_own = [&](const TcpSocket& listener) { return own.contains(listener.name); };
  if (std::ranges::none_of(listeners, is_own))
    throw Error("RAS", fmt::format("no rank listens on port {}", port));
  if (!std::ranges::all_of(listeners, is_own))
    throw Error("RAS", fmt::format("not asked, since other processes share port {}", port));
  return listeners.front().local;
}

File connect_to(const Endpoint& listener) {
  const auto port = htons(static_cast<std::uint16_t>(listener.port));
  const sockaddr_in four{.sin_family = AF_INET, .sin_port = port, .sin_addr = {listener.address[0]}};
  sockaddr_in6 six{.sin6_family = AF_INET6, .sin6_port = port};
  std::memcpy(&six.sin6_addr, listener.address.data(), sizeof six.sin6_addr);
  const bool is_six = listener.is_ipv6;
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
