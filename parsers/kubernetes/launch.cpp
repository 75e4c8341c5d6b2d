#include "parsers/kubernetes/launch.h"

#include <re2/re2.h>

namespace culprit::kubernetes {
namespace {

int whole_number(std::string_view text) {
  const int number = eat_int(text);
  return text.empty() ? number : kUnknown;
}

std::string first_of(const Variables& variables, Words names) {
  for (const auto name : names) {
    if (const auto found = variables.find(std::string(name)); found != variables.end()) return found->second;
  }
  return {};
}

// Kubernetes expands "$(RANK)", and a shell "$RANK" or "${RANK}".
std::string expanded(std::string value, const Variables& variables) {
  static const LazyRE2 reference = {R"(\$[({]?(\w+)(?::-\w*)?[)}]?)"};
  std::string name;
  return RE2::FullMatch(value, *reference, &name) ? first_of(variables, {name}) : std::move(value);
}

// "metadata.annotations['batch.kubernetes.io/job-completion-index']"
std::string referred_to(const Json& pod, std::string_view path) {
  return text_at(pod, {"metadata", before(after(path, "metadata."), "['"), before(after(path, "['"), "']")});
}

int gpus_of(const Json& container) {
  for (const auto* resource : {"nvidia.com/gpu", "amd.com/gpu"}) {
    if (const int gpus = whole_number(text_at(container, {"resources", "limits", resource})); gpus > 0)
      return gpus;
  }
  return 0;
}

// Its number among the pods of its kind. A Kubeflow worker's comes after the master's, if there is one.
int index_by_labels(const Json& pod, const Variables& variables) {
  if (text_at(pod, {"metadata", "labels", "jobset.sigs.k8s.io/replicatedjob-name"})
          .ends_with("-initializer") ||
      text_at(pod, {"metadata", "labels", "training.kubeflow.org/operator-name"}) == "mpi-operator")
    return kUnknown;
  for (const auto* label : {"batch.kubernetes.io/job-completion-index", "training.kubeflow.org/replica-index",
                            "leaderworkerset.sigs.k8s.io/worker-index", "apps.kubernetes.io/pod-index"}) {
    for (const auto* place : {"labels", "annotations"}) {
      if (const int index = whole_number(text_at(pod, {"metadata", place, label})); index != kUnknown)
        return index;
    }
  }
  return whole_number(first_of(variables, {"JOB_COMPLETION_INDEX"}));
}

}  // namespace

Variables variables_of(const Json& pod, const Json& container) {
  Variables variables;
  // Kubeflow appends its own after the user's, and the last one counts.
  for (const Json& entry : list_at(container, {"env"})) {
    auto value = entry.contains("valueFrom")
                     ? referred_to(pod, text_at(entry, {"valueFrom", "fieldRef", "fieldPath"}))
                     : text_at(entry, {"value"});
    if (value.starts_with("$(")) value = expanded(value, variables);
    if (!value.empty()) variables[text_at(entry, {"name"})] = std::move(value);
  }
  return variables;
}

std::vector<std::string> launcher_words(const Json& container, const Variables& variables) {
  static const LazyRE2 torchrun = {R"(\b(?:torchrun|torch\.distributed\.(?:run|launch))\b)"};
  static const LazyRE2 flag = {
      R"re(--(nproc(?:[-_]per[-_]node)?|nnodes|node[-_]rank|rdzv[-_]backend|standalone)\b(?:[= ]+["']?([$(){}\w:][$(){}\w:-]*))?)re"};
  static const LazyRE2 harmless = {R"(\d+(?::\d+)?|auto|gpu|cpu|static|c10d|etcd(?:-v2)?)"};
  std::string command;
  for (const auto* part : {"command", "args"}) {
    for (const Json& word : list_at(container, {part})) command += text_at(word, {}) + " ";
  }
  std::vector<std::string> words;
  if (RE2::PartialMatch(command, *torchrun)) words.emplace_back("torchrun");
  re2::StringPiece rest(command);
  for (std::string name, value; RE2::FindAndConsume(&rest, *flag, &name, &value);) {
    std::ranges::replace(name, '_', '-');
    value = expanded(value, variables);
    words.push_back("--" + name + "=" + (RE2::FullMatch(value, *harmless) ? value : "unknown"));
  }
  return words;
}

bool has_accelerator(const Json& container) {
  for (const auto& limit : field(container, {"resources", "limits"}).items()) {
    if (contains_any(limit.key(), {"gpu", "nvidia.com/", "/tpu", "neuron", "gaudi", "Ascend"}) &&
        text_at(limit.value(), {}) != "0")
      return true;
  }
  return !list_at(container, {"resources", "claims"}).empty();
}

Ranks ranks_of(const Json& pod, const Json& container, const Variables& variables) {
  // torchrun takes PET_NODE_RANK as the default of --node-rank, and so on.
  Variables given = variables;
  for (const std::string& word : launcher_words(container, variables))
    given[std::string(before(word, "="))] = after(word, "=");
  const auto per_node = first_of(given, {"--nproc-per-node", "--nproc", "PET_NPROC_PER_NODE"});
  const bool launched = given.contains("torchrun");
  const int gpus = gpus_of(container);

  // An operator's RANK is that of the pod, whatever runs in it.
  Ranks ranks{.index = whole_number(
                  first_of(given, {"--node-rank", "PET_NODE_RANK", "NODE_RANK", "GROUP_RANK", "RANK"})),
              .count = whole_number(per_node)};
  const int nodes = whole_number(first_of(given, {"--nnodes", "PET_NNODES"}));
  const bool alone = given.contains("--standalone") || nodes == 1;
  // Any other rendezvous sorts the nodes by their names, so that worker-10 comes before worker-2.
  const bool keeps_order = is_any(first_of(given, {"--rdzv-backend", "PET_RDZV_BACKEND"}), {"", "static"});
  ranks.guessed = !alone && (ranks.index == kUnknown || !keeps_order);
  if (ranks.index == kUnknown) ranks.index = index_by_labels(pod, variables);
  if (alone) ranks.index = 0;

  // The number may also stand in a script, or in a variable from a ConfigMap.
  if (ranks.count == kUnknown && (gpus > 0 || !has_accelerator(container))) {
    ranks.count = std::max(gpus, 1);
    const bool one_for_each_gpu = gpus == 1 || (gpus > 1 && launched && is_any(per_node, {"auto", "gpu"}));
    const bool is_one_process = gpus == 0 && !launched && given.contains("RANK");
    ranks.guessed = ranks.guessed || !(one_for_each_gpu || is_one_process);
  }
  constexpr int kMostOfOnePod = 1024;
  if (ranks.count < 1 || ranks.count > kMostOfOnePod) ranks.count = kUnknown;

  // WORLD_SIZE counts pods or processes, depending on the operator's release.
  if (!ranks.guessed && ranks.count == 1) ranks.world_size = whole_number(first_of(given, {"WORLD_SIZE"}));
  if (!ranks.guessed && nodes > 0) ranks.world_size = Ranks{nodes, ranks.count}.first();
  const auto meets_at = first_of(given, {"MASTER_ADDR", "PET_MASTER_ADDR", "PET_RDZV_ENDPOINT"});
  if (!starts_with_any(meets_at, {"localhost", "127."})) ranks.rendezvous = before(meets_at, ":");
  return ranks;
}

}  // namespace culprit::kubernetes
