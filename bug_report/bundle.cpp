#include "model/bundle.h"

#include <fmt/format.h>

#include "analyzer/bundled.h"
#include "analyzer/job_record.h"
#include "analyzer/overview.h"
#include "bug_report/dossier.h"
#include "bug_report/quoted_text.h"
#include "bug_report/tarball.h"
#include "db/job_store.h"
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

std::string database_of(const Dossier& dossier, FactRecord& record, bool with_tables) {
  const Diagnosis& diagnosis = dossier.diagnosis;
  const Verdict& verdict = diagnosis.verdict;
  Connection connection(":memory:");
  JobStore store(connection);
  const auto json = to_json(verdict);
  const auto job = store.put({.inputs = "bundle",
                              .path = "bundle",
                              .stamp = fmt::format("{:016x}", hash_text(json)),
                              .attempts = {record_of(diagnosis)},
                              .verdict_json = json});
  // The same inputs give the same bundle.
  connection.execute("UPDATE jobs SET stored_at = '1970-01-01 00:00:00'");
  if (with_tables)
    store.add_facts(job, *diagnosis.facts, to_rows(diagnosis.findings, *diagnosis.facts, true));
  write_record(connection, job, record);
  store.commit();
  return connection.to_bytes();
}

std::vector<std::string> texts_derived_by(const Diagnosis& diagnosis) {
  std::vector<std::string> texts{diagnosis.verdict.summary, record_of(diagnosis).pattern};
  for (const Finding& finding : diagnosis.findings) {
    for (const auto& capture : finding.captures) {
      if (!contains(finding.place->text, capture.second)) texts.push_back(capture.second);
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
std::string stacks_of(const Facts& facts) {
  constexpr std::size_t kMostBytes = std::size_t{8} << 20U;
  std::map<std::pair<bool, int>, std::vector<std::string>> threads;
  for (const Snapshot& thread : facts.snapshots) {
    if (thread.stack == kUnknown) continue;
    const int rank = facts.who(thread.writer).rank;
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

std::string to_bundle(const Engine& engine, const Dossier& dossier) {
  constexpr std::size_t kMostBytes = 25'000'000;
  std::vector<Member> members;
  const auto add = [&](std::string_view name, std::string bytes) {
    if (!bytes.empty()) members.push_back({"culprit-bundle/" + std::string(name), std::move(bytes)});
  };
  add(kBundleManifest, fmt::format("{{\"format\": 1, \"culprit\": \"{}\", \"redacted\": {}}}\n",
                                   CULPRIT_VERSION, dossier.overview.redacted));
  add("report.md", to_markdown(dossier.overview));
  add("report.html", to_html(dossier.overview));
  add("verdict.json", to_json(dossier.overview.verdict));
  for (const auto& [role, transcript] : dossier.transcripts)
    add("logs/" + role + ".log", text_of(transcript));
  add("stacks.txt", stacks_of(*dossier.diagnosis.facts));
  if (const Plan plan = make_plan(dossier.diagnosis, {}); !plan.experiment.empty()) {
    for (auto& [name, text] : reproducer_files(plan)) add("reproducer/" + name, std::move(text));
  }
  FactRecord record = to_record(dossier.parsed, engine.catalog(), dossier.diagnosis.verdict);
  add("facts.txt", list_quoted_text(record.facts, texts_derived_by(dossier.diagnosis)));
  // The tables are for people's own SQL, and `culprit BUNDLE --db FILE` makes them again from the records.
  constexpr std::size_t kMostWritersWithTables = 100'000;
  for (const bool with_tables : {true, false}) {
    if (with_tables && dossier.parsed.writers.size() > kMostWritersWithTables) continue;
    add(kBundleFacts, database_of(dossier, record, with_tables));
    if (auto bytes = to_tarball(members); bytes.size() <= kMostBytes) return bytes;
    members.pop_back();
  }
  throw Error("the bundle", "this job's facts do not fit in 25 MB",
              "send `culprit report --format html`, or bundle the logs of fewer hosts");
}

}  // namespace culprit
