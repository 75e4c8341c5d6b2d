#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>

#include "live/secret_values.h"

namespace culprit {

/// Keeps a copy of the job's output in a file. A disk that is slow or full never holds the job up.
class OutputCopy {
 public:
  /// With an empty path only the end is kept, in memory.
  OutputCopy(std::string path, SecretTest is_secret);

  void add(std::string_view lines);

  /// Gives the end of the output if the file lacks it.
  std::string finish();

 private:
  struct State {
    std::mutex mutex;
    std::condition_variable changed;
    SecretValues secrets;
    std::string waiting;
    std::string end;
    bool is_writing = false;
    bool has_failed = false;
  };

  static void write_until_failure(State& state, const std::string& path);

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

/// Gives 0, or the error's number.
int write_all(int descriptor, std::string_view bytes);

}  // namespace culprit
