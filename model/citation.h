#pragma once

#include "model/verdict.h"

namespace culprit {

/// "job.log:42", or just the name of a file that has no lines.
inline std::string file_and_line(const Evidence& cited) {
  return cited.line == 0 ? cited.file : cited.file + ":" + std::to_string(cited.line);
}

}  // namespace culprit
