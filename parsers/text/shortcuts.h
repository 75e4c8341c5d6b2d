#pragma once

#include <cstdint>

namespace culprit {

/// Tests check that the facts are the same with fewer of them.
enum class Shortcuts : std::uint8_t {
  all,
  only_prefilter,  // No line has a template, and the merge sees every line.
  none,            // Every rule is tried on every line, too.
};

}  // namespace culprit
