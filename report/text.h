#pragma once

#include "model/verdict.h"

namespace culprit {

struct TextStyle {
  bool colour = false;
  bool all_gaps = false;  // Otherwise one stands for all.
  std::size_t width = 110;
};

/// "rank 3 on gpu01", or why nobody is named.
std::string culprit_of(const Verdict& verdict);

/// One screen: the verdict, then the evidence, then what to do. The JSON holds what is left out.
std::string to_text(const Verdict& verdict, const TextStyle& style);

}  // namespace culprit
