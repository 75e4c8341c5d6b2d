// Reads each event with the rules that matched it.
#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "analyzer/analysis.h"
#include "analyzer/detectors/detectors.h"
#include "analyzer/detectors/wording.h"
#include "analyzer/order.h"
#include "model/text_hash.h"
#include "rules/conditions.h"

namespace culprit {
namespace {

struct Option {
  const Rule* rule;
  const Captures* captures;
  const Place* place;
  std::size_t length;
  std::size_t link;
};

/// How much one match says, within one message. A bare "NCCL failed" says less than the reason printed with
/// it, even a victim's.
enum class Says : std::uint8_t {
  nothing,
  an_exit,
  a_peer_may_be_late,
  something_failed,
  a_peer_failed,
  a_kind_of_cause,
  a_possible_cause,
  the_cause
};

Says what_it_says(const Option& option) {
  const Rule& rule = *option.rule;
  const bool unexplained = rule.cause == causes::kUnexplained;
  if (rule.role == Role::harmless) return Says::nothing;
  if (rule.role == Role::consequence)
    return unexplained ? Says::an_exit : rule.only_warns ? Says::a_peer_may_be_late : Says::a_peer_failed;
  if (unexplained || rule.cause == causes::kNcclError || (rule.general && rule.cause == causes::kNativeCrash))
    return Says::something_failed;
  if (rule.general) return Says::a_kind_of_cause;
  return rule.only_warns ? Says::a_possible_cause : Says::the_cause;
}

class EventReader {
 public:
  explicit EventReader(const Analysis& analysis)
      : run_(*analysis.run),
        facts_(*analysis.facts),
        catalog_(*analysis.catalog),
        applies_(catalog_.rules().size()) {}

  void list_matches(const Event& event, Candidates& matches) {
    for (const Option& option : options_for(event)) matches.push_back(to_candidate(event, option));
  }

  Candidate read(const Event& event) {
    std::vector<Option> options = options_for(event);
    if (options.size() > 1) drop_overridden(options);
    drop_later_reports(options, event);

    // The exception that began a chain counts, unless it says nothing and a later one does.
    std::optional<Option> best;
    for (std::size_t link = 0; link < event.chain.size(); ++link) {
      const auto here = best_of(options, link, event);
      if (!here) continue;
      const bool says_more =
          here->rule->role == Role::cause && !here->rule->general && event.chain[link].wraps_previous;
      if (!best || (says_more && what_it_says(*here) > what_it_says(*best)) ||
          what_it_says(*best) <= Says::an_exit)
        best = here;
    }
    const bool only_wraps =
        best && best->link > 0 && best->rule->role != Role::cause && !is_probe(event.chain.front());
    if (best && !only_wraps) return to_candidate(event, *best);

    const auto telling = std::ranges::find_if_not(event.chain.begin(), event.chain.end() - 1, is_probe);
    Candidate candidate{.rule = &catalog_.required_for(fallback_key(event, *telling, facts_)),
                        .event = &event,
                        .message = &*telling,
                        .place = &telling->place,
                        .writer = event.writer};
    candidate.captures = {{"error", quote_error(*telling)}};
    return candidate;
  }

 private:
  bool applies(int rule) {
    auto& known = applies_[rule];
    if (!known) known = applies_to(catalog_.rules()[rule], run_);
    return *known;
  }

  // Exceptions that code raises and catches in passing, as a look-up or a wait comes up empty.
  static bool is_probe(const Message& message) {
    return ends_with_any(message.type,
                         {"Empty", "CancelledError", "TimeoutError", "timeout", "Again", "EOFError"}) &&
           message.text.size() < 24;
  }

  std::vector<Option> options_for(const Event& event) {
    std::vector<Option> options;
    for (std::size_t link = 0; link < event.chain.size(); ++link) {
      const Message& message = event.chain[link];
      for (const RuleHit& hit : message.hits) {
        if (applies(hit.rule))
          options.push_back({&catalog_.rules()[hit.rule], &hit.captures, &hit.place, hit.length, link});
      }
      if (message.type.empty() && message.stack == kUnknown && message.native_stack == kUnknown) continue;
      // Thousands of ranks raise the same exception, at most with other numbers.
      const auto key =
          quick_hash(message.type, hash_number(message.stack, hash_number(message.native_stack, 1)));
      const auto [known, added] = stack_matches_.try_emplace(quick_hash(message.text, key));
      if (added) known->second = catalog_.match_message(message.text, possible_stack_rules(message, key));
      // Message rules are matched while a log is read, so the text of a core has yet to be matched.
      const bool from_core = facts_.sources[message.place.source].kind == SourceKind::core;
      if (added && (from_core || (known->second.empty() && message.hits.empty())))
        std::ranges::move(match_rejoined(message), std::back_inserter(known->second));
      for (const Match& match : known->second) {
        if (applies(match.rule) && match.role != Role::context)
          options.push_back({&catalog_.rules()[match.rule], &match.captures, &message.place, 0, link});
      }
    }
    return options;
  }

  const std::vector<Match>& possible_stack_rules(const Message& message, std::uint64_t key) {
    const auto [narrowed, new_text] = narrowed_.try_emplace(key ^ hash_without_digits(message.text));
    if (!new_text) return narrowed->second;
    const auto [by_frames, new_stack] = frame_matches_.try_emplace(key);
    if (new_stack) by_frames->second = catalog_.match_frames(message, facts_);
    return narrowed->second = catalog_.narrow(message.text, by_frames->second);
  }

  // One wrapped line shows no terminal width, so nothing has rejoined it yet.
  [[nodiscard]] std::vector<Match> match_rejoined(const Message& message) const {
    constexpr std::size_t kLongest = 600;
    if (message.type.empty()) return {};
    for (const auto* joint : {"", " "}) {
      std::string text = message.type + ": ";
      for (const auto line : split(std::string_view(message.text).substr(0, kLongest), '\n'))
        text.append(line).append(joint);
      auto matches = catalog_.match_text(text);
      std::erase_if(matches, [](const Match& match) { return match.role == Role::harmless; });
      if (!matches.empty() || !contains(message.text, "\n")) return matches;
    }
    return {};
  }

  static void drop_overridden(std::vector<Option>& options) {
    const auto all = options;
    std::erase_if(options, [&](const Option& option) {
      return std::ranges::any_of(all, [&](const Option& other) {
        return overrides(*other.rule, *option.rule) && !overrides(*option.rule, *other.rule);
      });
    });
  }

  // A supervisor's "the job failed" may stand right below an exception that no rule knows, and is no part of
  // it.
  static void drop_later_reports(std::vector<Option>& options, const Event& event) {
    const auto all = options;
    std::erase_if(options, [&](const Option& option) {
      const auto first_line = event.chain[option.link].place.line;
      return option.rule->role == Role::consequence && option.place->line != first_line &&
             is_any(option.rule->cause, {causes::kUnexplained, causes::kException}) &&
             std::ranges::none_of(all, [&](const Option& other) { return other.place->line == first_line; });
    });
  }

  std::optional<Option> best_of(const std::vector<Option>& options, std::size_t link,
                                const Event& event) const {
    const auto merit = [](const Option& option) {
      const Rule& rule = *option.rule;
      return std::tuple(what_it_says(option), rule.kind == RuleKind::stack, rule.confidence,
                        rule.blame == Blame::named, option.length);
    };
    std::optional<Option> best;
    for (const Option& option : options) {
      if (option.link != link) continue;
      // A probe or a fallback quotes the error that it got past.
      if (option.rule->role == Role::harmless &&
          (event.kind == EventKind::line || event.kind == EventKind::nccl_warning))
        return option;
      if (option.rule->role == Role::harmless && option.place->line != event.chain[link].place.line) continue;
      if (!best || explains(option, *best) || (!explains(*best, option) && merit(option) > merit(*best)))
        best = option;
    }
    return best;
  }

  [[nodiscard]] bool explains(const Option& option, const Option& other) const {
    const auto& explained = catalog_.cause(option.rule->cause).explains;
    return option.rule->role == Role::cause &&
           std::ranges::find(explained, other.rule->cause) != explained.end();
  }

  static Candidate to_candidate(const Event& event, const Option& option) {
    return {.rule = option.rule,
            .event = &event,
            .message = &event.chain[option.link],
            .place = option.place,
            .captures = *option.captures,
            .writer = event.writer};
  }

  const Run& run_;
  const Facts& facts_;
  const Catalog& catalog_;
  std::vector<std::optional<bool>> applies_;
  std::unordered_map<std::uint64_t, std::vector<Match>> stack_matches_;
  std::unordered_map<std::uint64_t, std::vector<Match>> frame_matches_;
  std::unordered_map<std::uint64_t, std::vector<Match>> narrowed_;
};

}  // namespace

Candidates detect_messages(const Analysis& analysis) {
  const auto& shapes = analysis.facts->baseline.shapes;
  const std::unordered_set<std::uint64_t> in_good_run(shapes.begin(), shapes.end());
  Candidates candidates;
  candidates.reserve(analysis.run->events.size());
  EventReader reader(analysis);
  for (const Event& event : analysis.run->events) {
    Candidate& candidate = candidates.emplace_back(reader.read(event));
    candidate.harmless = candidate.rule->role == Role::harmless || in_good_run.contains(event.shape);
    candidate.handled = says_it_was_handled(candidate);
  }
  find_wrappers(candidates, *analysis.run);
  return candidates;
}

Candidates list_all_matches(const Analysis& analysis) {
  Candidates matches;
  EventReader reader(analysis);
  for (const Event& event : analysis.run->events) reader.list_matches(event, matches);
  return matches;
}

}  // namespace culprit
