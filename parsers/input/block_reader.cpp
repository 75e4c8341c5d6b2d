#include "parsers/input/block_reader.h"

#include "model/strings.h"

namespace culprit {
namespace {

constexpr std::size_t kMargin = Block::kMargin;
// A longer line is cut into pieces that share its number.
constexpr std::size_t kLongestLine = std::size_t{1} << 20U;

// `text_to(n)` gives the text with at least n bytes, if it has that many.
std::size_t end_of_line_before(std::size_t offset, auto text_to) {
  if (offset == 0) return 0;
  auto text = text_to(offset + kMargin).substr(0, offset + kLongestLine);
  auto newline = text.find('\n', offset - 1);
  if (newline == npos) {
    text = text_to(offset + kLongestLine).substr(0, offset + kLongestLine);
    newline = text.find('\n', offset - 1);
  }
  // A progress bar can run for hours without a line break.
  if (newline == npos && text.size() == offset + kLongestLine) newline = text.find('\r', offset - 1);
  return newline == npos ? text.size() : newline + 1;
}

Block block_within(std::string_view text, std::size_t begin, std::size_t end) {
  auto before_it = last_bytes(text.substr(0, begin), kMargin);
  if (before_it.size() == kMargin) before_it.remove_prefix(std::min(before_it.find('\n'), kMargin - 1) + 1);
  if (!before_it.ends_with('\n')) before_it.remove_prefix(before_it.size());
  return {.margin_before = before_it,
          .own = text.substr(begin, end - begin),
          .margin_after = text.substr(end, text.substr(0, end).ends_with('\n') ? kMargin : 0)};
}

Block block_between(std::size_t from, std::size_t to, auto text_to) {
  text_to(to + 2 * kMargin);  // Nearly always the only read.
  const auto begin = end_of_line_before(from, text_to);
  const auto end = end_of_line_before(to, text_to);
  const std::string_view text = text_to(end + kMargin);
  Block block = block_within(text, begin, end);
  block.last = end == text.size();
  block.near_end = end + kMargin > text.size();
  return block;
}

}  // namespace

Block Block::take_front(std::size_t size) {
  const auto text = with_margins();
  const auto begin = margin_before.size();
  const auto end = begin + own.size();
  const auto cut = end_of_line_before(begin + size, [&](std::size_t) { return text.substr(0, end); });
  Block front = block_within(text, begin, cut);
  front.margin_before = margin_before;
  front.last = last && cut == end;
  const Block rest = block_within(text, cut, end);
  margin_before = rest.margin_before;
  own = rest.own;
  return front;
}

Block read_block(const FileRange& file, std::uint64_t from, std::uint64_t to, std::string& buffer) {
  const auto origin = from - std::min<std::uint64_t>(from, kMargin);
  std::size_t size = 0;
  return block_between(from - origin, to - origin, [&](std::size_t wanted) {
    wanted = std::min<std::uint64_t>(wanted, file.size - origin);
    if (buffer.size() < wanted) buffer.resize(wanted);
    if (size < wanted) size += file.read(origin + size, buffer.data() + size, wanted - size);
    return std::string_view(buffer.data(), size);
  });
}

Block BlockReader::next(std::size_t size, std::string& buffer) {
  std::size_t filled = carried_.size();
  if (buffer.size() < filled) buffer.resize(filled);
  carried_.copy(buffer.data(), filled);
  bool ended = false;
  const auto to = margin_size_ + size;
  const Block block = block_between(margin_size_, to, [&](std::size_t wanted) {
    // Grow by steps, so that a short paste does not pay for clearing a whole block.
    while (filled < wanted && !ended) {
      if (buffer.size() == filled) buffer.resize(std::min(wanted, std::max(4 * filled, kMargin)));
      const auto room = std::min(wanted, buffer.size()) - filled;
      const auto got = bytes_.read(buffer.data() + filled, room);
      ended = got < room;
      filled += got;
    }
    return std::string_view(buffer.data(), filled);
  });
  margin_size_ = std::min(to, kMargin);
  if (!block.last) carried_.assign(buffer, to - margin_size_, filled - (to - margin_size_));
  return block;
}

}  // namespace culprit
