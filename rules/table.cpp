#include "rules/table.h"

#include <cstring>
#include <tuple>

namespace culprit {
namespace {

template <class T, class Wanted>
concept Is = std::is_same_v<std::remove_const_t<T>, Wanted>;

auto fields(Is<Pattern> auto& p) { return std::tie(p.text, p.literals); }
auto fields(Is<StackPattern> auto& s) {
  return std::tie(s.exception, s.message, s.innermost, s.frames, s.not_frames);
}
auto fields(Is<Example> auto& e) { return std::tie(e.log, e.expect, e.why, e.line); }
auto fields(Is<Cause> auto& c) { return std::tie(c.id, c.meaning, c.action, c.explains); }
auto fields(Is<RuleSet> auto& s) { return std::tie(s.causes, s.rules); }
auto fields(Is<Captures::value_type> auto& p) { return std::tie(p.first, p.second); }
auto fields(Is<Rule> auto& r) {
  return std::tie(r.id, r.file, r.kind, r.role, r.cause, r.match, r.unless, r.stack, r.sql, r.when_versions,
                  r.when_settings, r.only_warns, r.general, r.overrides, r.confidence, r.blame, r.explanation,
                  r.fixes, r.next_checks, r.alternatives, r.no_replay, r.mark, r.facts, r.references,
                  r.positive, r.negative);
}

template <class T>
void put(const T& value, std::string& out) {
  if constexpr (std::is_scalar_v<T>) {
    out.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (requires { value.size(); }) {
    put(static_cast<std::uint32_t>(value.size()), out);
    for (const auto& item : value) put(item, out);
  } else {
    std::apply([&](const auto&... field) { (put(field, out), ...); }, fields(value));
  }
}

template <class T>
void get(T& value, std::string_view& in) {
  if constexpr (std::is_scalar_v<T>) {
    std::memcpy(&value, in.data(), sizeof value);
    in.remove_prefix(sizeof value);
  } else if constexpr (requires { value.size(); }) {
    std::uint32_t size = 0;
    get(size, in);
    if constexpr (std::is_same_v<T, std::string>) {
      value = in.substr(0, size);
      in.remove_prefix(size);
    } else {
      value.resize(size);
      for (auto& item : value) get(item, in);
    }
  } else {
    std::apply([&](auto&... field) { (get(field, in), ...); }, fields(value));
  }
}

}  // namespace

std::string to_table(const RuleSet& rules) {
  std::string table;
  put(rules, table);
  return table;
}

RuleSet from_table(std::string_view table) {
  RuleSet rules;
  get(rules, table);
  return rules;
}

}  // namespace culprit
