// Reads what `kubectl get pods,events -o json` or `-o yaml` prints.
#pragma once

#include "parsers/kubernetes/objects.h"

namespace culprit::kubernetes {

bool looks_like_objects(std::string_view head);

/// Objects without a status, such as the manifest that started the job, are left out. Throws Error.
Objects read_objects(const std::string& file, std::string_view text);

/// The kind of the item under which `culprit k8s` saves what it could not get.
inline constexpr const char* kGapKind = "CulpritGap";

}  // namespace culprit::kubernetes
