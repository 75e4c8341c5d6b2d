#pragma once

#include <string_view>

#include "model/facts.h"

namespace culprit::old {

/// What launchers and log daemons put in front of a line. They stack in any order.
struct Prefix {
  std::size_t size = 0;
  int rank = kUnknown;
  int local_rank = kUnknown;
  int task = kUnknown;
  int pid = kUnknown;
  int uptime = kUnknown;
  std::string_view host;
  std::string_view label;
  Time time;
  bool from_kernel = false;

  /// Equal for prefixes that name the same writer; 0 if this one names none.
  [[nodiscard]] std::uint64_t key() const;
  [[nodiscard]] Identity identity() const;
};

Prefix parse_prefix(std::string_view line);

}  // namespace culprit::old
