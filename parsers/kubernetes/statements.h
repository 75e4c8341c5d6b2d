// What Kubernetes says of one job, one finding at a time, in words that the rules for kubectl's text also
// know.
#pragma once

#include "parsers/kubernetes/pod_logs.h"

namespace culprit::kubernetes {

struct Statement {
  std::string file;
  std::string text;  // empty if there is nothing to complain of
  std::int64_t time = 0;
  LogOwner about;                // without a pod if it is about the job
  std::string node;              // of an event about a node
  bool records_start = false;    // It stands for `about.start()`, or for a pod that has none.
  bool may_be_outlived = false;  // An event, or the end of a container that was started again.
  Mark mark = Mark::none;
};

/// Oldest first. Waits that ended well, such as for an image, are left out.
std::vector<Statement> list_statements(const Objects& job, const std::string& name);

/// Whether the container has a part in the job's failure, so that its log is worth reading.
bool matters(const Pod& pod, const PodContainer& container);

}  // namespace culprit::kubernetes
