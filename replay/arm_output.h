#pragma once

#include "analyzer/engine.h"
#include "model/replay.h"
#include "parsers/input/input_spec.h"

namespace culprit {

/// Adds what the runner's own lines say. Gives the number of ranks that passed.
int read_runner_lines(std::string_view output, ArmResult& result);

/// Gives a failed arm its cause, by diagnosing its output like a job's.
void diagnose_arm(const Engine& engine, const std::vector<InputSpec>& outputs, const Plan& plan,
                  ArmResult& result);

}  // namespace culprit
