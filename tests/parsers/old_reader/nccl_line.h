// Lines of NCCL_DEBUG output, from NCCL 2.3 on. All views point into the line.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "model/strings.h"

namespace culprit::old {

/// A version, a setting or the transport.
struct NcclValue {
  std::string_view kind;  // "version.", "setting." or "transport"
  std::string_view name;
  std::string_view value;
};

struct NcclInterface {
  std::string_view use;
  std::string_view name;
  std::string_view address;
};

struct NcclInit {
  std::uint64_t pointer = 0;
  int rank = kUnknown;
  int size = kUnknown;
  std::uint64_t bus_id = 0;
  std::uint64_t id = 0;
  bool split = false;
  bool complete = false;
};

/// A line of NCCL_DEBUG_SUBSYS=COLL. It shows that a call was enqueued, not that it ran.
struct NcclCall {
  std::string_view op;
  std::uint64_t op_count = 0;
  std::uint64_t count = 0;
  int type = 0;
  int root = 0;
  std::uint64_t pointer = 0;
  int size = kUnknown;
};

/// One link of the error chain that follows a WARN: "file:line -> code".
struct NcclTrail {
  std::string_view step;
};

/// The rank of the printing process in some communicator, from a line about something else.
struct NcclRankHint {
  int rank = kUnknown;
};

struct NcclLine {
  std::string_view host;  // empty if the prefix is cut off
  int pid = kUnknown;
  int device = kUnknown;
  bool warning = false;
  std::string_view message;
  std::variant<std::monostate, NcclValue, std::vector<NcclInterface>, NcclInit, NcclCall, NcclTrail,
               NcclRankHint>
      fact;
};

std::optional<NcclLine> parse_nccl_line(std::string_view line);

/// Where the "host:pid:tid [device]" before the word NCCL at `marker` starts; npos if there is none.
std::size_t nccl_prefix_start(std::string_view line, std::size_t marker);

}  // namespace culprit::old
