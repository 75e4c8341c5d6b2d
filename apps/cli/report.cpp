#include <algorithm>
#include <cstdio>

#include "api/bug_report/bug_report.h"
#include "api/output_guard.h"
#include "apps/cli/commands.h"
#include "apps/cli/one_job.h"
#include "db/job_store.h"
#include "db/schema.h"
#include "parsers/input/byte_stream.h"
#include "report/html.h"
#include "report/json.h"
#include "report/markdown.h"

namespace culprit {
namespace {

std::string replay_for(const ReportOptions& options, const Verdict& verdict) {
  if (!options.replay.empty()) return load_file(options.replay);
  if (options.job.database.empty()) return {};
  Connection database = open_to_read(options.job.database);
  for (const auto& json : find_replays(database, path_of(options.job))) {
    if (is_replay_of(json, verdict)) return json;
  }
  return {};
}

Quote parse_quote(const std::string& text) {
  const auto colon = text.rfind(':');
  auto lines = std::string_view(text).substr(colon + 1);
  const int first = eat_int(lines);
  const int last = eat(lines, "-") ? eat_int(lines) : first;
  if (colon == npos || first < 1 || last < first || !lines.empty())
    throw Error("--quote " + text, "not a file and its lines", "job.log:120-160");
  return {text.substr(0, colon), static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(last)};
}

// A program that asks for lines cannot pick them out, since it may not know their file's stand-in.
Overview with_only_quoted_lines(const BugReport& report) {
  Overview overview = report.overview;
  if (report.quoted.empty()) return overview;
  for (Passage& passage : overview.passages) {
    std::erase_if(passage.lines, [&](const NumberedLine& line) {
      return std::ranges::none_of(report.quoted, [&](const LineRange& range) {
        return range.source == passage.source && range.first <= line.number && line.number <= range.last;
      });
    });
  }
  std::erase_if(overview.passages, [](const Passage& passage) { return passage.lines.empty(); });
  return overview;
}

void write_out(const ReportOptions& options, bool bundle,
               const std::function<std::string(const Engine&, const BugReport&)>& render) {
  const std::vector<Output> outputs{{options.output}, {options.mapping, Output::Kind::mapping}};
  auto inputs = files_read_by(options.job);
  inputs.insert(inputs.end(), {options.replay, options.job.database});
  check_outputs(outputs, inputs);
  std::vector<Quote> quotes;
  std::ranges::transform(options.quotes, std::back_inserter(quotes), parse_quote);
  auto logs = inputs_of(options.job);
  const auto pipes = make_rereadable(logs);
  for (const auto& copy : pipes) check_not_piped(outputs, copy.path);
  const Engine engine(options.job.rule_folders);
  const BugReport report = compile_bug_report(
      engine, logs, job_options_of(options.job),
      {.redact = !options.no_redact,
       .own_patterns = options.patterns,
       .quotes = quotes,
       .for_bundle = bundle,
       .find_replay = [&](const Verdict& verdict) { return replay_for(options, verdict); }});
  print_or_save(options.output, render(engine, report));
  if (!options.mapping.empty()) save_file(options.mapping, report.redaction.mapping, true);
  std::fputs(describe_redaction(report, options.mapping.empty() ? "add --mapping FILE" : "").c_str(), stderr);
}

}  // namespace

int run_report(const ReportOptions& options) {
  const bool html = options.format.empty() ? options.output.ends_with(".html") : options.format == "html";
  write_out(options, false, [&](const Engine& /*engine*/, const BugReport& report) {
    if (options.format == "json") return to_json(with_only_quoted_lines(report));
    return html ? to_html(report.overview) : to_markdown(report.overview);
  });
  return 0;
}

int run_bundle(const ReportOptions& options) {
  write_out(options, true, to_bundle);
  return 0;
}

}  // namespace culprit
