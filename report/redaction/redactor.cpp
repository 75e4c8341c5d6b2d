#include "report/redaction/redactor.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <unordered_set>
#include <utility>

#include "model/error.h"
#include "model/fact_fields.h"
#include "model/kubernetes.h"
#include "model/notation.h"
#include "report/redaction/layout.h"
#include "report/redaction/matches.h"
#include "report/redaction/restored_text.h"

namespace culprit {
namespace {

void learn_known_hosts(const Facts& facts, Names& names) {
  for_each_within<Identity>(facts, [&](const Identity& who) { names.learn_hosts(who.host); });
  for (const Container& container : facts.containers) {
    names.learn_hosts(container.pod);
    names.learn_hosts(container.hostname);
  }
  for (const auto& property : facts.baseline.properties) names.learn_hosts(property.host);
  for_each_within<RuleHit>(facts.events, [&](const RuleHit& hit) {
    for (const auto& [name, value] : hit.captures) {
      if (is_any(name, {"host", "hosts", "node", "server"})) names.learn_hosts(value);
      if (is_any(name, {"peer", "address"}) && !value.empty() && is_alpha(value.front()) &&
          std::ranges::count(value, ':') < 2 && value.find_first_not_of("0123456789abcdef") != npos)
        names.learn_hosts(before(before(before(value, "<"), ":"), "%"));
    }
  });
}

void learn_names_of(const Facts& facts, Names& names) {
  learn_known_hosts(facts, names);
  for (const Value& value : facts.values) {
    if (value.name == kObjectName) names.learn_object(value.value);
    if (value.name.starts_with("version.")) names.learn("version " + value.value);
  }
  for_each_within<Frame>(facts, [&](const Frame& frame) { names.learn_identifier(frame.function); });
  for_each_within<Message>(facts, [&](const Message& message) { names.learn_identifier(message.type); });
}

// A shape is a hash of a message, which could confirm a guess at a short password.
void renumber_shapes(Facts& facts) {
  std::map<std::uint64_t, std::uint64_t> numbers;
  const auto renumber = [&](std::uint64_t& shape) {
    shape = numbers.try_emplace(shape, numbers.size() + 1).first->second;
  };
  for (Event& event : facts.events) renumber(event.shape);
  for (auto& shape : facts.baseline.shapes) renumber(shape);
}

std::vector<std::string*> file_names_in(Facts& facts) {
  std::vector<std::string*> names;
  for (Source& source : facts.sources) names.insert(names.end(), {&source.name, &source.launcher_folder});
  for (Gap& gap : facts.gaps) names.push_back(&gap.file);
  for_each_within<Identity>(facts, [&](Identity& who) {
    if (!who.label.empty()) names.push_back(&who.label);
  });
  return names;
}

// The analysis tells files, processes and groups apart by their names, which are often hashes.
void for_each_text(Facts& facts, auto visit) {
  const auto files = file_names_in(facts);
  std::unordered_set<const std::string*> names(files.begin(), files.end());
  for (const Position& position : facts.positions) names.insert(&position.group);
  for (const auto& group : facts.groups) names.insert(&group.first);
  for_each_within<std::string>(facts, [&](std::string& text) {
    if (!text.empty() && !names.contains(&text)) visit(text);
  });
}

/// Thousands of ranks print the same texts.
struct DistinctTexts {
  std::vector<std::string*> texts;
  std::vector<std::pair<std::string*, const std::string*>> repeats;  // each with the one that it equals
};

DistinctTexts distinct_texts(Facts& facts, const std::vector<std::string*>& others) {
  DistinctTexts distinct;
  std::unordered_map<std::string_view, const std::string*> first;
  const auto add = [&](std::string& text) {
    const auto [known, added] = first.try_emplace(text, &text);
    if (added) {
      distinct.texts.push_back(&text);
    } else {
      distinct.repeats.emplace_back(&text, known->second);
    }
  };
  for_each_text(facts, add);
  for (std::string* text : others) add(*text);
  return distinct;
}

// The facts store some texts separately that show a secret only together, so they are joined and searched.
void learn_joined_texts(const Facts& facts, Secrets& secrets) {
  for (const Value& value : facts.values) secrets.learn(value.name + "=" + value.value);
  std::string lines;
  for (const Writer& writer : facts.writers) {
    lines.clear();
    for (const Place& line : writer.last_lines) lines.append(line.text).append("\n");
    secrets.learn(lines);
  }
  lines.clear();
  for (const PlainLine& line : facts.plain_lines) lines.append(line.place.text).append("\n");
  secrets.learn(lines);
}

}  // namespace

Redactor::Redactor(const std::vector<Rule>& rules, const std::vector<std::string>& own_patterns)
    : names_(rules) {
  for (const auto& pattern : own_patterns) {
    own_patterns_.push_back(std::make_unique<RE2>(pattern, for_bytes()));
    if (!own_patterns_.back()->ok()) throw Error("--redact " + pattern, own_patterns_.back()->error());
  }
}

Redactor::~Redactor() = default;

void Redactor::learn_passage(std::string_view lines) {
  secrets_.learn(lines);
  learn_names(lines);
}

void Redactor::learn_names(std::string_view lines) {
  names_.learn(lines);
  if (RestoredText unescaped(lines); unescaped.unescape()) names_.learn_users(ShapedText(unescaped.text()));
  RestoredText restored(lines);
  if (!restored.unwrap(RestoredText::Breaks::likely)) return;
  // A name that was wrapped over two lines is found only after the lines are joined.
  names_.learn_users(ShapedText(restored.text()));
  for (const auto name : names_.find_users(restored.text())) {
    const auto pieces = restored.pieces_of(name);
    for (std::size_t at = 0; pieces.size() > 1 && at < pieces.size(); ++at)
      secrets_.learn_place(lines, pieces[at]);
  }
}

void Redactor::learn_secrets(const Facts& facts, const std::vector<std::string*>& texts) {
  learn_joined_texts(facts, secrets_);
  for (const std::string* text : texts) {
    secrets_.learn(*text);
    // A rule's capture may hold a match without the context that the pattern asks for.
    for (const auto& pattern : own_patterns_)
      for_each_match(*pattern, *text, [&](std::string_view match, auto) { secrets_.learn_value(match); });
  }
}

std::string Redactor::without_matches(std::string_view text) {
  static const RE2 mail(R"([\w.+%-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}\b)", for_bytes());
  std::vector<std::string_view> found;
  const auto search = [&](const RE2& pattern, std::set<std::string>& matches) {
    for_each_match(pattern, text, [&](std::string_view match, auto) {
      const bool is_product = &pattern == &mail && text_after(text, match).starts_with('(');  // q@k.t()
      if (!match.empty() && !is_product) matches.emplace(found.emplace_back(match));
    });
  };
  for (const auto& pattern : own_patterns_) search(*pattern, own_matches_);
  // In "user:password@host.org" the host is no part of an address.
  auto rest = secrets_.clean(without(text, std::exchange(found, {})));
  text = rest;
  if (contains(text, "@")) search(mail, mail_addresses_);
  return without(text, found);
}

Redaction Redactor::redact(Facts& facts, const SharedTexts& others) {
  auto files = file_names_in(facts);
  files.insert(files.end(), others.file_names.begin(), others.file_names.end());
  const DistinctTexts distinct = distinct_texts(facts, others.lines);
  const auto& texts = distinct.texts;

  // Secrets and names are learned side by side, since neither needs the other.
  auto learning = std::async([&] { learn_secrets(facts, texts); });
  learn_names_of(facts, names_);
  for (const auto& host : others.hosts) names_.learn_hosts(host);
  for (const std::string* file : files) names_.learn(*file);
  for (const std::string* text : texts) names_.learn(*text);
  learning.get();

  for (std::string* text : texts) *text = names_.replace(without_matches(*text));
  for (const auto& [repeat, first] : distinct.repeats) *repeat = *first;
  // Files whose names differ only in what is removed must stay apart.
  std::map<std::string, std::string> new_names;
  std::map<std::string, int> uses;
  for (std::string* file : files) {
    const auto [known, added] = new_names.try_emplace(*file);
    if (added) {
      known->second = names_.replace_in_file_name(without_matches(*file));
      if (const int count = ++uses[known->second]; count > 1) known->second += fmt::format("~{}", count);
    }
    *file = known->second;
  }
  renumber_shapes(facts);
  return account();
}

Redaction Redactor::account() const {
  Redaction redaction;
  std::map<std::string, std::size_t> counts;
  for (const auto& [kind, name, stand_in] : names_.replaced()) {
    ++counts[kind];
    redaction.mapping += fmt::format("{}\t{}\t{}\n", kind, stand_in, name);
  }
  std::vector<std::string> parts;
  const auto add = [&](std::size_t count, const char* one, const char* many) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, count == 1 ? one : many));
  };
  add(secrets_.removed(), "secret", "secrets");
  add(mail_addresses_.size(), "e-mail address", "e-mail addresses");
  add(own_matches_.size(), "match of --redact", "matches of --redact");
  add(counts["user"], "user name", "user names");
  add(counts["name"], "name in a path", "names in paths");
  add(counts["host"], "host name", "host names");
  add(counts["address"], "network address", "network addresses");
  redaction.summary = name_some(parts, parts.size());
  return redaction;
}

void remove_secrets(Facts& facts, Secrets& secrets) {
  learn_joined_texts(facts, secrets);
  for_each_text(facts, [&](const std::string& text) { secrets.learn(text); });
  if (!secrets.none_found()) for_each_text(facts, [&](std::string& text) { text = secrets.clean(text); });
}

}  // namespace culprit
