// The TCP sockets of a network namespace, as /proc lists them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace culprit {

struct Endpoint {
  std::array<std::uint32_t, 4> address{};  // as it lies in a sockaddr
  bool is_ipv6 = false;
  int port = 0;
};

struct TcpSocket {
  Endpoint local;
  Endpoint peer;  // Its port is 0 without a connection.
  bool listens = false;
  std::string name;  // as a descriptor's link has it: "socket:[1337]"
};

/// Of the namespace of the process whose folder in /proc this is, such as "/proc/self/".
std::vector<TcpSocket> list_tcp_sockets(const std::string& process_folder);

}  // namespace culprit
