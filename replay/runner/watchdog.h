// An arm is a series of steps, each with a time limit of its own, so that a slow start or a large buffer
// does not make the next step look hung.
#pragma once

#include <chrono>
#include <string>

namespace culprit::runner {

void begin_step(std::string name, std::chrono::seconds limit);

std::chrono::milliseconds time_left_in_step();

/// Blocks until a step runs out of time, and gives the sentence that says so.
std::string await_overrun();

}  // namespace culprit::runner
