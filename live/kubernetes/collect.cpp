#include "live/kubernetes/collect.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>

#include "live/command.h"
#include "live/kubernetes/kept_fields.h"
#include "model/error.h"
#include "model/kubernetes.h"
#include "model/parallel.h"
#include "parsers/kubernetes/launch.h"
#include "parsers/kubernetes/read_objects.h"
#include "parsers/kubernetes/workload.h"

namespace culprit::kubernetes {
namespace {

namespace fs = std::filesystem;

struct JobKind {
  std::string_view name;
  std::string_view resource;
  std::string_view label;  // that its pods have, with its name
};

// Of a RayJob, the label is the submitter's. The other pods have the name of its cluster.
constexpr auto kKinds = std::to_array<JobKind>({
    {"job", "jobs.batch", "job-name"},
    {"jobset", "jobsets.jobset.x-k8s.io", "jobset.sigs.k8s.io/jobset-name"},
    {"pytorchjob", "pytorchjobs.kubeflow.org", "training.kubeflow.org/job-name"},
    {"trainjob", "trainjobs.trainer.kubeflow.org", "jobset.sigs.k8s.io/jobset-name"},
    {"rayjob", "rayjobs.ray.io", "job-name"},
    {"pod", "pods", ""},
});

// These become arguments and names of files.
bool is_name(const std::string& name) {
  static const LazyRE2 of_object = {"[a-z0-9][a-z0-9.-]{0,252}"};
  return RE2::FullMatch(name, *of_object);
}

// "Job", "jobs" and "job.batch" all name a kind, as in kubectl.
const JobKind& kind_of(const std::string& job) {
  const auto given = lower(before(before(job, "/"), "."));
  const auto* kind = std::ranges::find_if(kKinds, [&](const JobKind& known) {
    return given == known.name || given == before(known.resource, ".");
  });
  if (kind == kKinds.end() || !is_name(std::string(after(job, "/"))))
    throw Error(job, "not a job's KIND/NAME",
                "job, jobset, pytorchjob, trainjob, rayjob or pod, as in job/gpt; or -l SELECTOR");
  return *kind;
}

struct LogRequest {
  std::string pod;
  std::string container;
  bool previous = false;
  std::string problem;

  [[nodiscard]] std::string path() const {
    return fmt::format("{}/{}{}.log", pod, container, previous ? ".previous" : "");
  }
};

class Collector {
 public:
  Collector(const Target& target, const std::string& folder, SecretTest is_secret)
      : target_(target), folder_(folder), is_secret_(is_secret) {}

  void find_pods() {
    if (target_.job.empty()) return add(get({"pods", "--selector=" + target_.selector}, true));
    const JobKind& kind = kind_of(target_.job);
    name_ = after(target_.job, "/");
    // Its pods and events may outlive it, and a user may be allowed to see only those.
    if (!kind.label.empty()) add(get({"pods", fmt::format("--selector={}={}", kind.label, name_)}, true));
    const auto objects = get({std::string(kind.resource), name_, "--ignore-not-found"}, kind.label.empty());
    add(objects);
    if (kind.name != "rayjob") return;
    const auto cluster = objects.empty() ? "" : text_at(objects.front(), {"status", "rayClusterName"});
    if (is_name(cluster)) add(get({"pods", "--selector=ray.io/cluster=" + cluster}, true));
  }

  // Events have no labels, and no field selector takes a list of names.
  void find_events() {
    std::set<std::string> own{name_};
    for (const Pod& pod : objects_of(items_).pods) own.insert({pod.name, pod.job});
    auto events = get({"events"}, false);
    Objects all = objects_of(items_);
    all.add(objects_of(events));
    std::set<std::pair<std::string, std::string>> subjects;
    for (const Workload& workload : find_workloads(std::move(all))) {
      if (!own.contains(workload.name)) continue;
      for (const ClusterEvent& event : workload.objects.events) subjects.emplace(event.kind, event.name);
    }
    std::erase_if(events, [&](const Json& event) {
      return !subjects.contains(
          {text_at(event, {"involvedObject", "kind"}), text_at(event, {"involvedObject", "name"})});
    });
    add(events);
    if (!items_.empty()) return;
    throw Error(target_.job.empty() ? target_.selector : target_.job,
                "no such job, pod or event in " + (target_.space.empty() ? "kubectl's current namespace"
                                                                         : "the namespace " + target_.space),
                "-n NAMESPACE; `kubectl get pods` shows what is left");
  }

  void fetch_logs(const std::function<bool()>& is_cancelled) {
    // Each is a request to the API server, which passes it on to a kubelet.
    constexpr std::size_t kMostAtOnce = 8;
    auto requests = list_logs();
    for_each_in_parallel(requests.size(), kMostAtOnce, [&](std::size_t at) {
      if (!is_cancelled()) fetch(requests[at]);
    });
    if (is_cancelled()) throw Error("k8s", "interrupted");
    for (const LogRequest& request : requests) {
      if (!request.problem.empty()) note_gap(request.path() + ": " + request.problem);
    }
  }

  void save() const {
    auto items = items_;
    items.insert(items.end(), gaps_.begin(), gaps_.end());
    const auto path = folder_ / kKubernetesFile;
    if (auto file = create(path);
        !write(file, list_of(items).dump(2, ' ', false, Json::error_handler_t::replace) + '\n'))
      throw Error(path, std::string("cannot be written: ") + std::strerror(errno));
  }

 private:
  static Json list_of(const std::vector<Json>& items) {
    return {{"apiVersion", "v1"}, {"items", items}, {"kind", "List"}};
  }
  static Objects objects_of(const std::vector<Json>& items) {
    return read_objects("", list_of(items).dump());
  }

  [[nodiscard]] std::vector<std::string> kubectl(const char* verb,
                                                 const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"kubectl", verb};
    if (!target_.space.empty()) command.push_back("--namespace=" + target_.space);
    if (!target_.context.empty()) command.push_back("--context=" + target_.context);
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
  }

  // kubectl logs each retry before it says what is wrong.
  static std::string problem_of(CommandResult result) {
    const auto said = trim(result.errors);
    result.errors = std::string(said.substr(said.rfind('\n') + 1));
    return result.describe_failure();
  }

  std::vector<Json> get(std::vector<std::string> what, bool is_needed) {
    what.emplace_back("--output=json");
    const CommandResult result = run_command(kubectl("get", what), std::chrono::minutes(3));
    if (result.succeeded()) return read_items(result.output);
    if (is_needed) throw Error("kubectl get " + what.front(), problem_of(result));
    note_gap(fmt::format("kubectl get {}: {}", what.front(), problem_of(result)));
    return {};
  }

  void add(const std::vector<Json>& objects) {
    for (const Json& object : objects) {
      for (const char* list : {"initContainers", "containers"}) {
        for (const Json& container : list_at(object, {"spec", list})) {
          for (const auto& [name, value] : variables_of(object, container))
            secrets_.learn(name, value, is_secret_);
        }
      }
      items_.push_back(with_kept_fields(object));
    }
  }
  void note_gap(const std::string& why) { gaps_.push_back({{"kind", kGapKind}, {"message", why}}); }

  // In CrashLoopBackOff there is one start, and both logs are the same.
  [[nodiscard]] std::vector<LogRequest> list_logs() const {
    std::vector<LogRequest> requests;
    for (const Pod& pod : objects_of(items_).pods) {
      for (const PodContainer& container : pod.containers) {
        for (std::size_t back = 0; back < std::min<std::size_t>(container.starts.size(), 2) &&
                                   is_name(pod.name) && is_name(container.name);
             ++back)
          requests.push_back({pod.name, container.name, back > 0});
      }
    }
    return requests;
  }

  void fetch(LogRequest& request) const {
    std::vector<std::string> arguments{request.pod, "--container=" + request.container, "--timestamps"};
    if (request.previous) arguments.emplace_back("--previous");
    std::optional<std::ofstream> log;
    const auto result =
        stream_command(kubectl("logs", arguments), std::chrono::minutes(10), [&](std::string lines) {
          // A kubelet that has lost the log says so in its place, and kubectl succeeds.
          if (!log && lines.starts_with("unable to retrieve container logs"))
            request.problem = "its node no longer has it";
          if (!request.problem.empty()) return;
          if (!log) log = create(folder_ / request.path());
          if (!write(*log, std::move(lines)))
            request.problem = "cannot be written: " + std::generic_category().message(errno);
        });
    if (request.problem.empty() && !result.succeeded()) request.problem = problem_of(result);
  }

  static std::ofstream create(const fs::path& path) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    return {path};
  }

  [[nodiscard]] bool write(std::ofstream& file, std::string text) const {
    secrets_.remove_from(text);
    return (file << text << std::flush).good();
  }

  const Target& target_;
  fs::path folder_;
  SecretTest is_secret_;
  SecretValues secrets_;
  std::string name_;
  std::vector<Json> items_;
  std::vector<Json> gaps_;
};

}  // namespace

void collect(const Target& target, const std::string& folder, SecretTest is_secret,
             const std::function<bool()>& is_cancelled) {
  Collector collector(target, folder, is_secret);
  collector.find_pods();
  collector.find_events();
  collector.save();  // so that an interrupted collection can be read
  collector.fetch_logs(is_cancelled);
  collector.save();
}

}  // namespace culprit::kubernetes
