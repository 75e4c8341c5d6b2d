#pragma once

#include "model/facts.h"

namespace culprit {

/// Memory use grows with the distinct writers and records of a log. This gives what one log's facts have more
/// of than any real job would; empty if nothing.
inline std::string_view excess_in(const Facts& log, int starts, std::size_t pending_records) {
  if (starts > 10'000) return "more than 10,000 attempts and steps";
  if (log.writers.size() > 600'000) return "more than 600,000 different prefixes or processes";
  const auto records = log.events.size() + log.values.size() + log.interfaces.size() +
                       log.communicators.size() + log.exits.size() + log.positions.size();
  if (records + pending_records > 2'000'000) return "more than 2 million different errors and other facts";
  return {};
}

}  // namespace culprit
