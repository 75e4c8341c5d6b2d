#include "api/stored_facts.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "model/fact_fields.h"
#include "model/notation.h"
#include "parsers/fact_builder.h"
#include "parsers/list_limit.h"
#include "parsers/text/cues.h"

namespace culprit {
namespace {

/// Gives the ids of the rules that are missing here. Their hits go.
std::vector<std::string> tie_hits_to_rules(StoredFacts& stored, const Catalog& catalog) {
  std::vector<int> indexes;
  std::vector<std::string> missing;
  for (const auto& id : stored.rules) {
    const Rule* rule = catalog.find(id);
    indexes.push_back(rule != nullptr ? static_cast<int>(rule - catalog.rules().data()) : kUnknown);
    if (rule == nullptr) missing.push_back(id);
  }
  SendersVerdict& sent = stored.facts.senders_verdict;
  for_each_within<Message>(stored.facts.events, [&](Message& message) {
    for (RuleHit& hit : message.hits) {
      if (!sent.place && stored.rules[hit.rule] == sent.rule) sent.place = hit.place;
      hit.rule = indexes[hit.rule];
    }
    std::erase_if(message.hits, [](const RuleHit& hit) { return hit.rule == kUnknown; });
  });
  return missing;
}

class Rematcher {
 public:
  Rematcher(const Engine& engine, Facts& facts)
      : catalog_(engine.catalog()), facts_(facts), scanner_(engine.prefilter()) {}

  void match_messages(StoredText text) {
    for (Event& event : facts_.events) {
      for (Message& message : event.chain) {
        const SourceKind kind = facts_.sources[message.place.source].kind;
        if (kind == SourceKind::log || kind == SourceKind::kubernetes) match_message(message, event, text);
      }
    }
  }

  // A line that no rule knew and that does not sound alarming was kept only if it was among its process's
  // last.
  void match_last_lines() {
    std::set<int> hit_rules;
    std::set<std::pair<int, std::uint64_t>> known_lines;
    for_each_within<RuleHit>(facts_.events, [&](const RuleHit& hit) { hit_rules.insert(hit.rule); });
    for_each_within<Place>(facts_.events,
                           [&](const Place& place) { known_lines.emplace(place.source, place.line); });
    for (const WorkerExit& exit : facts_.exits) known_lines.emplace(exit.place.source, exit.place.line);
    for (int writer = 0; writer < std::ssize(facts_.writers); ++writer) {
      const Part& part = facts_.part_of(writer);
      for (const Place& line : facts_.writers[writer].last_lines) {
        // An indented line is source code in a traceback.
        if (!line || line.text.empty() || is_blank(line.text.front()) || part.has_kernel_lines ||
            line.line <= part.progress.last.line || known_lines.contains({line.source, line.line}))
          continue;
        Event event{.writer = writer,
                    .chain = {{.place = line, .text = line.text}},
                    .first_line = line.line,
                    .last_line = line.line,
                    .progress_before = part.progress.lines};
        add_hits(line, event.chain.front(), event);
        const auto& hits = event.chain.front().hits;
        if (hits.empty() ||
            std::ranges::any_of(hits, [&](const RuleHit& hit) { return hit_rules.contains(hit.rule); }))
          continue;
        event.shape = shape_of(event);
        facts_.events.push_back(std::move(event));
      }
    }
  }

 private:
  const std::vector<Match>& matches_in(const std::string& line) {
    const auto [known, added] = matches_.try_emplace(line);
    if (added) known->second = catalog_.match_text(line, find_rule_literals(line, scanner_));
    return known->second;
  }

  void add_hits(const Place& line, Message& message, const Event& event) {
    for (const Match& match : matches_in(line.text)) {
      if (match.role == Role::context || std::ranges::count(message.hits, match.rule, &RuleHit::rule) > 0)
        continue;
      message.hits.push_back({match.rule, match.captures, match.end - match.begin, match.names_others, line});
      if (match.mark != Mark::none)
        facts_.parts[facts_.writers[event.writer].part].add_mark(match.mark, line);
    }
  }

  void match_message(Message& message, const Event& event, StoredText text) {
    const auto is_whole = [&](const RuleHit& hit) {
      return text == StoredText::as_printed && !contains_any(hit.place.text, {"[removed]", "..."});
    };
    std::erase_if(message.hits, [&](const RuleHit& hit) {
      return is_whole(hit) && std::ranges::count(matches_in(hit.place.text), hit.rule, &Match::rule) == 0;
    });
    // An edited rule may capture other words.
    for (RuleHit& hit : message.hits) {
      if (!is_whole(hit)) continue;
      const auto& matches = matches_in(hit.place.text);
      if (const auto match = std::ranges::find(matches, hit.rule, &Match::rule); match != matches.end())
        hit.captures = match->captures;
    }
    add_hits(message.place, message, event);
    const auto lines = split(message.text, '\n');
    for (std::size_t at = 1; at < lines.size(); ++at)
      add_hits({message.place.source, message.place.line + at, std::string(lines[at]), message.place.time},
               message, event);
  }

  const Catalog& catalog_;
  Facts& facts_;
  Prefilter::Scanner scanner_;
  std::unordered_map<std::string, std::vector<Match>> matches_;
};

}  // namespace

Facts restore_facts(const Engine& engine, StoredFacts stored, const std::string& name, StoredText text) {
  const auto missing = tie_hits_to_rules(stored, engine.catalog());
  Facts& facts = stored.facts;
  if (!missing.empty() && text == StoredText::redacted)
    facts.gaps.push_back({name, "its sender had rules that are missing here: " + name_some(missing)});
  if (stored.rules_digest != engine.digest()) {
    Rematcher rematcher(engine, facts);
    rematcher.match_messages(text);
    rematcher.match_last_lines();
  }
  ListLimit lists;
  for (Event& event : facts.events) lists.apply(event, name, facts.gaps);
  return std::move(facts);
}

}  // namespace culprit
