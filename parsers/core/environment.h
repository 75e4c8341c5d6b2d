#pragma once

#include "parsers/core/modules.h"

namespace culprit {

/// The C library's "NAME=value" entries, which also hold what the program set itself. Empty if not found.
std::vector<std::string> read_environ(const ProcessImage& image, const Modules& modules);

}  // namespace culprit
