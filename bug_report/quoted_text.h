#pragma once

#include "model/facts.h"

namespace culprit {

/// Every text that the facts hold, each once, so that nobody needs SQL to review a bundle's database.
std::string list_quoted_text(Facts& facts);

}  // namespace culprit
