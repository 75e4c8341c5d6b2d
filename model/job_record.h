// What a database keeps of a job for looking across many. docs/database.md lists the columns.
#pragma once

#include "model/time.h"
#include "model/verdict.h"

namespace culprit {

/// The scheduler's own account of one run of a job.
struct Accounting {
  std::string id;
  std::string name;
  std::string user;
  std::string state;
  std::string exit_code;  // "status:signal"
  std::string nodes;      // as Slurm folds them
  int gpus = kUnknown;
  std::int64_t elapsed = kUnknown;
  Time started;
  Time ended;
};

struct AttemptRecord {
  int attempt = 1;
  bool diagnosed = false;  // The job's verdict is this attempt's.
  std::string state;
  std::string cause;
  Confidence confidence = Confidence::low;
  std::string action;
  std::string fingerprint;
  std::string summary;
  std::string pattern;  // of an error that no rule knows
  std::vector<int> ranks;
  std::vector<std::string> hosts;  // at fault; without their domains, like all_hosts
  std::string gpu;
  std::vector<std::string> all_hosts;
  Time started;
  Time ended;
  int gpus = kUnknown;
  std::int64_t lost_seconds = kUnknown;
  bool upper_bound = false;
  bool estimated = false;  // The GPUs or the times are the log's, not the scheduler's.
  std::string program;     // the job's name or its script, if either is known
  std::string fix;
  std::string incident;  // equal for all readings of this very failure, and for no other
};

/// Tells later whether a file has only grown since, or been written over.
struct LogMark {
  std::string path;
  std::int64_t size = kUnknown;
  std::int64_t hash = 0;
};

struct JobRecord {
  std::string inputs;
  std::string path;
  std::string stamp;  // changes with the files
  std::string basis;  // changes with all else that the verdict rests on; only a batch gives one
  std::string error;  // why there is no verdict
  Accounting last_run;
  std::string accounting;  // all its runs, as `sacct --parsable2` prints them
  std::vector<AttemptRecord> attempts;
  std::string verdict_json;
  std::vector<LogMark> logs;
};

}  // namespace culprit
