#pragma once

#include "tests/parsers/old_reader/fact_builder.h"

namespace culprit::old {

/// Reads the text form of NCCL's RAS report (2.24 on), which lists only the ranks that stand out.
class RasReader {
 public:
  explicit RasReader(FactBuilder& builder) : builder_(builder) {}

  void add(std::string_view body, int stream, const Place& place);
  /// Adds the last report to the facts.
  void finish();
  [[nodiscard]] std::size_t pending_records() const { return report_.size(); }

 private:
  void add_missing_ranks(std::string_view list, int stream, const Place& place);

  FactBuilder& builder_;
  std::vector<Position> report_;
  std::string communicator_;
  std::string op_;
  bool largest_ = false;  // Group 0 holds the largest communicators, whose ranks are the global ones.
  bool incomplete_ = false;
  std::int64_t launched_ = kUnknown;
};

}  // namespace culprit::old
