#pragma once

#include <map>
#include <unordered_map>

#include "model/run.h"

namespace culprit {

/// The pods of a run on Kubernetes. To its processes a pod is a host, with pids and a launcher of its own. So
/// they are told apart by pod, and only then put on its node.
class PodTable {
 public:
  struct Ranks {
    int first = kUnknown;
    int count = 0;
    bool inferred = false;
  };

  explicit PodTable(const Run& run);

  [[nodiscard]] bool empty() const { return pods_.empty(); }
  [[nodiscard]] bool has(const std::string& pod) const { return pods_.contains(pod); }

  /// The pod that this writer means by a host name or an address, or by none. Otherwise `host` itself.
  [[nodiscard]] std::string pod_at(const std::string& host, int writer) const;
  /// `host` itself unless it names a pod on a known node.
  [[nodiscard]] std::string node_of(const std::string& host) const;
  /// For a writer in that pod. Several pods may have had its name.
  [[nodiscard]] std::string node_of(const std::string& pod, int writer) const;
  /// The pod that a statement of Kubernetes is about, or null.
  [[nodiscard]] const Container* subject_of(int writer) const;

  /// `seen` has the ranks that printed in each pod. They overrule what the pods' specs suggest.
  void assign_ranks(const std::multimap<std::string, int>& seen);
  [[nodiscard]] Ranks ranks_of(const std::string& pod) const;
  [[nodiscard]] const std::map<std::string, Ranks>& all_ranks() const { return ranks_; }

 private:
  const Run& run_;
  std::map<std::string, const Container*> pods_;               // the last start of each
  std::unordered_map<std::string, const Container*> by_host_;  // name, host name or address
  std::unordered_map<std::string_view, const Container*> by_label_;
  std::map<std::string, Ranks> ranks_;
};

}  // namespace culprit
