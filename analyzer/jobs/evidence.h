// Whether two sets of files are of one job.
#pragma once

#include <vector>

#include "analyzer/jobs/file_name.h"
#include "model/outline.h"

namespace culprit {

/// Files that are known to be of one job.
struct FileGroup {
  std::vector<int> files;
  std::string_view path;  // of the file that best stands for them
  FileName name;          // of that file
  Outline outline;
  bool is_read = false;

  [[nodiscard]] bool has_id() const { return name.names_its_job() || !outline.job_ids.empty(); }
  /// By its lines, or else by its name.
  [[nodiscard]] Time start() const { return outline.first ? outline.first : name.time; }
};

enum class Relation : std::uint8_t { apart, open, same };

/// `later` does not begin before `earlier`.
Relation relate(const FileGroup& earlier, const FileGroup& later);

/// One may have failed because the other did. That is no proof where a third job's log would fit as well.
bool may_share_a_failure(const FileGroup& earlier, const FileGroup& later);

/// For files whose names differ only in rank or node.
bool are_separate_launches(const FileGroup& earlier, const FileGroup& later);

/// Nothing in a dump, a kernel's log or a tool's output rules out that it is of this job.
bool may_belong(const Outline& dump, const Outline& job);

}  // namespace culprit
