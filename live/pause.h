#pragma once

#include <functional>

#include "parsers/core/process_image.h"

namespace culprit {

/// Stops one thread, hands its registers to `copy`, and lets it go on. Gives the microseconds for which it
/// stood; nothing if it could not be stopped. No signal is sent, so it also goes on if this process dies.
std::optional<std::int64_t> while_paused(int thread, bool is_arm,
                                         const std::function<void(const ThreadState&)>& copy);

}  // namespace culprit
