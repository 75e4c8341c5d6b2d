#include "analyzer/jobs/outline.h"

#include <re2/re2.h>

#include "analyzer/runs/steps.h"

namespace culprit {
namespace {

std::uint64_t hash_or_zero(std::string_view text) { return text.empty() ? 0 : hash_text(text); }

Outline::Step to_step(const std::string& line, Time time) {
  return {hash_or_zero(letters_of(line)), count_in(line), time};
}

void add_progress(const Progress& progress, Outline& outline) {
  static const LazyRE2 measurement = {R"(\d\.\d\d)"};
  outline.steps = progress.lines;
  if (progress.lines == 0) return;
  outline.first_step = to_step(progress.first_text, progress.first);
  outline.last_step = to_step(progress.last.text, progress.last.time);
  outline.evaluates = is_evaluation(progress.first_text) && is_evaluation(progress.last.text);
  if (progress.lines >= kSomeProgress && RE2::PartialMatch(progress.last.text, *measurement))
    outline.last_figures = hash_text(progress.last.text);
}

Outline outline_of(const Source& source, const Signals& log) {
  Outline outline{log};
  outline.bytes = source.bytes;
  // "lora_rank8.log" is not of rank 8. Names have their say elsewhere.
  if (log.ranks.size() == 1) outline.ranks.erase(source.from_name.rank);
  if (!source.from_name.host.empty()) outline.hosts.insert(source.from_name.host);
  outline.is_dump = source.kind != SourceKind::log || (log.whole.has_kernel_lines && log.progress() == 0);
  outline.starts = source.kind == SourceKind::kubernetes;  // Unlike other dumps, it is of a whole job.
  if (outline.is_dump) return outline;
  add_progress(log.whole.progress, outline);
  if (!log.whole.scheduler_job.empty()) outline.job_ids.insert(log.whole.scheduler_job);
  outline.crash = hash_or_zero(log.crash);
  outline.script = hash_or_zero(log.script);
  outline.starts = log.marked(Mark::start);
  outline.succeeded = log.succeeded();
  outline.failed = log.failed();
  outline.launcher_failed = log.launcher_failed();
  outline.workers_failed = log.workers_failed;
  outline.waited = log.waited;
  outline.has_own_error = log.has_own_error;
  outline.opens_with_fallout = log.first_error == Signals::FirstError::fallout;
  return outline;
}

}  // namespace

std::vector<Outline> outline_sources(const Facts& facts, const std::vector<Signals>& logs) {
  std::vector<Outline> all;
  all.reserve(logs.size());
  for (const Signals& log : logs) all.push_back(outline_of(facts.sources[all.size()], log));
  const auto of = [&](int writer) -> Outline& { return all[facts.part_of(writer).source]; };
  for (const Writer& writer : facts.writers) {
    if (writer.last_lines.empty()) continue;
    const Place& line = writer.last_lines.back();
    if (line.line == logs[line.source].whole.last_line)
      all[line.source].last_line_form = hash_or_zero(letters_of(line.text));
  }
  for (const Communicator& member : facts.communicators) {
    if (member.id != 0) of(member.writer).communicators[member.id].insert(member.rank);
  }
  for (const Value& value : facts.values) {
    if (value.name == "run_folder") of(value.writer).run_folders.insert(lower(value.value));
  }
  for (const Snapshot& thread : facts.snapshots) {
    Outline& outline = of(thread.writer);
    outline.is_dump = outline.is_dump || !outline.shows_a_job();
  }
  return all;
}

Outline outline_facts(const Facts& facts, const Catalog& catalog) {
  std::vector<Signals> parts = read_signals(facts, catalog);
  add_processes(facts, parts);
  Outline whole;
  for (const Outline& outline : outline_sources(facts, join_by_source(facts, parts))) whole.add(outline);
  return whole;
}

}  // namespace culprit
