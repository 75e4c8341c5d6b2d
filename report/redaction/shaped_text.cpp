#include "report/redaction/shaped_text.h"

#include "model/text_hash.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

// An address counts only between marks that end any name, so that no pattern can take a piece of it. Longer
// hex may be a key.
std::size_t find_address(std::string_view text, std::size_t digits) {
  for (std::size_t from = 0, mark = 0; (mark = find_in(text.substr(from), "0x")) != npos; from += mark + 2) {
    const auto at = from + mark;
    auto rest = text.substr(at + 2);
    if (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '(') && eat_while(rest, is_hex).size() == digits &&
        (rest.empty() || starts_with_any(rest, {" ", ")", "\n"})))
      return at + 2;
  }
  return npos;
}

std::uint64_t hash_shape(std::string_view text) {
  constexpr std::size_t kAddressDigits = 12;
  for (std::uint64_t shape = 0;;) {
    const auto address = find_address(text, kAddressDigits);
    shape = hash_number(static_cast<std::int64_t>(hash_without_digits(text.substr(0, address))), shape + 1);
    if (address == npos) return shape;
    text.remove_prefix(address + kAddressDigits);
  }
}

}  // namespace

ShapedText::ShapedText(std::string_view whole) : text(whole), shape(hash_shape(whole)) {}

}  // namespace culprit
