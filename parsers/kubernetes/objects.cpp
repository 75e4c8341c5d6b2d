#include "parsers/kubernetes/objects.h"

#include <algorithm>

#include "model/notation.h"

namespace culprit::kubernetes {

int Ranks::first() const {
  return index == kUnknown || count <= 0 || index >= kMostRanks / count ? kUnknown : index * count;
}

const Condition* Pod::condition(std::string_view type) const {
  const auto found = std::ranges::find(conditions, type, &Condition::type);
  return found == conditions.end() ? nullptr : &*found;
}

std::int64_t Pod::last_start() const {
  std::int64_t last = 0;
  for (const PodContainer& container : containers) {
    if (container.kind == PodContainer::Kind::main && !container.starts.empty())
      last = std::max(last, container.starts.back().started);
  }
  return last;
}

bool Pod::failed() const {
  return phase == "Failed" || std::ranges::any_of(containers, [](const PodContainer& container) {
           return container.kind != PodContainer::Kind::sidecar &&
                  ((!container.starts.empty() && container.starts.back().failed()) ||
                   contains_any(container.waiting_reason, {"Err", "BackOff"}));
         });
}

void Objects::add(Objects more) {
  const auto append = [](auto& to, auto& from) { std::ranges::move(from, std::back_inserter(to)); };
  append(pods, more.pods);
  append(jobs, more.jobs);
  append(events, more.events);
  append(gaps, more.gaps);
  variables += more.variables;
}

bool is_job_kind(std::string_view kind) {
  return kind == "JobSet" || (kind.ends_with("Job") && kind != "CronJob");
}

}  // namespace culprit::kubernetes
