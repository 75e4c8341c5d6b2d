#pragma once

#include <string_view>

#include "model/time.h"

namespace culprit::old {

/// The first date and time whose clock starts within `reach` bytes, in any of the usual loggers' forms.
Time find_stamp(std::string_view text, std::size_t reach);

/// Takes an RFC 3339 time with its fraction and zone off the front, if one is there.
Time eat_rfc3339(std::string_view& text);

/// 1 to 12 for a text that starts with "Jan" to "Dec", else 0.
int month_number(std::string_view text);

}  // namespace culprit::old
