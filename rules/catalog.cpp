#include "rules/catalog.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <unordered_map>

#include "model/error.h"
#include "model/notation.h"
#include "rules/pattern.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

class LazyRegex {
 public:
  const Regex& of(const Pattern& pattern) {
    std::call_once(once_, [&] { regex_ = std::make_unique<Regex>(pattern.text); });
    return *regex_;
  }

 private:
  std::once_flag once_;
  std::unique_ptr<Regex> regex_;
};

/// A text, and its lower case for the test on literals.
struct Haystack {
  explicit Haystack(std::string whole) : text(std::move(whole)), lowered(lower(text)) {}
  std::string text;
  std::string lowered;
};

}  // namespace

class Catalog::Impl {
 public:
  explicit Impl(RuleSet rules) : set_(std::move(rules)), unless_(set_.rules.size()) {
    std::unordered_map<std::string_view, std::size_t> known;
    known.reserve(4 * set_.rules.size());
    for (int index = 0; const Rule& rule : set_.rules) {
      for (const Pattern& pattern : rule.match) {
        for (const auto& literal : pattern.literals) {
          const auto [slot, added] = known.try_emplace(literal, literals_.size());
          if (added) {
            literals_.push_back(literal);
            patterns_by_literal_.emplace_back();
          }
          patterns_by_literal_[slot->second].push_back(static_cast<std::uint32_t>(patterns_.size()));
        }
        patterns_.emplace_back(index, pattern);
      }
      for (const auto& key : rule.offered_for) offered_.emplace(key, &rule);
      ++index;
    }
  }

  void match(std::string_view line, std::span<const std::uint32_t> found, bool nccl_info,
             std::vector<Match>& matches) {
    thread_local std::vector<std::uint32_t> candidates;
    candidates.clear();
    for (const auto literal : found)
      candidates.insert(candidates.end(), patterns_by_literal_[literal].begin(),
                        patterns_by_literal_[literal].end());
    std::ranges::sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    int settled = kUnknown;
    for (const auto index : candidates) {
      CompiledPattern& compiled = patterns_[index];
      const Rule& rule = set_.rules[compiled.rule];
      // NCCL demotes WARN texts to INFO while it is only probing.
      const bool failure = rule.role == Role::cause || rule.role == Role::consequence;
      if (compiled.rule == settled || (nccl_info && failure && !contains(compiled.pattern.text, "NCCL INFO")))
        continue;
      Match match{.rule = compiled.rule,
                  .role = rule.role,
                  .mark = rule.mark,
                  .names_others =
                      rule.blame != Blame::printer && rule.blame != Blame::nobody && rule.blame != Blame::pod,
                  .is_final = rule.is_final()};
      if (!compiled.regex.of(compiled.pattern).search(line, match)) continue;
      settled = compiled.rule;
      if (rule.unless && unless_[compiled.rule].of(rule.unless).found_in(line)) continue;
      for (const auto& [name, value] : rule.facts)
        match.facts.emplace_back(fill_in(name, match.captures), fill_in(value, match.captures));
      matches.push_back(std::move(match));
    }
  }

  // The part of a stack rule that does not depend on the message, and so holds for thousands of ranks.
  [[nodiscard]] std::vector<Match> match_frames(const Message& exception, const Facts& facts) const {
    const Haystack type(exception.type);
    std::vector<Haystack> frames;
    for (const int stack : {exception.native_stack, exception.stack}) {
      if (stack == kUnknown) continue;
      for (const Frame& frame : facts.stacks[stack].frames) frames.emplace_back(as_matched(frame));
    }
    std::vector<Match> matches;
    for (int index = 0; index < std::ssize(set_.rules); ++index) {
      const Rule& rule = set_.rules[index];
      if (rule.kind != RuleKind::stack) continue;
      Match match{.rule = index, .role = rule.role};
      const auto in = [&](const Pattern& pattern, const Haystack& text) {
        return !pattern || search(pattern, text, match);
      };
      const auto in_a_frame = [&](const Pattern& pattern) {
        return std::ranges::any_of(frames, [&](const auto& frame) { return in(pattern, frame); });
      };
      const StackPattern& wanted = rule.stack;
      if (in(wanted.exception, type) &&
          (!wanted.innermost || (!frames.empty() && in(wanted.innermost, frames.back()))) &&
          std::ranges::all_of(wanted.frames, in_a_frame) &&
          std::ranges::none_of(wanted.not_frames, in_a_frame)) {
        matches.push_back(std::move(match));
      }
    }
    return matches;
  }

  [[nodiscard]] std::vector<Match> match_message(const std::string& text,
                                                 const std::vector<Match>& by_frames) const {
    if (by_frames.empty()) return {};
    const Haystack message(text);
    std::vector<Match> matches;
    for (Match match : by_frames) {
      const Pattern& wanted = set_.rules[match.rule].stack.message;
      if (!wanted || search(wanted, message, match)) matches.push_back(std::move(match));
    }
    return matches;
  }

  [[nodiscard]] const Rule* offered_for(std::string_view key) const {
    const auto found = offered_.find(key);
    return found != offered_.end() ? found->second : nullptr;
  }

  [[nodiscard]] const RuleSet& set() const { return set_; }
  [[nodiscard]] const std::vector<std::string>& literals() const { return literals_; }

 private:
  /// One pattern of a message rule.
  struct CompiledPattern {
    CompiledPattern(int index, const Pattern& text) : rule(index), pattern(text) {}
    int rule;
    const Pattern& pattern;
    LazyRegex regex;
  };

  static bool search(const Pattern& pattern, const Haystack& text, Match& match) {
    return may_match(pattern, text.lowered) && shared_regex(pattern.text).search(text.text, match);
  }

  RuleSet set_;
  std::unordered_map<std::string_view, const Rule*> offered_;
  std::vector<std::string> literals_;
  std::vector<std::vector<std::uint32_t>> patterns_by_literal_;
  std::deque<CompiledPattern> patterns_;
  std::vector<LazyRegex> unless_;
};

Catalog::Catalog(RuleSet rules, MentionFilter is_mention)
    : impl_(std::make_unique<Impl>(std::move(rules))), is_mention_(is_mention) {}
Catalog::~Catalog() = default;

const std::vector<Rule>& Catalog::rules() const { return impl_->set().rules; }
const std::vector<Cause>& Catalog::causes() const { return impl_->set().causes; }
const std::vector<Advice>& Catalog::advice() const { return impl_->set().advice; }
const std::vector<KnownIssue>& Catalog::known_issues() const { return impl_->set().known_issues; }
const std::vector<std::string>& Catalog::literals() const { return impl_->literals(); }

const Rule* Catalog::find(std::string_view id) const {
  const auto found =
      std::ranges::lower_bound(rules(), id, {}, [](const Rule& rule) { return std::string_view(rule.id); });
  return found != rules().end() && found->id == id ? &*found : nullptr;
}

const Cause& Catalog::cause(std::string_view id) const {
  const auto found = std::ranges::find(causes(), id, &Cause::id);
  if (found == causes().end()) throw Error(std::string(id), "no such cause");
  return *found;
}

CauseTraits Catalog::traits_of(std::string_view cause) const {
  const auto found = std::ranges::find(causes(), cause, &Cause::id);
  return found != causes().end() ? found->traits : CauseTraits{};
}

const Rule* Catalog::offered_for(std::string_view key) const { return impl_->offered_for(key); }

const Rule& Catalog::required_for(std::string_view key) const {
  if (const Rule* rule = offered_for(key)) return *rule;
  throw Error("--rules", fmt::format("no rule is offered for '{}'", key),
              "keep `offered_for` in a rule that replaces a built-in one");
}

void Catalog::match(std::string_view line, std::span<const std::uint32_t> found, bool nccl_info,
                    std::vector<Match>& matches) const {
  impl_->match(line, found, nccl_info, matches);
}

std::vector<Match> Catalog::match_text(std::string_view text) const {
  const auto lowered = lower(text);
  std::vector<std::uint32_t> found;
  for (std::uint32_t index = 0; index < literals().size(); ++index) {
    if (contains(lowered, literals()[index])) found.push_back(index);
  }
  return match_text(text, found);
}

std::vector<Match> Catalog::match_text(std::string_view text, std::span<const std::uint32_t> found) const {
  std::vector<Match> matches;
  match(text, found, contains(text, " NCCL INFO "), matches);
  std::erase_if(matches, [&](const Match& one) { return is_mention_(text, one.begin); });
  return matches;
}

std::vector<Match> Catalog::match_frames(const Message& exception, const Facts& facts) const {
  return impl_->match_frames(exception, facts);
}

std::vector<Match> Catalog::narrow(std::string_view text, std::vector<Match> by_frames) const {
  const auto with_zeros = [](std::string digits) {
    std::ranges::replace_if(digits, is_digit, '0');
    return digits;
  };
  const auto form = with_zeros(lower(text));
  const auto may_occur = [&](const std::string& literal) { return contains(form, with_zeros(literal)); };
  std::erase_if(by_frames, [&](const Match& match) {
    const auto& literals = rules()[match.rule].stack.message.literals;
    return !literals.empty() && std::ranges::none_of(literals, may_occur);
  });
  return by_frames;
}

std::vector<Match> Catalog::match_message(const std::string& text,
                                          const std::vector<Match>& by_frames) const {
  return impl_->match_message(text, by_frames);
}

std::string as_matched(const Frame& frame) {
  return fmt::format("{}{}{} in {}: {}", frame.module, frame.module.empty() || frame.file.empty() ? "" : " ",
                     frame.file, frame.function, frame.code);
}

}  // namespace culprit
