// Tells by its name and its times which container a log is of.
#pragma once

#include <optional>
#include <set>
#include <span>

#include "parsers/kubernetes/objects.h"

namespace culprit::kubernetes {

struct LogOwner {
  const Pod* pod = nullptr;
  const PodContainer* container = nullptr;
  bool previous = false;

  /// Null if the container has not started.
  [[nodiscard]] const Start* start() const;
  /// Equal only for the logs of one start.
  [[nodiscard]] std::string label() const;
};

/// The last start of its main container.
LogOwner main_log_of(const Pod& pod);

struct LogOutline {
  std::string path;  // empty for a dump or a kernel's log
  Time first;
  Time last;
  std::set<int> ranks;
  std::set<std::string> hosts;
};

/// By source.
std::vector<LogOutline> outline_logs(const Facts& facts);

/// For "POD.log", "POD/CONTAINER.log", "POD-previous.txt", or the kubelet's "NS_POD_UID/CONTAINER/0.log".
/// Without a pod for any other name, and for the log of an earlier pod of that name.
std::vector<LogOwner> find_owners(const std::vector<LogOutline>& logs, std::span<const Pod* const> pods);

/// The API's times are in UTC, and a log's in the zone of its node or image. Gives the seconds by which the
/// log's are ahead, if it begins or ends with this start in any zone.
std::optional<std::int64_t> zone_of(const LogOutline& log, const Start& start);

/// False if the log ends before the pod began, or goes on long after it ended.
bool fits_in_time(const LogOutline& log, const Pod& pod);

}  // namespace culprit::kubernetes
