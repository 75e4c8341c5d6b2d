#pragma once

#include "parsers/kubernetes/document.h"

namespace culprit::kubernetes {

/// The object with only the fields that a diagnosis reads. Any other may hold a secret: a command, a probe's
/// headers, the annotation with the last manifest.
Json with_kept_fields(const Json& object);

}  // namespace culprit::kubernetes
