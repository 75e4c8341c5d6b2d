#pragma once

#include "model/core.h"
#include "parsers/core/process_image.h"

namespace culprit {

/// The memory of a running process, which is only ever read.
class LiveImage : public ProcessImage {
 public:
  explicit LiveImage(int pid);

  /// Lists the mappings of the binaries whose paths pass the test. A mapping of data may be a GPU's memory,
  /// or a file on a server that hangs, so none is listed.
  void map_binaries(bool (*wanted)(std::string_view path));

  /// Where its binaries are, also in a container.
  [[nodiscard]] CoreOptions binary_options() const;

  /// Reads a stack's pages now, for unwinding later.
  void keep_stack(std::uint64_t sp) const;

  /// Whether the kernel refuses to show this memory.
  [[nodiscard]] bool is_refused() const;

  std::vector<std::string> binaries;  // all that are loaded

 private:
  struct Region {
    Mapping mapping;
    bool executable = false;
  };

  [[nodiscard]] std::string read_page(std::uint64_t start) const override;

  int pid_;
  std::vector<Region> regions_;  // sorted
};

}  // namespace culprit
