// Ranks exchange their buffers as files. What it refuses, and in which words, follows NCCL 2.28.9.
#include <nccl.h>
#include <netinet/in.h>
#include <unistd.h>

#include <chrono>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <thread>

#include "tests/simulated_gpu/machine.h"

using namespace simulated;

namespace {

constexpr std::size_t kNameInId = 64;

struct Receive {
  void* to;
  int peer;
};

struct {
  std::string name;
  int rank = 0;
  int size = 1;
  int call = 0;
  bool has_p2p = false;
  std::vector<Receive> receives;
} world;

void print_line(const std::string& level, const std::string& text) {
  std::cout << "simulated:" + std::to_string(getpid()) + ":1 [0] " + (level == "WARN" ? "init.cc:1 " : "") +
                   "NCCL " + level + " " + text + "\n"
            << std::flush;
}

std::string path_of(const std::string& topic, int rank) {
  return variable("SIMULATED_FOLDER") + "/" + world.name + "." + std::to_string(world.call) + "." + topic +
         "." + std::to_string(rank);
}

void post(const std::string& topic, std::string_view bytes) {
  const auto path = path_of(topic, world.rank);
  std::ofstream(path + ".part", std::ios::binary) << bytes;
  std::filesystem::rename(path + ".part", path);
}

// If the peer issued another kind of call, this waits for ever.
std::string fetch(const std::string& topic, int rank) {
  const auto path = path_of(topic, rank);
  while (!std::filesystem::exists(path)) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  std::string bytes(std::filesystem::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return bytes;
}

std::size_t bytes_in(std::size_t count, ncclDataType_t type) {
  return count * (type <= ncclUint8                             ? 1
                  : type == ncclFloat16 || type == ncclBfloat16 ? 2
                  : type == ncclInt64 || type == ncclFloat64    ? 8
                                                                : 4);
}

/// Gives `take` each rank's input in turn.
template <class Take>
ncclResult_t exchange(const std::string& op, const void* input, std::size_t size, Take take) {
  ++world.call;
  post(op, {static_cast<const char*>(input), size});
  const bool is_root = op == "broadcast" && world.rank == 0;  // It only sends.
  const bool hangs = has("calls-hang") || (has("p2p-hangs") && world.has_p2p);
  if (world.call > 1 && !is_root && hangs) fetch("never", 0);
  for (int rank = 0; rank < (op == "broadcast" ? 1 : world.size); ++rank) {
    const auto theirs = fetch(op, rank);
    if (theirs.size() < size) fetch("never", 0);
    if (theirs.size() > size) {
      print_line("WARN", "NET/Socket : peer 127.0.0.1<4000> message truncated : receiving " +
                             std::to_string(theirs.size()) + " bytes instead of " + std::to_string(size));
      return ncclInvalidUsage;
    }
    take(rank, theirs);
  }
  return ncclSuccess;
}

// Only one rank gives a value that is not 0, so adding bytes adds elements of any type.
ncclResult_t sum(const std::string& op, const void* input, std::size_t size, void* output, std::size_t from,
                 std::size_t length) {
  auto* sums = static_cast<char*>(output);
  return exchange(op, input, size, [&](int rank, const std::string& theirs) {
    for (std::size_t at = 0; at < length; ++at)
      sums[at] = static_cast<char>((rank == 0 ? 0 : sums[at]) + theirs[from + at]);
  });
}

bool has_interface() {
  if (variable("NCCL_SOCKET_IFNAME", "lo") == "lo") return true;
  print_line("WARN", "Bootstrap : no socket interface found");
  return false;
}

}  // namespace

const char* ncclGetErrorString(ncclResult_t /*result*/) {
  return "invalid usage (run with NCCL_DEBUG=WARN for details)";
}

ncclResult_t ncclGetVersion(int* version) {
  *version = 22809;
  return ncclSuccess;
}

ncclResult_t ncclGetUniqueId(ncclUniqueId* uniqueId) {
  if (!has_interface()) return ncclInvalidUsage;
  *uniqueId = {};
  const sockaddr_in loopback{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  std::memcpy(uniqueId->internal + 8, &loopback, sizeof loopback);
  std::to_string(std::chrono::steady_clock::now().time_since_epoch().count())
      .copy(uniqueId->internal + kNameInId, 32);
  return ncclSuccess;
}

ncclResult_t ncclCommInitRank(ncclComm_t* /*comm*/, int nranks, ncclUniqueId commId, int rank) {
  world = {.name = commId.internal + kNameInId, .rank = rank, .size = nranks};
  if (variable("NCCL_NET", "Socket") != "Socket") {
    print_line("WARN", "Failed to initialize any NET plugin");
    return ncclInvalidUsage;
  }
  const auto host = variable("NCCL_HOSTID", "simulated") + " ";
  const auto place = host + std::to_string(current_gpu());
  const auto member = "ncclCommInitRank comm 0x51 rank " + std::to_string(rank) + " nranks " +
                      std::to_string(nranks) + " cudaDev 0 nvmlDev 0 busId a" +
                      std::to_string(current_gpu()) + "000 commId 0xa1 - Init ";
  if (host != "simulated ") print_line("INFO", "NCCL_HOSTID set by environment to " + host);
  print_line("INFO", "Bootstrap: Using lo:127.0.0.1<0>");
  print_line("INFO", member + "START");
  post("place", place);
  for (int other = 0; other < nranks; ++other) {
    if (other == rank) continue;
    if (fetch("place", other) == place) {
      print_line("WARN", "Duplicate GPU detected : rank " + std::to_string(rank) + " and rank " +
                             std::to_string(other) + " both on CUDA device a0000");
      return ncclInvalidUsage;
    }
    world.has_p2p = fetch("place", other).starts_with(host) && variable("NCCL_P2P_DISABLE") != "1";
  }
  print_line("INFO", "Using network Socket");
  print_line("INFO", member + "COMPLETE");
  return ncclSuccess;
}

ncclResult_t ncclCommGetAsyncError(ncclComm_t /*comm*/, ncclResult_t* /*asyncError*/) { return ncclSuccess; }

ncclResult_t ncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype,
                           ncclRedOp_t /*op*/, ncclComm_t /*comm*/, cudaStream_t /*stream*/) {
  const auto size = bytes_in(count, datatype);
  return sum("all_reduce", sendbuff, size, recvbuff, 0, size);
}

ncclResult_t ncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype,
                        ncclRedOp_t /*op*/, int root, ncclComm_t /*comm*/, cudaStream_t /*stream*/) {
  const auto size = bytes_in(count, datatype);
  return sum("reduce", sendbuff, size, recvbuff, 0, world.rank == root ? size : 0);
}

ncclResult_t ncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount,
                               ncclDataType_t datatype, ncclRedOp_t /*op*/, ncclComm_t /*comm*/,
                               cudaStream_t /*stream*/) {
  const auto share = bytes_in(recvcount, datatype);
  return sum("reduce_scatter", sendbuff, share * world.size, recvbuff, share * world.rank, share);
}

ncclResult_t ncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype,
                           int /*root*/, ncclComm_t /*comm*/, cudaStream_t /*stream*/) {
  const auto size = bytes_in(count, datatype);
  return sum("broadcast", sendbuff, size, recvbuff, 0, size);
}

ncclResult_t ncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype,
                           ncclComm_t /*comm*/, cudaStream_t /*stream*/) {
  return exchange("all_gather", sendbuff, bytes_in(sendcount, datatype),
                  [&](int rank, const std::string& theirs) {
                    theirs.copy(static_cast<char*>(recvbuff) + rank * theirs.size(), theirs.size());
                  });
}

ncclResult_t ncclGroupStart() {
  ++world.call;
  return ncclSuccess;
}

ncclResult_t ncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer,
                      ncclComm_t /*comm*/, cudaStream_t /*stream*/) {
  post("to" + std::to_string(peer), {static_cast<const char*>(sendbuff), bytes_in(count, datatype)});
  return ncclSuccess;
}

ncclResult_t ncclRecv(void* recvbuff, size_t /*count*/, ncclDataType_t /*datatype*/, int peer,
                      ncclComm_t /*comm*/, cudaStream_t /*stream*/) {
  world.receives.push_back({recvbuff, peer});
  return ncclSuccess;
}

ncclResult_t ncclGroupEnd() {
  for (const auto& [to, peer] : world.receives)
    fetch("to" + std::to_string(world.rank), peer).copy(static_cast<char*>(to), std::string::npos);
  world.receives.clear();
  return ncclSuccess;
}
