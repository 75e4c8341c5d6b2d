// The searches for secrets. Each reads whole lines, and gives views into them.
#pragma once

#include <string_view>
#include <vector>

namespace culprit {

struct FoundSecret {
  std::string_view value;
  bool everywhere = true;  // It is distinctive enough to be removed wherever else it stands.
  bool delimited = false;  // Quotes show where it ends.
  bool guessed = false;    // Nothing but its look says that it is one.
};

/// Whether the last secret found runs on far past `word`. Searching from each word within it would take
/// time that grows with the square of its length.
inline bool is_deep_in_last(const std::vector<FoundSecret>& found, std::string_view word) {
  constexpr std::ptrdiff_t kFar = 200;
  return !found.empty() && found.back().value.begin() <= word.begin() &&
         found.back().value.end() - word.end() > kFar;
}

/// Values whose names say that they are secret, as in `api_key: x` or `--password x`.
void find_named_secrets(std::string_view text, std::vector<FoundSecret>& found);

/// Issuers' tokens, private keys, and what URLs, headers and well-known commands carry.
void find_known_forms(std::string_view text, std::vector<FoundSecret>& found);

/// Long random strings, unless their surroundings show them to be hashes or ids.
void find_random_strings(std::string_view text, std::vector<FoundSecret>& found);

}  // namespace culprit
