#include "parsers/kubernetes/read_objects.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "model/settings.h"
#include "parsers/exports/records.h"
#include "parsers/kubernetes/launch.h"

namespace culprit::kubernetes {
namespace {

using Kind = PodContainer::Kind;

// The API gives all times in UTC. For a container that never ran, it may give 1970.
std::int64_t time_at(const Json& value, Words path) {
  return parse_record_time(text_at(value, path)).value_or(0) / 1'000'000'000;
}

std::string first_text(const Json& value, Words keys) {
  for (const auto key : keys) {
    if (auto text = text_at(value, {key}); !text.empty()) return text;
  }
  return {};
}

std::vector<Condition> read_conditions(const Json& object) {
  std::vector<Condition> conditions;
  for (const Json& entry : list_at(object, {"status", "conditions"})) {
    conditions.push_back({text_at(entry, {"type"}), text_at(entry, {"status"}) == "True",
                          text_at(entry, {"reason"}), text_at(entry, {"message"}),
                          time_at(entry, {"lastTransitionTime"})});
  }
  return conditions;
}

void read_container_status(const Json& status, PodContainer& container) {
  const int restarts = std::max(leading_int(text_at(status, {"restartCount"})), 0);
  for (const auto* state : {"lastState", "state"}) {
    if (const Json& running = field(status, {state, "running"}); running.is_object())
      container.starts.push_back({.started = time_at(running, {"startedAt"})});
    const Json& ended = field(status, {state, "terminated"});
    if (!ended.is_object()) continue;
    auto reason = text_at(ended, {"reason"});
    const bool code_is_made_up = is_any(reason, {"ContainerStatusUnknown", "RestartingAllContainers"});
    container.starts.push_back(
        {.started = time_at(ended, {"startedAt"}),
         .finished = time_at(ended, {"finishedAt"}),
         .has_ended = true,
         .exit_code = code_is_made_up ? kUnknown : leading_int(text_at(ended, {"exitCode"})),
         .reason = std::move(reason),
         .message = text_at(ended, {"message"})});
  }
  for (std::size_t at = 0; at < container.starts.size(); ++at)
    container.starts[at].restarts =
        std::max(restarts + 1 - static_cast<int>(container.starts.size()), 0) + static_cast<int>(at);
  container.waiting_reason = text_at(status, {"state", "waiting", "reason"});
  container.waiting_message = text_at(status, {"state", "waiting", "message"});
}

// How sure it is that a container does the training. Only one with a weaker claim than another is a sidecar.
auto signs_of_training(const Json& pod, const Json& container) {
  const auto name = text_at(container, {"name"});
  const bool is_chosen =
      name == text_at(pod, {"metadata", "annotations", "kubectl.kubernetes.io/default-container"}) ||
      is_any(name, {"pytorch", "node", "ray-head", "ray-worker"});
  return std::tuple(has_accelerator(container), is_chosen,
                    !contains_any(name, {"proxy", "sidecar", "agent", "exporter", "fluent", "fuse",
                                         "tensorboard", "autoscaler"}));
}

// A paste may have been cut down to the status.
const Json& containers_of(const Json& pod, bool init) {
  const Json& specs = list_at(pod, {"spec", init ? "initContainers" : "containers"});
  return specs.empty() ? list_at(pod, {"status", init ? "initContainerStatuses" : "containerStatuses"})
                       : specs;
}

const Json* find_main_container(const Json& pod) {
  const Json& containers = containers_of(pod, false);
  const auto main = std::ranges::max_element(
      containers, {}, [&](const Json& container) { return signs_of_training(pod, container); });
  return main == containers.end() ? nullptr : &*main;
}

void read_containers(const Json& object, const Json* main, Pod& pod, std::string& all_variables) {
  for (const bool is_init : {true, false}) {
    for (const Json& spec : containers_of(object, is_init)) {
      PodContainer container{.name = text_at(spec, {"name"}),
                             .memory_limit = text_at(spec, {"resources", "limits", "memory"})};
      const bool does_the_work =
          !is_init && (signs_of_training(object, spec) == signs_of_training(object, *main) ||
                       has_accelerator(spec) || container.name == "ray-job-submitter");
      const bool runs_first = is_init && text_at(spec, {"restartPolicy"}) != "Always";
      container.kind = runs_first ? Kind::init : does_the_work ? Kind::main : Kind::sidecar;
      for (const Json& status :
           list_at(object, {"status", is_init ? "initContainerStatuses" : "containerStatuses"})) {
        if (text_at(status, {"name"}) == container.name && container.starts.empty())
          read_container_status(status, container);
      }
      for (const Start& start : container.starts) {
        if (start.started != 0 && start.started < pod.began) pod.began = start.started;
      }
      for (const auto& [name, value] : variables_of(object, spec))
        all_variables += fmt::format("{}={}\n", name, value);
      pod.containers.insert(&spec == main ? pod.containers.begin() : pod.containers.end(),
                            std::move(container));
    }
  }
}

// The outermost object's label first, since a JobSet's pods also carry the names of its Jobs.
void read_job_labels(const Json& metadata, Pod& pod) {
  static const LazyRE2 ray_suffix = {R"((?:-raycluster)?-[a-z0-9]{5}$)"};
  const Json& labels = field(metadata, {"labels"});
  pod.job = first_text(
      labels, {"jobset.sigs.k8s.io/jobset-name", "training.kubeflow.org/job-name", "pytorch-job-name",
               "volcano.sh/job-name", "batch.kubernetes.io/job-name", "job-name"});
  if (pod.job.empty()) {
    pod.job = text_at(labels, {"ray.io/cluster"});
    RE2::Replace(&pod.job, *ray_suffix, "");
  }
  pod.runs_to_completion = !pod.job.empty();
  if (const Json& owners = list_at(metadata, {"ownerReferences"}); !owners.empty()) {
    pod.owner = text_at(owners.front(), {"name"});
    pod.owner_uid = text_at(owners.front(), {"uid"});
  }
  if (pod.job.empty()) pod.job = first_text(labels, {"leaderworkerset.sigs.k8s.io/name"});
  if (pod.job.empty()) pod.job = pod.owner;
  pod.role = fmt::format(
      "{} {}", pod.owner.empty() ? pod.name : pod.owner,
      first_text(labels, {"training.kubeflow.org/replica-type", "volcano.sh/task-spec", "ray.io/group"}));
  pod.leads = first_text(labels, {"training.kubeflow.org/job-role",
                                  "jobset.sigs.k8s.io/replicatedjob-name"}) == "launcher" ||
              (!labels.contains("ray.io/cluster") &&
               std::ranges::count(pod.containers, "ray-job-submitter", &PodContainer::name) > 0);
  pod.relays = pod.leads || text_at(labels, {"ray.io/node-type"}) == "head";
}

Pod read_pod(const Json& object, std::string& all_variables) {
  const Json& metadata = field(object, {"metadata"});
  Pod pod{.space = text_at(metadata, {"namespace"}),
          .name = text_at(metadata, {"name"}),
          .uid = text_at(metadata, {"uid"}),
          .node = text_at(object, {"spec", "nodeName"}),
          .hostname = text_at(object, {"spec", "hostname"}),
          .address = text_at(object, {"status", "podIP"}),
          .began = time_at(metadata, {"creationTimestamp"}),
          .phase = text_at(object, {"status", "phase"}),
          .reason = text_at(object, {"status", "reason"}),
          .message = text_at(object, {"status", "message"}),
          .conditions = read_conditions(object)};
  constexpr std::size_t kLongestHostname = 63;
  if (pod.hostname.empty()) pod.hostname = pod.name.substr(0, kLongestHostname);
  const Json* main = find_main_container(object);
  read_containers(object, main, pod, all_variables);
  read_job_labels(metadata, pod);
  if (main == nullptr) return pod;

  const Variables variables = variables_of(object, *main);
  if (!pod.relays) pod.ranks = ranks_of(object, *main, variables);
  pod.trains = has_accelerator(*main) || (pod.ranks.index != kUnknown && !pod.ranks.guessed);
  for (const auto& [name, value] : variables) {
    if (is_tuning_setting(name)) pod.settings[name] = value;
  }
  return pod;
}

JobObject read_job_object(const Json& object) {
  JobObject job{.space = text_at(object, {"metadata", "namespace"}),
                .kind = text_at(object, {"kind"}),
                .name = text_at(object, {"metadata", "name"}),
                .uid = text_at(object, {"metadata", "uid"}),
                .conditions = read_conditions(object)};
  // Ray's and Volcano's jobs have no such conditions.
  const Json& status = field(object, {"status"});
  const auto state = text_at(status, {"jobStatus"}) + text_at(status, {"state", "phase"});
  const bool failed =
      is_any(state, {"FAILED", "Failed"}) || text_at(status, {"jobDeploymentStatus"}).ends_with("Failed");
  if (failed || is_any(state, {"SUCCEEDED", "Completed"})) {
    job.conditions.push_back({failed ? "Failed" : "Succeeded", true, text_at(status, {"reason"}),
                              text_at(status, {"message"}), time_at(status, {"endTime"})});
  }
  return job;
}

// The second name of each pair is that of events.k8s.io.
ClusterEvent read_event(const Json& object) {
  const Json& about = field(object, {object.contains("regarding") ? "regarding" : "involvedObject"});
  const Json& source = field(object, {object.contains("source") ? "source" : "deprecatedSource"});
  ClusterEvent event{.space = text_at(object, {"metadata", "namespace"}),
                     .type = text_at(object, {"type"}),
                     .reason = text_at(object, {"reason"}),
                     .message = first_text(object, {"message", "note"}),
                     .reporter = first_text(object, {"reportingComponent", "reportingController"}),
                     .node = text_at(source, {"host"}),
                     .kind = text_at(about, {"kind"}),
                     .name = text_at(about, {"name"}),
                     .uid = text_at(about, {"uid"}),
                     .container = std::string(before(after(text_at(about, {"fieldPath"}), "{"), "}"))};
  if (event.reporter.empty()) event.reporter = text_at(source, {"component"});
  event.first = std::max({time_at(object, {"firstTimestamp"}), time_at(object, {"deprecatedFirstTimestamp"}),
                          time_at(object, {"eventTime"})});
  event.last =
      std::max({event.first, time_at(object, {"lastTimestamp"}), time_at(object, {"deprecatedLastTimestamp"}),
                time_at(object, {"series", "lastObservedTime"})});
  if (event.first == 0) event.first = event.last;
  return event;
}

}  // namespace

Objects read_objects(const std::string& file, std::string_view text) {
  Objects objects;
  for (const Json& item : read_items(text)) {
    const auto kind = text_at(item, {"kind"});
    const bool has_status = !field(item, {"status"}).empty();
    if (kind == "Event") objects.events.emplace_back(read_event(item)).file = file;
    if (kind == "Pod" && has_status) objects.pods.emplace_back(read_pod(item, objects.variables)).file = file;
    if (is_job_kind(kind) && has_status) objects.jobs.emplace_back(read_job_object(item)).file = file;
    if (kind == kGapKind) objects.gaps.push_back({file, text_at(item, {"message"})});
  }
  return objects;
}

}  // namespace culprit::kubernetes
