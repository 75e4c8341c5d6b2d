// On Kubernetes, the starts and ends of the containers show when the job was launched again.
#pragma once

#include "analyzer/runs/signals.h"

namespace culprit {

class PodRestarts {
 public:
  /// `signals` has those of each part.
  PodRestarts(const Facts& facts, const std::vector<Signals>& signals);

  [[nodiscard]] std::size_t launches() const { return ends_.size() + 1; }
  /// Counted from 0. What has no time goes with the last.
  [[nodiscard]] std::size_t launch_of(const Part& part) const;

 private:
  [[nodiscard]] std::size_t launch_at(Time time) const;

  const Facts& facts_;
  std::vector<Time> ends_;                               // of each launch but the last
  std::map<std::string_view, const Container*> by_log_;  // by the label of a container's log
};

}  // namespace culprit
