#pragma once

#include "replay/runner/backend.h"

namespace culprit::runner {

/// Runs this rank's part of the arm. Throws if it fails.
void run_experiment(const Arm& arm, Backend& backend);

}  // namespace culprit::runner
