#include "live/secret_values.h"

#include <boost/algorithm/string/replace.hpp>

#include "model/strings.h"

namespace culprit {

void SecretValues::learn(std::string_view name, std::string_view value, SecretTest is_secret) {
  constexpr std::size_t kShortest = 6;
  if (value.size() >= kShortest && seen_.insert(std::string(name).append("=").append(value)).second &&
      is_secret(name, value))
    secrets_.emplace(value);
}

void SecretValues::remove_from(std::string& text) const {
  // Backwards, so that a value goes before one that it begins with.
  for (auto secret = secrets_.rbegin(); secret != secrets_.rend(); ++secret) {
    if (contains(text, *secret)) boost::replace_all(text, *secret, "[removed]");
  }
}

}  // namespace culprit
