// Hashes for tables in memory. They are faster than hash_text(), but may change, so nothing stores them.
#pragma once

#define XXH_INLINE_ALL
#include <tsl/robin_map.h>
#include <xxhash.h>

#include <cstdint>
#include <string_view>

#include "model/strings.h"

namespace culprit {

inline std::uint64_t quick_hash(std::string_view text, std::uint64_t seed = 0) {
  return hash_number(static_cast<std::int64_t>(XXH3_64bits(text.data(), text.size())), seed);
}

/// Equal for texts that differ only in the values of their digits.
std::uint64_t hash_without_digits(std::string_view text);

/// Remembers the answers to a question about texts which takes all digits alike, as a pattern with `\d` does.
/// Ranks and steps repeat a message with other numbers, and a lookup is ten times faster than a pattern.
template <class Answer>
class DigitBlindCache {
 public:
  /// `question` tells apart the questions that share this cache. The result lasts until the next call.
  const Answer& get(std::string_view text, std::uint64_t question, auto work_out) {
    constexpr std::size_t kMostKept = 1U << 15U;
    // The question may be a hash of the very same text, so it is mixed before the two are joined.
    const auto key = hash_without_digits(text) ^ hash_number(static_cast<std::int64_t>(question), 1);
    if (const auto known = answers_.find(key); known != answers_.end()) return known->second;
    if (answers_.size() == kMostKept) answers_.clear();
    return answers_.emplace(key, work_out()).first->second;
  }

 private:
  tsl::robin_map<std::uint64_t, Answer> answers_;
};

}  // namespace culprit
