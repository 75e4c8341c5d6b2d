// The answer for one job. docs/verdict.schema.json describes each field.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/causes.h"

namespace culprit {

enum class Confidence : std::uint8_t { low, medium, high, confirmed };

constexpr std::string_view to_string(Confidence confidence) {
  return name_of(confidence, {"low", "medium", "high", "confirmed"});
}

struct Evidence {
  std::string file;  // empty: not shown
  std::uint64_t line = 0;
  std::string text;
  std::string note;
  std::string time;
};

struct Suspect {
  int rank = kUnknown;
  std::string host;
  std::string device;
  std::string why;
};

struct Alternative {
  std::string cause;
  std::string why;
};

/// One message with all its repeats, over all processes.
struct Folded {
  std::string name;
  std::uint64_t count = 0;
  std::vector<int> ranks;
  Evidence first;
  std::string words;     // what it means, or its own
  bool routine = false;  // A rule knows it as harmless.
};

/// Ranks that stood at the same point of one group.
struct WaitState {
  std::string group;
  std::string state;
  std::vector<int> ranks;
  std::vector<int> waits_for;
  std::string call;  // that they wait in

  /// To follow the state or the call in a sentence.
  [[nodiscard]] std::string of_group() const { return group.empty() ? "" : " of " + group; }
};

/// Processes whose stacks show them busy with the same thing.
struct StackGroup {
  std::string activity;
  std::vector<int> ranks;  // as far as they are known
  std::size_t processes = 0;
  int stack = kUnknown;  // of one of them
};

/// A value on which hosts, or the job and its baseline, disagree.
struct Difference {
  std::string name;
  std::string usual;
  std::string odd;
  std::vector<std::string> hosts;  // those with the odd value
  bool against_baseline = false;
};

struct AttemptSummary {
  int attempt = 0;
  int step = 0;
  std::string file;
  std::uint64_t first_line = 0;
  std::string outcome;
  bool diagnosed = false;
  std::string cause;  // empty for a step that was not analysed
};

/// One entry of the decision's log: equal candidates, and why they won or lost.
struct Reason {
  std::string cause;
  std::string rule;
  bool chosen = false;
  std::string principle;
  std::string by;  // the rule of the candidate that it lost to
  std::string why;
  std::vector<int> ranks;
  Evidence at;
};

struct IssueMatch {
  std::string id;
  bool certain = false;  // The input shows the affected versions and hardware.
  std::string affects;
  std::string problem;
  std::string fixed_in;
  std::string workaround;
  std::string link;
};

/// How far the job had come.
struct Course {
  std::string phase;
  std::int64_t step = kUnknown;
  std::int64_t ran_seconds = kUnknown;
  std::int64_t silent_seconds = kUnknown;
  std::string checkpoint;
  Evidence non_finite_loss;  // the first of them
  std::string words;
};

/// What a database knows of a failure, and of the hosts that it is laid to, from other jobs.
struct History {
  struct Host {
    std::string name;
    std::size_t jobs = 0;
    std::size_t blamed = 0;
    bool suspect = false;
  };
  std::size_t seen = 0;
  std::string first_seen;
  std::string last_seen;
  std::int64_t last_job = 0;
  std::vector<Host> hosts;
};

struct Verdict {
  std::string cause = causes::kNone;
  Confidence confidence = Confidence::low;
  std::string rule;
  std::string summary;
  std::vector<int> ranks;
  std::vector<std::string> hosts;
  std::vector<Suspect> suspects;
  struct When {
    Evidence last_progress;
    Evidence last_checkpoint;
    Evidence first_fault;
    Evidence end;
  } when;
  std::vector<Evidence> evidence;
  std::vector<std::string> fixes;
  std::vector<std::string> next_checks;
  std::string action = "none";
  std::vector<Alternative> alternatives;
  std::vector<Folded> consequences;
  std::vector<Folded> harmless;
  struct Job {
    std::string state = "no-end-seen";
    int world_size = kUnknown;
    std::vector<std::string> hosts;
    std::map<std::string, std::string> versions;
    std::map<std::string, std::string> settings;
    std::map<std::string, std::string> hardware;
  } job;
  std::string fingerprint;
  std::vector<std::pair<std::string, std::string>> gaps;  // file and why
  std::string wait_pattern;
  std::vector<WaitState> wait_states;
  std::vector<StackGroup> stacks;
  std::string call_site;
  std::vector<Evidence> last_lines;
  std::vector<Difference> differences;
  std::vector<AttemptSummary> attempts;
  std::vector<Reason> reasoning;  // the chosen one first
  bool silent = false;            // The culprit printed no error of its own.
  std::string title;              // the cause in words
  std::string call_site_code;
  Evidence last_message;
  Course course;
  std::vector<IssueMatch> known_issues;
  std::vector<std::string> advice_from;  // the branches that were taken
  std::optional<History> history;        // only with a database

  [[nodiscard]] bool shows_failure() const { return cause != causes::kNone; }
};

/// For a stored verdict and a new one on the same input. Fingerprints may differ between releases.
inline bool tell_of_one_failure(const Verdict& stored, const Verdict& now) {
  return stored.fingerprint == now.fingerprint ||
         (stored.rule == now.rule && stored.ranks == now.ranks && !stored.evidence.empty() &&
          !now.evidence.empty() && stored.evidence.front().line == now.evidence.front().line &&
          stored.evidence.front().text == now.evidence.front().text);
}

}  // namespace culprit
