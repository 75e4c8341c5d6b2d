#include <algorithm>

#include "analyzer/advice/advice.h"
#include "analyzer/explain/fingerprint.h"
#include "analyzer/explain/non_finite_loss.h"
#include "analyzer/explain/parts.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

std::string choose_action(const Analysis& analysis, const Verdict& verdict) {
  const Candidate* winner = analysis.decision.winner;
  const std::string& action = winner != nullptr && !winner->rule->action.empty()
                                  ? winner->rule->action
                                  : analysis.catalog->cause(verdict.cause).action;
  if (winner == nullptr) return action;
  if (verdict.confidence == Confidence::low) return "investigate";
  if (action != "exclude-host") return action;
  const bool local = winner->rule->blame != Blame::link && !verdict.hosts.empty();
  return verdict.confidence == Confidence::high && local ? action : "investigate";
}

void explain_winner(const Analysis& analysis, const Candidate& winner, Verdict& verdict) {
  const Rule& rule = *winner.rule;
  verdict.cause = rule.cause;
  verdict.rule = rule.id;
  verdict.confidence = std::min(rule.confidence, winner.at_most);
  verdict.summary = fill_in(rule.explanation, winner.captures);
  add_advice(verdict, rule, winner.captures);
  add_rule_alternatives(verdict, rule, winner.captures);
  switch (winner.detector) {
    case Detector::waits: return explain_waits(analysis, winner, verdict);
    case Detector::last_line:
    case Detector::stall: return explain_stall(analysis, winner, verdict);
    case Detector::sender:
      name_culprits(verdict, winner.blamed);
      return add_evidence(verdict, analysis.cite(*winner.place));
    default: return explain_message(analysis, winner, verdict);
  }
}

}  // namespace

Verdict explain(const Analysis& analysis, const JobContext& context) {
  Verdict verdict;
  if (const Candidate* winner = analysis.decision.winner) {
    explain_winner(analysis, *winner, verdict);
    mention_hang(analysis, verdict);
  } else {
    explain_no_failure(analysis, verdict);
  }
  add_leads(analysis, verdict);
  for (Suspect& suspect : verdict.suspects) {
    if (suspect.host.empty())
      suspect.host = analysis.processes->complete({.rank = Rank(suspect.rank)}, kUnknown).host;
  }
  add_context(analysis, verdict);
  add_course(analysis, verdict);
  tailor_advice(analysis, verdict);
  advise_on_blocker(analysis, verdict);
  add_other_runs(*analysis.catalog, context, verdict);
  verdict.title = analysis.catalog->cause(verdict.cause).title;
  verdict.reasoning = list_reasons(analysis, verdict);
  verdict.action = choose_action(analysis, verdict);
  advise_on_non_finite_loss(analysis, verdict);
  verdict.fingerprint = fingerprint_of(analysis, verdict);
  if (verdict.fingerprint == context.confirmed_fingerprint) verdict.confidence = Confidence::confirmed;
  return verdict;
}

}  // namespace culprit
