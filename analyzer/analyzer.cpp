#include "analyzer/analyzer.h"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/decide/decide.h"
#include "analyzer/detectors/detectors.h"
#include "analyzer/differences.h"
#include "analyzer/environment.h"
#include "analyzer/explain/explain.h"
#include "analyzer/job_record.h"
#include "analyzer/runs/split.h"
#include "analyzer/survival.h"
#include "model/error.h"

namespace culprit {
namespace {

/// A log of endless restarts gives only its last ones.
constexpr int kMostRunsAnalysed = 200;

Analysis analyze_run(const Catalog& catalog, const std::shared_ptr<const Facts>& facts,
                     std::unique_ptr<Run> run, std::optional<Status> status, const JobContext& context) {
  Analysis analysis{.catalog = &catalog, .facts = facts};
  if (status) analysis.status = std::make_unique<Status>(std::move(*status));
  if (context.is_diagnosed) analysis.senders_rule = make_senders_rule(facts->senders_verdict, catalog);

  // Who is who, and how far did they get?
  analysis.run = std::move(run);
  analysis.processes = std::make_unique<ProcessTable>(*analysis.run);
  infer_environment(*analysis.run);
  analysis.timeline = make_timeline(*analysis.run);
  analysis.live = judge_running_job(*analysis.run, analysis.timeline);

  // What do the messages say, how did the run end, and which errors did it get past?
  Candidates& candidates = analysis.candidates;
  const auto add = [&](Candidates found) { std::ranges::move(found, std::back_inserter(candidates)); };
  candidates = detect_messages(analysis);
  add(detect_relations(analysis, analysis.gaps));
  std::erase_if(candidates, [](const Candidate& candidate) { return candidate.rule->role == Role::context; });
  assign_blame(candidates, *analysis.processes);
  const Survival survival(analysis);
  analysis.outcome = judge_outcome(analysis, survival);
  for (Candidate& candidate : candidates)
    candidate.went_on = survival.went_on_after(candidate, analysis.outcome.finished_work);

  // What else may be the cause?
  add_stacks_of_interrupted_ranks(analysis, *analysis.run);
  analysis.rank_status = read_rank_status(analysis);
  analysis.waits =
      choose_waits(analyze_waits(*analysis.run, analysis.rank_status), analysis.live, analysis.rank_status);
  for (const auto detect : {detect_status, detect_sender, detect_waits, detect_last_line, detect_stall})
    add(detect(analysis));

  analysis.decision = decide(analysis, candidates);
  analysis.scene = find_scene(analysis);
  analysis.verdict = explain(analysis, context);
  return analysis;
}

// A run that has only just started is passed over, unless it was seen running, or its end is known from
// outside.
int choose_run(const std::vector<RunParts>& runs, int wanted, bool end_is_known) {
  const int count = static_cast<int>(runs.size());
  if (wanted > count) {
    throw Error(fmt::format("--attempt {}", wanted),
                fmt::format("the input holds {}",
                            count == 1 ? "only one attempt" : fmt::format("attempts 1 to {}", count)));
  }
  if (wanted > 0) return wanted - 1;
  const auto alive =
      std::find_if(runs.rbegin(), runs.rend(), [](const RunParts& run) { return run.got_past_start; });
  return end_is_known || alive == runs.rend() ? count - 1 : static_cast<int>(runs.rend() - alive) - 1;
}

// The job has completed only if the command of every `culprit run` did.
std::optional<int> status_recorded_by_wrappers(const Facts& facts) {
  std::set<int> statuses;
  for (const Value& value : facts.values) {
    if (value.name == kExitStatus) statuses.insert(std::min(leading_int(value.value), 255));
  }
  if (const auto failure = statuses.upper_bound(0); failure != statuses.end()) return *failure;
  return statuses == std::set{0} ? std::optional(0) : std::nullopt;
}

// Slurm writes over its output file when it requeues a job, so only the accounting is left of earlier runs.
std::vector<AttemptRecord> record_overwritten_runs(const Catalog& catalog, const Facts& facts,
                                                   std::span<const Accounting> runs, Time modified) {
  std::vector<AttemptRecord> records;
  if (!std::ranges::all_of(facts.sources, [](const Source& source) {
        return contains_any(base_name(source.name), {".out", ".err"});
      }))
    return records;
  for (const Accounting& run : runs) {
    const auto none = std::make_shared<Facts>();
    const Analysis analysis =
        analyze_run(catalog, none, std::make_unique<Run>(*none, std::vector<int>{}), status_of(run), {});
    records.push_back(to_record(analysis, static_cast<int>(records.size()) + 1, {&run, true, modified}));
  }
  return records;
}

}  // namespace

Analysis analyze(const Catalog& catalog, std::shared_ptr<const Facts> facts, const Observations& observed,
                 int attempt) {
  const Split split = split_into_runs(*facts, catalog);
  const int count = static_cast<int>(split.runs.size());
  const auto accounts = accounting_shown_by(*facts, observed.accounting);

  // An exit status or the scheduler's last word is about the last run.
  std::optional<Status> last_status;
  if (!accounts.empty()) last_status = status_of(accounts.back());
  if (const auto code = status_recorded_by_wrappers(*facts)) last_status = status_of_exit(*code);
  if (facts->exit_code) last_status = status_of_exit(*facts->exit_code);
  const int chosen =
      choose_run(split.runs, attempt != 0 ? attempt : facts->chosen_attempt,
                 !facts->watches.empty() || (last_status && (last_status->failed || last_status->completed)));

  std::vector<AttemptRecord> records;
  if (count == 1 && accounts.size() > 1)
    records =
        record_overwritten_runs(catalog, *facts, accounts.first(accounts.size() - 1), observed.modified);
  const int first_number = static_cast<int>(records.size()) + 1;
  const auto part_index = count > 1 ? std::make_unique<PartIndex>(*facts) : nullptr;
  const auto analyze_and_record = [&](int index, const JobContext& context) {
    Analysis analysis =
        analyze_run(catalog, facts, std::make_unique<Run>(*facts, split.runs[index].parts, part_index.get()),
                    index == count - 1 ? last_status : std::nullopt, context);
    // Restarts within one allocation share its nodes, but not its times.
    const bool one_each = std::ssize(accounts) == count;
    const Accounting* account = accounts.empty() ? nullptr : one_each ? &accounts[index] : &accounts.back();
    records.push_back(
        to_record(analysis, first_number + index, {account, one_each || count == 1, observed.modified}));
    records.back().diagnosed = context.is_diagnosed;
    return analysis;
  };

  JobContext context{.is_diagnosed = true,
                     .other_jobs = split.job.other_jobs,
                     .confirmed_fingerprint = observed.confirmed_fingerprint};
  for (int index = 0; index < count; ++index) {
    OtherRun& run = context.runs.emplace_back(
        OtherRun{.steps = split.runs[index].steps, .is_diagnosed = index == chosen});
    if (index == chosen || index < count - kMostRunsAnalysed) continue;
    const Verdict verdict = analyze_and_record(index, {}).verdict;
    run.cause = verdict.cause;
    run.state = verdict.job.state;
    run.ranks = verdict.ranks;
  }
  Analysis analysis = analyze_and_record(chosen, context);
  std::ranges::sort(records, {}, &AttemptRecord::attempt);
  analysis.attempts = std::move(records);
  analysis.own_logs = split.job.logs;
  return analysis;
}

Baseline make_baseline(const Catalog& catalog, const Facts& facts) {
  const Split split = split_into_runs(facts, catalog);
  Run run(facts, split.runs[choose_run(split.runs, 0, false)].parts);
  const ProcessTable processes(run);
  Baseline baseline;
  for (const auto& [name, values] : profile_hosts(run)) {
    for (const auto& [value, hosts] : values) {
      for (const auto& host : hosts) baseline.properties.push_back({name, value, host});
    }
  }
  // A good run may well have ended at its time limit, which is no reason to overlook this one's.
  const auto ends_job = [&](const RuleHit& hit) {
    const Rule& rule = catalog.rules()[hit.rule];
    return rule.mark != Mark::none || rule.traits.has(CauseTrait::external);
  };
  for (const Event& event : run.events) {
    if (std::ranges::none_of(event.chain.back().hits, ends_job)) baseline.shapes.push_back(event.shape);
  }
  return baseline;
}

Evidence Analysis::cite(const Place& place, std::string note) const {
  const bool is_status = status && &place == &status->place;
  if (!place && !is_status) return {};
  return {is_status ? status->cited_as : facts->sources[place.source].name, place.line, place.text,
          std::move(note), place.time ? to_string(place.time) : ""};
}

}  // namespace culprit
