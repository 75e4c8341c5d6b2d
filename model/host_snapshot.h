// What `culprit snapshot` saw of a running job on one host. docs/live.md describes its file.
#pragma once

#include "model/facts.h"

namespace culprit {

inline constexpr int kSnapshotFormat = 1;
inline constexpr std::string_view kSnapshotFile = "culprit-snapshot.json";
inline constexpr std::string_view kRunFile = "culprit-run.json";
/// Begins the name of a folder that `culprit run` has set aside, because the job went on or started again.
inline constexpr std::string_view kOutdatedFolder = "outdated-";

/// Begins each line that `culprit run` adds to a job's output.
inline constexpr std::string_view kOwnLinePrefix = "culprit run | ";

/// The name of the value that holds `patience_ms`.
inline constexpr std::string_view kPatience = "patience_ms";

struct WatchedThread {
  Watch watch;
  std::string state;        // the kernel's letter
  std::string kernel_wait;  // its wchan
  bool holds_gil = false;
  std::int64_t paused_us = 0;
  std::vector<Frame> frames;  // outermost first
};

struct WatchedProcess {
  Identity who;
  Pid owner;  // the rank that it is a child of, or whose lock it holds; unknown for a rank
  int world_size = kUnknown;
  std::map<std::string, std::string> environment;  // only names on the allowlist
  std::vector<WatchedThread> threads;
};

struct HostSnapshot {
  std::string host;
  Time time;
  std::int64_t taken_at = 0;
  std::int64_t patience_ms = 0;            // from `culprit run`: a wait of this length is a hang
  std::string no_answer;                   // why, if the host gave none
  std::optional<std::string> exit_status;  // only in the record of a `culprit run`; empty while it runs
  std::vector<WatchedProcess> processes;   // ranks first
  std::vector<std::string> libraries;
  std::map<std::string, std::string> versions;
  std::vector<Gap> gaps;  // Each names a kind of evidence in place of a file.
};

}  // namespace culprit
