// The pieces of explain(), each of which fills in some fields of the verdict.
#pragma once

#include "analyzer/explain/explain.h"

namespace culprit {

/// Summary, culprits, evidence and advice, for each kind of winner.
void explain_message(const Analysis& analysis, const Candidate& winner, Verdict& verdict);
void explain_waits(const Analysis& analysis, const Candidate& winner, Verdict& verdict);
void mention_hang(const Analysis& analysis, Verdict& verdict);
void advise_on_blocker(const Analysis& analysis, Verdict& verdict);
void explain_stall(const Analysis& analysis, const Candidate& winner, Verdict& verdict);
void explain_no_failure(const Analysis& analysis, Verdict& verdict);

/// Lines and suspects that the verdict does not rest on, but that are worth a look.
void add_leads(const Analysis& analysis, Verdict& verdict);
/// Consequences, harmless lines, times, the job's own facts and the hosts that differ.
void add_context(const Analysis& analysis, Verdict& verdict);
/// The step, the phase, the time and the last checkpoint, and a loss that became NaN.
void add_course(const Analysis& analysis, Verdict& verdict);
void add_other_runs(const Catalog& catalog, const JobContext& context, Verdict& verdict);
std::vector<Reason> list_reasons(const Analysis& analysis, const Verdict& verdict);

/// Candidates that share a rule, a fate and, where no rule knows them, their words.
struct CandidateGroup {
  const Candidate* first = nullptr;
  std::vector<int> ranks;
};

/// The winner's group first, then the others by tier. Harmless ones are left out.
std::vector<CandidateGroup> group_candidates(const Analysis& analysis);

void lower_confidence(Verdict& verdict, Confidence most);
void add_alternative(Verdict& verdict, const std::string& cause, std::string why);
/// One line for each place; the first note stays.
void add_evidence(Verdict& verdict, Evidence evidence);
void add_advice(Verdict& verdict, const Rule& rule, const Captures& captures);
void add_rule_alternatives(Verdict& verdict, const Rule& rule, const Captures& captures);
/// Ranks that wait without having timed out.
void suspect_a_hang(const WaitResult& waits, Verdict& verdict);
void name_culprits(Verdict& verdict, const std::vector<Identity>& blamed);

std::string capitalized(std::string text);
/// "step 41,203"
std::string name_step(std::int64_t step);
/// "rank 3 on gpu01", "local rank 2", "pid 71 on gpu01"; empty if nothing is known.
std::string name_processes(const std::vector<Identity>& processes);

}  // namespace culprit
