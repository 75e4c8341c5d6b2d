#include "api/bug_report/bug_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "analyzer/overview.h"
#include "api/job_output.h"
#include "api/secret_watch.h"
#include "model/error.h"
#include "model/notation.h"
#include "parsers/text/prefix.h"
#include "report/json.h"
#include "report/terminal.h"

namespace culprit {
namespace {

std::vector<LineRange> ranges_to_show(const Analysis& analysis) {
  const Verdict& verdict = analysis.verdict;
  std::map<std::string_view, SourceId> sources;
  for (int index = 0; const Source& source : analysis.facts->sources)
    sources.try_emplace(source.name, SourceId(index++));
  std::vector<LineRange> ranges;
  const auto add = [&](const Evidence& cited, std::uint64_t before_it, std::uint64_t after_it) {
    if (const auto source = sources.find(cited.file); source != sources.end() && cited.line > 0)
      ranges.push_back({source->second, cited.line - std::min(cited.line, before_it), cited.line + after_it});
  };
  add(verdict.when.first_fault, 40, 12);
  for (const Evidence& cited : verdict.evidence) add(cited, 20, 8);
  for (const Evidence& cited : verdict.last_lines) add(cited, 3, 3);
  add(verdict.last_message, 0, 0);
  for (const auto* messages : {&verdict.consequences, &verdict.harmless}) {
    for (const Folded& message : *messages) add(message.first, 3, 3);
  }
  for (const Milestone& milestone : list_milestones(analysis)) add(milestone.at, 2, 2);
  return ranges;
}

// The culprit, a process that waited for it, and one that is not at fault, from another host if there is one.
std::vector<std::pair<std::string, int>> choose_witnesses(const Analysis& analysis) {
  const Run& run = *analysis.run;
  const Verdict& verdict = analysis.verdict;
  std::vector<RankState> states(run.processes.size(), RankState::no_error);
  for (const RankRow& row : list_ranks(analysis)) {
    if (row.process != kUnknown) states[row.process] = row.state;
  }
  std::set<int> waiting_for_it;
  for (const WaitState& state : verdict.wait_states) {
    if (!verdict.ranks.empty() && std::ranges::count(state.waits_for, verdict.ranks.front()) > 0)
      waiting_for_it.insert(state.ranks.begin(), state.ranks.end());
  }
  const Candidate* failure = analysis.decision.first_fault;
  const int printer =
      failure != nullptr && failure->writer != kUnknown ? run.process_by_writer[failure->writer] : kUnknown;

  std::vector<std::pair<std::string, int>> chosen;
  std::set<std::string_view> hosts;
  const auto choose = [&](const char* role, auto merit) {
    std::optional<std::tuple<int, bool, bool, int>> best;
    for (int index = 0; index < std::ssize(states); ++index) {
      const Identity& who = run.processes[index].identity;
      const bool taken =
          std::ranges::any_of(chosen, [&](const auto& other) { return other.second == index; });
      if (taken || merit(index, who) == 0 || (run.processes[index].mixed && !chosen.empty())) continue;
      best = std::max(
          best, decltype(best)({merit(index, who), who.rank != kUnknown, !hosts.contains(who.host), -index}));
    }
    if (!best) return;
    chosen.emplace_back(role, -std::get<3>(*best));
    hosts.insert(run.processes[chosen.back().second].identity.host);
  };
  choose(verdict.ranks.empty() ? "suspect" : "culprit", [&](int index, const Identity&) {
    return states[index] == RankState::culprit   ? 3
           : states[index] == RankState::suspect ? 2
           : index == printer                    ? 1
                                                 : 0;
  });
  choose("peer", [&](int index, const Identity& who) {
    if (states[index] == RankState::suspect) return 4;
    return waiting_for_it.contains(who.rank) ? 3 : states[index] == RankState::waiting ? 2 : 1;
  });
  choose("healthy", [&](int index, const Identity& who) {
    return states[index] <= RankState::failed                           ? 0
           : who.rank != kUnknown && states[index] > RankState::waiting ? 2
           : who.rank != kUnknown || who.pid != kUnknown                ? 1
                                                                        : 0;
  });
  return chosen;
}

// Names are told by costly patterns, so only the first megabytes are searched, and the head of each later
// file. That is where schedulers and scripts say whose job it is.
Facts read_and_learn(const Engine& engine, const std::vector<InputSpec>& inputs, JobOptions job,
                     Redactor& redactor) {
  constexpr std::size_t kMostBytes = std::size_t{4} << 20U;
  constexpr std::size_t kHeadBytes = 4096;
  SecretWatch watch(redactor.secrets());
  std::size_t bytes = 0;
  std::string head;
  job.reading.on_lines = [&](const Segment& segment, bool last) {
    watch.see(segment, last);
    for (const Line& line : segment.lines) {
      if (bytes + head.size() > kMostBytes && (head.size() > kHeadBytes || bytes > 4 * kMostBytes)) break;
      append_without_prefix(head, line.text, line.body_start);
    }
    if (!last) return;
    redactor.learn_names(head);
    bytes += std::exchange(head, {}).size();
  };
  job.reading.on_variables = [&](std::string_view lines) { redactor.secrets().learn(lines); };
  return read_facts(engine, inputs, job);
}

// Other ranks' last lines are ordinary output, such as samples of the data, that no conclusion rests on.
void keep_last_lines_that_matter(const Analysis& analysis, Facts& parsed) {
  std::set<std::pair<int, std::uint64_t>> cited;
  for (const Candidate& candidate : analysis.candidates)
    cited.emplace(candidate.place->source, candidate.place->line);
  std::set<int> ranks(analysis.verdict.ranks.begin(), analysis.verdict.ranks.end());
  for (const Suspect& suspect : analysis.verdict.suspects) ranks.insert(suspect.rank);
  ranks.erase(kUnknown);
  const Run& run = *analysis.run;
  for (int writer = 0; writer < std::ssize(parsed.writers); ++writer) {
    if (run.has_writer(writer) && ranks.contains(run.who(writer).rank)) continue;
    for (Place& line : parsed.writers[writer].last_lines) {
      if (!cited.contains({line.source, line.line})) line.text.clear();
    }
  }
  std::set<std::pair<int, std::uint64_t>> read_for_advice;
  for (const PlainLine* line : analysis.scene.lines_before)
    read_for_advice.emplace(line->place.source, line->place.line);
  std::erase_if(parsed.plain_lines, [&](const PlainLine& line) {
    const std::pair<int, std::uint64_t> at(line.place.source, line.place.line);
    return !read_for_advice.contains(at) && !cited.contains(at);
  });
}

void gather_texts(std::vector<Passage>& passages, Redactor& redactor, SharedTexts& texts) {
  for (Passage& passage : passages) {
    texts.file_names.push_back(&passage.file);
    std::string whole;
    for (NumberedLine& line : passage.lines) {
      texts.lines.push_back(&line.text);
      append_without_prefix(whole, line.text, parse_prefix(line.text).size);
    }
    redactor.learn_passage(whole);
  }
}

void warn_of_change(const Verdict& other, std::string_view when, BugReport& report) {
  const Verdict& verdict = report.analysis.verdict;
  if (verdict.cause == other.cause && verdict.ranks == other.ranks) {
    if (verdict.advice_from != other.advice_from)
      report.warnings += fmt::format("warning: {}, the advice was different\n", when);
    return;
  }
  report.warnings += fmt::format("warning: {}, the verdict was {}{}\n", when, other.cause,
                                 other.ranks.empty() ? "" : " on " + name_ranks(other.ranks));
}

// Only if a file that will be left out shows an error.
std::optional<Verdict> verdict_with_all_files(const Engine& engine, const std::shared_ptr<Facts>& all,
                                              const std::vector<InputSpec>& inputs) {
  const Facts& facts = *all;
  const auto is_job_output = find_job_output(facts, inputs);
  const auto stays = [&](const Event& event) { return is_job_output[facts.part_of(event.writer).source]; };
  if (std::ranges::all_of(facts.events, stays)) return std::nullopt;
  return Job(engine, all).analyze().verdict;
}

void redact_report(Redactor& redactor, Facts& facts, BugReport& report) {
  SharedTexts texts;
  gather_texts(report.overview.passages, redactor, texts);
  for (auto& [role, transcript] : report.transcripts) {
    gather_texts(transcript.start_up, redactor, texts);
    gather_texts(transcript.last_lines, redactor, texts);
  }
  if (auto& replay = report.overview.replay) {
    texts.lines.push_back(&replay->summary);
    for (auto& difference : replay->differences) texts.lines.push_back(&difference);
    texts.hosts = replay->hosts;
  }
  if (const char* user = std::getenv("USER")) redactor.names().suspect_user(user);
  report.redaction = redactor.redact(facts, texts);
}

// A recipient who lacks the rule that decided can still be told what it found.
void add_senders_verdict(const Analysis& analysis, Facts& facts) {
  const Candidate* winner = analysis.decision.winner;
  if (winner == nullptr || winner->detector > Detector::relation || winner->rule->kind == RuleKind::offered)
    return;
  const Verdict& verdict = analysis.verdict;
  facts.senders_verdict = {verdict.rule,    verdict.cause,  std::string(to_string(verdict.confidence)),
                           verdict.summary, verdict.action, verdict.ranks,
                           verdict.hosts,   verdict.fixes,  verdict.next_checks,
                           *winner->place};
}

void add_excerpts(const std::vector<InputSpec>& inputs, bool with_transcripts, BugReport& report) {
  const Run& run = *report.analysis.run;
  std::vector<std::pair<std::string, int>> witnesses;
  if (with_transcripts) witnesses = choose_witnesses(report.analysis);
  std::vector<int> processes;
  processes.reserve(witnesses.size());
  for (const auto& witness : witnesses) processes.push_back(witness.second);
  auto ranges = ranges_to_show(report.analysis);
  ranges.insert(ranges.end(), report.quoted.begin(), report.quoted.end());
  Excerpts excerpts = read_excerpts(inputs, run, std::move(ranges), processes);
  report.overview.passages = std::move(excerpts.passages);
  for (std::size_t at = 0; at < witnesses.size(); ++at) {
    const int rank = run.processes[processes[at]].identity.rank;
    report.transcripts.emplace_back(
        witnesses[at].first + (rank == kUnknown ? "" : fmt::format("-rank{}", rank)),
        std::move(excerpts.transcripts[at]));
  }
}

/// Gives whether it confirmed the verdict.
bool add_replay(const std::string& json, BugReport& report) {
  if (json.empty()) return false;
  Verdict replayed;
  report.overview.replay = replay_from_json("the replay", json, replayed);
  if (!tell_of_one_failure(replayed, report.analysis.verdict))
    throw Error("the replay", "it tested another failure, " + replayed.cause, "replay these inputs");
  return replayed.confidence == Confidence::confirmed;
}

// A file's stand-in is known only from a whole report, which `redacted` then gives.
std::vector<LineRange> find_quotes(const std::vector<Quote>& quotes, const Facts& facts,
                                   const std::function<BugReport()>& redacted) {
  std::shared_ptr<const Facts> shared;
  std::vector<LineRange> ranges;
  for (const Quote& quote : quotes) {
    const auto index_in = [&](const Facts& named) {
      return std::ranges::find(named.sources, quote.file, &Source::name) - named.sources.begin();
    };
    auto index = index_in(facts);
    if (index == std::ssize(facts.sources))
      index = index_in(*(shared ? shared : shared = redacted().analysis.facts));
    if (index >= std::ssize(facts.sources) || facts.sources[index].kind != SourceKind::log)
      throw Error(quote.file, "no log of this job has that name", "the name as the verdict cites it");
    ranges.push_back({SourceId(static_cast<int>(index)), quote.first, quote.last});
  }
  return ranges;
}

}  // namespace

BugReport compile_bug_report(const Engine& engine, const std::vector<InputSpec>& inputs,
                             const JobOptions& job, const BugReportOptions& options) {
  Redactor redactor(engine.catalog().rules(), options.own_patterns);
  const auto facts = std::make_shared<Facts>(options.redact ? read_and_learn(engine, inputs, job, redactor)
                                                            : read_facts(engine, inputs, job));
  const auto with_all_files = verdict_with_all_files(engine, facts, inputs);
  BugReport report{.left_out = keep_only_job_output(*facts, inputs)};
  if (facts->writers.empty())
    throw Error(name_some(report.left_out), "no sign of being a job's output",
                "if it is one, give it on standard input");

  // The first analysis shows which lines to quote.
  Job shared(engine, facts);
  report.analysis = shared.analyze();
  if (with_all_files) warn_of_change(*with_all_files, "with the files that were left out", report);
  const bool confirmed =
      options.find_replay && add_replay(options.find_replay(report.analysis.verdict), report);
  const auto without_quotes = [&] {
    return compile_bug_report(engine, inputs, job, {options.redact, options.own_patterns});
  };
  report.quoted = find_quotes(options.quotes, *facts, without_quotes);
  add_excerpts(inputs, options.for_bundle, report);
  if (options.for_bundle) keep_last_lines_that_matter(report.analysis, *facts);

  // The second is of the facts as they are shared.
  const Verdict original = std::exchange(report.analysis, {}).verdict;
  if (options.redact) redact_report(redactor, *facts, report);
  if (confirmed) shared.observations().confirmed_fingerprint = shared.analyze().verdict.fingerprint;
  report.analysis = shared.analyze();
  warn_of_change(original, "before redaction", report);
  if (options.for_bundle) add_senders_verdict(report.analysis, *facts);

  Overview& overview = report.overview;
  overview.redacted = options.redact;
  overview.verdict = report.analysis.verdict;
  overview.ranks = list_ranks(report.analysis);
  overview.timeline = list_milestones(report.analysis);
  overview.stacks = list_stacks(report.analysis);
  overview.recipient = choose_recipient(report.analysis);
  return report;
}

std::string describe_redaction(const BugReport& report, std::string_view how_to_keep_mapping) {
  std::string out;
  if (!report.left_out.empty())
    out = "left out, with no sign of being the job's output: " + printable(name_some(report.left_out, 50)) +
          "\n";
  out += report.warnings;
  if (!report.warnings.empty() && !report.left_out.empty())
    out += "To include a file that shows an error, name it itself.\n";
  if (!report.overview.redacted) return out + "not redacted: it may hold secrets and names\n";
  const Redaction& redaction = report.redaction;
  out += fmt::format("redacted: {}\n", redaction.summary.empty() ? "nothing was found" : redaction.summary);
  if (!redaction.mapping.empty() && !how_to_keep_mapping.empty())
    out += fmt::format("To save which stand-in is which, for yourself: {}\n", how_to_keep_mapping);
  return out;
}

}  // namespace culprit
