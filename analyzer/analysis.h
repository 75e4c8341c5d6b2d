// The one result type: a verdict, with all that was worked out on the way to it.
#pragma once

#include <memory>

#include "analyzer/live/live_finding.h"
#include "analyzer/outcome.h"
#include "analyzer/process_table.h"
#include "analyzer/scene.h"
#include "analyzer/status.h"
#include "analyzer/timeline.h"
#include "analyzer/waits/waits.h"
#include "model/candidate.h"
#include "rules/catalog.h"

namespace culprit {

/// The members stand in the order in which they are worked out, and each stage reads only those above its
/// own. Later ones point into earlier ones, so an analysis is moved and never copied.
struct Analysis {
  const Catalog* catalog = nullptr;
  std::shared_ptr<const Facts> facts;
  std::unique_ptr<const Status> status;      // null if none is known
  std::unique_ptr<const Rule> senders_rule;  // stands for one that a bundle's sender had

  std::unique_ptr<Run> run;
  std::unique_ptr<const ProcessTable> processes;
  Timeline timeline;
  std::vector<Gap> gaps;  // rules that failed, and other jobs
  LiveFinding live;
  Candidates candidates;
  RunOutcome outcome;
  RankStatus rank_status;
  WaitResult waits;
  Decision decision;
  Scene scene;

  Verdict verdict;
  std::vector<AttemptRecord> attempts;  // of all runs, for a database
  std::vector<SourceId> own_logs;       // which no other job has, unlike a kernel's log

  [[nodiscard]] const Cause& cause() const { return catalog->cause(verdict.cause); }
  /// The winner, if it is a message or a query's row.
  [[nodiscard]] const Candidate* winning_message() const {
    return decision.winner == decision.first_fault ? decision.winner : nullptr;
  }

  [[nodiscard]] Evidence cite(const Place& place, std::string note = {}) const;
};

}  // namespace culprit
