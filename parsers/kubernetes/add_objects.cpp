#include "parsers/kubernetes/add_objects.h"

#include <fmt/format.h>

#include "model/fact_references.h"
#include "model/notation.h"
#include "parsers/kubernetes/statement_writer.h"
#include "parsers/kubernetes/workload.h"

namespace culprit::kubernetes {
namespace {

std::vector<const Pod*> pods_of(std::span<const Workload> workloads) {
  std::vector<const Pod*> pods;
  for (const Workload& workload : workloads) {
    for (const Pod& pod : workload.objects.pods) pods.push_back(&pod);
  }
  return pods;
}

// All pods compete for a log, since one's name may begin another's.
void compare_with_logs(std::vector<Workload>& workloads, const Facts& facts) {
  const auto logs = outline_logs(facts);
  std::set<const Pod*> owners;
  for (const LogOwner& owner : find_owners(logs, pods_of(workloads))) owners.insert(owner.pod);
  std::set<std::string> hosts;
  LogOutline all;
  for (const LogOutline& log : logs) {
    hosts.insert(log.hosts.begin(), log.hosts.end());
    if (!all.first || is_later(all.first, log.first)) all.first = log.first;
    if (!all.last || is_later(log.last, all.last)) all.last = log.last;
  }
  for (Workload& workload : workloads) {
    const auto& pods = workload.objects.pods;
    workload.has_logs = std::ranges::any_of(pods, [&](const Pod& pod) {
      return owners.contains(&pod) || hosts.contains(pod.name) || hosts.contains(pod.hostname);
    });
    workload.fits_logs = workload.has_logs || pods.empty() ||
                         std::ranges::any_of(pods, [&](const Pod& pod) { return fits_in_time(all, pod); });
  }
}

void drop_logs_that_do_not_matter(const Workload& job, const std::vector<Workload>& others, Facts& facts) {
  auto pods = pods_of({&job, 1});
  const std::set<const Pod*> own(pods.begin(), pods.end());
  std::ranges::copy(pods_of(others), std::back_inserter(pods));
  std::vector<bool> wanted;
  for (const LogOwner& owner : find_owners(outline_logs(facts), pods)) {
    const bool of_other_job = owner.pod != nullptr && !own.contains(owner.pod);
    const bool of_helper = owner.container != nullptr && !matters(*owner.pod, *owner.container);
    if (of_other_job || of_helper) {
      facts.gaps.push_back({facts.sources[wanted.size()].name,
                            of_other_job ? "left out: the output of another job"
                                         : "skipped: a sidecar or init container with no part in the failure",
                            Gap::Kind::skipped});
    }
    wanted.push_back(!of_other_job && !of_helper);
  }
  if (std::ranges::count(wanted, false) > 0) keep_sources(facts, wanted);
}

// With terminationMessagePolicy: FallbackToLogsOnError, a status holds the end of the log. A RayJob's always
// does.
std::vector<InputSpec> logs_in_statuses(const Workload& workload, const Facts& facts) {
  const Objects& job = workload.objects;
  std::set<const Start*> has_log;
  for (const LogOwner& owner : find_owners(outline_logs(facts), pods_of({&workload, 1})))
    has_log.insert(owner.start());
  std::vector<InputSpec> logs;
  for (const Pod& pod : job.pods) {
    for (const PodContainer& container : pod.containers) {
      for (const Start& start : container.starts) {
        if (start.reason != "Error" || start.message.empty() || has_log.contains(&start) ||
            !matters(pod, container))
          continue;
        const LogOwner owner{&pod, &container, &start != &container.starts.back()};
        logs.push_back({fmt::format("{}/{}.message", pod.file, owner.label()), start.message});
      }
    }
  }
  for (const JobObject& object : job.jobs) {
    for (const Condition& condition : object.conditions) {
      if (facts.sources.empty() && condition.type == "Failed" && contains(trim(condition.message), "\n"))
        logs.push_back({fmt::format("{}/{}.message", object.file, object.name), condition.message});
    }
  }
  return logs;
}

/// Gives the zone of most logs, as zone_of() does.
std::int64_t tie_logs(const Workload& job, Facts& facts) {
  const auto logs = outline_logs(facts);
  std::map<std::int64_t, int> zones;
  for (std::size_t at = 0; const LogOwner& owner : find_owners(logs, pods_of({&job, 1}))) {
    const LogOutline& log = logs[at];
    Identity& named = facts.sources[at++].from_name;
    if (owner.pod == nullptr) continue;
    named.label = owner.label();
    if (!owner.pod->relays) named.host = owner.pod->name;
    if (const auto zone = owner.start() != nullptr ? zone_of(log, *owner.start()) : std::nullopt)
      ++zones[*zone];
  }
  if (zones.empty() || zones.contains(0)) return 0;
  return std::ranges::max_element(zones, {}, [](const auto& entry) { return entry.second; })->first;
}

const std::string& file_of(const Objects& objects) {
  return !objects.pods.empty()   ? objects.pods.front().file
         : !objects.jobs.empty() ? objects.jobs.front().file
                                 : objects.events.front().file;
}

}  // namespace

void add_objects(Objects objects, const Readers& readers, Facts& facts) {
  std::ranges::move(objects.gaps, std::back_inserter(facts.gaps));
  if (objects.empty()) return;
  const std::string file = file_of(objects);
  auto workloads = find_workloads(std::move(objects));
  if (workloads.empty())
    return facts.gaps.push_back({file, "skipped: it tells of no pod or job", Gap::Kind::skipped});
  compare_with_logs(workloads, facts);
  const bool has_logs =
      std::ranges::any_of(outline_logs(facts), [](const LogOutline& log) { return !log.path.empty(); });
  const auto job = take_chosen(workloads, has_logs);
  if (!job)
    return facts.gaps.push_back(
        {file, "left out: no pod in it is shown to be of these logs; name each log after its pod"});
  if (!workloads.empty()) {
    // Not by name, since a bug report would not know those names to be private.
    facts.gaps.push_back(
        {file, fmt::format("left out: the pods and events of {}; `culprit k8s KIND/NAME` picks one",
                           count_of(workloads.size(), "other workload"))});
  }
  drop_logs_that_do_not_matter(*job, workloads, facts);
  if (const auto logs = logs_in_statuses(*job, facts); !logs.empty()) append_facts(facts, readers.read(logs));
  const auto zone = tie_logs(*job, facts);
  write_statements(list_statements(job->objects, job->name), job->objects, file, zone, readers, facts);
}

}  // namespace culprit::kubernetes
