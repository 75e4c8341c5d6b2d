#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "parsers/fact_builder.h"
#include "parsers/text/c10d_line.h"
#include "parsers/text/nccl_line.h"

namespace culprit {

/// Learns where each process stood in each group, from the watchdog's lines and NCCL's call trace.
class PositionReader {
 public:
  explicit PositionReader(FactBuilder& builder) : builder_(&builder) {}

  void add_watchdog(const WatchdogLine& line, int writer, const Place& place);
  void add_call(const NcclCall& call, int writer, SourceId source, std::uint64_t line);

  /// The frames that follow are the call site of this writer's failed collective.
  void begin_call_site(int writer);

  /// False, and the call site ends, if the line is not its next frame.
  bool add_call_site_line(std::string_view body);
  [[nodiscard]] bool in_call_site() const { return call_site_of_ != kUnknown; }

  void finish();

 private:
  /// Kept small: a trace has a line for every rank and collective.
  struct Traced {
    std::uint64_t line;
    std::uint64_t count;
    std::int64_t sequence;
    std::uint8_t op;
    std::uint8_t type;
    std::int32_t root;
  };
  struct Trace {
    int position = 0;
    std::uint64_t pointer = 0;
    std::uint64_t calls = 0;
    std::int64_t collectives = 0;
    std::vector<Traced> window;  // a ring
  };

  Position& position_for(const WatchdogLine& line, int writer, Time time);
  static Call to_call(const Traced& traced, SourceId source);

  FactBuilder* builder_;
  tsl::robin_map<int, std::vector<int>> watched_;  // positions by writer
  tsl::robin_set<std::uint64_t> timeouts_;         // by rank in its group and sequence number
  tsl::robin_map<int, std::vector<Trace>> traces_;
  int call_site_of_ = kUnknown;
  std::vector<Frame> call_site_;
};

}  // namespace culprit
