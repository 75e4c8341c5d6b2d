// Tells by its name which container a log is of.
#pragma once

#include <unordered_map>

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

class PodNames {
 public:
  /// The pod must outlive this.
  void add(const Pod& pod);

  /// By its name or its host name; null if there is none.
  [[nodiscard]] const Pod* find(std::string_view name) const;

  /// For "POD.log", "POD/CONTAINER.log", "POD-previous.txt", or the kubelet's "NS_POD_UID/CONTAINER/0.log".
  [[nodiscard]] LogOwner owner_of(std::string_view path) const;

 private:
  std::unordered_map<std::string_view, const Pod*> pods_;
};

}  // namespace culprit::kubernetes
