#pragma once

#include <functional>
#include <string>
#include <vector>

#include "live/time_limit.h"

namespace culprit {

struct CommandResult {
  static constexpr int kNotFound = 127;

  int status = 0;  // as a shell gives it
  bool timed_out = false;
  bool said_too_much = false;  // to be held in memory, so it was ended
  std::string output;
  std::string errors;

  [[nodiscard]] bool succeeded() const { return status == 0 && !timed_out && !said_too_much; }
  /// For a gap.
  [[nodiscard]] std::string describe_failure() const;
};

/// Runs no shell, and gives the command no input. One that is stuck in the kernel is left behind.
/// With `last_words`, it is ended as soon as its output ends in them.
CommandResult run_command(const std::vector<std::string>& arguments, Milliseconds limit,
                          std::string_view last_words = {});

/// The same for output of any length: `on_lines` gets it as it comes, in whole lines, and the result has
/// none.
CommandResult stream_command(const std::vector<std::string>& arguments, Milliseconds limit,
                             const std::function<void(std::string)>& on_lines);

/// For exec, with a null at the end.
std::vector<char*> pointers_to(const std::vector<std::string>& texts);

}  // namespace culprit
