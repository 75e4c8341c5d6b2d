#include "live/secret_values.h"

#include <boost/algorithm/string/replace.hpp>

#include "model/strings.h"

namespace culprit {

void SecretValues::learn(std::string_view name, std::string_view value, SecretTest is_secret) {
  constexpr std::size_t kShortest = 6;
  // A shorter line of a secret, such as `"type": "rsa",`, may also stand in harmless text.
  constexpr std::size_t kShortestLine = 16;
  if (value.size() < kShortest || !seen_.insert(std::string(name).append("=").append(value)).second) return;
  const bool is_secret_value = is_secret(name, value);
  if (is_secret_value) secrets_.emplace(value);
  if (!contains(value, "\n")) return;
  // In a log, a stamp or a rank may stand before each of its lines.
  for (const auto untrimmed : split(value, '\n')) {
    const auto line = trim(untrimmed);
    if (is_secret_value && line.size() >= kShortestLine) secrets_.emplace(line);
    learn(name, line, is_secret);
    if (contains(line, "=")) learn(before(line, "="), after(line, "="), is_secret);
  }
}

void SecretValues::remove_from(std::string& text) const {
  // Backwards, so that a value goes before one that it begins with.
  for (auto secret = secrets_.rbegin(); secret != secrets_.rend(); ++secret) {
    if (contains(text, *secret)) boost::replace_all(text, *secret, "[removed]");
  }
}

}  // namespace culprit
