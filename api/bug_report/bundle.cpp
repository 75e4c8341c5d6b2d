#include "model/bundle.h"

#include <fmt/format.h>

#include <deque>
#include <future>

#include "analyzer/overview.h"
#include "api/bug_report/bug_report.h"
#include "api/bug_report/quoted_text.h"
#include "api/bug_report/tarball.h"
#include "api/store.h"
#include "model/error.h"
#include "model/notation.h"
#include "replay/export.h"
#include "replay/plan.h"
#include "report/html.h"
#include "report/json.h"
#include "report/markdown.h"
#include "report/terminal.h"

namespace culprit {
namespace {

void write_database(const Engine& engine, const Analysis& analysis, Connection& connection) {
  JobStore store(connection);
  JobRecord record =
      with_verdict({.inputs = std::string(kPathInBundle), .path = std::string(kPathInBundle)}, analysis);
  record.stamp = fmt::format("{:016x}", hash_text(record.verdict_json));
  store_job(store, engine, record, &analysis);
  // The same inputs give the same bundle.
  connection.execute("UPDATE jobs SET stored_at = '1970-01-01 00:00:00'");
  store.commit();
}

std::vector<std::string> texts_derived_by(const Analysis& analysis) {
  std::vector<std::string> texts;
  for (const AttemptRecord& attempt : analysis.attempts)
    texts.insert(texts.end(), {attempt.summary, attempt.pattern});
  for (const Candidate& candidate : analysis.candidates) {
    for (const auto& capture : candidate.captures) {
      if (!contains(candidate.place->text, capture.second)) texts.push_back(capture.second);
    }
  }
  return texts;
}

std::string text_of(const Transcript& transcript) {
  std::string out;
  for (const auto& [title, passages] :
       {std::pair{"NCCL's start-up", &transcript.start_up}, {"last lines", &transcript.last_lines}}) {
    for (const Passage& passage : *passages) {
      out += fmt::format("{}== {} in {} ==\n", out.empty() ? "" : "\n", title, printable(passage.file));
      for (const auto& [number, text] : passage.lines)
        out += fmt::format("{:>8}  {}\n", number, printable(text));
    }
  }
  return out;
}

// Every thread of every core and stack dump. Equal stacks are printed once.
std::string stacks_of(const Run& run) {
  const Facts& facts = run.facts;
  constexpr std::size_t kMostBytes = std::size_t{8} << 20U;
  std::map<std::pair<bool, int>, std::vector<std::string>> threads;
  for (const Snapshot& thread : run.snapshots) {
    if (thread.stack == kUnknown) continue;
    const int rank = run.who(thread.writer).rank;
    threads[{!thread.faulted, thread.stack}].push_back(fmt::format(
        "{} thread {}",
        rank != kUnknown ? name_ranks({rank}) : facts.sources[facts.part_of(thread.writer).source].name,
        thread.thread));
  }
  std::string out;
  for (const auto& [key, names] : threads) {
    if (out.size() > kMostBytes) return out + "(the other stacks are in facts.db)\n";
    out += printable(name_some(names, 8)) + (key.first ? "" : ", which faulted") + "; innermost last:\n";
    for (const Frame& frame : facts.stacks[key.second].frames)
      out += "  " + printable(describe_frame(frame)) + "\n";
    out += '\n';
  }
  return out;
}

}  // namespace

std::string to_bundle(const Engine& engine, const BugReport& report) {
  constexpr std::size_t kMostBytes = 25'000'000;
  const std::string folder = "culprit-bundle/";
  std::vector<Member> members;
  std::deque<std::string> texts;
  const auto add = [&](std::string_view name, std::string text) {
    if (!text.empty()) members.push_back({folder + std::string(name), texts.emplace_back(std::move(text))});
  };
  Connection database = Connection::in_one_block();
  auto writing = std::async([&] { write_database(engine, report.analysis, database); });
  add(kBundleManifest, fmt::format("{{\"format\": {}, \"culprit\": \"{}\", \"redacted\": {}}}\n",
                                   kBundleFormat, CULPRIT_VERSION, report.overview.redacted));
  add("report.md", to_markdown(report.overview));
  add("report.html", to_html(report.overview));
  add("verdict.json", to_json(report.overview.verdict));
  for (const auto& [role, transcript] : report.transcripts) add("logs/" + role + ".log", text_of(transcript));
  add("stacks.txt", stacks_of(*report.analysis.run));
  if (const Plan plan = make_plan(report.analysis, {}); !plan.experiment.empty()) {
    for (auto& [name, text] : reproducer_files(plan)) add("reproducer/" + name, std::move(text));
  }
  add("facts.txt", list_quoted_text(*report.analysis.facts, texts_derived_by(report.analysis)));
  writing.get();
  members.push_back({folder + std::string(kBundleFacts), database.bytes()});
  for (const char* level : {"2", "7"}) {  // The first is three times as fast.
    if (auto bytes = to_tarball(members, level); bytes.size() <= kMostBytes) return bytes;
  }
  throw Error("the bundle", "this job's facts do not fit in 25 MB",
              "send `culprit report --format html`, or bundle the logs of fewer hosts");
}

}  // namespace culprit
