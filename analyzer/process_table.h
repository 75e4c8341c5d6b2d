#pragma once

#include <map>
#include <unordered_map>

#include "analyzer/pod_table.h"
#include "model/run.h"

namespace culprit {

/// Who is who. Joins all writers into processes, and then completes any partial clue.
class ProcessTable {
 public:
  /// Fills in the run's processes and world size, and the rank of each worker that exited.
  explicit ProcessTable(Run& run);

  /// All that is known of the process which `clue` names, in a line printed by `writer` (or kUnknown).
  [[nodiscard]] Identity complete(Identity clue, int writer) const;

  /// The process that holds this GPU, or null. Bus ids repeat across hosts, so `host` may be empty
  /// only if the job has one.
  [[nodiscard]] const Process* holder_of(std::string_view host, const std::string& gpu) const;

  /// The process of a writer, on the node of the very pod that printed: a rank may have had several.
  [[nodiscard]] Identity printer(int writer) const;
  /// The ranks or else the node of the pod that a statement of Kubernetes is about. Empty for any other
  /// writer.
  [[nodiscard]] std::vector<Identity> pod_reported_by(int writer) const;
  /// The name of the pod that a writer is in or tells of; empty if there is none.
  [[nodiscard]] std::string pod_of(int writer) const;

  [[nodiscard]] const Process* process_with(Rank rank) const;
  /// Whether one of these rests on a label that might have meant something else.
  [[nodiscard]] bool any_inferred(const std::vector<int>& ranks) const;
  [[nodiscard]] const Run& run() const { return run_; }

  /// The host that printed this address as its own, else the address itself.
  [[nodiscard]] std::string host_at(std::string_view address) const;

 private:
  /// A value that holds only while all sightings agree.
  struct Agreed {
    int value = kUnknown;
    bool disputed = false;
    void see(int other) {
      disputed = disputed || (value != kUnknown && value != other);
      value = other;
    }
    [[nodiscard]] int get() const { return disputed ? kUnknown : value; }
  };

  /// Has room only from the run's first writer to its last, since a log may hold thousands of runs.
  template <class T>
  class ByWriter {
   public:
    explicit ByWriter(const std::vector<int>& writers)
        : first_(writers.empty() ? 0 : writers.front()),
          items_(writers.empty() ? 0 : writers.back() - first_ + 1) {}

    T& operator[](int writer) { return items_[writer - first_]; }
    const T& operator[](int writer) const { return items_[writer - first_]; }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }

   private:
    int first_;
    std::vector<T> items_;
  };

  void add_file_names();
  void add_hosts_of_snapshots();
  void learn_world_size();
  void learn_communicator_ranks();
  void learn_tasks();
  void learn_said_ranks();
  void learn_ranks_of_pods();
  void learn_links();
  void learn_pair(const Identity& who, int writer);
  void rank_by_device();
  void make_processes();
  void add_ranks_of_pods();
  [[nodiscard]] std::string own_name_of(std::string_view address) const;
  [[nodiscard]] std::string launcher_of(const Identity& who, int writer) const;
  [[nodiscard]] Rank rank_of(const Identity& who, int writer) const;

  Run& run_;
  const Facts& facts_;
  PodTable pods_;
  ByWriter<Identity> clues_;  // Here the host of a process in a pod is the pod.
  std::vector<bool> inferred_;
  bool tasks_are_ranks_ = false;
  bool one_launcher_ = false;
  std::unordered_map<int, std::string> task_hosts_;
  std::unordered_map<std::uint64_t, Agreed> rank_by_host_and_pid_;
  std::unordered_map<Pid, Agreed> rank_by_pid_;
  std::unordered_map<std::string, Agreed> first_rank_by_launcher_;
  Agreed first_rank_;
  std::unordered_map<Rank, int> process_by_rank_;
  std::map<std::pair<std::string, std::string>, int> process_by_gpu_;
  std::unordered_map<std::string, std::string> host_by_address_;
  std::string only_host_;
};

}  // namespace culprit
