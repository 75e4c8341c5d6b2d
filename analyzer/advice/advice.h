// Turns a rule's advice into this job's. docs/writing-advice.md describes it for those who write rules.
#pragma once

#include "analyzer/analysis.h"
#include "rules/conditions.h"

namespace culprit {

/// The verdict must be complete but for this. Advice cannot change the cause, so a branch may be loose about
/// a message without risking a false alarm.
void tailor_advice(const Analysis& analysis, Verdict& verdict);

Situation describe_situation(const Analysis& analysis, const Verdict& verdict);

/// The captures `missing`, `provider` and `requester`, if the error says that a library lacks a name.
Captures find_missing_name(const Message& error, const Facts& facts, const Captures& job_facts);

struct IssueAdvice {
  IssueMatch match;
  std::string way_back;  // follows the release that has the fix
  bool specific = false;
  bool leads = false;  // It comes before any other fix.
};

/// At most two, the likelier first.
std::vector<IssueAdvice> match_known_issues(const Catalog& catalog, const Situation& situation,
                                            const ConditionTester& tester);

std::string describe_fix(const IssueAdvice& issue, bool with_workaround);

inline constexpr std::string_view kQuotesError = "The error says what to do: ";

/// The sentences in which an error says what to do; empty if it does not.
std::string remedy_in(std::string_view message);
/// The variables, arguments and flags that a text names.
std::vector<std::string_view> settings_named_in(std::string_view text);

/// Leaves out what the input already holds, and puts the vendor's own tools in.
void fit_to_job(const Analysis& analysis, const Situation& situation, Verdict& verdict);

}  // namespace culprit
