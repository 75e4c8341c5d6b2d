// What culprit needs of Kubernetes's objects. Times are seconds since 1970, and 0 if there is none.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "model/facts.h"

namespace culprit::kubernetes {

struct Start {
  std::int64_t started = 0;
  std::int64_t finished = 0;
  bool has_ended = false;
  int exit_code = kUnknown;  // unknown too where the kubelet made one up
  int restarts = 0;          // before this start
  std::string reason;
  std::string message;

  /// With cgroup v1 the reason is OOMKilled also if only a child was, and the program went on to exit with 0.
  [[nodiscard]] bool failed() const { return has_ended && exit_code != 0; }
  /// Not by the signals with which a pod is stopped.
  [[nodiscard]] bool failed_by_itself() const {
    return failed() &&
           (reason == "OOMKilled" || (exit_code != 137 && exit_code != 143 && exit_code != kUnknown));
  }
};

struct PodContainer {
  enum class Kind : std::uint8_t { main, init, sidecar };

  std::string name;
  Kind kind = Kind::main;
  std::string memory_limit;
  std::vector<Start> starts;  // The kubelet keeps the last two. Oldest first.
  std::string waiting_reason;
  std::string waiting_message;
};

struct Condition {
  std::string type;
  bool holds = false;
  std::string reason;
  std::string message;
  std::int64_t since = 0;
};

/// Which ranks a pod runs.
struct Ranks {
  int index = kUnknown;  // of the pod, among the job's
  int count = kUnknown;
  int world_size = kUnknown;
  bool guessed = false;
  std::string rendezvous;  // the host at which they meet

  [[nodiscard]] int first() const;
};

struct Pod {
  std::string file;
  std::string space;
  std::string name;
  std::string uid;
  std::string job;  // the name of the Job, JobSet or the like; empty for a bare pod
  std::string owner;
  std::string owner_uid;
  std::string role;  // with the index, it tells which pod this one replaces
  std::string node;
  std::string hostname;
  std::string address;
  std::int64_t began = 0;
  bool runs_to_completion = false;  // unlike a Deployment's
  bool trains = false;              // It has GPUs, or a rank.
  bool leads = false;               // Ray's submitter or MPI's launcher: its status is that of the job.
  bool relays = false;              // Its log holds the output of other pods.
  bool gone = false;                // Only events tell of it.
  bool was_scheduled = false;       // They show when it began.
  Ranks ranks;
  std::map<std::string, std::string> settings;
  std::string phase;
  std::string reason;
  std::string message;
  std::vector<Condition> conditions;
  std::vector<PodContainer> containers;  // The first main one does the training.

  [[nodiscard]] const Condition* condition(std::string_view type) const;
  /// When its main containers last started.
  [[nodiscard]] std::int64_t last_start() const;
  [[nodiscard]] bool failed() const;
};

/// A Job, JobSet, PyTorchJob or the like.
struct JobObject {
  std::string file;
  std::string space;
  std::string kind;
  std::string name;
  std::string uid;
  std::vector<Condition> conditions;
};

struct ClusterEvent {
  std::string file;
  std::string space;
  std::string type;
  std::string reason;
  std::string message;
  std::string reporter;
  std::string node;  // whose kubelet reported it
  std::int64_t first = 0;
  std::int64_t last = 0;

  // What it is about.
  std::string kind;
  std::string name;
  std::string uid;
  std::string container;
};

struct Objects {
  std::vector<Pod> pods;
  std::vector<JobObject> jobs;
  std::vector<ClusterEvent> events;
  std::vector<Gap> gaps;
  std::string variables;  // "NAME=value" lines, from which secrets can be learned

  [[nodiscard]] bool empty() const { return pods.empty() && jobs.empty() && events.empty(); }
  void add(Objects more);
};

bool is_job_kind(std::string_view kind);

}  // namespace culprit::kubernetes
