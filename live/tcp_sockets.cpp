#include "live/tcp_sockets.h"

#include <fmt/format.h>

#include <algorithm>

#include "live/proc.h"

namespace culprit {
namespace {

// /proc prints an address in words of 32 bits, as they lie in memory: 0100007F:1F90 is 127.0.0.1:8080.
Endpoint parse_endpoint(std::string_view hex) {
  const auto digits = before(hex, ":");
  Endpoint endpoint{.is_ipv6 = digits.size() > 8, .port = static_cast<int>(to_number(after(hex, ":"), 16))};
  for (std::size_t at = 0; at < std::min(digits.size() / 8, endpoint.address.size()); ++at)
    endpoint.address.at(at) = static_cast<std::uint32_t>(to_number(digits.substr(at * 8, 8), 16));
  return endpoint;
}

}  // namespace

//   0: 0100007F:6D7C 00000000:0000 0A 00000000:00000000 00:00000000 00000000  1000        0 1337 ...
std::vector<TcpSocket> list_tcp_sockets(const std::string& process_folder) {
  std::vector<TcpSocket> sockets;
  for (const char* table : {"net/tcp", "net/tcp6"}) {
    const auto text = read_whole_file(process_folder + table);
    for (const auto line : split(after(text, "\n"), '\n')) {
      const auto fields = words_in(line);
      if (fields.size() > 9) {
        sockets.push_back({parse_endpoint(fields[1]), parse_endpoint(fields[2]), fields[3] == "0A",
                           fmt::format("socket:[{}]", fields[9])});
      }
    }
  }
  return sockets;
}

}  // namespace culprit
