#include "rules/pattern.h"

#include <re2/filtered_re2.h>
#include <re2/re2.h>

#include <algorithm>
#include <mutex>
#include <numeric>
#include <unordered_map>

#include "model/error.h"
#include "model/notation.h"
#include "model/text_hash.h"

namespace culprit {
namespace {

RE2::Options byte_options() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  return options;
}

}  // namespace

bool takes_digits_alike(std::string_view pattern) {
  bool in_class = false;
  while (!pattern.empty()) {
    if (starts_with_any(pattern, {"\\x", "\\Q", "\\p", "\\P", "[:", "[]", "[^]", "-0"})) return false;
    if (in_class && eat(pattern, "0-9")) continue;
    if (auto rest = pattern; !in_class && eat(rest, "{") && eat_int(rest) != kUnknown) {
      if (eat(rest, ",")) eat_int(rest);
      if (!eat(rest, "}")) return false;
      pattern = rest;
      continue;
    }
    // A range that neither starts nor ends with a digit holds all digits or none.
    const bool escaped = eat(pattern, "\\");
    if (pattern.empty() || is_digit(pattern.front())) return false;
    if (!escaped) in_class = pattern.front() == '[' || (in_class && pattern.front() != ']');
    pattern.remove_prefix(1);
  }
  return true;
}

Regex::Regex(const std::string& text)
    : compiled_(std::make_unique<RE2>(text, byte_options())),
      hash_(quick_hash(text)),
      takes_digits_alike_(takes_digits_alike(text)) {
  if (!compiled_->ok()) throw Error("pattern", "invalid pattern: " + compiled_->error());
}

Regex::~Regex() = default;

Regex::Spans Regex::find_spans(std::string_view text) const {
  const auto& named = compiled_->NamedCapturingGroups();
  // Asking for groups is slower, so only a pattern that names some does.
  thread_local std::vector<re2::StringPiece> groups;
  groups.resize(named.empty() ? 1 : static_cast<std::size_t>(compiled_->NumberOfCapturingGroups()) + 1);
  if (!compiled_->Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, groups.data(),
                        static_cast<int>(groups.size()))) {
    return {};
  }
  Spans spans;
  const auto add = [&](re2::StringPiece group) {
    spans.emplace_back(group.data() == nullptr ? 0 : group.data() - text.data(), group.size());
  };
  add(groups[0]);
  for (const auto& [name, index] : named) add(groups[index]);
  return spans;
}

const Regex::Spans& Regex::spans_in(std::string_view text) const {
  thread_local DigitBlindCache<Spans> known;
  thread_local Spans last;
  if (takes_digits_alike_) return known.get(text, hash_, [&] { return find_spans(text); });
  return last = find_spans(text);
}

bool Regex::found_in(std::string_view text) const {
  return compiled_->Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, nullptr, 0);
}

bool Regex::search(std::string_view text, Match& match) const {
  constexpr std::size_t kLongestCapture = 300;
  const Spans& spans = spans_in(text);
  if (spans.empty()) return false;
  match.begin = spans.front().first;
  match.end = match.begin + spans.front().second;
  if (spans.size() == 1) return true;
  for (auto span = spans.begin() + 1; const auto& [name, index] : compiled_->NamedCapturingGroups()) {
    const auto value = text.substr(span->first, span->second);
    // A list of ranks or hosts must stay whole.
    match.captures.emplace_back(name,
                                is_list_capture(name) ? std::string(value) : clip(value, kLongestCapture));
    ++span;
  }
  return true;
}

std::vector<std::string> Regex::group_names() const {
  std::vector<std::string> names;
  for (const auto& [name, index] : compiled_->NamedCapturingGroups()) names.push_back(name);
  return names;
}

const Regex& shared_regex(const std::string& text) {
  static std::mutex mutex;
  static std::unordered_map<std::string, Regex> compiled;
  const std::scoped_lock lock(mutex);
  return compiled.try_emplace(text, text).first->second;
}

// RE2 tells which sets of literals could allow a match. Start from none present, and give back the
// literals, shortest first, as long as the pattern still cannot match: one of the rest is required.
std::vector<std::string> required_literals(const std::string& pattern, int shortest) {
  re2::FilteredRE2 filter(shortest);
  int id = 0;
  std::vector<std::string> atoms;
  if (filter.Add(pattern, byte_options(), &id) != RE2::NoError) return {};
  filter.Compile(&atoms);
  std::vector<int> present;
  const auto could_match = [&] {
    std::vector<int> candidates;
    filter.AllPotentials(present, &candidates);
    return !candidates.empty();
  };
  if (could_match()) return {};

  std::vector<int> order(atoms.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int atom) { return std::pair(atoms[atom].size(), atoms[atom]); });
  std::vector<std::string> required;
  for (const int atom : order) {
    present.push_back(atom);
    if (!could_match()) continue;
    present.pop_back();
    // RE2 lower-cases bytes above 127 as Latin-1, which the prefilter does not; keep to plain ASCII.
    if (std::ranges::any_of(atoms[atom], [](char c) { return static_cast<unsigned char>(c) > 127; }))
      return {};
    required.push_back(atoms[atom]);
  }
  return required;
}

bool may_match(const Pattern& pattern, std::string_view lowered) {
  const auto present = [&](const std::string& literal) { return contains(lowered, literal); };
  return pattern.literals.empty() || std::ranges::any_of(pattern.literals, present);
}

}  // namespace culprit
