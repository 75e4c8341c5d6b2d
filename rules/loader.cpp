#include "rules/loader.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>

#include "db/fact_queries.h"
#include "model/error.h"
#include "rules/advice_reader.h"
#include "rules/pattern.h"
#include "rules/sentence.h"

namespace culprit {
namespace {

namespace fs = std::filesystem;
using YAML::Node;

// The literal lets most lines skip the pattern. A longer and rarer one is faster.
constexpr int kShortestLiteral = 5;

class RuleReader : YamlReader {
 public:
  RuleReader(const YamlReader& file, const std::vector<Cause>& causes)
      : YamlReader(file), causes_(causes), root_(root()) {}

  Rule read() {
    check_keys(root_, {"id",      "role",          "cause",     "match",      "stack",        "sql",
                       "unless",  "when",          "severity",  "strength",   "overrides",    "confidence",
                       "blame",   "explanation",   "fix",       "next_check", "alternatives", "marks",
                       "facts",   "references",    "examples",  "no_replay",  "offered_for",  "library",
                       "collect", "reported_late", "last_line", "action",     "branches",     "needs"});
    rule_.file = path();
    rule_.id = id();
    read_matcher();
    read_meaning();
    read_words();
    read_examples();
    return std::move(rule_);
  }

 private:
  template <class Value, class Names = Words>
  Value choice(const char* key, const Names& names, Value otherwise) const {
    return YamlReader::choice(root_, key, names, otherwise);
  }

  [[nodiscard]] std::string cause(const Node& node) const {
    auto id = text(node);
    if (std::ranges::find(causes_, id, &Cause::id) == causes_.end())
      fail(node, fmt::format("unknown cause '{}'", id));
    return id;
  }

  [[nodiscard]] std::vector<std::string> offered_captures(const Node& key) const {
    const std::string name = text(key);
    if (name.starts_with("error.")) return {"error"};
    if (starts_with_any(name, {"waits.", "blocker."}))
      return {"finding", "who", "dumps", "no_dumps", "unsure", "remedy", "pid"};
    if (name == "stall") return {"silence"};
    if (name == "non-finite-loss") return {"since"};
    if (!starts_with_any(name, {"exit.", "signal.", "state.", "status."}))
      fail(key, fmt::format("no detector offers '{}'", name));
    return {"status"};
  }

  void read_needs(const Node& needs) {
    if (!needs) return;
    check_keys(needs, {"rows", "differing", "interface", "finding", "text"});
    for (const auto& need : needs) {
      for (const auto& item : items(need.second)) {
        if (text(need.first) == "rows")
          position_in(item, "rows", word_list("exits", "interfaces", "transports", "versions"));
        if (text(need.first) == "differing")
          position_in(item, "differing", word_list("transports", "versions"));
        rule_.needs.emplace_back(text(need.first), text(item));
      }
    }
  }

  void read_matcher() {
    const Node match = root_["match"];
    const Node stack = root_["stack"];
    const Node sql = root_["sql"];
    const Node last_line = root_["last_line"];
    for (const auto& item : items(root_["offered_for"])) {
      rule_.offered_for.push_back(text(item));
      groups_.push_back(offered_captures(item));
    }
    if (root_["needs"] && !sql) fail(root_["needs"], "'needs' goes only with 'sql'");
    const int ways =
        int{match.IsDefined()} + int{stack.IsDefined()} + int{sql.IsDefined()} + int{last_line.IsDefined()};
    if (ways == 0 && !rule_.offered_for.empty()) return;
    if (ways != 1) fail(root_, "give exactly one of 'match', 'stack', 'sql' and 'last_line'");
    std::vector<std::string> unused;
    rule_.unless = pattern(root_["unless"], kShortestLiteral, unused);
    if (match) {
      rule_.kind = RuleKind::message;
      for (const auto& item : items(match)) {
        rule_.match.push_back(pattern(item, kShortestLiteral, groups_.emplace_back()));
        if (rule_.match.back().literals.empty())
          fail(item, "every way through the pattern needs a literal text of at least 5 ASCII characters");
      }
      if (rule_.match.empty()) fail(match, "'match' is empty");
      return;
    }
    for (const char* key : {"unless", "marks"}) {
      if (root_[key]) fail(root_[key], fmt::format("'{}' goes only with 'match'", key));
    }
    if (sql) {
      rule_.kind = RuleKind::relation;
      rule_.sql = text(sql);
      read_needs(root_["needs"]);
      groups_.push_back(at(sql, [&] { return columns_of_query(rule_.sql); }));
      return;
    }
    if (last_line) {
      rule_.kind = RuleKind::last_line;
      for (const auto& item : items(last_line))
        rule_.last_line.push_back(pattern(item, kShortestStackLiteral, groups_.emplace_back()));
      return;
    }
    rule_.kind = RuleKind::stack;
    check_keys(stack, {"exception", "message", "frames", "innermost", "not_frames"});
    auto& groups = groups_.emplace_back();
    rule_.stack.exception = pattern(stack["exception"], kShortestStackLiteral, groups);
    rule_.stack.message = pattern(stack["message"], kShortestStackLiteral, groups);
    rule_.stack.innermost = pattern(stack["innermost"], kShortestStackLiteral, groups);
    for (const auto& item : items(stack["frames"]))
      rule_.stack.frames.push_back(pattern(item, kShortestStackLiteral, groups));
    for (const auto& item : items(stack["not_frames"]))
      rule_.stack.not_frames.push_back(pattern(item, kShortestStackLiteral, unused));
  }

  void read_meaning() {
    std::ignore = required(root_, "role");
    rule_.role = choice("role", {"cause", "consequence", "harmless", "context"}, Role::cause);
    if (!rule_.offered_for.empty() && rule_.role != Role::cause && rule_.role != Role::consequence)
      fail(root_["role"], "a rule with 'offered_for' must be a cause or a consequence");
    if (rule_.role == Role::cause) std::ignore = required(root_, "cause");
    rule_.cause = root_["cause"]                    ? cause(root_["cause"])
                  : rule_.role == Role::consequence ? causes::kUnexplained
                                                    : causes::kNone;
    rule_.traits = std::ranges::find(causes_, rule_.cause, &Cause::id)->traits;
    rule_.only_warns = choice("severity", {"fatal", "warning"}, false);
    rule_.general = choice("strength", {"specific", "general"}, false);
    const bool sure = rule_.role == Role::cause && !rule_.only_warns && !rule_.general;
    rule_.confidence =
        choice("confidence", {"low", "medium", "high"}, sure ? Confidence::high : Confidence::medium);
    rule_.blame = choice("blame", {"printer", "named", "link", "odd", "nobody", "pod"},
                         rule_.role == Role::cause ? Blame::printer : Blame::nobody);
    rule_.mark = choice("marks", kMarkNames, Mark::none);
    rule_.collect = choice("collect", kCollectNames, Collect::nothing);
    rule_.reported_late = flag(root_, "reported_late");
    rule_.action = optional_text(root_["action"]);
    if (root_["action"] && std::ranges::count(causes_, rule_.action, &Cause::action) == 0)
      fail(root_["action"], fmt::format("unknown action '{}'", rule_.action));
    if (const Node library = root_["library"]) rule_.library = text(library);
    for (const auto& item : items(root_["overrides"])) rule_.overrides.push_back(text(item));
    if (const Node when = root_["when"]) {
      check_keys(when, {"versions", "settings"});
      rule_.when = read_condition(*this, when);
    }
  }

  [[nodiscard]] std::string sentence(const Node& node) const {
    std::string out(trim(text(node)));
    for (const auto& name : at(node, [&] { return placeholders(out); })) {
      const auto has_it = [&](const auto& groups) { return std::ranges::find(groups, name) != groups.end(); };
      if (!std::ranges::all_of(groups_, has_it))
        fail(node, fmt::format("{{{}}} is not captured by every pattern", name));
    }
    return out;
  }

  void read_words() {
    rule_.explanation = sentence(required(root_, "explanation"));
    const auto advice = [&](const char* key) {
      return items(rule_.role == Role::cause ? required(root_, key) : root_[key]);
    };
    for (const auto& item : advice("fix")) rule_.fixes.push_back(sentence(item));
    for (const auto& item : advice("next_check")) rule_.next_checks.push_back(sentence(item));
    for (const auto& item : items(root_["alternatives"])) {
      check_keys(item, {"cause", "why"});
      rule_.alternatives.emplace_back(cause(required(item, "cause")), sentence(required(item, "why")));
    }
    if (const Node reason = root_["no_replay"]) rule_.no_replay = trim(text(reason));
    if (!pairs(root_["facts"]).empty()) {
      for (const auto& fact : root_["facts"])
        rule_.facts.emplace_back(sentence(fact.first), sentence(fact.second));
    }
    for (const auto& item : items(required(root_, "references"))) rule_.references.push_back(text(item));
  }

  void read_examples() {
    // What a detector sees, such as a dump or an exit status, may be more than a log can show.
    const bool optional = rule_.kind == RuleKind::offered;
    if (optional && !root_["examples"]) return;
    const Node examples = required(root_, "examples");
    check_keys(examples, {"positive", "negative"});
    for (const auto& [key, list] :
         {std::pair{"positive", &rule_.positive}, std::pair{"negative", &rule_.negative}}) {
      if (optional && !examples[key]) continue;
      for (const auto& item : items(required(examples, key))) {
        check_keys(item, {"log", "expect", "why"});
        list->push_back({text(required(item, "log")), pairs(item["expect"]),
                         item["why"] ? text(item["why"]) : "", item.Mark().line + 1});
      }
      if (list->empty()) fail(examples, fmt::format("at least one {} example is needed", key));
    }
  }

  const std::vector<Cause>& causes_;
  const Node root_;
  Rule rule_;
  std::vector<std::vector<std::string>> groups_;  // of each way to match
};

std::vector<std::string> rule_files(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    if (ends_with_any(it->path().native(), {".yaml", ".yml"})) files.push_back(it->path());
  }
  if (error || files.empty())
    throw Error(folder, error ? error.message() : "holds no .yaml file", "give --rules a folder of rules");
  std::ranges::sort(files);
  return files;
}

// A site may add an exit code, a signal or a state. Any other offer has a built-in rule, to be replaced by
// id.
void check_offers(const Rule& rule, const RuleSet& earlier, const YamlReader& file) {
  for (const auto& key : rule.offered_for) {
    const auto holder = std::ranges::find_if(
        earlier.rules, [&](const Rule& other) { return std::ranges::count(other.offered_for, key) > 0; });
    if (holder != earlier.rules.end() && holder->id != rule.id)
      throw Error(file.where(file.root()["offered_for"]),
                  fmt::format("'{}' already has the rule {}", key, holder->id), "use that id to replace it");
    if (holder == earlier.rules.end() && !earlier.rules.empty() &&
        starts_with_any(key, {"error.", "waits.", "blocker."}))
      throw Error(file.where(file.root()["offered_for"]), fmt::format("no detector offers '{}'", key));
  }
}

/// What one folder holds, by id.
struct Folder {
  std::map<std::string, Rule> rules;
  std::map<std::string, Advice> advice;
  std::map<std::string, KnownIssue> known_issues;
  std::map<std::string, std::string> overrides_at;
};

template <class Entry>
void add_entry(std::map<std::string, Entry>& entries, Entry entry, const std::string& where) {
  const std::string id = entry.id;
  if (const auto [known, added] = entries.try_emplace(id, std::move(entry)); !added)
    throw Error(where, "this id is also in " + known->second.file);
}

void read_file(const YamlReader& file, const RuleSet& earlier, Folder& folder) {
  const bool from_site = !earlier.rules.empty();
  const Node& root = file.root();
  if (root.IsSequence()) {
    for (KnownIssue& issue : read_known_issues(file)) {
      const auto where = fmt::format("{}:{}", issue.file, issue.example.line);
      add_entry(folder.known_issues, std::move(issue), where);
    }
    return;
  }
  if (!root.IsMap() || !root["advises"]) {
    Rule rule = RuleReader(file, earlier.causes).read();
    rule.from_site = from_site;
    if (!rule.overrides.empty()) folder.overrides_at[rule.id] = file.where(root["overrides"]);
    check_offers(rule, earlier, file);
    add_entry(folder.rules, std::move(rule), file.where(root["id"]));
    if (!root["branches"]) return;
  }
  Advice advice = read_advice(file, from_site);
  add_entry(folder.advice, std::move(advice), file.where(root["id"]));
}

/// An entry replaces the earlier one with its id.
template <class Entry>
void merge_entries(std::map<std::string, Entry>& entries, std::vector<Entry>& into) {
  for (Entry& earlier : into) entries.try_emplace(std::string(earlier.id), std::move(earlier));
  into.clear();
  for (auto& [id, entry] : entries) into.push_back(std::move(entry));
}

}  // namespace

void load_rules(const std::string& folder, RuleSet& into) {
  Folder found;
  for (const auto& path : rule_files(folder)) read_file(YamlReader(path), into, found);
  // A rule's own branches go with it.
  std::erase_if(into.advice, [&](const Advice& earlier) { return found.rules.contains(earlier.id); });
  merge_entries(found.rules, into.rules);
  merge_entries(found.advice, into.advice);
  merge_entries(found.known_issues, into.known_issues);
  std::ranges::stable_sort(into.advice, std::greater{}, &Advice::priority);
  for (const Rule& rule : into.rules) {
    const auto where = found.overrides_at.find(rule.id);
    if (where == found.overrides_at.end()) continue;
    for (const auto& name : rule.overrides) {
      if (!found.rules.contains(name) && std::ranges::count(into.causes, name, &Cause::id) == 0)
        throw Error(where->second, fmt::format("'{}' is neither a rule nor a cause", name));
    }
  }
  check_advice(into);
}

}  // namespace culprit
