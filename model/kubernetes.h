// The words that the reader of Kubernetes's objects shares with the rest.
#pragma once

#include <string_view>

namespace culprit {

/// What `culprit k8s` saves of the cluster's objects, beside the pods' logs.
inline constexpr std::string_view kKubernetesFile = "culprit-kubernetes.json";

// The `reason` of a container that has not been seen to end.
inline constexpr std::string_view kPending = "Pending";
inline constexpr std::string_view kRunning = "Running";
inline constexpr std::string_view kDeleted = "Deleted";

/// A value that holds the name of a job, a namespace or the like, so that redaction can replace it.
inline constexpr std::string_view kObjectName = "kubernetes.name";

}  // namespace culprit
