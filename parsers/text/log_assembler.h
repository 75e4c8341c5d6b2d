#pragma once

#include <memory>

#include "parsers/fact_builder.h"

namespace culprit {

struct Segment;

/// Merges one log's segments, in their order, into facts. Everything that spans lines happens here.
class LogAssembler {
 public:
  explicit LogAssembler(Source source);
  ~LogAssembler();

  /// Takes what it keeps out of the segment's details. The segment must stay as it is until another has been
  /// added, or it is released.
  void add(Segment& segment);
  void release_segment();
  /// The log had too much of something, and the rest of it is ignored.
  [[nodiscard]] bool refused() const;

  /// What is added from now on, and the end of the log, count only until the next hand_over().
  void begin_provisional();
  [[nodiscard]] bool is_provisional() const { return saved_ != nullptr; }

  /// Ends the log.
  void finish();
  /// Adds the finished log to the facts of its job.
  void hand_over(FactBuilder& job);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
  std::unique_ptr<Impl> saved_;
};

}  // namespace culprit
