#include "tests/parsers/old_reader/block_reader.h"

#include "model/strings.h"

namespace culprit::old {
namespace {

constexpr std::size_t kMargin = std::size_t{1} << 14U;

}  // namespace

Block BlockReader::next(std::string& buffer) {
  std::size_t size = carried_.size();
  if (buffer.size() < size) buffer.resize(size);
  carried_.copy(buffer.data(), size);

  bool ended = false;
  const auto fill_to = [&](std::size_t wanted) {
    // Grow by steps, so that a short paste does not pay for clearing a whole block.
    while (size < wanted && !ended) {
      if (buffer.size() == size) buffer.resize(std::min(wanted, std::max(4 * size, 4 * kMargin)));
      const auto room = std::min(wanted, buffer.size()) - size;
      const auto got = bytes_.read(buffer.data() + size, room);
      ended = got < room;
      size += got;
    }
    return std::string_view(buffer.data(), size);
  };

  // The block ends with the line that holds its last nominal byte.
  const auto nominal_end = margin_size_ + block_size_;
  auto text = fill_to(nominal_end + 2 * kMargin);
  auto newline = text.find('\n', nominal_end - 1);
  if (newline == npos && !ended) {
    text = fill_to(nominal_end + kLongestLine);
    newline = text.find('\n', nominal_end - 1);
  }
  const auto end = newline == npos ? size : newline + 1;
  text = fill_to(end + kMargin);

  Block block{.margin_before = text.substr(0, margin_size_),
              .own = text.substr(margin_size_, end - margin_size_),
              .margin_after = text.substr(end, kMargin),
              .last = ended && end == size};
  if (newline == npos) block.margin_after = {};

  auto margin = last_bytes(text.substr(0, end), kMargin);
  if (margin.size() == kMargin) margin = after(margin, "\n");
  margin_size_ = newline == npos ? 0 : margin.size();
  carried_.assign(text.substr(end - margin_size_));
  return block;
}

}  // namespace culprit::old
