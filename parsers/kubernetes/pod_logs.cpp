#include "parsers/kubernetes/pod_logs.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace culprit::kubernetes {
namespace {

bool has_word(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); at != npos && !word.empty(); at = text.find(word, at + 1)) {
    const auto end = at + word.size();
    if ((at == 0 || !is_alnum(text[at - 1])) && (end == text.size() || !is_alnum(text[end]))) return true;
  }
  return false;
}

// `rest` is what follows the pod's name in the path.
LogOwner owner_within(const Pod& pod, std::string_view front, std::string_view rest) {
  static const LazyRE2 numbered = {R"(/(\d{1,6})\.log[^/]*$)"};
  LogOwner owner = main_log_of(pod);
  std::size_t longest = 0;
  for (const PodContainer& container : pod.containers) {
    if (container.name.size() <= longest || !has_word(rest.substr(0, rest.rfind('.')), container.name))
      continue;
    longest = container.name.size();
    owner.container = &container;
  }
  // In CrashLoopBackOff there is one start, and `kubectl logs` gives its log with or without --previous.
  if (owner.container == nullptr || owner.container->starts.size() < 2) return owner;
  const auto says_previous = [](std::string_view text) {
    return has_word(text, "previous") || has_word(text, "prev");
  };
  int restarts = 0;
  owner.previous = RE2::PartialMatch(std::string(rest), *numbered, &restarts)
                       ? restarts < owner.container->starts.back().restarts
                       : says_previous(rest) || says_previous(front);
  return owner;
}

}  // namespace

const Start* LogOwner::start() const {
  if (container == nullptr || container->starts.empty()) return nullptr;
  return previous ? &container->starts.front() : &container->starts.back();
}

std::string LogOwner::label() const {
  return fmt::format("{}/{}{}", pod->name, pod->gone || container == nullptr ? "" : container->name,
                     previous ? ".previous" : "");
}

LogOwner main_log_of(const Pod& pod) {
  const auto main = std::ranges::find(pod.containers, PodContainer::Kind::main, &PodContainer::kind);
  return {&pod, main == pod.containers.end() ? nullptr : &*main};
}

// The pods that replace each other in an indexed Job have one host name.
void PodNames::add(const Pod& pod) {
  for (const std::string_view name : {std::string_view(pod.name), std::string_view(pod.hostname)}) {
    const auto claim = [&](const Pod& one) { return std::tuple(one.name == name, !one.gone, one.created); };
    if (const Pod*& known = pods_[name]; known == nullptr || claim(pod) > claim(*known)) known = &pod;
  }
}

const Pod* PodNames::find(std::string_view name) const {
  const auto found = pods_.find(name);
  return name.empty() || found == pods_.end() ? nullptr : found->second;
}

// The name that ends last counts, since a folder may be named after a pod too. Of those, the longest.
LogOwner PodNames::owner_of(std::string_view path) const {
  constexpr std::size_t kLongestName = 253;
  for (auto end = path.size(); end > 0; --end) {
    if (end < path.size() && is_alnum(path[end])) continue;
    for (auto begin = end - std::min(end, kLongestName); begin < end; ++begin) {
      const Pod* pod =
          begin == 0 || !is_alnum(path[begin - 1]) ? find(path.substr(begin, end - begin)) : nullptr;
      if (pod != nullptr) return owner_within(*pod, path.substr(0, begin), path.substr(end));
    }
  }
  return {};
}

}  // namespace culprit::kubernetes
