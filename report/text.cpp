#include "report/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/citation.h"
#include "model/notation.h"
#include "report/page.h"

namespace culprit {
namespace {

// Build paths and c10d's stamps take the room that the message needs.
std::string abridged(std::string_view text) {
  if (starts_with_any(text, {"[E", "[W", "[F"}) && contains(before(text, "] "), ".cpp:"))
    text = after(text, "] ");
  constexpr std::size_t kLongPath = 48;
  std::string out;
  for (const auto word : split(text, ' ')) {
    const auto first = word.find('/');
    const bool source_path = word.size() > kLongPath && first != npos &&
                             contains_any(base_name(word), {".cpp:", ".cc:", ".cu:", ".h:", ".hpp:", ".py:"});
    out += source_path
               ? fmt::format("{}{} ", word.starts_with('[') ? "[..." : "...", word.substr(word.rfind('/')))
               : fmt::format("{} ", word);
  }
  return out;
}

std::string with_place(const Evidence& evidence) {
  return fmt::format("{} {}", file_and_line(evidence), abridged(evidence.text));
}

void add_suspects(Page& page, const std::vector<Suspect>& suspects) {
  std::vector<std::string> reasons;
  for (const Suspect& suspect : suspects) {
    if (std::ranges::find(reasons, suspect.why) == reasons.end() && reasons.size() < 2)
      reasons.push_back(suspect.why);
  }
  page.section("suspects");
  for (const auto& why : reasons) {
    std::vector<int> ranks;
    std::set<std::string> places;
    for (const Suspect& suspect : suspects) {
      if (suspect.why != why) continue;
      if (suspect.rank != kUnknown) ranks.push_back(suspect.rank);
      if (!suspect.host.empty() && !contains(why, " on " + suspect.host))
        places.insert(suspect.host + (suspect.device.empty() ? "" : " (" + suspect.device + ")"));
    }
    const auto where = name_some({places.begin(), places.end()}, 2);
    const auto who = ranks.empty() ? where : name_ranks(ranks) + (where.empty() ? "" : " on " + where);
    page.paragraph(who.empty() ? why : fmt::format("{}: {}", who, why));
  }
}

void add_standings(Page& page, const Verdict& verdict) {
  constexpr std::size_t kShown = 4;
  if (verdict.wait_pattern == "mismatch" || verdict.wait_pattern == "died-first" ||
      verdict.wait_states.size() < 2)
    return;
  page.section("ranks");
  for (std::size_t at = 0; at < std::min(verdict.wait_states.size(), kShown); ++at) {
    const WaitState& state = verdict.wait_states[at];
    page.line(fmt::format("{}: {}{}", fold_ranks(state.ranks, 4), state.state, state.of_group()));
  }
}

void add_stacks(Page& page, const std::vector<StackGroup>& groups) {
  if (groups.size() < 2) return;
  std::vector<std::string> clauses;
  for (const StackGroup& group : groups) {
    if (clauses.size() < 2 || &group == &groups.back()) clauses.push_back(describe_stack_group(group));
  }
  page.section("stacks");
  page.paragraph(
      fmt::format("{}{}", fmt::join(clauses, "; "), groups.size() > clauses.size() ? "; and others" : ""));
}

void add_evidence(Page& page, const Verdict& verdict) {
  constexpr std::size_t kShown = 4;
  page.section("evidence");
  for (std::size_t at = 0; at < std::min(verdict.evidence.size(), kShown); ++at)
    page.quote(with_place(verdict.evidence[at]));
}

void add_scene(Page& page, const Verdict& verdict) {
  page.section("call site");
  if (!verdict.call_site.empty()) page.line(abridged(verdict.call_site));
  if (!verdict.call_site_code.empty()) page.line("  " + verdict.call_site_code);
  page.section("last said");
  if (!verdict.last_message.file.empty()) page.line(with_place(verdict.last_message));
  // A rank that raised has said its last word in the evidence.
  const bool spoke = verdict.wait_pattern.empty() ? !verdict.silent : verdict.wait_pattern == "died-first";
  if (spoke || verdict.last_lines.empty()) return;
  // Nor is the end of a traceback news.
  const Evidence& end = verdict.last_lines.back();
  if (end.text.starts_with(' ') || std::ranges::any_of(verdict.evidence, [&](const Evidence& cited) {
        return cited.file == end.file && cited.line == end.line;
      }))
    return;
  page.section("last seen");
  for (auto at = verdict.last_lines.size() - std::min<std::size_t>(verdict.last_lines.size(), 2);
       at < verdict.last_lines.size(); ++at) {
    const Evidence& last = verdict.last_lines[at];
    if (last.file != verdict.last_message.file || last.line != verdict.last_message.line)
      page.line(fmt::format("{}:{} {}", last.file, last.line, last.text));
  }
}

void add_differences(Page& page, const std::vector<Difference>& differences) {
  constexpr std::size_t kShown = 2;
  page.section("differs");
  for (std::size_t at = 0; at < std::min(differences.size(), kShown); ++at) {
    const Difference& difference = differences[at];
    page.line(fmt::format("{} is {}{}; {} {}", difference.name, clip(difference.odd, 40),
                          difference.hosts.empty() ? "" : " on " + name_some(difference.hosts, 2),
                          difference.against_baseline ? "the baseline had" : "elsewhere",
                          clip(difference.usual, 40)));
  }
}

void add_folded(Page& page, std::string_view label, std::vector<Folded> messages) {
  constexpr std::size_t kShown = 2;
  std::erase_if(messages, [](const Folded& message) { return message.routine; });
  page.section(label);
  for (std::size_t at = 0; at < std::min(messages.size(), kShown); ++at) {
    const Folded& message = messages[at];
    const auto extent = message.ranks.size() > 3  ? count_of(message.ranks.size(), "rank")
                        : !message.ranks.empty()  ? name_ranks(message.ranks)
                        : message.first.line == 0 ? message.first.file
                                                  : fmt::format("line {}", message.first.line);
    const bool ends_list = at + 1 == kShown && messages.size() > kShown;
    page.line(fmt::format("{}: {}", extent, message.words.empty() ? message.first.text : message.words), kDim,
              ends_list ? fmt::format(" (and {} more)", messages.size() - kShown) : "");
  }
}

void add_known_issues(Page& page, const std::vector<IssueMatch>& issues) {
  page.section("known");
  for (const IssueMatch& issue : issues) page.paragraph(issue.problem + " " + issue.link);
}

// Most hosts lack the same things.
void add_snapshot_gaps(Page& page, const Verdict& verdict) {
  constexpr std::size_t kShown = 8;
  std::set<std::string_view> reasons;
  page.section("gaps");
  for (const auto& [file, why] : verdict.gaps) {
    if (reasons.size() < kShown && reasons.insert(contains(why, ": ") ? after(why, ": ") : why).second)
      page.paragraph(contains(why, ": ") ? why : fmt::format("{}: {}", file, why), kDim);
  }
}

void add_notes(Page& page, const Verdict& verdict, bool all_gaps) {
  if (!verdict.attempts.empty()) {
    const auto shown = std::ranges::find_if(verdict.attempts, &AttemptSummary::diagnosed);
    const bool steps =
        std::ranges::any_of(verdict.attempts, [](const auto& attempt) { return attempt.step > 1; });
    const auto name = [&](const AttemptSummary& attempt) {
      return fmt::format("{}{}", attempt.attempt, steps ? fmt::format(" step {}", attempt.step) : "");
    };
    std::vector<std::string> others;
    for (const auto& attempt : verdict.attempts) {
      if (!attempt.diagnosed)
        others.push_back(
            fmt::format("{} ({}{})", name(attempt), attempt.outcome,
                        attempt.first_line == 0 ? "" : fmt::format(", line {}", attempt.first_line)));
    }
    page.section("attempts");
    page.paragraph(
        fmt::format("{}others: {}.{}",
                    shown == verdict.attempts.end() ? "" : "this is attempt " + name(*shown) + "; ",
                    name_some(others, 2),
                    verdict.attempts.back().attempt > 1 ? " Choose with --attempt N." : ""),
        kDim);
  }
  if (all_gaps) {
    add_snapshot_gaps(page, verdict);
  } else if (!verdict.gaps.empty()) {
    std::set<std::string_view> files;
    for (const auto& gap : verdict.gaps) files.insert(gap.first);
    page.section("gaps");
    page.line(fmt::format("{}{}: {}", files.size() > 1 ? fmt::format("{} files, such as ", files.size()) : "",
                          verdict.gaps.front().first, verdict.gaps.front().second),
              kDim);
  }
}

void add_history(Page& page, const History& history) {
  page.section("history");
  if (history.seen > 0) {
    page.paragraph(fmt::format("The same failure was seen in {} before: first {}, last {} (job {}).",
                               count_of(history.seen, "job"), history.first_seen.substr(0, 10),
                               history.last_seen.substr(0, 10), history.last_job));
  }
  for (std::size_t at = 0; at < std::min<std::size_t>(history.hosts.size(), 3); ++at) {
    const History::Host& host = history.hosts[at];
    page.paragraph(host.blamed == 0 && !host.suspect
                       ? fmt::format("{} has no record in {}.", host.name, count_of(host.jobs, "other job"))
                       : fmt::format("{} was at fault in {} of its {}{}.", host.name, host.blamed,
                                     count_of(host.jobs, "other job"),
                                     host.suspect ? ", and is a suspect host" : ""));
  }
}

void add_advice(Page& page, std::string_view label, const std::vector<std::string>& sentences,
                std::size_t most) {
  page.section(label);
  for (std::size_t at = 0; at < std::min(sentences.size(), most); ++at) page.paragraph(sentences[at]);
}

}  // namespace

std::string culprit_of(const Verdict& verdict) {
  auto hosts = name_some(verdict.hosts);
  if (!verdict.ranks.empty()) return name_ranks(verdict.ranks) + (hosts.empty() ? "" : " on " + hosts);
  if (!hosts.empty()) return hosts;
  return family_of_cause(verdict.cause) == family_of_cause(causes::kCancelled)
             ? "no rank: the job was ended from outside"
             : "not shown by the input";
}

std::string to_text(const Verdict& verdict, const TextStyle& style) {
  Page page(style);
  const bool failed = verdict.shows_failure();
  page.section("cause");
  page.paragraph(fmt::format("{}{}{} ({} confidence)", verdict.title, verdict.title.empty() ? "" : ": ",
                             verdict.cause, to_string(verdict.confidence)),
                 failed                             ? kRed
                 : verdict.job.state == "completed" ? kGreen
                                                    : kBold);
  if (failed) {
    page.section("culprit");
    page.paragraph(culprit_of(verdict), kBold);
  }
  page.section("summary");
  page.paragraph(verdict.summary);
  page.section("progress");
  if (failed && !verdict.course.words.empty()) page.paragraph(verdict.course.words);
  add_suspects(page, verdict.suspects);
  add_standings(page, verdict);
  add_stacks(page, verdict.stacks);
  add_evidence(page, verdict);
  add_scene(page, verdict);
  add_differences(page, verdict.differences);
  add_advice(page, "fix", verdict.fixes, verdict.known_issues.empty() ? 2 : 3);
  add_known_issues(page, verdict.known_issues);
  add_advice(page, "next", verdict.next_checks, 1);
  if (!verdict.alternatives.empty() && verdict.confidence < Confidence::high) {
    page.section("or else");
    page.paragraph(fmt::format("{}: {}", verdict.alternatives.front().cause,
                               clip(verdict.alternatives.front().why, 160)));
  }
  if (verdict.history) add_history(page, *verdict.history);
  add_folded(page, "fallout", verdict.consequences);
  add_folded(page, "harmless", verdict.harmless);
  add_notes(page, verdict, style.all_gaps);
  return page.take();
}

}  // namespace culprit
