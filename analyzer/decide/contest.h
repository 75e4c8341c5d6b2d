// The state of one decision, on which the principles work.
#pragma once

#include "analyzer/analysis.h"
#include "analyzer/order.h"

namespace culprit {

class Contest {
 public:
  Contest(const Analysis& of, Candidates& all);

  /// The earliest live candidate that passes the test.
  template <class Test>
  [[nodiscard]] const Candidate* first(Test test) const {
    const Candidate* found = nullptr;
    for (const Candidate& candidate : messages) {
      if (candidate.fate == Fate::live && test(candidate) && (found == nullptr || before(candidate, *found)))
        found = &candidate;
    }
    return found;
  }

  /// Rules out the live candidates that pass the test, as side effects of `by`. Does nothing if that is null.
  template <class Test>
  void explain_away(const Candidate* by, Test test) {
    if (by == nullptr) return;
    for (Candidate& candidate : messages) {
      if (candidate.fate == Fate::live && &candidate != by && !candidate.is(CauseTrait::hardware) &&
          test(candidate))
        rule_out(candidate, Fate::aftermath, by);
    }
  }

  void rule_out(Candidate& loser, Fate fate, const Candidate* by = nullptr);
  /// It stays in the contest, in a lower tier.
  void demote(Candidate& candidate, Tier tier);
  /// Null if there is no such detector's candidate.
  [[nodiscard]] const Candidate* offered_by(Detector detector) const;
  /// Puts another candidate, or none, in the leader's place.
  void overrule(const Candidate* by);

  [[nodiscard]] bool before(const Candidate& a, const Candidate& b) const {
    return precedes(a, b, *analysis.run);
  }
  [[nodiscard]] int process_of(const Candidate& candidate) const;
  /// Whether its printer is known to be a single process.
  [[nodiscard]] bool is_of_one_process(const Candidate& candidate) const;

  /// Logs why a candidate loses, under the principle that is being applied. The first reason stays.
  void log(const Candidate& loser, const Candidate* by, const Principle& why);

  const Analysis& analysis;
  Candidates& candidates;
  std::vector<std::reference_wrapper<Candidate>>
      messages;         // all but the candidates of waits, stalls and senders, which only overrule
  Principle principle;  // that is being applied
  Decision decision;
  std::vector<bool> promoted;  // by candidate: it took over the tier of one that it explains

 private:
  std::vector<bool> logged_;
};

Tier tier_of(const Candidate& candidate, const Timeline& timeline);

// The principles, in the order in which decide() applies them. Each has its sample log in its definition.
void harmless(Contest& contest);
void still_running(Contest& contest);
void survived(Contest& contest);
void nothing_failed(Contest& contest);
void progress_followed(Contest& contest);
void long_before_the_crash(Contest& contest);
void side_script(Contest& contest);
void status_says_less(Contest& contest);
void wraps_another(Contest& contest);
void after_timeout(Contest& contest);
void after_own_death(Contest& contest);
void failed_before_scheduler(Contest& contest);
void after_scheduler(Contest& contest);
void abort_follows_error(Contest& contest);
void killed_by_launcher(Contest& contest);
void explained_by_another(Contest& contest);

// These choose another winner than the comparison did.
void earlier_failure(Contest& contest);
void positions_say_more(Contest& contest);
void seen_hanging(Contest& contest);
void stops_at_known_line(Contest& contest);
void stalled_before_limit(Contest& contest);
void senders_rule(Contest& contest);

}  // namespace culprit
