// Which files make up which job. analyzer/jobs/grouping.cpp has the rules.
#pragma once

#include "apps/batch/listing.h"
#include "model/input_spec.h"

namespace culprit {

struct Outline;

struct FoundJob {
  std::string path;  // what the job is known by; absolute
  std::string key;   // the same below the folder that was given, so that shards agree on any mount
  std::vector<std::string> inputs;  // files, and folders that hold nothing of another job
  std::string scheduler_id;         // if its name shows one
  std::string possible_id;          // a number in its name, which counts if the accounting has such a job
  std::string name;                 // as in "NAME-ID.out"
};

struct Discovery {
  std::vector<std::string> folders;
  std::string pattern;
  std::string manifest;
  std::string database;
  std::vector<std::string> accounting;
};

struct Found {
  std::vector<FoundJob> jobs;           // sorted by path
  std::vector<PassedOver> passed_over;  // likewise
  std::vector<std::string> files;       // all others, likewise
};

/// Gives the outline of each file.
using Surveyor = std::function<std::vector<Outline>(const std::vector<InputSpec>&)>;

/// The full path of a database, or of the one that it is a shard of.
std::string family_of(const std::string& database);

/// Throws Error for a missing folder, a bad pattern or an unreadable manifest.
Found find_jobs(const Discovery& where, const Surveyor& survey);

/// The files of a job, with those in its folders.
std::vector<std::string> files_of(const FoundJob& job, const Found& found);

}  // namespace culprit
