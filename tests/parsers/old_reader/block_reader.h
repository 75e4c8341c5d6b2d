#pragma once

#include <string>
#include <string_view>

#include "parsers/input/byte_stream.h"

namespace culprit::old {

/// Whole lines of a text, between margins that belong to the neighbouring blocks. The margins let a
/// worker rejoin wrapped lines in the same way wherever the edges fall.
struct Block {
  std::string_view margin_before;
  std::string_view own;
  std::string_view margin_after;
  bool last = false;
};

class BlockReader {
 public:
  /// A longer line is cut into pieces that share its number.
  static constexpr std::size_t kLongestLine = std::size_t{1} << 20U;

  BlockReader(ByteStream& bytes, std::size_t block_size) : bytes_(bytes), block_size_(block_size) {}

  /// The next block, which lives in `buffer`.
  Block next(std::string& buffer);

 private:
  ByteStream& bytes_;
  std::size_t block_size_;
  std::string carried_;  // the next margin, then what was read beyond the last block
  std::size_t margin_size_ = 0;
};

}  // namespace culprit::old
