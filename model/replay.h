// An experiment that tests a verdict, and what came of it.
#pragma once

#include <chrono>

#include "model/verdict.h"

namespace culprit {

enum class Origin : std::uint8_t { read, given, assumed };

constexpr std::string_view to_string(Origin origin) { return name_of(origin, {"read", "given", "assumed"}); }

/// One line of a plan file. docs/plans.md describes the format.
struct Parameter {
  std::string key;
  std::string value;
  Origin origin = Origin::assumed;
};

struct ArmPlan {
  std::string name;
  std::string purpose;
  std::vector<Parameter> parameters;  // add to or replace the plan's own
};

/// What an experiment tests: a call among ranks, a kernel's mechanism, or this machine for the fault.
enum class Subject : std::uint8_t { collective, kernel, gpus, host_limit };

struct Plan {
  std::string experiment;  // empty: no experiment tests this verdict
  std::string why_none;
  Subject subject = Subject::collective;
  int ranks = 1;
  int gpus = 0;  // the least with which it can run
  std::chrono::seconds longest_arm{};
  std::vector<Parameter> parameters;
  std::vector<ArmPlan> arms;
  std::vector<std::string> expected;     // the causes that count as failing in the job's way
  std::vector<std::string> differences;  // from the job, as far as they are known before the run

  [[nodiscard]] bool tests_machine() const {
    return subject == Subject::gpus || subject == Subject::host_limit;
  }
};

struct ArmResult {
  enum class State : std::uint8_t { passed, failed, unavailable };

  std::string name;
  State state = State::failed;
  std::string cause;
  std::string summary;  // of the analyzer's verdict, or what is lacking
  std::string evidence;
  bool library_failed = false;   // NCCL or CUDA itself reported it, not only the runner
  bool stopped_in_call = false;  // A rank entered a collective and did not come out.
  bool shared_gpu = false;       // The ranks took turns on one GPU, and talked over sockets.
  std::vector<std::string> measurements;
  std::vector<std::string> faulty_gpus;  // PCI addresses
  std::vector<std::string> hosts;
  std::map<int, std::string> places;  // where each rank ran
  std::string nccl_version;
};

constexpr std::string_view to_string(ArmResult::State state) {
  return name_of(state, {"passed", "failed", "unavailable"});
}

enum class Outcome : std::uint8_t { planned, reproduced, not_reproduced, inconclusive, unavailable };

constexpr std::string_view to_string(Outcome outcome) {
  return name_of(outcome, {"planned", "reproduced", "not-reproduced", "inconclusive", "unavailable"});
}

struct Replay {
  Outcome outcome = Outcome::planned;
  std::string backend;
  Confidence confidence = Confidence::low;
  std::string summary;
  std::vector<std::string> differences;  // between what was tested and the job
  Plan plan;
  std::vector<ArmResult> arms;
};

}  // namespace culprit
