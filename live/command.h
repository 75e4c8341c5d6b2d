#pragma once

#include <string>
#include <vector>

#include "live/time_limit.h"

namespace culprit {

struct CommandResult {
  static constexpr int kNotFound = 127;

  int status = 0;  // as a shell gives it
  bool timed_out = false;
  std::string output;
  std::string errors;

  [[nodiscard]] bool succeeded() const { return status == 0 && !timed_out; }
  /// For a gap.
  [[nodiscard]] std::string describe_failure() const;
};

/// Runs no shell, and gives the command no input. One that is stuck in the kernel is left behind.
/// With `last_words`, it is ended as soon as its output ends in them.
CommandResult run_command(const std::vector<std::string>& arguments, Milliseconds limit,
                          std::string_view last_words = {});

/// For exec, with a null at the end.
std::vector<char*> pointers_to(const std::vector<std::string>& texts);

}  // namespace culprit
