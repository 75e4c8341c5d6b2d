#pragma once

#include "parsers/text/part_tracker.h"

namespace culprit {

/// A line with no log level, such as "tar: data.tgz: Cannot open", is ordinary output in the middle of a log.
/// If the log ends in one, below the last line that a rule matched, this adds it as an event.
void add_closing_failure(FactBuilder& builder, PartTracker& parts, int last_speaker,
                         std::uint64_t last_matched, std::uint64_t last_line);

}  // namespace culprit
