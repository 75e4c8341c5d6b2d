#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace culprit {

struct Output {
  enum class Kind : std::uint8_t { report, mapping, database };

  std::string path;  // empty or "-": none
  Kind kind = Kind::report;
};

/// Every command calls this before it writes a file. Throws Error if an output is, under any name or link,
/// another output, one of `inputs`, the file on standard input, or a file in a folder among `inputs`.
/// Such a folder may well hold an earlier output of the same kind, and that may be replaced.
void check_outputs(const std::vector<Output>& outputs, const std::vector<std::string>& inputs);

/// The same for a pipe, which is known only by the bytes that it carried. `copy` holds them.
void check_not_piped(const std::vector<Output>& outputs, const std::string& copy);

}  // namespace culprit
