#pragma once

#include <memory>

#include "tests/parsers/old_reader/block_scanner.h"
#include "tests/parsers/old_reader/fact_builder.h"

namespace culprit::old {

/// Turns one log's scanned blocks, in their order, into facts. Everything that spans lines happens here.
class LogAssembler {
 public:
  LogAssembler(FactBuilder& builder, SourceId source);
  ~LogAssembler();

  void add(const ScannedBlock& block);
  void finish();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace culprit::old
