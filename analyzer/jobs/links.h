// The joins that hold wherever the files lie: by name, by id, and by what one file says of another.
#pragma once

#include <deque>

#include "analyzer/jobs/evidence.h"

namespace culprit {

/// A group is large, and a deque frees each as it moves on to another list.
using FileGroups = std::deque<FileGroup>;

/// Leaves `other` without files.
void join(FileGroup& group, FileGroup& other);
void drop_joined(FileGroups& groups);
/// The undated come last.
void sort_by_start(FileGroups& groups);

/// The folders that `culprit snapshot` or `culprit run` wrote side by side. Each group is still one file.
void join_hosts_of_snapshot(FileGroups& groups);
/// The objects that `culprit k8s` saved, with the pods' folders beside them.
void join_pods_of_job(FileGroups& groups);
/// The streams and rotated files of one log, and the files of a launcher's folder.
void join_by_stem(FileGroups& groups);
/// By the ids in names, and in the lines that have been read.
void join_by_id(FileGroups& groups);
/// Names that differ only in rank, node or pod.
void join_members(FileGroups& groups);
/// A program's own log, or W&B's, with the scheduler's copy of the same output.
void join_copies(FileGroups& groups);

}  // namespace culprit
