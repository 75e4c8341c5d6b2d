#include "analyzer/bundled.h"

#include <algorithm>

#include "model/fact_fields.h"
#include "model/notation.h"
#include "parsers/list_limit.h"

namespace culprit {
namespace {

template <class T>
void append(std::vector<T>& to, std::vector<T>& from) {
  std::ranges::move(from, std::back_inserter(to));
}

}  // namespace

FactRecord to_record(Facts facts, const Catalog& catalog, const Verdict& verdict) {
  FactRecord record{std::move(facts)};
  std::map<int, int> indexes;
  for_each_within<RuleHit>(record.facts.events, [&](RuleHit& hit) {
    const auto [known, added] = indexes.try_emplace(hit.rule, record.rules.size());
    if (added) record.rules.push_back(catalog.rules()[hit.rule].id);
    hit.rule = known->second;
  });
  if (catalog.find(verdict.rule) != nullptr) {
    record.facts.senders_verdict = {
        verdict.rule,    verdict.cause,  std::string(to_string(verdict.confidence)),
        verdict.summary, verdict.action, verdict.ranks,
        verdict.hosts,   verdict.fixes,  verdict.next_checks};
  }
  return record;
}

void add_record(FactRecord record, const std::string& name, const Catalog& catalog, Facts& facts) {
  Facts& added = record.facts;
  std::vector<int> rules;
  std::vector<std::string> missing;
  for (const auto& id : record.rules) {
    const Rule* rule = catalog.find(id);
    rules.push_back(rule != nullptr ? static_cast<int>(rule - catalog.rules().data()) : kUnknown);
    if (rule == nullptr) missing.push_back(id);
  }
  if (!missing.empty())
    added.gaps.push_back({name, "its sender had rules that are missing here: " + name_some(missing)});

  const std::size_t offsets[] = {facts.sources.size(), facts.parts.size(), facts.writers.size(),
                                 facts.stacks.size()};
  for_each_within<Reference>(added, [&](const Reference& reference) {
    if (reference.to == Reference::To::rule) {
      reference.index = rules[reference.index];
    } else if (reference.index != kUnknown) {
      reference.index += static_cast<int>(offsets[static_cast<int>(reference.to)]);
    }
  });
  for_each_within<Message>(added.events, [](Message& message) {
    std::erase_if(message.hits, [](const RuleHit& hit) { return hit.rule == kUnknown; });
  });
  ListLimit lists;
  for (Event& event : added.events) lists.apply(event, name, added.gaps);

  // With more evidence than the sender had, their verdict no longer stands by itself.
  facts.senders_verdict = facts.sources.empty() ? std::move(added.senders_verdict) : SendersVerdict{};
  facts.chosen_attempt = added.chosen_attempt;
  facts.baseline = std::move(added.baseline);
  facts.groups.merge(added.groups);
  append(facts.sources, added.sources);
  append(facts.parts, added.parts);
  append(facts.writers, added.writers);
  append(facts.stacks, added.stacks);
  append(facts.snapshots, added.snapshots);
  append(facts.events, added.events);
  append(facts.values, added.values);
  append(facts.interfaces, added.interfaces);
  append(facts.communicators, added.communicators);
  append(facts.exits, added.exits);
  append(facts.positions, added.positions);
  append(facts.gaps, added.gaps);
}

void defer_to_sender(const Facts& facts, const Catalog& catalog, Verdict& verdict) {
  const SendersVerdict& sent = facts.senders_verdict;
  if (sent.rule.empty() || catalog.find(sent.rule) != nullptr ||
      std::ranges::count(catalog.causes(), sent.cause, &Cause::id) == 0)
    return;
  verdict.rule = sent.rule;
  verdict.cause = sent.cause;
  // Nothing here can check the rule, so its word is not enough to be sure, or to drain a host.
  verdict.confidence = sent.confidence == "low" ? Confidence::low : Confidence::medium;
  verdict.action = is_any(sent.action, {"fix", "retry"}) ? sent.action : "investigate";
  verdict.summary = sent.summary + " This is the sender's verdict, from their rule " + sent.rule + ".";
  verdict.ranks = sent.ranks;
  std::erase_if(verdict.ranks, [](int rank) { return rank < 0 || rank >= kMostRanks; });
  std::ranges::sort(verdict.ranks);
  verdict.hosts = sent.hosts;
  verdict.fixes = sent.fixes;
  verdict.next_checks = sent.next_checks;
}

}  // namespace culprit
