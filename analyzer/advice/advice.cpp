#include "analyzer/advice/advice.h"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/explain/parts.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

using Sentences = std::vector<std::string>;

struct Chosen {
  Sentences fixes;
  Sentences next_checks;
  bool replaces_rule = false;
  bool is_last_resort = false;
  bool knows_message = false;  // Its author had read this error, and any remedy in it.
};

// A site's rule is there to give the site's advice, so the built-in branches leave it alone.
// At equal priority the rule's own branches come first, then files that name its id, then those that name its
// cause. A vague error also gets the branches for exceptions whose priority is above 0.
std::vector<const Advice*> advice_for(const Catalog& catalog, const Rule& rule, bool is_vague) {
  std::vector<const Advice*> files;
  const auto names = [](const Advice* advice, const std::string& id) {
    return std::ranges::count(advice->advises, id) > 0;
  };
  const auto is_own = [&](const Advice* advice) { return advice->advises.empty() && advice->id == rule.id; };
  for (const Advice& advice : catalog.advice()) {
    if ((is_own(&advice) || names(&advice, rule.id) || names(&advice, rule.cause) ||
         (is_vague && advice.priority > 0 && names(&advice, causes::kException))) &&
        (advice.from_site || !rule.from_site))
      files.push_back(&advice);
  }
  std::ranges::stable_sort(files, std::greater{}, [&](const Advice* advice) {
    return std::tuple(advice->priority, is_own(advice), names(advice, rule.id));
  });
  return files;
}

bool can_be_said(const Branch& branch, const Captures& captures) {
  const auto fills = [&](const std::string& sentence) { return can_fill_in(sentence, captures); };
  return fills(branch.explanation) && std::ranges::all_of(branch.fixes, fills) &&
         std::ranges::all_of(branch.next_checks, fills);
}

Chosen take_branches(const Analysis& analysis, const Situation& situation, const ConditionTester& tester,
                     Verdict& verdict) {
  constexpr std::size_t kMostTaken = 3;
  Chosen chosen;
  Captures captures;
  for (const Advice* advice :
       advice_for(*analysis.catalog, *analysis.decision.winner->rule, situation.is_vague)) {
    for (const Branch& branch : *advice->branches) {
      if (!advice->advises.empty() && !is_meant_for(situation, advice->advises, branch.when)) continue;
      if (captures.size() != situation.captures.size()) captures = situation.captures;
      if (!tester.holds(branch.when, captures) || !can_be_said(branch, captures)) continue;
      verdict.advice_from.push_back(advice->name_of(branch));
      if (!branch.explanation.empty()) verdict.summary += " " + fill_in(branch.explanation, captures);
      for (const auto& fix : branch.fixes) chosen.fixes.push_back(fill_in(fix, captures));
      for (const auto& check : branch.next_checks) chosen.next_checks.push_back(fill_in(check, captures));
      chosen.is_last_resort = advice->priority < 0;
      chosen.replaces_rule = !branch.keep;
      chosen.knows_message = chosen.knows_message || (advice->priority >= 0 && reads_message(branch.when));
      if (!branch.keep || verdict.advice_from.size() == kMostTaken) return chosen;
    }
  }
  return chosen;
}

// What other findings added stays.
void drop_rules_own(const Candidate& winner, const Sentences& own, Sentences& from) {
  if (own.empty() || winner.detector == Detector::waits) from.clear();
  for (const auto& sentence : own) std::erase(from, fill_in(sentence, winner.captures));
}

bool is_advised(std::string_view setting, std::span<const std::string> fixes) {
  return std::ranges::any_of(fixes, [&](const std::string& fix) { return contains(fix, setting); });
}

// An issue whose symptom is specific, or that names hardware, leads. Any other follows the first fix.
void add_known_issues(std::vector<IssueAdvice> issues, const Chosen& chosen, Verdict& verdict) {
  Sentences& fixes = verdict.fixes;
  std::size_t at = 0;
  for (IssueAdvice& issue : issues) {
    const bool leads = issue.leads && (issue.match.certain || !chosen.knows_message);
    if (at == 0 && !leads && !fixes.empty()) at = 1;
    const auto settings = settings_named_in(issue.match.workaround);
    // A version pin is news even where the setting is not.
    const bool said = !settings.empty() && !chosen.is_last_resort &&
                      !contains_any(issue.match.workaround, {"==", "<", ">="}) &&
                      std::ranges::all_of(settings, [&](std::string_view setting) {
                        return is_advised(setting, std::span(fixes).first(std::min(at + 1, fixes.size())));
                      });
    if (!said || !issue.match.fixed_in.empty())
      fixes.insert(fixes.begin() + static_cast<std::ptrdiff_t>(at++), describe_fix(issue, !said));
    verdict.known_issues.push_back(std::move(issue.match));
  }
}

// The author of a rule knew its message, so only a setting that the rule's advice lacks is news.
std::string own_remedy(const Candidate& winner, const Situation& situation, const Sentences& fixes) {
  if (winner.message == nullptr) return {};
  const auto remedy = remedy_in(situation.message.front());
  const auto settings = settings_named_in(remedy);
  const bool is_news =
      settings.empty()
          ? winner.is_fallback()
          : std::ranges::none_of(settings, [&](auto setting) { return is_advised(setting, fixes); });
  return remedy.empty() || !is_news ? "" : fmt::format("{}\"{}\"", kQuotesError, remedy);
}

}  // namespace

void tailor_advice(const Analysis& analysis, Verdict& verdict) {
  const Candidate* winner = analysis.decision.winner;
  if (winner == nullptr || winner->detector == Detector::sender) return;
  const Situation situation = describe_situation(analysis, verdict);
  const ConditionTester tester(situation);
  Sentences& fixes = verdict.fixes;

  const Chosen chosen = take_branches(analysis, situation, tester, verdict);
  if (chosen.replaces_rule) drop_rules_own(*winner, winner->rule->fixes, fixes);
  if (!chosen.next_checks.empty()) drop_rules_own(*winner, winner->rule->next_checks, verdict.next_checks);
  fixes.insert(fixes.begin(), chosen.fixes.begin(), chosen.fixes.end());
  verdict.next_checks.insert(verdict.next_checks.begin(), chosen.next_checks.begin(),
                             chosen.next_checks.end());

  add_known_issues(match_known_issues(*analysis.catalog, situation, tester), chosen, verdict);
  if (!chosen.knows_message) {
    if (auto remedy = own_remedy(*winner, situation, fixes); !remedy.empty())
      fixes.insert(fixes.begin(), std::move(remedy));
  }
  // The words for an error that nobody knows are only a last resort.
  const Rule& rule = *winner->rule;
  if (rule.kind == RuleKind::offered && situation.is_vague && !rule.from_site) {
    const auto is_better = [&](const std::string& fix) { return std::ranges::count(rule.fixes, fix) == 0; };
    if (std::ranges::any_of(fixes, is_better)) drop_rules_own(*winner, rule.fixes, fixes);
    if (chosen.knows_message || !verdict.known_issues.empty())
      drop_rules_own(*winner, rule.next_checks, verdict.next_checks);
  }
  fit_to_job(analysis, situation, verdict);
}

}  // namespace culprit
