// Offers what analyzer/waits/ found. The rules, with the advice on hangs, are in rules/catalog/hangs/.
#include <algorithm>
#include <csignal>

#include "analyzer/analysis.h"
#include "analyzer/decide/decide.h"
#include "analyzer/detectors/detectors.h"
#include "analyzer/explain/parts.h"
#include "model/notation.h"

namespace culprit {
namespace {

// A launcher that shows one worker's timeout would have shown that of the others which it lists.
void add_workers_of_talkative_launchers(const Analysis& analysis, RankStatus& status) {
  const Run& run = *analysis.run;
  std::set<int> with_output;
  for (const WorkerExit& exit : run.exits) {
    const Process* worker = analysis.processes->process_with(exit.worker.rank);
    const auto writes_there = [&](int writer) { return run.log_of(writer).source == exit.place.source; };
    if (worker != nullptr && status.waited(exit.worker.rank) &&
        std::ranges::any_of(worker->writers, writes_there))
      with_output.insert(run.process_by_writer[exit.writer]);
  }
  for (const WorkerExit& exit : run.exits) {
    // An abort is how a watchdog ends a rank that timed out, so that rank's lines must have been hidden.
    const bool aborted = exit.code == -SIGABRT && !exit.stopped;
    if (with_output.contains(run.process_by_writer[exit.writer]) && !status.output_is_filtered && !aborted)
      status.has_output.insert(exit.worker.rank);
  }
}

void add_task_exits(const Analysis& analysis, RankStatus& status) {
  for (const Candidate& report : analysis.candidates) {
    if (report.rule->mark != Mark::task_exit || report.cause() != causes::kUnexplained ||
        report.event == nullptr)
      continue;
    auto tasks = report.blamed;
    for (const int task : parse_ranks(capture(report.captures, "tasks")))
      tasks.push_back(analysis.processes->complete({.task = task}, kUnknown));
    for (Identity& task : tasks) {
      status.task_exits.push_back({.writer = report.writer,
                                   .worker = std::move(task),
                                   .code = std::max(leading_int(capture(report.captures, "code")), 1),
                                   .first = true,
                                   .place = *report.place});
    }
  }
}

// In their order, thousands of ranks go into a set several times faster.
std::set<int> as_set(std::vector<int> ranks) {
  std::ranges::sort(ranks);
  return {ranks.begin(), ranks.end()};
}

}  // namespace

RankStatus read_rank_status(const Analysis& analysis) {
  const Run& run = *analysis.run;
  RankStatus status{.failed = shows_trouble(analysis), .ending_seen = analysis.timeline.failure != nullptr};
  status.output_is_filtered = std::ranges::any_of(
      run.values, [](const Value& value) { return value.name == "setting.local_ranks_filter"; });
  for (const Event& event : run.events) {
    if (contains(event.chain.back().place.text, " closing signal ")) status.workers_signalled += event.count;
  }
  std::vector<int> with_output;
  for (const int writer : run.writers) {
    if (run.facts.writers[writer].lines > 0) with_output.push_back(run.who(writer).rank);
  }
  status.has_output = as_set(std::move(with_output));
  std::vector<int> timed_out;
  for (const Position& position : run.positions) {
    if (position.timed_out_in != kUnknown) timed_out.push_back(run.who(position.writer).rank);
  }
  status.timed_out = as_set(std::move(timed_out));
  for (const Candidate& candidate : analysis.candidates) {
    if (candidate.event == nullptr || !candidate.may_matter()) continue;
    const Rank rank = run.who(candidate.writer).rank;
    const auto& text = candidate.place->text;
    // The heartbeat monitor and the dump signal speak on every rank, the guilty one too.
    if (candidate.is_timeout() && !status.timed_out.contains(rank) &&
        !contains_any(text, {"dump signal", "Heartbeat monitor", "watchdog got stuck", "dump debug info"}))
      status.timed_out.insert(rank);
    if (candidate.cause() == causes::kPeerLost && !contains(text, "TCPStore")) status.lost_peer.insert(rank);
    if (rank.known() && status.waited(rank) && candidate.message->stack != kUnknown)
      status.raised_in.try_emplace(rank, candidate.message);
    if (contains(text, "Heartbeat monitor timed out") && status.watchdog_stuck == nullptr)
      status.watchdog_stuck = candidate.place;
  }
  add_workers_of_talkative_launchers(analysis, status);
  if (!status.lost_peer.empty() && run.exits.empty()) add_task_exits(analysis, status);
  status.has_unlabelled_errors = status.lost_peer.contains(kUnknown);
  for (auto* ranks : {&status.has_output, &status.timed_out, &status.lost_peer}) ranks->erase(kUnknown);
  return status;
}

Candidates detect_waits(const Analysis& analysis) {
  const WaitResult& waits = analysis.waits;
  // A job may hang after its last words.
  const bool only_said_so = waits.seen_live && analysis.outcome.witness <= RunOutcome::ShownBy::error;
  if (waits.pattern.empty() || (analysis.outcome.finished_work && !only_said_so)) return {};
  Candidate candidate{.rule = &analysis.catalog->required_for(
                          "waits." + (waits.departure.empty() ? waits.pattern : waits.departure)),
                      .detector = Detector::waits,
                      .place = waits.evidence.empty() ? &kNowhere : &waits.evidence.front().place,
                      .at_most = waits.confidence};
  for (const int rank : waits.culprits)
    candidate.blamed.push_back(analysis.processes->complete({.rank = Rank(rank)}, kUnknown));
  std::ranges::copy(waits.others_blamed, std::back_inserter(candidate.blamed));
  if (analysis.processes->any_inferred(waits.culprits))
    candidate.at_most = std::min(candidate.at_most, Confidence::medium);

  const auto who = name_processes(candidate.blamed);
  std::string finding =
      waits.finding.empty() ? "the input does not show which rank held them up." : waits.finding;
  if (const auto at = finding.find(kCulprits); at != npos) finding.replace(at, kCulprits.size(), who);
  const std::string waiting =
      waits.waiting.empty() && waits.finding.empty() ? "a collective timed out" : waits.waiting;
  const bool has_dumps = std::ranges::any_of(analysis.run->logs, [&](const Part& part) {
    return analysis.facts->sources[part.source].kind == SourceKind::flight_recorder;
  });
  candidate.captures = {{"finding", capitalized(waiting.empty() ? finding : waiting + "; " + finding)},
                        {"who", who},
                        {"remedy", waits.remedy},
                        {"pid", waits.stuck_pid.known() ? std::to_string(waits.stuck_pid) : ""},
                        {has_dumps ? "dumps" : "no_dumps", "yes"},
                        {"unsure", candidate.at_most < Confidence::high ? "yes" : ""}};
  return {candidate};
}

}  // namespace culprit
