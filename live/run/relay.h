#pragma once

#include <vector>

#include "live/run/output_copy.h"
#include "live/run/shared_state.h"
#include "parsers/core/file.h"

namespace culprit {

void replace_with_null(int descriptor);

/// Passes the command's standard output and error on, byte for byte, and looks at them on the way.
class Relay {
 public:
  Relay();

  /// In the command's process, before its exec.
  void redirect() const;
  /// In a process that must not keep the streams open.
  void close() { streams_.clear(); }

  void start(SharedState& shared, OutputCopy& copy);
  void copy_window_size() const;
  /// Once the command has ended.
  void finish(SharedState& shared);

 private:
  struct Stream {
    std::vector<int> targets;  // Both, if they are one file: only so do they keep their order.
    File ours;
    File theirs;
    std::string unfinished_line;
    std::optional<std::pair<unsigned, unsigned>> modes;  // of a terminal, as last seen
  };

  /// Gives false at the end of the stream.
  static bool pass_on(Stream& stream, std::string& piece, SharedState& shared);
  static void copy_modes(Stream& stream);
  void pump(Stream& stream, SharedState& shared, OutputCopy& copy);

  std::vector<Stream> streams_;
  File stop_;
  std::vector<std::thread> pumps_;
};

}  // namespace culprit
