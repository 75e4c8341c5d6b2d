#pragma once

#include <deque>
#include <string>

#include "parsers/text/segment.h"
#include "report/redaction/secrets.h"

namespace culprit {

/// Learns secrets while a job is read. The facts keep single lines, but what shows a value to be secret may
/// stand on the line above it, or at the start of the log.
class SecretWatch {
 public:
  explicit SecretWatch(Secrets& secrets) : secrets_(secrets) {}

  /// The next lines of a source; `last` if it ends with them.
  void see(const Segment& segment, bool last);

 private:
  /// One writer's lines, from one that may name a secret to where its value must have ended.
  struct Stretch {
    std::uint64_t stream = 0;
    std::string text;
    int lines_since_name = 0;
  };

  void see(const Line& line, std::uint64_t stream, const Line& previous, std::uint64_t previous_stream);

  Secrets& secrets_;
  std::deque<Stretch> open_;  // the latest to have grown first
  bool previous_in_front_ = false;
  Line previous_;
  std::uint64_t previous_stream_ = 0;
  std::string previous_text_;
};

/// Adds a line as secrets are sought in it: blanks stand for its prefix, so that it keeps its width.
void append_without_prefix(std::string& text, std::string_view line, std::size_t prefix_size);

}  // namespace culprit
