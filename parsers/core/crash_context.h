// Reads the error messages and the environment that a crashed process had in memory.
#pragma once

#include "parsers/core/image.h"
#include "parsers/core/modules.h"

namespace culprit {

/// The uncaught C++ exception's type and text, and glibc's abort or assert message.
void add_crash_messages(const CoreImage& image, const Modules& modules, Core& core);

/// Only variables on an allowlist: environments hold secrets.
void add_environment(const CoreImage& image, const Modules& modules, Core& core);

}  // namespace culprit
