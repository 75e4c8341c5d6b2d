#pragma once

#include <span>

#include "parsers/text/line.h"

namespace culprit {

/// False if the second of two lines of ASCII cannot be the rest of the first, whatever stands around them.
bool may_be_one_line(std::string_view line, std::string_view next);
/// True if that is so after any line.
bool starts_a_line(std::string_view text);

/// Rejoins lines that a terminal broke at its width, and gives those that start in [begin, end).
std::span<Line> unwrap_lines(std::vector<Line>& lines, std::size_t begin, std::size_t end, TextArena& arena);

}  // namespace culprit
