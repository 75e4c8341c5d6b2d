#pragma once

#include "analyzer/runs/signals.h"

namespace culprit {

enum class Boundary : std::uint8_t { none, step, run };

/// What the job's other files show.
struct OtherLogs {
  std::vector<Time> endings;  // at which a launcher or the scheduler ended a run
  Time last_step;
  bool show_more_runs = false;   // than this log does by itself
  bool show_one_launch = false;  // The pods' status does.
};

/// What lies between the lines of one log so far and its next ones.
Boundary boundary_between(const Signals& earlier, const Signals& later, const OtherLogs& others);

}  // namespace culprit
