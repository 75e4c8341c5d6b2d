#pragma once

#include "tests/parsers/old_reader/block_reader.h"
#include "tests/parsers/old_reader/line.h"

namespace culprit::old {

/// Turns a block into the lines that programs printed, undoing what happened to them since: log
/// collectors' envelopes, Markdown quotes, colours, carriage returns, escaping and wrapping.
/// Gives the number of line breaks in the block's own text.
std::uint32_t repair_lines(const Block& block, TextArena& arena, std::vector<Line>& lines);

}  // namespace culprit::old
