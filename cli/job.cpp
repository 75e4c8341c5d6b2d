#include "cli/job.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "api/output_guard.h"
#include "api/without_secrets.h"
#include "batch/fleet.h"
#include "cli/progress_bar.h"
#include "db/job_store.h"
#include "db/schema.h"
#include "model/error.h"
#include "parsers/input/file_stamp.h"
#include "report/json.h"
#include "report/replay_report.h"

namespace culprit {

Request request_for(const DiagnoseOptions& options) {
  if (options.paths.empty() && isatty(STDIN_FILENO) != 0) {
    throw Error("no input", "give a log, a folder or an archive, or pipe one in",
                "culprit job.log, or `culprit triage` to paste a log");
  }
  ReadOptions reading{.threads = options.jobs, .cores = options.binaries};
  // Someone who pastes into the terminal needs no bar.
  if (isatty(STDERR_FILENO) != 0 &&
      (isatty(STDIN_FILENO) == 0 || std::ranges::count(options.paths, "-") == 0)) {
    const auto bar = std::make_shared<ProgressBar>(options.paths);
    reading.on_progress = [bar](std::uint64_t bytes) { bar->show(bytes); };
    reading.on_end = [bar] { bar->clear(); };
  }
  return {to_inputs(options.paths.empty() ? std::vector<std::string>{"-"} : options.paths),
          to_inputs(options.baseline), options.attempt, reading};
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

void keep_and_print(const std::function<void()>& keep, const std::function<std::string()>& report) {
  try {
    keep();
  } catch (const Error&) {
    print(report());
    throw;
  }
  print(report());
}

Job examine_job(const Engine& engine, const DiagnoseOptions& options) {
  const Request request = request_for(options);
  if (options.database.empty()) return {{diagnose(engine, request)}};
  check_outputs({{options.database, Output::Kind::database}}, files_read_by(options));
  const FileStamp stamp =
      options.paths.empty() ? FileStamp{} : stamp_files(options.paths, full_path(options.database));
  Secrets secrets;
  Facts facts = read_without_secrets(engine, request, secrets);
  return {analyze_all(engine, std::move(facts), request.attempt, stamp.modified), stamp.hash};
}

std::string path_of(const DiagnoseOptions& options) {
  return options.paths.empty() || options.paths.front() == "-" ? "-" : full_path(options.paths.front());
}

void store_if_asked(const DiagnoseOptions& options, Job& job, const Replay* replay) {
  if (options.database.empty()) return;
  Diagnosis& diagnosis = job.recorded.diagnosis;
  AttemptRecord& attempt = *std::ranges::find_if(job.recorded.attempts, &AttemptRecord::diagnosed);
  attempt.confidence = diagnosis.verdict.confidence;
  // Nothing shows whether two pipes carried the same job, so each counts.
  std::random_device random;
  const JobRecord record{
      .inputs = options.paths.empty() ? "-" : fmt::format("{}", fmt::join(options.paths, "\n")),
      .path = path_of(options),
      .stamp = job.stamp.empty() ? fmt::format("{:08x}{:08x}", random(), random()) : job.stamp,
      .attempts = job.recorded.attempts,
      .verdict_json = to_compact_json(diagnosis.verdict)};
  Connection database = open_to_write(options.database);
  JobStore store(database);
  const auto id = store.put(record);
  store.add_facts(id, *diagnosis.facts, to_rows(diagnosis.findings, *diagnosis.facts, true));
  if (replay != nullptr) store.add_replay(id, *replay, to_json(*replay, diagnosis.verdict));
  store.commit();
  diagnosis.verdict.history = recall(database, id, attempt);
}

}  // namespace culprit
