#pragma once

#include <span>

#include "parsers/input/block_reader.h"
#include "parsers/text/line.h"

namespace culprit {

/// True if the line needs no repair of its own: it is plain ASCII, in no envelope. Digits make no difference.
bool is_bare(std::string_view line);

struct RepairedLines {
  std::span<const Line> lines;
  std::uint32_t breaks = 0;  // in the block's own text
};

/// Turns a block into the lines that programs printed, undoing what happened to them since: log
/// collectors' envelopes, Markdown quotes, colours, carriage returns, escaping and wrapping.
/// The lines lie in `storage`.
RepairedLines repair_lines(const Block& block, TextArena& arena, std::vector<Line>& storage,
                           std::uint32_t first_number = 0);

}  // namespace culprit
