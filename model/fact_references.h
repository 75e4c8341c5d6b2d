// Facts refer to each other by index. These functions keep the indexes right as facts are joined or left out.
#pragma once

#include <functional>
#include <span>

#include "model/facts.h"

namespace culprit {

enum class Refers : std::uint8_t { source, part, writer, stack };

/// Replaces each index, unknown ones too, by what `renumber` gives for it.
void renumber_references(Facts& facts, const std::function<int(Refers, int)>& renumber);

/// Adds the facts of further sources. If their stacks are in `facts` already, `stacks` says where.
void append_facts(Facts& facts, Facts added, std::span<const int> stacks = {});

/// Removes the other sources, with all their facts.
void keep_sources(Facts& facts, const std::vector<bool>& wanted);

}  // namespace culprit
