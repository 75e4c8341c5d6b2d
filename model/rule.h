// One rule, as docs/writing-rules.md describes it.
#pragma once

#include <string>
#include <vector>

#include "model/advice.h"
#include "model/causes.h"
#include "model/matcher.h"
#include "model/verdict.h"

namespace culprit {

enum class Blame : std::uint8_t { printer, named, link, odd, nobody, pod };

struct StackPattern {
  Pattern exception;
  Pattern message;
  Pattern innermost;
  std::vector<Pattern> frames;
  std::vector<Pattern> not_frames;
};

/// An `offered` rule has no pattern or query: a detector picks it.
enum class RuleKind : std::uint8_t { message, stack, relation, last_line, offered };

struct Rule {
  std::string id;
  std::string file;
  bool from_site = false;
  RuleKind kind = RuleKind::offered;
  Role role = Role::cause;
  std::string cause;
  CauseTraits traits;  // of the cause
  std::vector<Pattern> match;
  Pattern unless;
  StackPattern stack;
  std::string sql;
  Captures needs;  // `rows`, `finding` or `text`; without one of them the query gives no row
  std::vector<Pattern> last_line;
  std::vector<std::string> offered_for;
  Condition when;  // on versions and settings
  bool only_warns = false;
  bool general = false;
  std::vector<std::string> overrides;
  Confidence confidence = Confidence::medium;
  Blame blame = Blame::nobody;
  std::string explanation;
  std::vector<std::string> fixes;
  std::vector<std::string> next_checks;
  std::string action;     // empty: that of the cause
  Captures alternatives;  // cause and why
  std::string no_replay;  // why the experiment for its cause cannot test this message
  std::string library;    // that prints it
  Collect collect = Collect::nothing;
  bool reported_late = false;  // The traceback need not show the kernel at fault.
  Mark mark = Mark::none;
  Captures facts;
  std::vector<std::string> references;
  std::vector<Example> positive;
  std::vector<Example> negative;

  /// A launcher or the scheduler ends the step or the job with this message.
  [[nodiscard]] bool gives_up() const { return mark == Mark::step_end || mark == Mark::job_end; }
  /// A bare report that a process died of a signal.
  [[nodiscard]] bool reports_signal() const {
    return general && (cause == causes::kKilled || cause == causes::kNativeCrash);
  }
  /// No process outlives this message, short of starting again.
  [[nodiscard]] bool is_final() const {
    return !only_warns && (gives_up() || reports_signal() || traits.has(CauseTrait::external) ||
                           (role == Role::consequence && cause == causes::kTimeout));
  }
};

struct RuleSet {
  std::vector<Cause> causes;
  std::vector<Rule> rules;
  std::vector<Advice> advice;  // in the order in which they are tried
  std::vector<KnownIssue> known_issues;
};

constexpr std::string_view to_string(Role role) {
  switch (role) {
    case Role::cause: return "cause";
    case Role::consequence: return "consequence";
    case Role::harmless: return "harmless";
    case Role::context: return "context";
  }
  return {};
}

}  // namespace culprit
