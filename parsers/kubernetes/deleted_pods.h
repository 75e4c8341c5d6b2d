// Controllers often delete the very pod that failed. For an hour, events still tell what became of it.
#pragma once

#include "parsers/kubernetes/objects.h"

namespace culprit::kubernetes {

/// For the objects of one job. An event that only reports a container's end becomes that pod's status.
void add_deleted_pods(Objects& objects);

/// "-worker-#-*" for "-worker-12-x7k2p": equal for pods that differ in their index and their random ending.
std::string shape_of_name(std::string name);

/// The pod that an event is about, or null.
const Pod* subject_of(const ClusterEvent& event, const std::multimap<std::string_view, const Pod*>& by_name);

}  // namespace culprit::kubernetes
