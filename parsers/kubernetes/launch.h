// Works out a pod's ranks from what its launcher is told. Only .cpp files may include this header.
#pragma once

#include "parsers/kubernetes/document.h"
#include "parsers/kubernetes/objects.h"

namespace culprit::kubernetes {

using Variables = std::map<std::string, std::string>;

/// With the values that come from the pod's own labels and annotations. Those from a Secret are left out.
Variables variables_of(const Json& pod, const Json& container);

/// The launcher in a container's command and the flags that number the ranks, as in
/// {"torchrun", "--nproc-per-node=8"}. Nothing else of the command gets into it.
std::vector<std::string> launcher_words(const Json& container, const Variables& variables);

/// Of any kind: also a slice of a GPU, or one that is claimed through DRA.
bool has_accelerator(const Json& container);

/// Each variable that this reads must be one that is_kept_for_pod().
Ranks ranks_of(const Json& pod, const Json& container, const Variables& variables);

}  // namespace culprit::kubernetes
