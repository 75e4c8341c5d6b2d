#pragma once

#include <yaml-cpp/yaml.h>

#include <ostream>
#include <string>
#include <vector>

#include "api/job.h"

namespace culprit {

/// One entry of tests/scenarios/*.yaml. Each is a test of its own, and must give the same verdict from a
/// database and for any order of its files. An unknown key or value is an error.
///   files, baseline      file names and their texts
///   attempt, exit_code   as --attempt and --exit-code
///   expect               part of the JSON verdict; maps match by the given keys, all else exactly
///   holds                JSON pointers and their values
///   at_most              the highest confidence allowed
///   says                 texts that the text report must hold
///   omits                texts that the advice must not hold
struct Scenario {
  std::string name;
  YAML::Node fields;

  [[nodiscard]] std::vector<InputSpec> inputs() const;
  [[nodiscard]] JobOptions options() const;

  friend std::ostream& operator<<(std::ostream& out, const Scenario& scenario) {
    return out << scenario.name;
  }
};

const std::vector<Scenario>& scenarios();

/// What is wrong with a scenario's keys and values; empty if nothing.
std::string fault_in_scenario(const YAML::Node& fields);

}  // namespace culprit
