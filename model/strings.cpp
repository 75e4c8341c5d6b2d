#include "model/strings.h"

#include <algorithm>
#include <bit>

#include "model/byte_vector.h"

namespace culprit {

// std::string_view::find() stops at every byte that equals the part's first, and memmem() builds a table for
// each call. On a line of a log both take several times as long.
std::size_t find_by_both_ends(std::string_view text, std::string_view part) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t kOneBitOfEachByte = 0x0101010101010101;
  const auto last = part.size() - 1;
  if (text.size() < last + kVectorSize) return text.find(part);
  const auto first_byte = static_cast<std::uint8_t>(part.front());
  const auto last_byte = static_cast<std::uint8_t>(part.back());
  const auto final_start = text.size() - last - kVectorSize;
  for (std::size_t at = 0;; at = std::min(at + kVectorSize, final_start)) {
    const ByteVector both = where(load_vector(text.data() + at) == first_byte) &
                            where(load_vector(text.data() + at + last) == last_byte);
    for (std::size_t half = 0; any_set(both) && half < 2; ++half) {
      for (auto marks = halves_of(both)[half] & kOneBitOfEachByte; marks != 0; marks &= marks - 1) {
        const auto start = at + half * 8 + static_cast<std::size_t>(std::countr_zero(marks)) / 8;
        if (has_head(text.substr(start), part)) return start;
      }
    }
    if (at == final_start) return npos;
  }
}

std::string only_letters(std::string_view text) {
  std::string letters;
  std::ranges::copy_if(text, std::back_inserter(letters),
                       [](char c) { return is_alpha(c) || static_cast<unsigned char>(c) >= 0x80; });
  return letters;
}

std::string lower(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = to_lower(c);
  return out;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (auto end = text.find(separator); end != npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_sentences(std::string_view text) {
  std::vector<std::string_view> sentences;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto so_far = text.substr(start, at + 1 - start);
    const bool closes = contains(".!?", text.substr(at, 1)) && text.substr(at + 1).starts_with(' ') &&
                        !ends_with_any(so_far, {"e.g.", "i.e.", "..", " etc.", " vs."}) &&
                        !(so_far.size() <= 3 && is_digit(so_far.front()));  // "1. Do this"
    if (!closes && text[at] != '\n' && at + 1 != text.size()) continue;
    if (!trim(so_far).empty()) sentences.push_back(trim(so_far));
    start = at + 1;
  }
  return sentences;
}

std::string clip(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && is_utf8_tail(text[limit])) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

std::string message_template(std::string_view text) {
  std::string out(text.size(), ' ');
  char* end = out.data();
  while (!text.empty()) {
    const auto word = eat_while(text, is_alnum);
    if (word.empty()) {
      if (!is_blank(text.front()) || end == out.data() || end[-1] != ' ') *end++ = text.front();
      text.remove_prefix(1);
    } else if (std::ranges::any_of(word, is_digit)) {
      *end++ = '#';
    } else {
      for (const char c : word) *end++ = c;
    }
  }
  out.resize(static_cast<std::size_t>(end - out.data()));
  return out;
}

}  // namespace culprit
