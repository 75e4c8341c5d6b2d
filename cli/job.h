// What the commands that analyse one job have in common.
#pragma once

#include "analyzer/job_record.h"
#include "cli/commands.h"
#include "model/replay.h"
#include "report/text.h"

namespace culprit {

/// Throws Error if there is neither a path nor a pipe.
Request request_for(const DiagnoseOptions& options);

/// All files and folders that these options name, but the database.
std::vector<std::string> files_read_by(const DiagnoseOptions& options);

TextStyle style_for_output();

/// Does both even if one fails, as with a full disk or a reader that has left.
void keep_and_print(const std::function<void()>& keep, const std::function<std::string()>& report);

struct Job {
  Recorded recorded;  // Its attempts are filled only for a database.
  std::string stamp;
};

Job examine_job(const Engine& engine, const DiagnoseOptions& options);

/// What a database knows the job by.
std::string path_of(const DiagnoseOptions& options);

/// Also adds to the verdict what the database knew already.
void store_if_asked(const DiagnoseOptions& options, Job& job, const Replay* replay = nullptr);

}  // namespace culprit
