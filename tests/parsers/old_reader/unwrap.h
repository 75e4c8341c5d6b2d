#pragma once

#include "tests/parsers/old_reader/line.h"

namespace culprit::old {

/// Rejoins lines that a terminal broke at its width, then keeps only those that start in [begin, end).
void unwrap_lines(std::vector<Line>& lines, std::size_t begin, std::size_t end, TextArena& arena);

}  // namespace culprit::old
