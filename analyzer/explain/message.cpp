#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/detectors/wording.h"
#include "analyzer/explain/links.h"
#include "analyzer/explain/odd_ranks.h"
#include "analyzer/explain/parts.h"
#include "analyzer/explain/printer.h"
#include "analyzer/order.h"
#include "model/citation.h"
#include "model/notation.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

class MessageExplainer {
 public:
  MessageExplainer(const Analysis& analysis, Verdict& verdict)
      : analysis_(analysis), run_(*analysis.run), verdict_(verdict) {}

  void explain(const Candidate& failure) {
    if (!ends_with_any(verdict_.summary, {".", "!", "?"})) verdict_.summary += '.';
    // A rule's words stand for the first line, which here only announces the rest.
    if (failure.is_exception() && !failure.is_fallback() &&
        trim(before(failure.message->text, "\n")).ends_with(':') &&
        failure.place->line == failure.message->place.line && contains(failure.message->text, "\n"))
      verdict_.summary += fmt::format(" In full: \"{}\"", quote_error(*failure.message));
    const auto supporters = supporters_of(failure);
    place_blame(failure, supporters);
    cite(failure, supporters);
    weigh_rivals(failure);
    verdict_.silent = failure.is_signal() && failure.detector == Detector::relation;

    if (failure.fate == Fate::doubtful || failure.only_warns() || analysis_.decision.tied ||
        analysis_.processes->any_inferred(verdict_.ranks))
      lower_confidence(verdict_, Confidence::medium);
    if (failure.cause() == causes::kUnexplained ||
        (failure.only_warns() && !analysis_.outcome.reported_failed() && failure.tier < kExplains))
      lower_confidence(verdict_, Confidence::low);
    // A few ranks that are behind all others may have hung the job until the scheduler ended it.
    const auto& behind = analysis_.waits.suspects;
    if (failure.from_scheduler() && !behind.empty() && behind.size() * 4 <= run_.processes.size()) {
      lower_confidence(verdict_, Confidence::medium);
      suspect_a_hang(analysis_.waits, verdict_);
    }

    if (verdict_.fixes.empty())
      verdict_.fixes.emplace_back("Nothing can be advised until the first error is found.");
    if (verdict_.next_checks.empty()) {
      verdict_.next_checks.emplace_back(
          "Give culprit the whole output of every node, standard output and standard error, with `dmesg -T` "
          "from each host.");
    }
  }

 private:
  // Those that report the same failure as the chosen one, itself first.
  [[nodiscard]] std::vector<const Candidate*> supporters_of(const Candidate& failure) const {
    std::vector<const Candidate*> supporters{&failure};
    for (const Candidate& other : analysis_.candidates) {
      if (&other == &failure || other.fate != failure.fate || other.cause() != failure.cause() ||
          other.rule->role != failure.rule->role || other.detector > Detector::status)
        continue;
      const bool same_error =
          other.rule == failure.rule && (other.message == nullptr || failure.message == nullptr ||
                                         other.message->type == failure.message->type);
      if (other.only_warns() && !failure.only_warns() && failure.rule->blame != Blame::link) continue;
      if (same_error || !is_any(failure.cause(), {causes::kException, causes::kUnexplained}))
        supporters.push_back(&other);
    }
    return supporters;
  }

  void place_blame(const Candidate& failure, const std::vector<const Candidate*>& supporters) {
    if (failure.rule->blame == Blame::link) {
      auto links = compare_links(supporters, *analysis_.processes);
      verdict_.hosts = std::move(links.hosts);
      verdict_.suspects = std::move(links.suspects);
      if (!links.finding.empty()) verdict_.summary += " " + links.finding;
      return;
    }
    std::vector<Identity> blamed;
    if (failure.rule->blame == Blame::odd) {
      for (const int rank : find_odd_ranks(supporters, analysis_))
        blamed.push_back(analysis_.processes->complete({.rank = Rank(rank)}, kUnknown));
      if (!blamed.empty())
        verdict_.summary += fmt::format(" Most ranks agree, and {} differ{}.", name_processes(blamed),
                                        blamed.size() == 1 ? "s" : "");
      return name_culprits(verdict_, blamed);
    }
    for (const Candidate* candidate : supporters) {
      // A general message may be another rank's echo of a specific one.
      if (is_as_telling(*candidate, failure) || failure.blamed.empty() || candidate->blamed.empty() ||
          is_nameless(failure)) {
        blamed.insert(blamed.end(), candidate->blamed.begin(), candidate->blamed.end());
      }
    }
    if (!failure.is_cause() && failure.cause() != causes::kTimeout && !failure.wraps &&
        !chose_its_exit_code(failure, blamed) &&
        !(failure.cause() == causes::kPeerLost && failure.event != nullptr))
      return suspect(blamed, failure.rule->blame == Blame::pod
                                 ? "its container failed, which a victim's does too"
                                 : "the launcher saw it fail, which a victim does too");
    // A rank that was itself waiting is a victim, whoever waited for it.
    if (!failure.is_cause())
      std::erase_if(blamed, [&](const Identity& who) {
        return !failure.wraps && analysis_.rank_status.waited(who.rank);
      });
    if (is_nameless(failure) &&
        std::ranges::all_of(blamed, [](const Identity& who) { return who.rank == kUnknown; })) {
      if (const auto printer = infer_printer(failure, analysis_)) blamed = {*printer};
    }
    if (failure.cause() == causes::kHostOom) narrow_to_killed_rank(failure, blamed);
    name_culprits(verdict_, blamed);
    const auto who = name_processes(blamed);
    if (!who.empty() && !names_its_culprits(failure, blamed) && failure.cause() != causes::kTimeout) {
      verdict_.summary += fmt::format(" It happened on {}{}.", who, name_pods(supporters));
    }
    if (verdict_.ranks.empty() && failure.tier >= kExplains) {
      std::erase_if(blamed, [](const Identity& process) {
        return process.local_rank == kUnknown && process.pid == kUnknown;
      });
      suspect(blamed, "the input does not show its global rank");
    }
    if (!verdict_.ranks.empty() && !analysis_.waits.waiting.empty()) verdict_.wait_pattern = "died-first";
  }

  // The scheduler says that the kernel killed a process, and the launcher says which.
  void narrow_to_killed_rank(const Candidate& failure, std::vector<Identity>& blamed) const {
    if (!blamed.empty() && failure.rule->blame != Blame::pod) return;
    std::vector<Identity> killed;
    for (const Candidate& report : analysis_.candidates) {
      if (report.cause() == causes::kKilled && report.fate <= Fate::aftermath &&
          report.rule->blame != Blame::pod)
        killed.insert(killed.end(), report.blamed.begin(), report.blamed.end());
    }
    const auto is_the_first = [&](const Identity& who) {
      return who.rank.known() && who.rank == killed.front().rank;
    };
    const auto is_in_that_pod = [&](const Identity& who) {
      return who.rank.known() ? is_the_first(who) : who.host == killed.front().host;
    };
    if (!killed.empty() && std::ranges::all_of(killed, is_the_first) &&
        (blamed.empty() || std::ranges::any_of(blamed, is_in_that_pod)))
      blamed = std::move(killed);
  }

  [[nodiscard]] std::string name_pods(const std::vector<const Candidate*>& supporters) const {
    std::set<std::string> pods;
    for (const Candidate* candidate : supporters) {
      if (!candidate->blamed.empty() && is_as_telling(*candidate, *supporters.front()) &&
          (candidate->rule->blame == Blame::pod || candidate->rule->blame == Blame::printer))
        pods.insert(analysis_.processes->pod_of(candidate->writer));
    }
    pods.erase("");
    return pods.empty() ? ""
                        : fmt::format(", in pod{} {}", pods.size() > 1 ? "s" : "",
                                      name_some({pods.begin(), pods.end()}, 2));
  }

  // A victim exits with 1 or of a signal. Any other code is the program's own choice.
  static bool chose_its_exit_code(const Candidate& report, const std::vector<Identity>& failed) {
    constexpr int kFirstCodeOfTheShell = 126;
    const int code = leading_int(capture(report.captures, "code"));
    return code > 1 && code < kFirstCodeOfTheShell && !failed.empty() &&
           std::ranges::all_of(failed, [&](const Identity& who) {
             return who.rank == failed.front().rank && who.local_rank == failed.front().local_rank;
           });
  }

  static bool is_as_telling(const Candidate& candidate, const Candidate& failure) {
    return candidate.tier > failure.tier ||
           (candidate.tier == failure.tier &&
            (!candidate.rule->general || failure.rule->general || candidate.cause() == causes::kException));
  }

  // Whether the rule's own explanation says who it was.
  static bool names_its_culprits(const Candidate& failure, const std::vector<Identity>& blamed) {
    if (!capture(failure.captures, "rank2").empty() || !capture(failure.captures, "ranks").empty())
      return true;
    const auto mentions = [&](const char* name) {
      return std::ranges::count(placeholders(failure.rule->explanation), name) > 0;
    };
    const Identity& who = blamed.front();
    if (std::ranges::any_of(blamed, [&](const Identity& other) {
          return other.rank != who.rank || other.local_rank != who.local_rank || other.host != who.host;
        }))
      return false;
    if (who.rank.known())
      return mentions("rank") && leading_int(capture(failure.captures, "rank")) == who.rank;
    return who.local_rank == kUnknown && !who.pid.known() && (mentions("host") || mentions("hosts"));
  }

  static bool is_nameless(const Candidate& candidate) {
    return candidate.blamed.size() == 1 && candidate.blamed.front().rank == kUnknown;
  }

  void suspect(const std::vector<Identity>& processes, std::string_view why) {
    constexpr std::size_t kMostSuspects = 16;
    std::set<std::string> named;
    for (const Identity& who : processes) {
      const auto name = name_processes({who});
      if (name.empty() || named.size() == kMostSuspects || !named.insert(name).second) continue;
      verdict_.suspects.push_back(
          {who.rank, who.host, "",
           who.rank == kUnknown ? fmt::format("{}: {}", name, why) : std::string(why)});
    }
  }

  void cite(const Candidate& failure, const std::vector<const Candidate*>& supporters) {
    const auto note = [&](const Candidate& candidate) {
      auto text = candidate.event != nullptr ? name_processes({run_.who(candidate.writer)}) : "";
      if (candidate.event != nullptr && !candidate.event->nccl_trail.empty())
        text += (text.empty() ? "via " : ", via ") + clip(candidate.event->nccl_trail, 120);
      return text;
    };
    add_evidence(verdict_, analysis_.cite(*failure.place, note(failure)));
    if (failure.event == nullptr) {
      // A query's other rows are the other sides of the relation.
      for (const Candidate* other : supporters) {
        if (other->rule == failure.rule && verdict_.evidence.size() < 3)
          add_evidence(verdict_, analysis_.cite(*other->place));
      }
    }
    // Relations that the cause explains or agrees with add facts and advice of their own.
    std::set<const Rule*> seen{failure.rule};
    for (const Candidate& other : analysis_.candidates) {
      const bool related =
          other.fate == Fate::aftermath
              ? other.explained_by != nullptr && seen.contains(other.explained_by) && failure.event == nullptr
              : other.fate == Fate::live && other.cause() == failure.cause();
      const bool relation = other.detector == Detector::relation && !other.is_signal();
      const bool said = overrides(*failure.rule, *other.rule) && other.cause() == failure.cause() &&
                        failure.event == nullptr;
      if (said || !related || other.rule->role != Role::cause || !relation || !seen.insert(other.rule).second)
        continue;
      add_evidence(verdict_, analysis_.cite(*other.place, fill_in(other.rule->explanation, other.captures)));
      verdict_.summary += " " + fill_in(other.rule->explanation, other.captures);
      add_advice(verdict_, *other.rule, other.captures);
    }
    for (const Candidate& other : analysis_.candidates) {
      const bool explained = failure.event == nullptr && other.fate == Fate::aftermath && other.is_cause() &&
                             other.tier >= kExplains;
      if (explained && seen.insert(other.rule).second)
        add_evidence(verdict_, analysis_.cite(*other.place, note(other)));
    }
    for (const Candidate* other : supporters) {
      if (seen.insert(other->rule).second || verdict_.evidence.size() < 2)
        add_evidence(verdict_, analysis_.cite(*other->place, note(*other)));
    }
  }

  // Another cause that nothing explains, and that did not clearly come later, leaves room for doubt.
  void weigh_rivals(const Candidate& failure) {
    for (const Candidate& other : analysis_.candidates) {
      if (other.fate != Fate::live || other.rule->role != Role::cause || other.cause() == failure.cause() ||
          other.cause() == causes::kUnexplained || other.detector > Detector::status)
        continue;
      if (other.tier < kExplains ||
          (precedes(failure, other, run_) &&
           (!is_as_telling(other, failure) || other.cause() == causes::kException || after_the_step(other))))
        continue;
      lower_confidence(verdict_, Confidence::medium);
      const Evidence where = analysis_.cite(*other.place);
      add_alternative(verdict_, other.cause(),
                      fmt::format("{} shows it too: {}", file_and_line(where),
                                  fill_in(other.rule->explanation, other.captures)));
    }
    // Unless it lands on a rank, a line of dmesg may be from another time or another job's GPU.
    if (failure.event != nullptr && failure.event->from_kernel && analysis_.timeline.has_job_output &&
        verdict_.ranks.empty()) {
      lower_confidence(verdict_, Confidence::medium);
    }
  }

  [[nodiscard]] bool after_the_step(const Candidate& candidate) const {
    const Place* end = analysis_.timeline.failure;
    return end != nullptr && end->source == candidate.place->source && end->line < candidate.place->line;
  }

  const Analysis& analysis_;
  const Run& run_;
  Verdict& verdict_;
};

}  // namespace

void explain_message(const Analysis& analysis, const Candidate& winner, Verdict& verdict) {
  MessageExplainer(analysis, verdict).explain(winner);
}

}  // namespace culprit
