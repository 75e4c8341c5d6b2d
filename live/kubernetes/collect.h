// Asks the user's own kubectl for a job's pods, events and logs. It only ever runs `get` and `logs`.
#pragma once

#include <functional>
#include <string>

#include "live/secret_values.h"

namespace culprit::kubernetes {

struct Target {
  std::string job;  // KIND/NAME, or else
  std::string selector;
  std::string space;  // empty: that of kubectl's context
  std::string context;
};

/// Writes the objects and a folder of logs for each pod into `folder`. What cannot be had is noted with the
/// objects. Throws Error if nothing can, or once `is_cancelled`.
void collect(const Target& target, const std::string& folder, SecretTest is_secret,
             const std::function<bool()>& is_cancelled);

}  // namespace culprit::kubernetes
