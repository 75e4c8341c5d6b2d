#pragma once

#include <optional>

#include "tests/parsers/old_reader/block_scanner.h"
#include "tests/parsers/old_reader/traceback_reader.h"

namespace culprit::old {

/// The line, or for a very long one the stretch around the match.
std::string excerpt(std::string_view body, std::size_t match_begin = 0);

/// For a line outside any traceback: its event, if a rule knows it or it sounds like an error. Takes the
/// scanned line's place and hits.
std::optional<Event> event_of_line(const Line& line, const LineDetail* detail, ScannedLine& scanned);

}  // namespace culprit::old
