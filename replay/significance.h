// What an outcome on this machine says about the job.
#pragma once

#include "model/replay.h"

namespace culprit {

/// Lists how the test differed from the job, adds that to the summary, and confirms the verdict only if the
/// real library or the job's own GPU failed. A stand-in kernel or a re-enacted mismatch shows just a
/// mechanism.
void weigh_outcome(Replay& replay, const Verdict& verdict, bool through_users_library);

}  // namespace culprit
