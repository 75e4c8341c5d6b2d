#pragma once

#include <optional>

#include "parsers/fact_builder.h"

namespace culprit {

/// Reads stacks that tools print of live or dying processes: gdb, eu-stack, py-spy, pystack,
/// faulthandler, and the backtraces of UCX, Open MPI, glog and Abseil.
class StackDumpReader {
 public:
  explicit StackDumpReader(FactBuilder& builder) : builder_(&builder) {}

  /// True if the line is a frame or a thread's heading. `writer` printed it, or is the process that
  /// the tool has named.
  bool read(std::string_view body, int writer, const Place& place, std::uint64_t progress);

  [[nodiscard]] bool busy() const { return open_.has_value(); }
  void finish();

  /// The pid in py-spy's "Process 12: ..." or eu-stack's "PID 12 - ..."; otherwise kUnknown.
  static int process_in(std::string_view body);

 private:
  FactBuilder* builder_;
  std::optional<Snapshot> open_;
  std::vector<Frame> frames_;
  bool like_traceback_ = false;
  bool outermost_first_ = false;
  int strays_ = 0;
};

}  // namespace culprit
