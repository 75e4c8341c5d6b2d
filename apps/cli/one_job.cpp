#include "apps/cli/one_job.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "api/fleet/fleet.h"
#include "api/output_guard.h"
#include "api/store.h"
#include "apps/cli/progress_bar.h"
#include "db/readings.h"
#include "db/schema.h"
#include "model/error.h"
#include "parsers/input/file_stamp.h"
#include "report/json.h"
#include "report/overview_text.h"

namespace culprit {

std::vector<InputSpec> inputs_of(const DiagnoseOptions& options) {
  if (options.paths.empty() && isatty(STDIN_FILENO) != 0) {
    throw Error("no input", "give a log, a folder or an archive, or pipe one in",
                "culprit job.log, or `culprit triage` to paste a log");
  }
  return to_inputs(options.paths.empty() ? std::vector<std::string>{"-"} : options.paths,
                   options.confined_to);
}

JobOptions job_options_of(const DiagnoseOptions& options) {
  ReadOptions reading{.threads = options.jobs, .cores = options.binaries};
  reading.cores.confined = !options.confined_to.empty();
  // Someone who pastes into the terminal needs no bar.
  if (isatty(STDERR_FILENO) != 0 &&
      (isatty(STDIN_FILENO) == 0 || std::ranges::count(options.paths, "-") == 0)) {
    const auto bar = std::make_shared<ProgressBar>(options.paths);
    reading.on_progress = [bar](std::uint64_t bytes) { bar->show(bytes); };
    reading.on_end = [bar] { bar->clear(); };
  }
  return {.baseline = to_inputs(options.baseline, options.confined_to),
          .attempt = options.attempt,
          .exit_code = options.exit_code,
          .reading = reading,
          .may_be_empty = options.exit_code.has_value()};
}

std::vector<std::string> files_read_by(const DiagnoseOptions& options) {
  std::vector<std::string> files{options.binaries.executable};
  for (const auto* paths :
       {&options.paths, &options.baseline, &options.rule_folders, &options.binaries.debug_folders})
    files.insert(files.end(), paths->begin(), paths->end());
  return files;
}

TextStyle style_for_output() {
  TextStyle style;
  if (isatty(STDOUT_FILENO) == 0) return style;
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  style.colour = variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  constexpr std::size_t kWidestReadable = 140;
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    style.width = std::min<std::size_t>(size.ws_col, kWidestReadable);
  return style;
}

std::string verdict_as_asked(const Verdict& verdict, const DiagnoseOptions& options, const TextStyle& style) {
  if (options.json) return to_json(verdict);
  return to_text(verdict, style) + (options.why ? "\n" + reasons_text(verdict, style) : "");
}

void keep_and_print(const std::function<void()>& keep, const std::function<std::string()>& report) {
  try {
    keep();
  } catch (const Error&) {
    print(report());
    throw;
  }
  print(report());
}

NamedJob::NamedJob(const Engine& engine, const DiagnoseOptions& options)
    : engine_(engine), options_(options) {
  auto inputs = inputs_of(options);
  JobOptions job_options = job_options_of(options);
  if (!options.database.empty()) {
    check_outputs({{options.database, Output::Kind::database}}, files_read_by(options));
    if (!options.paths.empty()) stamp_ = stamp_files(options.paths, full_path(options.database));
    job_options.secrets = &secrets_.emplace();
    if (stamp_.hash.empty()) job_options.text_hash = &text_hash_;
  }
  job_.emplace(engine, std::move(job_options)).add(std::move(inputs));
  if (!options.database.empty())
    job_->observations().modified = stamp_.modified ? stamp_.modified : local_time(std::time(nullptr));
}

std::string path_of(const DiagnoseOptions& options) {
  return options.paths.empty() || options.paths.front() == "-" ? "-" : full_path(options.paths.front());
}

std::optional<History> NamedJob::store_if_asked(const Analysis& analysis, const Replay* replay) const {
  if (options_.database.empty()) return std::nullopt;
  JobRecord record = with_verdict(
      {.inputs = options_.paths.empty() ? "-" : fmt::format("{}", fmt::join(options_.paths, "\n")),
       .path = path_of(options_),
       .stamp = stamp_.hash},
      analysis);
  if (record.stamp.empty()) {
    // A pipe has no name, so its text stands for it. The verdict covers what is not text.
    const auto hash = hash_text(record.verdict_json, text_hash_);
    record.path = "-";
    record.stamp = fmt::format("{:016x}", hash);
  } else {
    record.logs = mark_logs(options_.paths, analysis);
  }
  record.last_run.id = scheduler_id_of(record.logs, analysis);
  Connection database = open_to_write(options_.database);
  JobStore store(database);
  const auto reading = store_job(store, engine_, record, &analysis, replay);
  const auto id = join_readings(store, {}).job_of(reading);
  store.commit();
  return recall(database, engine_.catalog(), id,
                *std::ranges::find_if(record.attempts, &AttemptRecord::diagnosed));
}

}  // namespace culprit
