#pragma once

#include <mutex>

#include "parsers/core/modules.h"

namespace culprit {

/// Names addresses by their binaries' symbols. libdw searches all symbols for each address, and libtorch has
/// half a million, so each binary's are sorted once for all ranks.
class FunctionNames {
 public:
  Frame describe(const Modules& modules, std::uint64_t address);

 private:
  struct Function {
    std::uint64_t offset;
    std::uint64_t size;
    int symbol;
  };
  using Table = std::vector<Function>;

  std::shared_ptr<const Table> table_of(const Module& module, Dwfl_Module* handle);

  std::mutex mutex_;  // A reader that ran out of time may still come back.
  std::map<std::string, std::shared_ptr<const Table>> tables_;
};

}  // namespace culprit
