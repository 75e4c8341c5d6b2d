#pragma once

#include "model/facts.h"

namespace culprit::old {

/// The log level that a line states. INFO and DEBUG count as warnings, because the program went on.
Level level_of(std::string_view line);

}  // namespace culprit::old
