#include "live/kubernetes/kept_fields.h"

#include "model/settings.h"
#include "parsers/kubernetes/launch.h"

namespace culprit::kubernetes {
namespace {

// A field that is 1 here is kept whole. For a list, the fields are those of each item.
const Json& kept_fields() {
  static const Json fields = Json::parse(R"({
    "apiVersion": 1, "kind": 1,
    "metadata": {
      "name": 1, "namespace": 1, "uid": 1, "labels": 1, "creationTimestamp": 1, "deletionTimestamp": 1,
      "ownerReferences": {"kind": 1, "name": 1, "uid": 1},
      "annotations": {"batch.kubernetes.io/job-completion-index": 1, "kubectl.kubernetes.io/default-container": 1}
    },
    "spec": {
      "nodeName": 1, "hostname": 1, "restartPolicy": 1,
      "containers": {"name": 1, "resources": 1},
      "initContainers": {"name": 1, "resources": 1, "restartPolicy": 1}
    },
    "status": {
      "phase": 1, "reason": 1, "message": 1, "podIP": 1, "startTime": 1, "endTime": 1,
      "jobStatus": 1, "jobDeploymentStatus": 1, "rayClusterName": 1,
      "conditions": {"type": 1, "status": 1, "reason": 1, "message": 1, "lastTransitionTime": 1},
      "containerStatuses": {"name": 1, "restartCount": 1, "state": 1, "lastState": 1},
      "initContainerStatuses": {"name": 1, "restartCount": 1, "state": 1, "lastState": 1}
    },
    "involvedObject": {"kind": 1, "name": 1, "uid": 1, "fieldPath": 1},
    "type": 1, "reason": 1, "message": 1, "source": 1, "reportingComponent": 1, "count": 1, "series": 1,
    "firstTimestamp": 1, "lastTimestamp": 1, "eventTime": 1
  })");
  return fields;
}

Json pick(const Json& value, const Json& fields) {
  if (!fields.is_object()) return value;
  Json kept = value.is_array() ? Json::array() : Json::object();
  if (value.is_array()) {
    for (const Json& item : value) kept.push_back(pick(item, fields));
  }
  for (const auto& field : fields.items()) {
    if (value.contains(field.key())) kept[field.key()] = pick(value[field.key()], field.value());
  }
  return kept;
}

}  // namespace

Json with_kept_fields(const Json& object) {
  Json kept = pick(object, kept_fields());
  std::size_t at = 0;
  for (const Json& container : list_at(object, {"spec", "containers"})) {
    const Variables variables = variables_of(object, container);
    Json& copy = kept["spec"]["containers"][at++];
    copy["args"] = launcher_words(container, variables);
    for (const auto& [name, value] : variables) {
      if (is_kept_for_pod(name)) copy["env"].push_back({{"name", name}, {"value", value}});
    }
  }
  return kept;
}

}  // namespace culprit::kubernetes
