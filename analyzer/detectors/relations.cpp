// The SQL rules, which compare processes with each other.
#include <algorithm>
#include <optional>
#include <set>

#include "analyzer/analysis.h"
#include "analyzer/detectors/detectors.h"
#include "db/fact_queries.h"
#include "model/error.h"
#include "rules/conditions.h"

namespace culprit {
namespace {

bool is_row_of(std::string_view table, const Value& value) {
  return value.name.starts_with(table == "versions" ? "version." : "transport");
}

bool has_rows(std::string_view table, const Run& run) {
  if (table == "exits") return !run.exits.empty();
  if (table == "interfaces") return !run.interfaces.empty();
  return std::ranges::any_of(run.values, [&](const Value& value) { return is_row_of(table, value); });
}

bool has_differing_rows(std::string_view table, const Run& run) {
  std::map<std::string_view, std::string_view> first;
  return std::ranges::any_of(run.values, [&](const Value& value) {
    return is_row_of(table, value) && first.try_emplace(value.name, value.value).first->second != value.value;
  });
}

// Making the tables and compiling every query would take a fifth of the time for a pasted log.
bool is_worth_running(const Rule& rule, const Analysis& analysis,
                      const std::set<std::string_view>& findings) {
  const auto is_met = [&](const auto& need) {
    const std::string& what = need.second;
    if (need.first == "rows") return has_rows(what, *analysis.run);
    if (need.first == "differing") return has_differing_rows(what, *analysis.run);
    if (need.first == "interface") {
      return std::ranges::any_of(analysis.run->interfaces,
                                 [&](const Interface& found) { return found.name.starts_with(what); });
    }
    if (need.first == "finding") return findings.contains(what);
    return std::ranges::any_of(analysis.candidates, [&](const Candidate& found) {
      return std::ranges::any_of(found.event->chain, [&](const Message& link) {
        return link.type == what || contains(link.text, what);
      });
    });
  };
  return rule.needs.empty() || std::ranges::any_of(rule.needs, is_met);
}

}  // namespace

Candidates detect_relations(const Analysis& analysis, std::vector<Gap>& gaps) {
  const Run& run = *analysis.run;
  Candidates found;
  std::optional<FactQueries> queries;
  std::set<const Rule*> matched;
  for (const Candidate& candidate : analysis.candidates) matched.insert(candidate.rule);
  std::set<std::string_view> findings;
  for (const Rule* rule : matched) findings.insert({rule->id, rule->cause});
  for (const Rule& rule : analysis.catalog->rules()) {
    if (rule.kind != RuleKind::relation || !is_worth_running(rule, analysis, findings) ||
        !applies_to(rule, run))
      continue;
    if (!queries) queries.emplace(run, analysis.candidates, analysis.catalog->rules());
    try {
      for (auto& row : queries->select(rule.sql)) {
        Candidate candidate{.rule = &rule,
                            .detector = Detector::relation,
                            .place = row.place != nullptr ? row.place : &kNowhere,
                            .captures = std::move(row.columns),
                            .harmless = rule.role == Role::harmless || rule.role == Role::context};
        const int process = leading_int(capture(candidate.captures, "process"));
        if (process >= 0 && process < std::ssize(run.processes) && !run.processes[process].writers.empty())
          candidate.writer = run.processes[process].writers.front();
        found.push_back(std::move(candidate));
      }
    } catch (const Error& error) {
      gaps.push_back({rule.file, "this rule was left out: " + error.reason});
    }
  }
  return found;
}

}  // namespace culprit
