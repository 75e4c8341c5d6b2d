// What the verdict does not rest on, but an engineer would want to be shown.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/explain/parts.h"
#include "model/kubernetes.h"
#include "model/notation.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

bool is_unknown_xid_or_warning(const Candidate& candidate) {
  if (candidate.event == nullptr || candidate.harmless) return false;
  if (candidate.from_kernel()) return candidate.is_cause() && candidate.cause() == causes::kUnexplained;
  return candidate.is_fallback() && candidate.event->kind == EventKind::nccl_warning;
}

void quote_unknown_warnings(const Analysis& analysis, Verdict& verdict) {
  constexpr std::size_t kMostQuoted = 3;
  std::set<std::uint64_t> quoted;
  for (const bool survived : {false, true}) {
    for (const Candidate& candidate : analysis.candidates) {
      if (!is_unknown_xid_or_warning(candidate) || (candidate.went_on == WentOn::yes) != survived ||
          quoted.size() == kMostQuoted || !quoted.insert(candidate.event->shape).second)
        continue;
      const auto who = name_processes({analysis.run->who(candidate.writer)});
      add_evidence(verdict,
                   analysis.cite(*candidate.place,
                                 fmt::format("{}{}no rule knows this{}", who, who.empty() ? "" : "; ",
                                             survived ? ", and the job went on after it" : "")));
    }
  }
}

// The Xid that says what broke wins over the one in which the driver says how to recover.
void quote_other_hardware_faults(const Analysis& analysis, const Candidate& winner, Verdict& verdict) {
  std::set<const Rule*> quoted{winner.rule};
  for (const Candidate& other : analysis.candidates) {
    if (other.from_kernel() && other.fate == Fate::aftermath && other.is_cause() &&
        other.is(CauseTrait::hardware) && !other.only_warns() && quoted.insert(other.rule).second)
      add_evidence(verdict, analysis.cite(*other.place, fill_in(other.rule->explanation, other.captures)));
  }
}

// Where nothing names the cause, the program's last complaint is the best lead.
void quote_last_complaint(const Analysis& analysis, Verdict& verdict) {
  const auto& all = analysis.candidates;
  const auto last = std::find_if(all.rbegin(), all.rend(), [](const Candidate& candidate) {
    return candidate.fate == Fate::live && candidate.is_fallback() &&
           candidate.event->kind == EventKind::line;
  });
  if (last != all.rend())
    add_evidence(verdict, analysis.cite(*last->place, "the last error that was logged"));
}

// A host that loses power or its network prints nothing more, while all others complain.
void suspect_hosts_that_fell_silent(const Analysis& analysis, Verdict& verdict) {
  const Run& run = *analysis.run;
  std::set<std::string_view> silent;
  std::set<std::string_view> complained;
  for (const int writer : run.writers) {
    if (run.facts.writers[writer].lines > 0 && !run.log_of(writer).has_kernel_lines)
      silent.insert(short_host(run.who(writer).host));
  }
  for (const Candidate& candidate : analysis.candidates) {
    if (candidate.writer == kUnknown || !candidate.may_matter()) continue;
    const auto host = short_host(run.who(candidate.writer).host);
    // A complaint from an unknown host may be any host's.
    if (host.empty() && candidate.is(CauseTrait::communication) && !candidate.only_warns()) return;
    complained.insert(host);
  }
  for (const WorkerExit& exit : run.exits) complained.insert(short_host(exit.worker.host));
  complained.erase("");
  std::erase_if(silent, [&](auto host) { return host.empty() || complained.contains(host); });
  if (silent.size() > complained.size()) return;
  for (const auto host : silent)
    verdict.suspects.insert(verdict.suspects.begin(),
                            {.host = std::string(host),
                             .why = "its output stops without an error, while other hosts report one"});
}

// The others wait for it, and cannot say for whom.
void suspect_pods_that_never_started(const Analysis& analysis, Verdict& verdict) {
  const auto& pods = analysis.run->containers;
  const auto has_started = [](const Container& pod) { return pod.reason != kPending; };
  if (std::ranges::none_of(pods, has_started)) return;
  for (const Container& pod : pods) {
    if (has_started(pod)) continue;
    const auto processes = analysis.processes->pod_reported_by(pod.writer);
    const Identity first = processes.empty() ? Identity{} : processes.front();
    verdict.suspects.push_back(
        {.rank = first.rank, .host = first.host, .why = fmt::format("the pod {} never started", pod.pod)});
  }
}

// Someone who pastes a warning is asking what it means.
void explain_closing_harmless_line(const Analysis& analysis, Verdict& verdict) {
  const auto& all = analysis.candidates;
  const auto closing = std::find_if(all.rbegin(), all.rend(), [&](const Candidate& candidate) {
    return candidate.event != nullptr && candidate.rule->role == Role::harmless &&
           candidate.event->last_line + 2 >= analysis.run->log_of(candidate.writer).last_line;
  });
  if (closing == all.rend()) return;
  verdict.summary +=
      " Its last message is harmless. " + fill_in(closing->rule->explanation, closing->captures);
  add_evidence(verdict, analysis.cite(*closing->place));
}

}  // namespace

void add_leads(const Analysis& analysis, Verdict& verdict) {
  quote_unknown_warnings(analysis, verdict);
  const Candidate* winner = analysis.decision.winner;
  if (winner == nullptr) {
    if (analysis.timeline.last_progress == nullptr && !analysis.outcome.finished_work &&
        !analysis.live.shows_no_hang())
      explain_closing_harmless_line(analysis, verdict);
    return;
  }
  if (winner->is(CauseTrait::hardware)) quote_other_hardware_faults(analysis, *winner, verdict);
  if (verdict.cause == causes::kUnexplained) quote_last_complaint(analysis, verdict);
  if (verdict.ranks.empty() && verdict.hosts.empty()) suspect_pods_that_never_started(analysis, verdict);
  const bool only_victims =
      winner->is(CauseTrait::communication) && (!winner->is_cause() || winner->detector == Detector::waits);
  if (only_victims && verdict.ranks.empty() && verdict.hosts.empty())
    suspect_hosts_that_fell_silent(analysis, verdict);
}

}  // namespace culprit
