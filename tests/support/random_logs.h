// Logs for property tests: what the rules' examples and the scenarios print, amid a job's ordinary output.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "model/facts.h"

namespace culprit {

/// The logs of the scenarios, then the examples of the rules.
const std::vector<std::string>& example_logs();

/// The same seed gives the same log. It has about `pieces` stretches, among them tracebacks that interleave,
/// wrapped lines, pauses and restarts.
std::string random_log(std::minstd_rand& random, int pieces);

/// The text with other digits.
std::string with_random_digits(std::string text, std::minstd_rand& random);

/// Empty if all fields of all facts are equal, and otherwise the first one that is not.
std::string first_difference(const Facts& one, const Facts& other);

}  // namespace culprit
