#include "report/redaction/words.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "model/strings.h"

namespace culprit {
namespace {

// Percentages of a to z in identifiers.
constexpr std::array<double, 26> kLetterShares = {7.5, 1.6, 4.6, 4.2, 12.0, 2.0, 2.0, 2.0, 6.8,
                                                  0.2, 0.9, 4.9, 3.4, 6.6,  6.8, 3.4, 0.3, 7.2,
                                                  6.2, 8.6, 3.4, 1.2, 1.1,  0.8, 1.3, 0.4};

// The chances that a small letter, a capital or a digit follows each of these.
constexpr double kNextKind[3][3] = {{0.85, 0.12, 0.03}, {0.56, 0.40, 0.04}, {0.22, 0.18, 0.60}};

bool is_ordinary_segment(std::string_view segment, bool in_identifier) {
  constexpr std::size_t kTooShortToTell = 4;
  constexpr double kMostBits = 4;
  if (segment.size() <= kTooShortToTell || std::ranges::all_of(segment, is_digit)) return true;
  int numbers = 0;
  for (std::size_t at = 0; at < segment.size(); ++at)
    numbers += is_digit(segment[at]) && (at == 0 || !is_digit(segment[at - 1])) ? 1 : 0;
  // "Summer2024" is a password, and "nn.Conv2d" is not.
  const bool mixed = std::ranges::any_of(segment, is_upper) && std::ranges::any_of(segment, is_lower);
  return numbers <= (mixed && !in_identifier ? 0 : 1) &&
         randomness(segment) < (in_identifier && numbers == 0 ? 2 : 1) * kMostBits;
}

}  // namespace

bool is_hex(char c) { return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f'); }

std::vector<std::string> words_of(std::string_view identifier) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < identifier.size(); ++at) {
    const char c = identifier[at];
    if (!is_alpha(c)) continue;
    const char previous = at > 0 ? identifier[at - 1] : ' ';
    const bool capitalized = at + 1 < identifier.size() && is_lower(identifier[at + 1]);
    if (!is_alpha(previous) || (is_upper(c) && (is_lower(previous) || capitalized))) words.emplace_back();
    words.back() += to_lower(c);
  }
  return words;
}

double randomness(std::string_view text) {
  const bool mixed = std::ranges::any_of(text, is_upper) && std::ranges::any_of(text, is_lower);
  const double alphabet = (mixed ? 52 : 26) + (std::ranges::any_of(text, is_digit) ? 10 : 0);
  double bits = 0;
  double odds = 1;  // Logarithms are slow, so one is taken only before this leaves a double's range.
  int previous = kUnknown;
  for (const char c : text) {
    if (!is_alnum(c)) {
      previous = kUnknown;
      continue;
    }
    const int kind = is_digit(c) ? 2 : mixed && is_upper(c) ? 1 : 0;
    const double of_kind = previous == kUnknown ? 0.5 : kNextKind[previous][kind];
    const double within_kind = is_digit(c) ? 0.1 : kLetterShares[to_lower(c) - 'a'] / 100;
    odds *= of_kind * within_kind * alphabet;
    if (odds < 1e-200 || odds > 1e200) bits -= std::log2(std::exchange(odds, 1));
    previous = kind;
  }
  return bits - std::log2(odds);
}

bool is_ordinary(std::string_view text) {
  const bool in_identifier = contains_any(text, {".", "_"});
  while (!text.empty()) {
    if (!is_ordinary_segment(eat_while(text, is_alnum), in_identifier)) return false;
    if (!text.empty() && eat_while(text, [](char c) { return contains("_.-/: ", {&c, 1}); }).empty())
      return false;
  }
  return true;
}

}  // namespace culprit
