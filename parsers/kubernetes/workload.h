// Sorts the objects of a namespace into jobs. Events carry no labels, so they go by names.
#pragma once

#include "parsers/kubernetes/objects.h"

namespace culprit::kubernetes {

struct Workload {
  std::string space;
  std::string name;
  Objects objects;  // Its pods include those that only events tell of.
};

/// In the order of their names.
std::vector<Workload> find_workloads(Objects objects);

/// Takes out the job that was meant, with any that only look like jobs of their own. `has_logs` is by
/// workload.
Workload take_chosen(std::vector<Workload>& workloads, const std::vector<bool>& has_logs);

}  // namespace culprit::kubernetes
