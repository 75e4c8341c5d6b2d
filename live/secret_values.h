#pragma once

#include <set>
#include <string>

namespace culprit {

/// Whether a variable holds a secret, by its name and value.
using SecretTest = bool (*)(std::string_view name, std::string_view value);

/// A job may print its environment, and a line of its source may hold a key.
class SecretValues {
 public:
  void learn(std::string_view name, std::string_view value, SecretTest is_secret);
  void remove_from(std::string& text) const;

 private:
  std::set<std::string> seen_;
  std::set<std::string> secrets_;
};

}  // namespace culprit
