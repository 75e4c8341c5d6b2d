#include <cstdio>

#include "api/output_guard.h"
#include "bug_report/dossier.h"
#include "cli/commands.h"
#include "cli/job.h"
#include "db/schema.h"
#include "parsers/input/byte_stream.h"
#include "report/html.h"
#include "report/markdown.h"

namespace culprit {
namespace {

std::string find_replay(const ReportOptions& options, const Verdict& verdict) {
  if (!options.replay.empty()) return load_file(options.replay);
  if (options.job.database.empty()) return {};
  Connection database = open_to_read(options.job.database);
  Statement row(database,
                "SELECT json FROM replays JOIN jobs ON id = job_id WHERE path = ? AND "
                "json_extract(json, '$.verdict.fingerprint') = ? ORDER BY replays.rowid DESC");
  const auto path = path_of(options.job);
  return std::string(row.with(path, verdict.fingerprint).step() ? row.text(0) : "");
}

void write_out(const ReportOptions& options, bool bundle,
               const std::function<std::string(const Engine&, const Dossier&)>& render) {
  const std::vector<Output> outputs{{options.output}, {options.mapping, Output::Kind::mapping}};
  auto inputs = files_read_by(options.job);
  inputs.insert(inputs.end(), {options.replay, options.job.database});
  check_outputs(outputs, inputs);
  Request request = request_for(options.job);
  const auto pipes = make_rereadable(request.inputs);
  for (const auto& copy : pipes) check_not_piped(outputs, copy.path);
  const Engine engine(options.job.rule_folders);
  const Dossier dossier =
      compile_dossier(engine, request,
                      {.redact = !options.no_redact,
                       .own_patterns = options.patterns,
                       .for_bundle = bundle,
                       .find_replay = [&](const Verdict& verdict) { return find_replay(options, verdict); }});
  print_or_save(options.output, render(engine, dossier));
  if (!options.mapping.empty()) save_file(options.mapping, dossier.redaction.mapping, true);
  std::fputs(describe_redaction(dossier, options.mapping.empty() ? "add --mapping FILE" : "").c_str(),
             stderr);
}

}  // namespace

int run_report(const ReportOptions& options) {
  const bool html = options.format.empty() ? options.output.ends_with(".html") : options.format == "html";
  write_out(options, false, [&](const Engine& /*engine*/, const Dossier& dossier) {
    return html ? to_html(dossier.overview) : to_markdown(dossier.overview);
  });
  return 0;
}

int run_bundle(const ReportOptions& options) {
  write_out(options, true, to_bundle);
  return 0;
}

}  // namespace culprit
