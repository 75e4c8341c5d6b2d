// The inputs that are not made of lines: dumps, snapshots, cores and bundles.
#pragma once

#include <optional>

#include "model/core.h"
#include "model/host_snapshot.h"
#include "parsers/core/file.h"
#include "parsers/flight_recorder/dump.h"
#include "parsers/input/input_queue.h"

namespace culprit {

/// A dump or a core, on its way into the facts. Only the middle step may run beside other reading.
class WholeFile {
 public:
  /// Takes the bytes off the input. A dump's go into `buffer`.
  WholeFile(Input& input, std::string& buffer);
  void parse(std::string& buffer, const CoreOptions& options);
  void add_to(FactBuilder& builder) &&;

  [[nodiscard]] std::uint64_t bytes() const { return source_.bytes; }

 private:
  Format format_;
  Source source_;
  Gap fault_;
  File core_file_;
  std::optional<Core> core_;
  std::optional<HostSnapshot> snapshot_;
  Dump dump_;
};

/// The database of a bundle. Throws Error.
std::string read_bundle_facts(Input& input);

}  // namespace culprit
