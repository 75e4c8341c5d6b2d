#include "parsers/kubernetes/workload.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "parsers/kubernetes/deleted_pods.h"
#include "parsers/kubernetes/pod_logs.h"

namespace culprit::kubernetes {
namespace {

using Name = std::pair<std::string, std::string>;  // with its namespace first

// Of two copies of one object, the one that was saved later has got further.
void drop_copies(std::vector<Pod>& pods) {
  const auto key = [](const Pod& pod) { return std::tie(pod.space, pod.name, pod.uid); };
  std::ranges::stable_sort(pods, [&](const Pod& a, const Pod& b) {
    const auto lag = [](const Pod& pod) {
      return std::tuple(-pod.last_start(), !pod.failed(), pod.phase != "Succeeded");
    };
    return key(a) != key(b) ? key(a) < key(b) : lag(a) < lag(b);
  });
  pods.erase(
      std::unique(pods.begin(), pods.end(), [&](const Pod& a, const Pod& b) { return key(a) == key(b); }),
      pods.end());
}

// Most of a node's events are about other pods, or from before this one.
bool was_hit_by(const Pod& pod, const ClusterEvent& event) {
  if (pod.node != event.name || event.last < pod.last_start() || pod.last_start() == 0) return false;
  const Condition* ready = pod.condition("Ready");
  if (event.reason == "NodeNotReady") return ready == nullptr || !ready->holds;
  const Start* start = main_log_of(pod).start();
  return !contains(event.reason, "OOM") && start != nullptr && start->failed() &&
         std::abs(start->finished - event.last) < 10 * kMinute;
}

class Sorter {
 public:
  void add(Pod pod) {
    const Name job{pod.space, pod.job.empty() ? pod.name : pod.job};
    for (const auto& name : {pod.name, pod.owner}) job_of_[{pod.space, name}] = job;
    if (pod.name.starts_with(job.second))
      shapes_[job].insert(shape_of_name(pod.name.substr(job.second.size())));
    if (!pod.owner_uid.empty()) uids_.insert(pod.owner_uid);
    if (!pod.owner_uid.empty() && pod.owner == pod.job) has_uid_.insert(job);
    workload(job).pods.push_back(std::move(pod));
  }

  void add(JobObject object) {
    const Name job = job_for(object.space, object.name, object.kind);
    uids_.insert(object.uid);
    workload(job).jobs.push_back(std::move(object));
  }

  void add(ClusterEvent event) {
    if (event.kind == "Node") return node_events_.push_back(std::move(event));
    const Name job = job_for(event.space, event.name, event.kind);
    // A job that was deleted and applied again has its old name.
    const bool is_of_an_earlier_one = is_job_kind(event.kind) && event.name == job.second &&
                                      has_uid_.contains(job) && !event.uid.empty() &&
                                      !uids_.contains(event.uid);
    if (!is_of_an_earlier_one && (event.kind == "Pod" || is_job_kind(event.kind) || workloads_.contains(job)))
      workload(job).events.push_back(std::move(event));
  }

  std::vector<Workload> take() {
    std::vector<Workload> all;
    for (auto& [name, objects] : workloads_) {
      add_deleted_pods(objects);
      for (const ClusterEvent& event : node_events_) {
        if (std::ranges::any_of(objects.pods, [&](const Pod& pod) { return was_hit_by(pod, event); }))
          objects.events.push_back(event);
      }
      all.push_back({name.first, name.second, std::move(objects)});
    }
    return all;
  }

 private:
  Objects& workload(const Name& name) { return workloads_[name]; }

  // "gpt-v2-0-x7k2p" is no pod of the job "gpt", whose own are like "gpt-0-b5n8q".
  [[nodiscard]] bool is_named_after(const Name& job, const std::string& rest, std::string_view kind) const {
    static const LazyRE2 of_kubeflow = {R"(-(?:master-#|worker-#|launcher-\*))"};
    static const LazyRE2 of_any = {R"((?:-#)?-\*|-.*-#-#-\*|-.*-(?:head|head-\*|worker-\*))"};
    static const LazyRE2 of_part = {R"(-launcher|-.+-#|(?:-raycluster)?-\*)"};
    const auto shape = shape_of_name(rest);
    const auto known = shapes_.find(job);
    if (kind != "Pod") return known == shapes_.end() && RE2::FullMatch(shape, *of_part);
    return RE2::FullMatch(shape, *of_kubeflow) ||
           (known == shapes_.end() ? RE2::FullMatch(shape, *of_any)
                                   : known->second.contains(shape) || is_of_ray(job, shape));
  }

  // A submitter's name is unlike those of its cluster's pods, and one worker's group unlike another's.
  [[nodiscard]] bool is_of_ray(const Name& job, const std::string& shape) const {
    return shape.ends_with("-worker-*") && std::ranges::any_of(workloads_.at(job).pods, &Pod::relays);
  }

  // Its own name if no other job fits.
  [[nodiscard]] Name job_for(const std::string& space, const std::string& name, std::string_view kind) const {
    if (const auto known = job_of_.find({space, name}); known != job_of_.end()) return known->second;
    if (workloads_.contains({space, name})) return {space, name};
    // Kueue's object is "pytorchjob-NAME-a1b2c", and Volcano's "NAME-<uid>".
    const bool is_of_queue = is_any(kind, {"Workload", "PodGroup"});
    const std::string own(kind == "Workload" ? after(name, "-") : name);
    for (auto end = own.rfind('-'); end != npos && end > 0; end = own.rfind('-', end - 1)) {
      Name job{space, own.substr(0, end)};
      if (workloads_.contains(job) && (is_of_queue || is_named_after(job, own.substr(end), kind))) return job;
      if (kind == "Workload") break;
    }
    return {space, name};
  }

  std::map<Name, Objects> workloads_;
  std::map<Name, Name> job_of_;                   // by the name of a pod or of its owner
  std::map<Name, std::set<std::string>> shapes_;  // of its pods' names, after its own
  std::set<std::string> uids_;                    // of the jobs that are still there
  std::set<Name> has_uid_;
  std::vector<ClusterEvent> node_events_;
};

std::pair<std::int64_t, std::int64_t> lifetime_of(const Objects& objects) {
  std::pair<std::int64_t, std::int64_t> span{INT64_MAX, 0};
  for (const Pod& pod : objects.pods) {
    span.first = std::min(span.first, pod.last_start());
    for (const PodContainer& container : pod.containers) {
      for (const Start& start : container.starts)
        span.second = std::max(span.second, start.finished != 0 ? start.finished : INT64_MAX);
    }
  }
  return span;
}

// Bare pods, or one Job for the master and one for the workers.
bool run_together(const Objects& a, const Objects& b, bool both_have_logs) {
  if (a.pods.empty() || b.pods.empty()) return false;
  const auto [a_from, a_to] = lifetime_of(a);
  const auto [b_from, b_to] = lifetime_of(b);
  const Pod& other = b.pods.front();
  const bool share_a_rank = std::ranges::any_of(a.pods, [&](const Pod& pod) {
    return pod.ranks.index != kUnknown && pod.ranks.index == other.ranks.index;
  });
  const bool meet = !other.ranks.rendezvous.empty() && std::ranges::any_of(a.pods, [&](const Pod& pod) {
    return pod.ranks.rendezvous == other.ranks.rendezvous;
  });
  const bool are_bare = other.job.empty() && a.pods.front().job.empty();
  const bool are_ranks = other.ranks.index != kUnknown && a.pods.front().ranks.index != kUnknown &&
                         (a_from == 0 || b_from == 0 || std::abs(a_from - b_from) < 10 * kMinute);
  return (a_from == 0 || b_from == 0 || (a_from <= b_to && b_from <= a_to)) && !share_a_rank &&
         (meet || (are_bare && (both_have_logs || are_ranks)));
}

/// In the order of their weight.
struct Claim {
  bool has_logs = false;
  bool fits_logs = false;
  bool is_job = false;
  bool shows_failure = false;  // by a status, since events may be those of any job of the last hour
  bool trains = false;
  bool was_warned = false;
  std::int64_t newest = 0;

  [[nodiscard]] auto weight() const {
    return std::tie(has_logs, fits_logs, is_job, shows_failure, trains, was_warned, newest);
  }
};

Claim claim_of(const Workload& workload) {
  static const LazyRE2 of_cron_job = {R"(-\d{8}$)"};
  const Objects& objects = workload.objects;
  Claim claim{workload.has_logs, workload.fits_logs, !objects.jobs.empty()};
  for (const Pod& pod : objects.pods) {
    // A server may have GPUs too.
    claim.trains = claim.trains || (pod.trains && (pod.runs_to_completion || pod.job.empty()));
    claim.is_job = claim.is_job || pod.runs_to_completion || claim.trains;
    claim.shows_failure = claim.shows_failure || (!pod.gone && pod.failed());
    claim.newest = std::max(claim.newest, pod.began);
  }
  for (const JobObject& job : objects.jobs) {
    for (const Condition& condition : job.conditions)
      claim.shows_failure = claim.shows_failure || (condition.holds && condition.type == "Failed");
  }
  for (const ClusterEvent& event : objects.events) {
    claim.is_job = claim.is_job || is_job_kind(event.kind);
    claim.was_warned = claim.was_warned || event.type == "Warning";
    if (objects.pods.empty()) claim.newest = std::max(claim.newest, event.last);
  }
  claim.is_job = claim.is_job && (claim.trains || !RE2::PartialMatch(workload.name, *of_cron_job));
  return claim;
}

}  // namespace

std::vector<Workload> find_workloads(Objects objects) {
  drop_copies(objects.pods);
  // A job comes before what is named after it.
  std::ranges::stable_sort(objects.jobs, {}, [](const JobObject& job) { return job.name.size(); });
  std::ranges::stable_sort(objects.events, {}, [](const ClusterEvent& event) {
    return std::pair(!is_job_kind(event.kind), event.name.size());
  });
  Sorter sorter;
  for (Pod& pod : objects.pods) sorter.add(std::move(pod));
  for (JobObject& job : objects.jobs) sorter.add(std::move(job));
  for (ClusterEvent& event : objects.events) sorter.add(std::move(event));
  return sorter.take();
}

std::optional<Workload> take_chosen(std::vector<Workload>& workloads, bool with_logs) {
  std::vector<Claim> claims;
  std::ranges::transform(workloads, std::back_inserter(claims), claim_of);
  const auto best =
      static_cast<std::size_t>(std::ranges::max_element(claims, {}, &Claim::weight) - claims.begin());
  const auto is_as_likely = [&](const Claim& other) {
    return other.fits_logs && other.is_job == claims[best].is_job &&
           other.shows_failure == claims[best].shows_failure && other.trains == claims[best].trains;
  };
  if (with_logs && !claims[best].has_logs && std::ranges::count_if(claims, is_as_likely) != 1)
    return std::nullopt;
  Workload chosen = std::move(workloads[best]);
  std::vector<Workload> others;
  for (std::size_t at = 0; at < workloads.size(); ++at) {
    if (at == best) continue;
    if (workloads[at].space == chosen.space &&
        run_together(chosen.objects, workloads[at].objects, workloads[at].has_logs && chosen.has_logs)) {
      chosen.objects.add(std::move(workloads[at].objects));
    } else {
      others.push_back(std::move(workloads[at]));
    }
  }
  workloads = std::move(others);
  return chosen;
}

}  // namespace culprit::kubernetes
