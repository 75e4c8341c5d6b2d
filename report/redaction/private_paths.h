// Clusters put a user's folder under any root and at any depth, so a path keeps only the parts that are known
// to name nobody, and its file's name.
#pragma once

#include "report/redaction/vocabulary.h"

namespace culprit {

struct PrivatePart {
  std::string_view name;
  bool may_be_user = false;  // It stands where a user's own folder would.
};

/// Those of all paths in a text, in their order.
std::vector<PrivatePart> find_private_parts(std::string_view text, const Vocabulary& vocabulary);

}  // namespace culprit
