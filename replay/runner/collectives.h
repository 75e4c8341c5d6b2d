#pragma once

#include "replay/runner/backend.h"

namespace culprit::runner {

/// Joins the other ranks, then issues a small all_reduce and the plan's call, and checks both results.
void run_collectives(const Arm& arm, Backend& backend);

}  // namespace culprit::runner
