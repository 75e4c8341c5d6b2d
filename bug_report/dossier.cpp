#include "bug_report/dossier.h"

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

std::vector<LineRange> ranges_to_show(const Diagnosis& diagnosis) {
  const Verdict& verdict = diagnosis.verdict;
  std::map<std::string_view, int> sources;
  for (int index = 0; const Source& source : diagnosis.facts->sources)
    sources.try_emplace(source.name, index++);
  std::vector<LineRange> ranges;
  const auto add = [&](const Evidence& cited, std::uint64_t before_it, std::uint64_t after_it) {
    if (const auto source = sources.find(cited.file); source != sources.end() && cited.line > 0)
      ranges.push_back({source->second, cited.line - std::min(cited.line, before_it), cited.line + after_it});
  };
  add(verdict.when.first_fault, 40, 12);
  for (const Evidence& cited : verdict.evidence) add(cited, 20, 8);
  for (const Evidence& cited : verdict.last_lines) add(cited, 3, 3);
  for (const auto* messages : {&verdict.consequences, &verdict.harmless}) {
    for (const Folded& message : *messages) add(message.first, 3, 3);
  }
  for (const Milestone& milestone : list_milestones(diagnosis)) add(milestone.at, 2, 2);
  return ranges;
}

// The culprit, a process that waited for it, and one that is not at fault, from another host if there is one.
std::vector<std::pair<std::string, int>> choose_witnesses(const Diagnosis& diagnosis) {
  const Facts& facts = *diagnosis.facts;
  const Verdict& verdict = diagnosis.verdict;
  std::vector<RankState> states(facts.processes.size(), RankState::no_error);
  for (const RankRow& row : list_ranks(diagnosis)) {
    if (row.process != kUnknown) states[row.process] = row.state;
  }
  std::set<int> waiting_for_it;
  for (const Standing& standing : verdict.standings) {
    if (!verdict.ranks.empty() && std::ranges::count(standing.waits_for, verdict.ranks.front()) > 0)
      waiting_for_it.insert(standing.ranks.begin(), standing.ranks.end());
  }
  const Finding* failure = diagnosis.failure;
  const int printer =
      failure != nullptr && failure->writer != kUnknown ? facts.writers[failure->writer].process : kUnknown;

  std::vector<std::pair<std::string, int>> chosen;
  std::set<std::string_view> hosts;
  const auto choose = [&](const char* role, auto merit) {
    std::optional<std::tuple<int, bool, bool, int>> best;
    for (int index = 0; index < std::ssize(states); ++index) {
      const Identity& who = facts.processes[index].identity;
      const bool taken =
          std::ranges::any_of(chosen, [&](const auto& other) { return other.second == index; });
      if (taken || merit(index, who) == 0 || (facts.processes[index].mixed && !chosen.empty())) continue;
      best = std::max(
          best, decltype(best)({merit(index, who), who.rank != kUnknown, !hosts.contains(who.host), -index}));
    }
    if (!best) return;
    chosen.emplace_back(role, -std::get<3>(*best));
    hosts.insert(facts.processes[chosen.back().second].identity.host);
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
Facts read_and_learn(const Engine& engine, Request request, Redactor& redactor) {
  constexpr std::size_t kMostBytes = std::size_t{4} << 20U;
  constexpr std::size_t kHeadBytes = 4096;
  SecretWatch watch(redactor.secrets());
  std::size_t bytes = 0;
  std::string head;
  request.reading.on_lines = [&](std::span<const Line> lines, bool last) {
    watch.see(lines, last);
    for (const Line& line : lines) {
      if (bytes + head.size() > kMostBytes && (head.size() > kHeadBytes || bytes > 4 * kMostBytes)) break;
      append_without_prefix(head, line.text, line.body_start);
    }
    if (!last) return;
    redactor.learn_names(head);
    bytes += std::exchange(head, {}).size();
  };
  return read_facts(engine, request);
}

// Other ranks' last lines are ordinary output, such as samples of the data, that no conclusion rests on.
void keep_last_lines_that_matter(const Diagnosis& diagnosis, Facts& parsed) {
  std::set<std::pair<int, std::uint64_t>> cited;
  for (const Finding& finding : diagnosis.findings) cited.emplace(finding.place->source, finding.place->line);
  std::set<int> ranks(diagnosis.verdict.ranks.begin(), diagnosis.verdict.ranks.end());
  for (const Suspect& suspect : diagnosis.verdict.suspects) ranks.insert(suspect.rank);
  ranks.erase(kUnknown);
  const Facts& facts = *diagnosis.facts;
  for (int writer = 0; writer < std::ssize(parsed.writers); ++writer) {
    if (facts.writers[writer].process != kUnknown && ranks.contains(facts.who(writer).rank)) continue;
    for (Place& line : parsed.writers[writer].last_lines) {
      if (!cited.contains({line.source, line.line})) line.text.clear();
    }
  }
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

void warn_of_change(const Verdict& other, std::string_view when, Dossier& dossier) {
  const Verdict& verdict = dossier.diagnosis.verdict;
  if (verdict.cause == other.cause && verdict.ranks == other.ranks) return;
  dossier.warnings += fmt::format("warning: {}, the verdict was {}{}\n", when, other.cause,
                                  other.ranks.empty() ? "" : " on " + name_ranks(other.ranks));
}

// Only if a file that will be left out shows an error.
std::optional<Verdict> verdict_with_all_files(const Engine& engine, const Facts& facts,
                                              const Request& request) {
  const auto is_job_output = find_job_output(facts, request.inputs);
  const auto stays = [&](const Event& event) { return is_job_output[facts.part_of(event.writer).source]; };
  if (std::ranges::all_of(facts.events, stays)) return std::nullopt;
  return analyze(engine, facts, 0).verdict;
}

void redact_dossier(const Engine& engine, Redactor& redactor, Dossier& dossier) {
  SharedTexts texts;
  gather_texts(dossier.overview.passages, redactor, texts);
  for (auto& [role, transcript] : dossier.transcripts) {
    gather_texts(transcript.start_up, redactor, texts);
    gather_texts(transcript.last_lines, redactor, texts);
  }
  if (auto& replay = dossier.overview.replay) {
    texts.lines.push_back(&replay->summary);
    for (auto& difference : replay->differences) texts.lines.push_back(&difference);
    texts.hosts = replay->hosts;
  }
  if (const char* user = std::getenv("USER")) redactor.names().suspect_user(user);
  dossier.redaction = redactor.redact(dossier.parsed, texts);

  const Verdict original = std::move(dossier.diagnosis.verdict);
  dossier.diagnosis = {};
  dossier.diagnosis = analyze(engine, dossier.parsed, 0);
  warn_of_change(original, "before redaction", dossier);
}

}  // namespace

Dossier compile_dossier(const Engine& engine, const Request& request, const DossierOptions& options) {
  Redactor redactor(engine.catalog().rules(), options.own_patterns);
  Dossier dossier{.parsed = options.redact ? read_and_learn(engine, request, redactor)
                                           : read_facts(engine, request)};
  if (request.attempt != 0) dossier.parsed.chosen_attempt = request.attempt;
  const auto with_all_files = verdict_with_all_files(engine, dossier.parsed, request);
  dossier.left_out = keep_only_job_output(dossier.parsed, request.inputs);
  if (dossier.parsed.writers.empty()) {
    throw Error(name_some(dossier.left_out), "no sign of being a job's output",
                "if it is one, give it on standard input");
  }
  dossier.diagnosis = analyze(engine, dossier.parsed, 0);
  if (with_all_files) warn_of_change(*with_all_files, "with the files that were left out", dossier);
  Overview& overview = dossier.overview;

  Verdict replayed;
  if (const auto json = options.find_replay ? options.find_replay(dossier.diagnosis.verdict) : "";
      !json.empty()) {
    overview.replay = replay_from_json("the replay", json, replayed);
    if (replayed.fingerprint != dossier.diagnosis.verdict.fingerprint)
      throw Error("the replay", "it tested another failure, " + replayed.cause, "replay these inputs");
  }

  std::vector<std::pair<std::string, int>> witnesses;
  if (options.for_bundle) witnesses = choose_witnesses(dossier.diagnosis);
  std::vector<int> processes;
  processes.reserve(witnesses.size());
  for (const auto& witness : witnesses) processes.push_back(witness.second);
  Excerpts excerpts =
      read_excerpts(request.inputs, *dossier.diagnosis.facts, ranges_to_show(dossier.diagnosis), processes);
  overview.passages = std::move(excerpts.passages);
  for (std::size_t at = 0; at < witnesses.size(); ++at) {
    const int rank = dossier.diagnosis.facts->processes[processes[at]].identity.rank;
    dossier.transcripts.emplace_back(
        witnesses[at].first + (rank == kUnknown ? "" : fmt::format("-rank{}", rank)),
        std::move(excerpts.transcripts[at]));
  }

  if (options.for_bundle) keep_last_lines_that_matter(dossier.diagnosis, dossier.parsed);
  if (options.redact) redact_dossier(engine, redactor, dossier);
  overview.redacted = options.redact;
  Diagnosis& diagnosis = dossier.diagnosis;
  if (replayed.confidence == Confidence::confirmed) diagnosis.verdict.confidence = Confidence::confirmed;
  overview.verdict = diagnosis.verdict;
  overview.ranks = list_ranks(diagnosis);
  overview.timeline = list_milestones(diagnosis);
  overview.reasons = list_reasons(diagnosis);
  overview.stacks = list_stacks(diagnosis);
  overview.recipient = choose_recipient(diagnosis);
  return dossier;
}

std::string describe_redaction(const Dossier& dossier, std::string_view how_to_keep_mapping) {
  std::string out;
  if (!dossier.left_out.empty())
    out = "left out, with no sign of being the job's output: " + printable(name_some(dossier.left_out, 50)) +
          "\n";
  out += dossier.warnings;
  if (!dossier.warnings.empty() && !dossier.left_out.empty())
    out += "To include a file that shows an error, name it itself.\n";
  if (!dossier.overview.redacted) return out + "not redacted: it may hold secrets and names\n";
  const Redaction& redaction = dossier.redaction;
  out += fmt::format("redacted: {}\n", redaction.summary.empty() ? "nothing was found" : redaction.summary);
  if (!redaction.mapping.empty() && !how_to_keep_mapping.empty())
    out += fmt::format("To save which stand-in is which, for yourself: {}\n", how_to_keep_mapping);
  return out;
}

}  // namespace culprit
