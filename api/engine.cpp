#include "api/engine.h"

#include <fmt/format.h>

#include "api/tables.h"
#include "parsers/text/cues.h"
#include "parsers/text/mention_filter.h"
#include "rules/loader.h"
#include "rules/table.h"

namespace culprit {
namespace {

RuleSet with_site_rules(const std::vector<std::string>& folders, Engine::Examples examples) {
  RuleSet rules =
      from_table(examples == Engine::Examples::kept ? built_in_rules_with_examples() : built_in_rules());
  for (const auto& folder : folders) load_rules(folder, rules);
  return rules;
}

}  // namespace

Engine::Engine(const std::vector<std::string>& rule_folders, Examples examples)
    : catalog_(with_site_rules(rule_folders, examples), is_mention),
      prefilter_(all_literals(catalog_), rule_folders.empty() ? built_in_prefilter() : std::string_view{}) {}

const std::string& Engine::digest() const {
  std::call_once(digested_, [&] {
    digest_ = fmt::format(
        "{:012x}", hash_text(to_table(without_examples(
                       {catalog_.causes(), catalog_.rules(), catalog_.advice(), catalog_.known_issues()}))) >>
                       16U);
  });
  return digest_;
}

}  // namespace culprit
