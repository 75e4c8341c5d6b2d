// Cuts a text into blocks of whole lines. A block is asked for by offsets, and runs from the end of the line
// at the first to the end of the line at the second. So threads can cut one file without waiting for each
// other.
#pragma once

#include <string>
#include <string_view>

#include "parsers/input/byte_stream.h"

namespace culprit {

/// Whole lines of a text, between margins that belong to the neighbouring blocks. The margins let a
/// worker rejoin wrapped lines in the same way wherever the edges fall. The three lie side by side in memory.
struct Block {
  static constexpr std::size_t kMargin = std::size_t{1} << 14U;

  std::string_view margin_before;
  std::string_view own;
  std::string_view margin_after;
  bool last = false;
  bool near_end = false;  // The text ends within it or its margin, so more text may change its lines.

  [[nodiscard]] std::string_view with_margins() const {
    return {own.data() - margin_before.size(), margin_before.size() + own.size() + margin_after.size()};
  }
  /// Takes about `size` bytes off the front, as a block of their own.
  Block take_front(std::size_t size);
};

/// The block of a file between two offsets, which lives in `buffer`. Throws Error.
Block read_block(const FileRange& file, std::uint64_t from, std::uint64_t to, std::string& buffer);

/// The same blocks of a stream, one after the other.
class BlockReader {
 public:
  explicit BlockReader(ByteStream& bytes) : bytes_(bytes) {}

  /// The block of the next `size` bytes, which lives in `buffer`.
  Block next(std::size_t size, std::string& buffer);

 private:
  ByteStream& bytes_;
  std::string carried_;  // the next margin, then what was read beyond it
  std::size_t margin_size_ = 0;
};

}  // namespace culprit
