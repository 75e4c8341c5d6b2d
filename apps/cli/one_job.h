// What the commands that analyse one job have in common.
#pragma once

#include <functional>

#include "api/job.h"
#include "apps/cli/commands.h"
#include "parsers/input/file_stamp.h"
#include "report/redaction/secrets.h"
#include "report/text.h"

namespace culprit {

/// Throws Error if there is neither a path nor a pipe.
std::vector<InputSpec> inputs_of(const DiagnoseOptions& options);
JobOptions job_options_of(const DiagnoseOptions& options);

/// All files and folders that these options name, but the database.
std::vector<std::string> files_read_by(const DiagnoseOptions& options);

TextStyle style_for_output();

/// As JSON, or as text with or without the reasons.
std::string verdict_as_asked(const Verdict& verdict, const DiagnoseOptions& options,
                             const TextStyle& style = style_for_output());

/// Does both even if one fails, as with a full disk or a reader that has left.
void keep_and_print(const std::function<void()>& keep, const std::function<std::string()>& report);

/// What a database knows the job by.
std::string path_of(const DiagnoseOptions& options);

/// The job that a command line names, read without its secrets if it goes into a database.
class NamedJob {
 public:
  NamedJob(const Engine& engine, const DiagnoseOptions& options);

  Job& job() { return *job_; }
  /// Gives what the database knew already; nothing without one.
  std::optional<History> store_if_asked(const Analysis& analysis, const Replay* replay = nullptr) const;

 private:
  const Engine& engine_;
  const DiagnoseOptions& options_;
  FileStamp stamp_;
  std::uint64_t text_hash_ = hash_text("");  // only of a pipe
  std::optional<Secrets> secrets_;
  std::optional<Job> job_;
};

}  // namespace culprit
