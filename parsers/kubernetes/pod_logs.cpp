#include "parsers/kubernetes/pod_logs.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "model/notation.h"

namespace culprit::kubernetes {
namespace {

using PodsByName = std::unordered_multimap<std::string_view, const Pod*>;

bool has_word(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); at != npos && !word.empty(); at = text.find(word, at + 1)) {
    const auto end = at + word.size();
    if ((at == 0 || !is_alnum(text[at - 1])) && (end == text.size() || !is_alnum(text[end]))) return true;
  }
  return false;
}

// `front` and `rest` stand around the pod's name in the path.
LogOwner owner_within(const Pod& pod, std::string_view front, std::string_view rest) {
  static const LazyRE2 numbered = {R"(/(\d{1,6})\.log[^/]*$)"};
  LogOwner owner = main_log_of(pod);
  std::size_t longest = 0;
  for (const PodContainer& container : pod.containers) {
    const bool is_any_logs_word = is_any(container.name, {"log", "logs"}) && !rest.starts_with('/');
    if (container.name.size() <= longest || is_any_logs_word ||
        !has_word(rest.substr(0, rest.rfind('.')), container.name))
      continue;
    longest = container.name.size();
    owner.container = &container;
  }
  // In CrashLoopBackOff there is one start, and `kubectl logs` gives its log with or without --previous.
  if (owner.container == nullptr || owner.container->starts.size() < 2) return owner;
  int restarts = 0;
  owner.previous = RE2::PartialMatch(std::string(rest), *numbered, &restarts)
                       ? restarts < owner.container->starts.back().restarts
                       : has_word(rest, "previous") || has_word(rest, "prev") ||
                             ends_with_any(front.substr(0, front.size() - 1), {"previous", "prev"});
  return owner;
}

// A folder that is named after one pod may hold the logs of all.
bool shows_other_ranks(const LogOutline& log, const Pod& pod) {
  const int first = pod.ranks.first();
  return first != kUnknown && !pod.ranks.guessed && !log.ranks.empty() &&
         std::ranges::none_of(log.ranks,
                              [&](int rank) { return rank >= first && rank < first + pod.ranks.count; });
}

// Kubeflow gives a new pod the name of the old one, and an indexed Job gives it the same host name.
const Pod* pod_named(const PodsByName& by_name, std::string_view name, std::string_view rest,
                     const LogOutline& log) {
  static const LazyRE2 random_ending = {R"(^-[a-z]*\d[a-z0-9]*\b|^-[^aeiou\W]{5}\b)"};
  const auto claim = [&](const Pod& pod) {
    return std::tuple(pod.name == name, !pod.gone, pod.began, pod.space);
  };
  const Pod* best = nullptr;
  for (auto [at, end] = by_name.equal_range(name); at != end; ++at) {
    const Pod& pod = *at->second;
    const bool is_another_pod = (pod.name != name && RE2::PartialMatch(std::string(rest), *random_ending)) ||
                                (contains(rest, "/") && shows_other_ranks(log, pod));
    if (!is_another_pod && fits_in_time(log, pod) && (best == nullptr || claim(pod) > claim(*best)))
      best = &pod;
  }
  return best;
}

// The name that ends last counts, since a folder may be named after a pod too. Of those, the longest.
LogOwner owner_of(const LogOutline& log, const PodsByName& by_name) {
  constexpr std::size_t kLongestName = 253;
  const std::string_view path = log.path;
  for (auto end = path.size(); end > 0; --end) {
    if (end < path.size() && is_alnum(path[end])) continue;
    for (auto begin = end - std::min(end, kLongestName); begin < end; ++begin) {
      const auto name = path.substr(begin, end - begin);
      if ((begin > 0 && is_alnum(path[begin - 1])) || !by_name.contains(name)) continue;
      const Pod* pod = pod_named(by_name, name, path.substr(end), log);
      return pod != nullptr ? owner_within(*pod, path.substr(0, begin), path.substr(end)) : LogOwner{};
    }
  }
  return {};
}

}  // namespace

const Start* LogOwner::start() const {
  if (container == nullptr || container->starts.empty()) return nullptr;
  return previous ? &container->starts.front() : &container->starts.back();
}

std::string LogOwner::label() const {
  if (pod->gone) return fmt::format("{}/deleted.{}", pod->name, pod->began);
  return fmt::format("{}/{}{}", pod->name, container == nullptr ? "" : container->name,
                     previous ? ".previous" : "");
}

LogOwner main_log_of(const Pod& pod) {
  const auto main = std::ranges::find(pod.containers, PodContainer::Kind::main, &PodContainer::kind);
  return {&pod, main == pod.containers.end() ? nullptr : &*main};
}

std::vector<LogOutline> outline_logs(const Facts& facts) {
  std::vector<LogOutline> logs(facts.sources.size());
  for (const Part& part : facts.parts) {
    const Source& source = facts.sources[part.source];
    if (source.kind != SourceKind::log || !source.from_name.host.empty() ||
        (part.has_kernel_lines && part.progress.lines == 0))
      continue;
    LogOutline& log = logs[part.source];
    log.path = source.name;
    for (const Time time : {part.first_time, part.last_time}) {
      if (!log.first || is_later(log.first, time)) log.first = time;
      if (!log.last || is_later(time, log.last)) log.last = time;
    }
  }
  for (const Writer& writer : facts.writers) {
    LogOutline& log = logs[facts.parts[writer.part].source];
    if (writer.identity.rank.known()) log.ranks.insert(writer.identity.rank);
    if (!writer.identity.host.empty()) log.hosts.emplace(short_host(writer.identity.host));
  }
  return logs;
}

std::vector<LogOwner> find_owners(const std::vector<LogOutline>& logs, std::span<const Pod* const> pods) {
  PodsByName by_name;
  for (const Pod* pod : pods) by_name.insert({{pod->name, pod}, {pod->hostname, pod}});
  std::vector<LogOwner> owners;
  owners.reserve(logs.size());
  for (const LogOutline& log : logs) owners.push_back(owner_of(log, by_name));
  return owners;
}

std::optional<std::int64_t> zone_of(const LogOutline& log, const Start& start) {
  constexpr std::int64_t kHalfHour = kHour / 2;
  std::optional<std::int64_t> found;
  for (const auto& [by_api, by_log] :
       {std::pair(start.finished, log.last), std::pair(start.started, log.first)}) {
    if (by_api == 0 || !by_log || found == 0) continue;
    const auto ahead = seconds_between(utc_time(by_api), by_log);
    const auto zone = std::llround(static_cast<double>(ahead) / kHalfHour) * kHalfHour;
    if (std::abs(ahead - zone) <= 5 * kMinute && std::abs(zone) <= 14 * kHour && std::abs(zone) != kHalfHour)
      found = zone;
  }
  return found;
}

bool fits_in_time(const LogOutline& log, const Pod& pod) {
  constexpr std::int64_t kSlack = 10;
  std::int64_t ended = pod.gone ? INT64_MAX : 0;
  for (const PodContainer& container : pod.containers) {
    for (const Start& start : container.starts) {
      if (zone_of(log, start).value_or(0) != 0) return true;
      ended = std::max(ended, start.finished != 0 ? start.finished : INT64_MAX);
    }
  }
  const bool ends_before =
      pod.began != 0 && (!pod.gone || pod.was_scheduled) && is_later(utc_time(pod.began), log.last, kSlack);
  const bool goes_on = ended != 0 && ended != INT64_MAX && is_later(log.last, utc_time(ended), 5 * kMinute);
  return !ends_before && !goes_on;
}

}  // namespace culprit::kubernetes
