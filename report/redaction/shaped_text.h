#pragma once

#include <cstdint>
#include <string_view>

namespace culprit {

/// A text, with a hash that it shares with all that differ from it only in digits and in memory addresses.
/// Thousands of ranks print such texts, and a pattern that takes all digits alike need search only one.
struct ShapedText {
  explicit ShapedText(std::string_view whole);

  std::string_view text;
  std::uint64_t shape;
};

}  // namespace culprit
