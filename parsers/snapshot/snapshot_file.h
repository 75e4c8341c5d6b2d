// A host's snapshot as JSON.
#pragma once

#include "model/host_snapshot.h"
#include "parsers/fact_builder.h"
#include "parsers/flight_recorder/tree.h"

namespace culprit {

std::string write_snapshot(const HostSnapshot& snapshot);

/// Throws Error for a newer format.
HostSnapshot read_snapshot(Tree::Ref root);

void add_snapshot(HostSnapshot snapshot, SourceId source, FactBuilder& builder);

}  // namespace culprit
