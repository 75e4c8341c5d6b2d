// The literals that give a line its traits. The prefilter looks for them along with those of the rules.
#pragma once

#include <span>

#include "model/matcher.h"
#include "parsers/text/line.h"
#include "parsers/text/prefilter.h"

namespace culprit {

/// The parsers' own literals, then the rules': what the prefilter must be built from.
std::vector<std::string> all_literals(const LineMatcher& rules);
/// Where the rules' literals begin in that list.
std::size_t first_rule_literal();

/// For LineMatcher::match().
std::vector<std::uint32_t> find_rule_literals(std::string_view line, Prefilter::Scanner& scanner);

/// What the prefilter found in a stretch of memory.
struct Hits {
  const char* origin = nullptr;
  std::span<const Prefilter::Hit> all;
};

/// The offsets at which further lines were glued into this one: another process's, or the next one after a
/// lost line break.
void find_glued_lines(std::string_view text, Hits hits, std::vector<std::size_t>& starts);

/// The traits of a line's body. The rules' literals in it replace `rule_literals`.
std::uint32_t traits_of(std::string_view body, Hits hits, std::vector<std::uint32_t>& rule_literals);

}  // namespace culprit
