// Sorts the objects of a namespace into jobs. Events carry no labels, so they go by names.
#pragma once

#include <optional>

#include "parsers/kubernetes/objects.h"

namespace culprit::kubernetes {

struct Workload {
  std::string space;
  std::string name;
  Objects objects;  // Its pods include those that only events tell of.
  bool has_logs = false;
  bool fits_logs = true;  // Their times do not rule it out.
};

/// In the order of their names.
std::vector<Workload> find_workloads(Objects objects);

/// Takes out the job that was meant, with any that only look like jobs of their own. Nothing if there are
/// logs, and it is open which job they are of.
std::optional<Workload> take_chosen(std::vector<Workload>& workloads, bool with_logs);

}  // namespace culprit::kubernetes
