// Logs that were saved inside something else: a notebook, or a log service's JSON, CSV or text download.
#pragma once

#include <optional>

#include "parsers/input/byte_stream.h"

namespace culprit {

struct ExportedLog {
  std::string text;
  bool renumbered = true;  // Its lines are not numbered as those of the file.
};

/// Leaves the bytes unread. Throws Error if they are too many to parse as a whole.
std::string_view peek_whole_export(ByteStream& bytes);

/// Nothing if `bytes` hold no export, or one that is read line by line like any log. Leaves them unread.
/// Throws Error for an export that is too large, or that is damaged.
std::optional<ExportedLog> read_export(ByteStream& bytes);

}  // namespace culprit
