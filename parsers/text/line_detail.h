// All that can be learned from a notable line alone. Workers do it, which leaves little for the merge.
#pragma once

#include <memory>

#include "model/facts.h"
#include "parsers/text/c10d_line.h"
#include "parsers/text/line.h"
#include "parsers/text/stack_line.h"

namespace culprit {

struct LineDetail {
  std::vector<Match> matches;
  std::string_view nccl_warning;  // its message

  std::shared_ptr<const Frame> native_frame;

  // Set by describe().
  bool is_described = false;
  /// Its one message has the line's text and hits. Only the merge knows the writer and the places.
  Event event;
  bool is_event = false;  // if it stands outside any traceback: a rule knows it, or it sounds like an error
  Time stamp;             // even one far into the line, as in Slurm's "CANCELLED AT ..."
  std::unique_ptr<WatchdogLine> watchdog;
  std::unique_ptr<FrameLine> python_frame;

  /// Makes it empty, but keeps the memory that the merge has not taken.
  void clear();
  /// The worker's share: describe(), unless the merge is unlikely to need it.
  void prepare(const Line& line);
  /// Does nothing the second time.
  void describe(const Line& line);

  /// Whether the line is a frame of a C++ stack, and nothing else.
  [[nodiscard]] bool is_only_native_frame(const Line& line) const;
  [[nodiscard]] Mark mark() const;
  /// Equal for the lines of one harmless rule; 0 if the line is more than harmless.
  [[nodiscard]] std::uint64_t harmless_shape() const;
};

/// The line, or for a very long one the stretch around the match.
std::string excerpt(std::string_view body, std::size_t match_begin = 0);

}  // namespace culprit
