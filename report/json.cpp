#include "report/json.h"

#include "report/json_support.h"

namespace culprit {
namespace {

using namespace json;

Json folded(const Folded& message) {
  Json out = {{"rule", message.name},
              {"count", message.count},
              {"ranks", message.ranks},
              {"words", message.words},
              {"routine", message.routine}};
  if (!message.first.file.empty()) out.update(evidence(message.first));
  return out;
}

Json waits(const Verdict& verdict) {
  if (verdict.wait_pattern.empty() && verdict.wait_states.empty()) return {};
  return {{"pattern", or_null(verdict.wait_pattern)},
          {"standings", list(verdict.wait_states, [](const WaitState& state) {
             return Json{{"group", or_null(state.group)},
                         {"state", state.state},
                         {"ranks", state.ranks},
                         {"waits_for", state.waits_for}};
           })}};
}

Json course(const Course& course) {
  return {{"words", or_null(course.words)},
          {"phase", or_null(course.phase)},
          {"step", or_null(course.step)},
          {"ran_seconds", or_null(course.ran_seconds)},
          {"silent_seconds", or_null(course.silent_seconds)},
          {"checkpoint", or_null(course.checkpoint)},
          {"non_finite_loss", evidence(course.non_finite_loss)}};
}

Json known_issue(const IssueMatch& issue) {
  return {{"id", issue.id},
          {"match", issue.certain ? "yes" : "if"},
          {"affects", issue.affects},
          {"problem", issue.problem},
          {"fixed_in", or_null(issue.fixed_in)},
          {"workaround", or_null(issue.workaround)},
          {"link", issue.link}};
}

}  // namespace

Json json::value_of(const Verdict& verdict) {
  const auto& when = verdict.when;
  const auto& job = verdict.job;
  Json out = {
      {"schema", kJsonSchema},
      {"cause", verdict.cause},
      {"title", verdict.title},
      {"confidence", to_string(verdict.confidence)},
      {"summary", verdict.summary},
      {"ranks", verdict.ranks},
      {"hosts", verdict.hosts},
      {"suspects", list(verdict.suspects,
                        [](const Suspect& suspect) {
                          return Json{{"rank", or_null(suspect.rank)},
                                      {"host", or_null(suspect.host)},
                                      {"device", or_null(suspect.device)},
                                      {"why", suspect.why}};
                        })},
      {"when",
       {{"last_progress", evidence(when.last_progress)},
        {"last_checkpoint", evidence(when.last_checkpoint)},
        {"first_fault", evidence(when.first_fault)},
        {"end", evidence(when.end)}}},
      {"progress", course(verdict.course)},
      {"evidence", list(verdict.evidence, evidence)},
      {"fixes", verdict.fixes},
      {"next_checks", verdict.next_checks},
      {"known_issues", list(verdict.known_issues, known_issue)},
      {"advice_from", verdict.advice_from},
      {"action", verdict.action},
      {"alternatives", list(verdict.alternatives,
                            [](const Alternative& other) {
                              return Json{{"cause", other.cause}, {"why", other.why}};
                            })},
      {"consequences", list(verdict.consequences, folded)},
      {"harmless", list(verdict.harmless, folded)},
      {"job",
       {{"state", job.state},
        {"world_size", or_null(job.world_size)},
        {"hosts", job.hosts},
        {"versions", job.versions},
        {"settings", job.settings},
        {"hardware", job.hardware}}},
      {"fingerprint", verdict.fingerprint},
      {"gaps", list(verdict.gaps,
                    [](const auto& gap) {
                      return Json{{"file", gap.first}, {"why", gap.second}};
                    })},
      {"rule", or_null(verdict.rule)},
      {"call_site", or_null(verdict.call_site)},
      {"call_site_code", or_null(verdict.call_site_code)},
      {"last_message", evidence(verdict.last_message)},
      {"last_lines", list(verdict.last_lines, evidence)},
      {"waits", waits(verdict)},
      {"stacks", list(verdict.stacks, stack_group)},
      {"differences", list(verdict.differences,
                           [](const Difference& difference) {
                             return Json{
                                 {"name", difference.name},
                                 {"value", difference.odd},
                                 {"hosts", difference.hosts},
                                 {"usual", difference.usual},
                                 {"against", difference.against_baseline ? "baseline" : "other-hosts"}};
                           })},
      {"attempts", list(verdict.attempts,
                        [](const AttemptSummary& attempt) {
                          return Json{{"attempt", attempt.attempt},     {"step", attempt.step},
                                      {"file", attempt.file},           {"line", attempt.first_line},
                                      {"state", attempt.outcome},       {"diagnosed", attempt.diagnosed},
                                      {"cause", or_null(attempt.cause)}};
                        })},
      {"silent", verdict.silent},
      {"reasoning", list(verdict.reasoning,
                         [](const Reason& reason) {
                           return Json{{"cause", reason.cause},    {"rule", or_null(reason.rule)},
                                       {"chosen", reason.chosen},  {"principle", or_null(reason.principle)},
                                       {"by", or_null(reason.by)}, {"why", reason.why},
                                       {"ranks", reason.ranks},    {"at", evidence(reason.at)}};
                         })},
  };
  if (const auto& history = verdict.history) {
    out["history"] = {
        {"seen", history->seen},
        {"first_seen", or_null(history->first_seen)},
        {"last_seen", or_null(history->last_seen)},
        {"last_job", history->seen > 0 ? Json(history->last_job) : Json()},
        {"hosts", list(history->hosts, [](const History::Host& host) {
           return Json{
               {"host", host.name}, {"jobs", host.jobs}, {"blamed", host.blamed}, {"suspect", host.suspect}};
         })}};
  }
  return out;
}

std::string to_json(const Verdict& verdict) { return dump(value_of(verdict)); }

std::string to_json(const Overview& overview) {
  Json out = value_of(overview.verdict);
  out["excerpts"] = list(overview.passages, [](const Passage& passage) {
    return Json{{"file", passage.file}, {"lines", list(passage.lines, [](const NumberedLine& line) {
                                           return Json{{"line", line.number}, {"text", line.text}};
                                         })}};
  });
  return dump(out);
}

std::string to_compact_json(const Verdict& verdict) { return dump(value_of(verdict), -1); }

}  // namespace culprit
