#pragma once

#include "model/facts.h"

namespace culprit::old {

/// Memory use grows with the distinct writers and records of a log. This detects a log that has more of them
/// than any real job would.
class LogLimits {
 public:
  explicit LogLimits(const Facts& facts)
      : facts_(facts), writers_(facts.writers.size()), records_(records()) {}

  /// What the log has too much of; empty if nothing.
  [[nodiscard]] std::string_view excess(int starts = 0, std::size_t pending_records = 0) const {
    if (starts > 10'000) return "more than 10,000 attempts and steps";
    if (facts_.writers.size() - writers_ > 600'000)
      return "more than 600,000 different prefixes or processes";
    if (records() + pending_records - records_ > 2'000'000)
      return "more than 2 million different errors and other facts";
    return {};
  }

 private:
  [[nodiscard]] std::size_t records() const {
    return facts_.events.size() + facts_.values.size() + facts_.interfaces.size() +
           facts_.communicators.size() + facts_.exits.size() + facts_.positions.size();
  }

  const Facts& facts_;
  std::size_t writers_;
  std::size_t records_;
};

}  // namespace culprit::old
