#pragma once

#include <functional>
#include <string>
#include <vector>

#include "live/run/shared_state.h"
#include "live/secret_values.h"

namespace culprit {

struct Wrapped {
  int wait_status = 0;
  bool was_killed = false;     // by the watcher
  int output_error = 0;        // with which passing output on has failed
  std::string unsaved_output;  // the end of it, if the copy lacks that

  /// As a shell gives it.
  [[nodiscard]] int exit_status() const;
};

/// Runs the command as if nothing stood between it and the caller. `watch` runs in another process, which is
/// the command's parent, and may fail in any way. Call this before any thread is started.
Wrapped run_wrapped(const std::vector<std::string>& command, const std::string& copy_path,
                    SecretTest is_secret, const std::function<void(SharedState&)>& watch);

/// A signal that cuts the verdict short must not change the status.
void exit_on_signal_with(int status);

/// Runs `work` in a process of its own, for at most this long.
void run_isolated(Milliseconds limit, const std::function<void()>& work);

/// Ends this process as the command ended, also by a signal.
[[noreturn]] void exit_like(int wait_status);

/// In the watcher: ends all that it started, first with SIGTERM.
void end_descendants(SharedState& shared);

}  // namespace culprit
