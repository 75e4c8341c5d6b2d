#pragma once

#include "model/facts.h"
#include "parsers/text/segment.h"

namespace culprit {

/// Gives each writer of a log its counts of lines, and its last lines. Where thousands of ranks print at each
/// step, the next segment replaces nearly all of those, so they are copied only once that has been seen.
class LastLines {
 public:
  /// `writers` holds the facts' writer for each of the segment's that has a line. The segment must stay as
  /// it is until the next call.
  void add(const Segment& segment, std::uint64_t first_line, std::vector<int> writers, Facts& facts);
  /// Copies what is still in the last segment.
  void settle(Facts& facts);

  /// As much of a line as is kept.
  static std::string_view kept_of(const Line& line) { return line.body().substr(0, 240); }

 private:
  void prefetch(std::uint32_t index, const Facts& facts) const;
  void copy(std::uint32_t index, Facts& facts) const;

  const Segment* segment_ = nullptr;
  std::uint64_t first_line_ = 0;
  std::vector<int> writers_;
  std::vector<std::uint32_t> unsettled_;  // indexes of the segment's writers
  std::vector<bool> replaced_;            // by the facts' writer; all false between calls
};

}  // namespace culprit
