// Small text helpers. The character tests ignore the locale, so results are the same everywhere.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace culprit {

inline constexpr std::size_t npos = std::string_view::npos;

/// A rank, pid, count or index that the input does not show.
inline constexpr int kUnknown = -1;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_alpha(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_alnum(char c) { return is_alpha(c) || is_digit(c); }
constexpr bool is_word(char c) { return is_alnum(c) || c == '_'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_host_char(char c) { return is_word(c) || c == '-' || c == '.'; }
constexpr bool is_utf8_tail(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + ('a' - 'A')) : c; }

using Words = std::initializer_list<std::string_view>;

/// The name of an enumerator, from the names of all in their order.
template <class Enum>
constexpr std::string_view name_of(Enum value, Words names) {
  return names.begin()[static_cast<std::size_t>(value)];
}

/// Unlike starts_with, this compares a number of bytes that is known at compile time.
[[gnu::always_inline]] constexpr bool has_head(std::string_view text, std::string_view head) {
  return text.size() >= head.size() &&
         std::char_traits<char>::compare(text.data(), head.data(), head.size()) == 0;
}

std::size_t find_by_both_ends(std::string_view text, std::string_view part);

constexpr std::size_t find_in(std::string_view text, std::string_view part) {
  if (std::is_constant_evaluated() || text.size() < 32 || part.size() < 2) return text.find(part);
  return find_by_both_ends(text, part);
}

constexpr bool contains(std::string_view text, std::string_view part) { return find_in(text, part) != npos; }

// Inline, so that comparing with a literal takes a few instructions: some run on every line.
template <class Test>
[[gnu::always_inline]] constexpr bool any_word(Words words, Test test) {
#pragma GCC unroll 8
  for (const auto word : words) {
    if (test(word)) return true;
  }
  return false;
}
constexpr bool contains_any(std::string_view text, Words parts) {
  return any_word(parts, [&](auto part) { return contains(text, part); });
}
[[gnu::always_inline]] constexpr bool starts_with_any(std::string_view text, Words heads) {
  return any_word(heads, [&](auto head) { return has_head(text, head); });
}
constexpr bool ends_with_any(std::string_view text, Words tails) {
  return any_word(tails, [&](auto tail) { return text.ends_with(tail); });
}
constexpr bool is_any(std::string_view text, Words words) {
  return any_word(words, [&](auto word) { return text == word; });
}

constexpr std::string_view trim_left(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return text;
}
constexpr std::string_view trim_right(std::string_view text) {
  while (!text.empty() && (is_blank(text.back()) || text.back() == '\n')) text.remove_suffix(1);
  return text;
}
constexpr std::string_view trim(std::string_view text) { return trim_right(trim_left(text)); }

/// Takes `head` off the front of `text`, if it is there.
[[gnu::always_inline]] constexpr bool eat(std::string_view& text, std::string_view head) {
  if (!has_head(text, head)) return false;
  text.remove_prefix(head.size());
  return true;
}

template <class Test>
constexpr std::string_view eat_while(std::string_view& text, Test test) {
  std::size_t length = 0;
  while (length < text.size() && test(text[length])) ++length;
  const auto taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

/// Takes one to nine digits off the front. Otherwise leaves `text` alone and gives kUnknown.
constexpr int eat_int(std::string_view& text) {
  constexpr std::size_t kMostDigits = 9;
  std::size_t length = 0;
  int value = 0;
  for (; length < text.size() && is_digit(text[length]); ++length) {
    if (length == kMostDigits) return kUnknown;
    value = value * 10 + (text[length] - '0');
  }
  text.remove_prefix(length);
  return length == 0 ? kUnknown : value;
}

constexpr int leading_int(std::string_view text) { return eat_int(text); }

/// What follows the first `mark`; empty without one.
constexpr std::string_view after(std::string_view text, std::string_view mark) {
  const auto at = find_in(text, mark);
  return at == npos ? std::string_view{} : text.substr(at + mark.size());
}
/// What precedes the first `mark`; everything without one.
constexpr std::string_view before(std::string_view text, std::string_view mark) {
  return text.substr(0, find_in(text, mark));
}
constexpr std::string_view last_bytes(std::string_view text, std::size_t count) {
  return text.substr(text.size() > count ? text.size() - count : 0);
}
constexpr std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string lower(std::string_view text);
std::string only_letters(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// With their closing marks. A full stop inside a name or a number ends none.
std::vector<std::string_view> split_sentences(std::string_view text);

/// At most about `limit` bytes, cut between characters and marked with "...".
std::string clip(std::string_view text, std::size_t limit);

/// The text with each number, address or id replaced by '#': equal for repeats of one message.
std::string message_template(std::string_view text);

/// FNV-1a. Stable across runs and machines, as fingerprints need.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xcbf29ce484222325) {
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}
constexpr std::uint64_t hash_number(std::int64_t value, std::uint64_t hash) {
  hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29U);
}

}  // namespace culprit
