#include "parsers/kubernetes/deleted_pods.h"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

namespace culprit::kubernetes {
namespace {

struct ReportedEnd {
  std::string pod;
  std::string container;
  Start end;
};

// From Kubeflow's operator (two wordings), a Job's failure policy, and KubeRay.
std::optional<ReportedEnd> reported_end(const ClusterEvent& event) {
  static const LazyRE2 with_reason = {R"(^Error pod (\S+) container (\S+) exitCode: (\d{1,3}))"};
  static const LazyRE2 bare = {R"(^Pod: [^.]+\.(\S+) exited with code (\d{1,3}))"};
  static const LazyRE2 by_policy = {R"(^Container (\S+) for pod \S+/(\S+) failed with exit code (\d{1,3}))"};
  static const LazyRE2 of_ray = {R"(^Deleted \w+ Pod \S+/([^;]+); .*ExitCode:(\d{1,3}),.*?Reason:(\w*))"};
  ReportedEnd report{.end = {.finished = event.first, .has_ended = true, .reason = "Error"}};
  int* code = &report.end.exit_code;
  if (RE2::PartialMatch(event.message, *with_reason, &report.pod, &report.container, code)) {
    report.end.reason = event.reason;
  } else if (!RE2::PartialMatch(event.message, *bare, &report.pod, code) &&
             !RE2::PartialMatch(event.message, *by_policy, &report.container, &report.pod, code) &&
             !RE2::PartialMatch(event.message, *of_ray, &report.pod, code, &report.end.reason)) {
    return std::nullopt;
  }
  if (report.end.reason == "ContainerStatusUnknown") *code = kUnknown;
  return report;
}

int index_in(const std::string& name) {
  static const LazyRE2 index = {R"(-(\d{1,4})(?:-[a-z0-9]{5})?$)"};
  int number = kUnknown;
  return RE2::PartialMatch(name, *index, &number) ? number : kUnknown;
}

// It is like a pod whose name differs only in the index.
Pod make_deleted_pod(const std::string& name, const ClusterEvent& event, const std::vector<Pod>& pods) {
  Pod pod{.file = event.file,
          .space = event.space,
          .name = name,
          .role = name,
          .hostname = name,
          .began = event.first,
          .gone = true};
  const auto shape = shape_of_name(name);
  const auto sibling =
      std::ranges::find_if(pods, [&](const Pod& other) { return shape_of_name(other.name) == shape; });
  if (sibling != pods.end()) {
    pod.role = sibling->role;
    pod.relays = sibling->relays;
    const int offset = sibling->ranks.index - index_in(sibling->name);
    if (index_in(name) != kUnknown && sibling->ranks.index != kUnknown && (offset == 0 || offset == 1)) {
      pod.ranks = sibling->ranks;
      pod.ranks.index = index_in(name) + offset;
    }
    if (sibling->hostname != sibling->name) pod.hostname = name.substr(0, name.rfind('-'));
  }
  pod.containers.emplace_back();
  return pod;
}

bool shows(const Pod& pod, const ReportedEnd& report) {
  return std::ranges::any_of(pod.containers, [&](const PodContainer& container) {
    const bool is_sidecar =
        container.name == report.container && container.kind == PodContainer::Kind::sidecar;
    // After a restart in place, the status is the better record.
    return is_sidecar || std::ranges::any_of(container.starts, [&](const Start& start) {
             return start.restarts > 0 || (start.has_ended && start.exit_code == report.end.exit_code);
           });
  });
}

}  // namespace

std::string shape_of_name(std::string name) {
  static const LazyRE2 ending = {R"(-[a-z0-9]{5}$)"};
  static const LazyRE2 index = {R"(-\d+\b)"};
  RE2::Replace(&name, *ending, "-*");
  RE2::GlobalReplace(&name, *index, "-#");
  return name;
}

const Pod* subject_of(const ClusterEvent& event, const std::multimap<std::string_view, const Pod*>& by_name) {
  const Pod* subject = nullptr;
  // Kubeflow gives a new pod the name of the one that it replaces.
  for (auto [at, end] = by_name.equal_range(event.name); at != end && event.kind == "Pod"; ++at) {
    const Pod& pod = *at->second;
    if (!pod.gone && (pod.uid == event.uid || pod.uid.empty() || event.uid.empty())) return &pod;
    if (pod.gone && !event.uid.empty() && pod.uid == event.uid) return &pod;
    if (pod.gone && pod.began <= event.first && (subject == nullptr || pod.began >= subject->began))
      subject = &pod;
  }
  return subject;
}

void add_deleted_pods(Objects& objects) {
  std::multimap<std::string_view, const Pod*> by_name;
  for (const Pod& pod : objects.pods) by_name.emplace(pod.name, &pod);
  std::map<std::string, std::vector<Pod>> deleted;  // all that had one name, oldest first
  const auto deleted_pod = [&](const std::string& name, const ClusterEvent& event) -> Pod& {
    auto& pods = deleted[name];
    const auto uid = event.kind == "Pod" ? event.uid : "";
    const bool is_new = pods.empty() || (!uid.empty() && !pods.back().uid.empty()
                                             ? uid != pods.back().uid
                                             : event.reason == "Scheduled" && !pods.back().node.empty());
    const auto known = std::ranges::find(pods, uid, &Pod::uid);
    if (!uid.empty() && known != pods.end()) return *known;
    if (is_new) pods.push_back(make_deleted_pod(name, event, objects.pods));
    if (!uid.empty()) pods.back().uid = uid;
    return pods.back();
  };
  std::ranges::stable_sort(objects.events, {}, &ClusterEvent::first);
  for (ClusterEvent& event : objects.events) {
    if (event.kind == "Pod" && subject_of(event, by_name) == nullptr) {
      Pod& pod = deleted_pod(event.name, event);
      if (!event.node.empty()) pod.node = event.node;
      if (event.reason == "Scheduled") pod.node = after(event.message, " to ");
      pod.was_scheduled = pod.was_scheduled || event.reason == "Scheduled";
      auto& starts = pod.containers.front().starts;
      if (event.reason == "Started" && starts.empty()) starts.push_back({.started = event.last});
    }
    const auto report = reported_end(event);
    if (!report) continue;
    // The policy's event also says that the job has failed.
    if (event.reason != "PodFailurePolicy") event.message.clear();
    const auto live = by_name.find(report->pod);
    if (!report->end.failed() || (live != by_name.end() && shows(*live->second, *report))) continue;
    PodContainer& container = deleted_pod(report->pod, event).containers.front();
    if (container.starts.empty()) container.starts.emplace_back();
    Start& start = container.starts.front();
    if (start.has_ended && report->end.reason == "Error") continue;
    const auto started = start.started;
    (start = report->end).started = started;
    container.name = report->container;
  }
  for (auto& [name, pods] : deleted) std::ranges::move(pods, std::back_inserter(objects.pods));
}

}  // namespace culprit::kubernetes
