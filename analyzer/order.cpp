#include "analyzer/order.h"

#include <re2/re2.h>

#include <algorithm>

namespace culprit {

bool precedes(const Candidate& a, const Candidate& b, const Run& run) {
  const Place& first = *a.place;
  const Place& second = *b.place;
  if (!first || !second) return false;
  if (run.is_from_kubernetes(b.writer)) {
    if (run.is_from_kubernetes(a.writer)) return is_later(second.time, first.time, kClockSkew);
    // A container's log comes before its end, with or without stamps.
    if (run.container_of(b.writer) != nullptr &&
        run.facts.sources[first.source].from_name.label == run.facts.writers[b.writer].identity.label)
      return true;
  }
  // A line without a stamp was printed between the stamps around it.
  const Time first_at_latest = a.event == nullptr    ? first.time
                               : a.event->count == 1 ? a.event->next_time
                                                     : Time{};
  const Time second_at_latest = b.event == nullptr ? second.time : b.event->next_time;
  if (first.source != second.source) return is_later(second.time, first_at_latest, kClockSkew);
  // Stamps can undo the order of lines, unless they are so far apart that they are in different zones.
  constexpr int kLongestDelay = 1500;
  const auto just_after = [](Time late, Time early) {
    return is_later(late, early, kClockSkew) && !is_later(late, early, kLongestDelay);
  };
  const bool both_stamped = first.time == first_at_latest && second.time == second_at_latest;
  if (both_stamped && just_after(second.time, first.time)) return true;
  if (both_stamped && just_after(first.time, second.time)) return false;
  const bool reversed = a.writer != kUnknown && run.log_of(a.writer).newest_first;
  return reversed ? first.line > second.line : first.line < second.line;
}

bool overrides(const Rule& rule, const Rule& other) {
  return &rule != &other && std::ranges::any_of(rule.overrides, [&](const auto& name) {
    return name == other.id || name == other.cause;
  });
}

bool is_abort(const Candidate& candidate) {
  // By name, as a signal's number, or as a shell's or PBS's status. Hosts such as gpu-6 are in these lines
  // too.
  static const LazyRE2 aborted = {
      R"(ABRT|(?:^|[\s:`(])[Aa]bort|[\s:=(]-6\b|(?i:signal)(?: termination)? ?:? ?6\b|)"
      R"((?i:exit[_ ]?(?:code|status)|with code)\W*(?:134|262)\b)"};
  return candidate.is_signal() && candidate.cause() == causes::kNativeCrash &&
         RE2::PartialMatch(candidate.place->text, *aborted);
}

}  // namespace culprit
