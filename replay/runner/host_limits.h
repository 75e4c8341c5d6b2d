// Each measures one limit of this process, and throws if the plan needs more. None uses up what it
// measures, since jobs may be running beside it.
#pragma once

#include "replay/runner/arm.h"

namespace culprit::runner {

void check_shm(const Arm& arm);
void check_locked_memory(const Arm& arm);
void check_open_files(const Arm& arm);

}  // namespace culprit::runner
