// The calls of a plan: from the job's words to the runner's, and cut to fit in memory.
#pragma once

#include "model/facts.h"
#include "model/replay.h"

namespace culprit {

/// Whether a runner can issue this kind of call.
bool can_issue(const Call& call);

/// Whether the input shows the type of its elements, where that matters. The watchdog prints none.
bool shows_type(const Call& call);

/// The parameter for `call`, which may be null. What the input does not show is assumed.
Parameter call_parameter(std::string key, const Call* call);

/// What the plan's largest call may take, on top of the time limit.
std::chrono::seconds longest_transfer(const Plan& plan);

/// Makes all calls smaller by one factor, until each fits in `most_bytes`. Sizes that differ still do.
void fit_calls(Plan& plan, std::uint64_t most_bytes);

}  // namespace culprit
