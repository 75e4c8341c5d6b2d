#include "analyzer/explain/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/notation.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

constexpr std::size_t kMostEvidence = 8;

template <class T>
void add_new(std::vector<T>& list, T item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(std::move(item));
}

}  // namespace

void lower_confidence(Verdict& verdict, Confidence most) {
  verdict.confidence = std::min(verdict.confidence, most);
}

void add_alternative(Verdict& verdict, const std::string& cause, std::string why) {
  if (cause != verdict.cause &&
      std::ranges::find(verdict.alternatives, cause, &Alternative::cause) == verdict.alternatives.end()) {
    verdict.alternatives.push_back({cause, std::move(why)});
  }
}

void add_evidence(Verdict& verdict, Evidence evidence) {
  const auto same_line = [&](const Evidence& known) {
    return known.file == evidence.file && known.line == evidence.line &&
           (known.line != 0 || known.text == evidence.text);
  };
  if (!evidence.file.empty() && verdict.evidence.size() < kMostEvidence &&
      std::ranges::none_of(verdict.evidence, same_line)) {
    verdict.evidence.push_back(std::move(evidence));
  }
}

std::string name_step(std::int64_t step) { return "step " + with_commas(static_cast<std::size_t>(step)); }

void add_advice(Verdict& verdict, const Rule& rule, const Captures& captures) {
  const auto add = [&](const std::vector<std::string>& sentences, std::vector<std::string>& to) {
    for (const auto& sentence : sentences) {
      if (rule.kind != RuleKind::offered || can_fill_in(sentence, captures))
        add_new(to, fill_in(sentence, captures));
    }
  };
  add(rule.fixes, verdict.fixes);
  add(rule.next_checks, verdict.next_checks);
}

void add_rule_alternatives(Verdict& verdict, const Rule& rule, const Captures& captures) {
  for (const auto& [cause, why] : rule.alternatives) add_alternative(verdict, cause, fill_in(why, captures));
}

void suspect_a_hang(const WaitResult& waits, Verdict& verdict) {
  verdict.suspects = waits.suspects;
  add_alternative(verdict, causes::kTimeout, capitalized(waits.waiting + "; " + waits.finding));
}

void name_culprits(Verdict& verdict, const std::vector<Identity>& blamed) {
  std::set<int> ranks;
  std::map<std::string_view, std::string> hosts;
  for (const Identity& who : blamed) {
    if (who.rank != kUnknown) ranks.insert(who.rank);
    if (!who.host.empty()) hosts.try_emplace(short_host(who.host), who.host);
  }
  verdict.ranks.assign(ranks.begin(), ranks.end());
  for (auto& [name, host] : hosts) verdict.hosts.push_back(std::move(host));
}

std::string capitalized(std::string text) {
  if (!text.empty() && is_lower(text[0])) text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string name_processes(const std::vector<Identity>& processes) {
  std::set<int> ranks;
  std::set<int> local_ranks;
  std::set<int> pids;
  std::set<std::string> hosts;
  for (const Identity& who : processes) {
    if (who.rank != kUnknown) ranks.insert(who.rank);
    if (who.local_rank != kUnknown) local_ranks.insert(who.local_rank);
    if (who.pid != kUnknown) pids.insert(who.pid);
    if (!who.host.empty()) hosts.emplace(short_host(who.host));
  }
  std::string name;
  if (!ranks.empty()) {
    name = name_ranks({ranks.begin(), ranks.end()});
  } else if (!local_ranks.empty()) {
    name = "local " + name_ranks({local_ranks.begin(), local_ranks.end()});
  } else if (pids.size() == 1) {
    name = fmt::format("pid {}", *pids.begin());
  }
  const auto where = name_some({hosts.begin(), hosts.end()}, 2);
  return name.empty() || where.empty() ? name + where : name + " on " + where;
}

}  // namespace culprit
