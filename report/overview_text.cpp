#include "report/overview_text.h"

#include "model/citation.h"
#include "model/notation.h"
#include "report/page.h"

namespace culprit {
namespace {

std::string quoted(const Evidence& at) {
  return fmt::format("{}{} {}", at.file, at.line == 0 ? "" : fmt::format(":{}", at.line), at.text);
}

std::string on(const std::vector<int>& ranks) { return ranks.empty() ? "" : " on " + name_ranks(ranks); }

}  // namespace

std::string reasons_text(const Verdict& verdict, const TextStyle& style) {
  const auto& reasons = verdict.reasoning;
  constexpr std::size_t kMostLosers = 10;
  Page page(style);
  page.section("chosen");
  page.line(fmt::format("{}{}", verdict.cause, verdict.rule.empty() ? "" : ", by " + verdict.rule), kBold);
  page.paragraph(!reasons.empty() && reasons.front().chosen ? reasons.front().why + " " + verdict.summary
                                                            : verdict.summary);
  page.section("because");
  for (const Evidence& line : verdict.evidence) {
    page.quote(quoted(line));
    if (!line.note.empty()) page.line("  " + line.note, kDim);
  }
  for (std::size_t at = 0; at < std::min<std::size_t>(verdict.wait_states.size(), 6); ++at) {
    const WaitState& state = verdict.wait_states[at];
    page.line(fmt::format("{}: {}{}", name_ranks(state.ranks), state.state,
                          state.waits_for.empty() ? "" : "; waiting for " + name_ranks(state.waits_for)));
  }
  std::size_t shown = 0;
  for (const Reason& reason : reasons) {
    if (reason.chosen || ++shown > kMostLosers) continue;
    page.section(reason.cause == verdict.cause ? "also" : "not");
    page.paragraph(fmt::format(
        "{}{}{}: {}{}", reason.cause, reason.rule.empty() ? "" : " (" + reason.rule + ")", on(reason.ranks),
        reason.why,
        reason.principle.empty()
            ? ""
            : fmt::format(" [{}{}]", reason.principle, reason.by.empty() ? "" : ": " + reason.by)));
    if (!reason.at.file.empty()) page.line("  " + quoted(reason.at), kDim);
  }
  page.section("routine");
  shown = 0;
  for (const Folded& line : verdict.harmless) {
    if (line.routine && ++shown <= kMostLosers)
      page.paragraph(fmt::format("{} ({}) {}", file_and_line(line.first), line.name, line.words), kDim);
  }
  return page.take();
}

std::string ranks_text(const std::vector<RankRow>& ranks, const TextStyle& style) {
  constexpr std::size_t kMostLinesForState = 8;
  if (ranks.empty()) return "The input shows no rank.\n";
  std::map<std::pair<RankState, std::string_view>, std::pair<std::vector<int>, std::vector<std::string>>>
      groups;
  for (const RankRow& row : ranks) {
    auto& [members, hosts] = groups[{row.state, row.detail}];
    members.push_back(row.rank);
    if (!row.host.empty() && (hosts.empty() || hosts.back() != row.host)) hosts.push_back(row.host);
  }
  Page page(style);
  std::map<RankState, std::size_t> lines;
  for (auto& [key, group] : groups) {
    auto& [members, hosts] = group;
    std::ranges::sort(hosts);
    hosts.erase(std::unique(hosts.begin(), hosts.end()), hosts.end());
    const auto number = ++lines[key.first];
    if (number == 1) page.section(to_string(key.first));
    if (number == kMostLinesForState) page.line("and others", kDim);
    if (number >= kMostLinesForState) continue;
    page.paragraph(
        fmt::format("{}{}{}{}", name_ranks(members), hosts.empty() ? "" : " on " + name_some(hosts, 2),
                    key.second.empty() ? "" : ": ", key.second),
        key.first == RankState::culprit ? kRed : "");
  }
  return page.take();
}

std::string timeline_text(const std::vector<Milestone>& timeline, const TextStyle& style) {
  if (timeline.empty()) return "The input shows no event.\n";
  Page page(style);
  std::string day;
  for (const Milestone& event : timeline) {
    const std::string_view time = event.at.time;
    if (const auto date = before(time, " "); !time.empty() && date != day) page.line(day = date, kDim);
    page.section(time.empty() ? "-" : after(time, " "));
    const bool named = is_any(event.kind, {"cause", "consequence", "survived"});
    page.line((named ? event.kind + ": " : "") + event.what + on(event.ranks),
              event.kind == "cause" ? kRed : "");
    if (!event.at.text.empty()) page.line("  " + quoted(event.at), kDim);
  }
  return page.take();
}

std::string passage_text(const Passage& passage, std::uint64_t marked, const TextStyle& style) {
  Page page(style);
  page.line(passage.file, kDim);
  for (const auto& [number, text] : passage.lines) {
    const auto label =
        fmt::format("{}{:>7}", number == marked ? '>' : ' ', last_bytes(std::to_string(number), 8));
    page.section(label);
    if (number == marked && !trim(text).empty()) {
      page.paragraph(text, kBold);
    } else {
      page.line(text);
    }
  }
  return page.take();
}

}  // namespace culprit
