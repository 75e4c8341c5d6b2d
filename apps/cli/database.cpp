// The commands that only read a database.
#include <fmt/format.h>

#include <filesystem>

#include "api/fleet/fleet.h"
#include "api/output_guard.h"
#include "apps/cli/commands.h"
#include "apps/cli/one_job.h"
#include "db/schema.h"
#include "model/error.h"
#include "parsers/input/byte_stream.h"
#include "parsers/input/file_stamp.h"
#include "report/fleet_report.h"
#include "report/json.h"
#include "report/page.h"
#include "report/table_report.h"

namespace culprit {
namespace {

void print_table(const DatabaseOptions& options, const Table& table) {
  print(options.json ? to_json(table) : options.csv ? to_csv(table) : to_text(table));
}

// A misspelt cause would look like one that never happened.
void check_cause(const std::string& name) {
  if (name.empty()) return;
  const Engine engine;
  if (std::ranges::none_of(engine.catalog().causes(), [&](const Cause& cause) {
        return cause.id == name || before(cause.id, ".") == name;
      }))
    throw Error("--cause " + name, "no cause or family has this name",
                "one such as hardware.ecc, or hardware");
}

// What the database knows of a job beside its verdict.
std::string about_job(Connection& database, std::int64_t job, const TextStyle& style) {
  Page page(style);
  const auto add = [&](std::string_view label, const char* sql) {
    page.section(label);
    Statement row(database, sql);
    for (row.with(job); row.step();) page.paragraph(row.text(0));
  };
  add("job", "SELECT id || ': ' || path FROM jobs WHERE id = ?");
  add("or",
      "SELECT printf('Slurm''s job %s is another one: `culprit show slurm:%s`', scheduler_id, scheduler_id) "
      "FROM jobs "
      "WHERE scheduler_id = CAST(?1 AS TEXT) AND id != ?1");
  add("slurm",
      "SELECT printf('job %s, %s of %s: %s %s', scheduler_id, name, coalesce(user, 'an unknown user'), "
      "scheduler_state, exit_code) "
      "FROM jobs WHERE id = ? AND scheduler_state NOT NULL");
  add("attempt",
      "SELECT printf('%d ended %s: %s', attempt, ended, cause) || iif(gpus * lost_seconds IS NULL, '', "
      "printf('; lost %s%.1f GPU-hours', iif(upper_bound, 'at most ', ''), gpus * lost_seconds / 3600.0)) "
      "FROM attempts WHERE job_id = ? ORDER BY attempt");
  add("replay", "SELECT printf('%s (%s backend)', outcome, backend) FROM replays WHERE job_id = ?");
  add("error", "SELECT error FROM jobs WHERE id = ? AND error NOT NULL");
  return page.take();
}

// The logs that a database was made from count as its inputs. A job's folder may also hold an earlier
// summary.
bool is_stored_log(Connection& database, const std::string& path) {
  const auto file = full_path(path);
  Statement row(database,
                "SELECT 1 FROM jobs WHERE path = ?1 OR (?2 AND instr(?1, path || '/') = 1) "
                "OR instr(char(10) || inputs || char(10), char(10) || ?1 || char(10))");
  return row.with(file, ends_with_any(file, {".log", ".out", ".err"})).step();
}

}  // namespace

int run_jobs(const DatabaseOptions& options) {
  Connection database = open_to_read(options.database);
  check_cause(options.filter.cause);
  const Table jobs = list_jobs(database, options.filter);
  print_table(options, options.json || options.csv ? jobs : abridge_jobs(jobs));
  return 0;
}

int run_show(const DatabaseOptions& options) {
  if (options.database.empty()) {
    if (options.subject != "-" && !std::filesystem::is_regular_file(options.subject))
      throw Error(options.subject, "there is no such file", "--db FILE, for a job of a database");
    print(verdict_as_asked(verdict_from_json(options.subject, load_file(options.subject)),
                           {.json = options.json}));
    return 0;
  }
  Connection database = open_to_read(options.database);
  const auto job = find_job(database, options.subject);
  const TextStyle style = style_for_output();
  std::string out = options.json ? "" : about_job(database, job, style);
  if (Statement row(database, "SELECT json FROM verdicts WHERE job_id = ?"); row.with(job).step()) {
    const Verdict verdict = verdict_from_json(options.database, row.text(0));
    out += options.json ? to_json(verdict) : to_text(verdict, style);
  }
  if (out.empty()) throw Error(options.subject, "this job could not be read, and has no verdict");
  print(out);
  return 0;
}

int run_query_command(const DatabaseOptions& options) {
  Connection database = open_to_read(options.database);
  Table table = run_query(database, options.subject);
  if (options.redact) redact_table(database, Engine().catalog(), table);
  print_table(options, table);
  return 0;
}

int run_summary(const DatabaseOptions& options) {
  Connection database = open_to_read(options.database);
  const bool is_log = !options.output.empty() && is_stored_log(database, options.output);
  check_outputs({{options.output}}, {options.database, is_log ? options.output : ""});
  check_cause(options.filter.cause);
  const FleetSummary summary = summarize_fleet(database, Engine().catalog(), options.filter);
  const bool html = options.html || options.format == "html";
  print_or_save(options.output, html                                       ? to_html(summary)
                                : options.json || options.format == "json" ? to_json(summary)
                                                                           : to_text(summary));
  return 0;
}

}  // namespace culprit
