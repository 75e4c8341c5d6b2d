#pragma once

#include "live/collectors.h"

namespace culprit {

/// What one node tells the others.
enum class Notice : std::uint8_t { snapshot_wanted, killed };

/// This wrapper's own folder within the one that all nodes share. No failure to write is an error.
class RunFolder {
 public:
  /// With an empty path it is named after the Slurm job, or the time.
  explicit RunFolder(std::string shared);

  /// Sets the variables for the evidence, unless the user has.
  void switch_on_evidence() const;

  /// Empty if the output already goes into the shared folder.
  [[nodiscard]] std::string output_path() const;
  void record_end(int exit_status) const;

  /// Takes the place of the last one. Gives false if it could not be written.
  [[nodiscard]] bool save_snapshot(const Files& files) const;
  void set_snapshot_aside() const;

  void post(Notice notice) const;
  /// When any node last did; 0 if none has.
  [[nodiscard]] std::int64_t last_posted(Notice notice) const;
  [[nodiscard]] std::size_t count_nodes() const;
  [[nodiscard]] std::size_t count_snapshots_since(std::int64_t time) const;
  /// Of any node, in seconds since 1970.
  [[nodiscard]] std::int64_t last_output() const;

  [[nodiscard]] const std::string& shared() const { return shared_; }
  [[nodiscard]] const std::string& own() const { return own_; }
  /// Why it is a temporary folder and not the one that was asked for; empty if it is that one.
  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  bool claim();
  void set_earlier_launch_aside() const;
  void write_record(const std::string& exit_status) const;

  std::string shared_;
  std::string own_;
  std::string problem_;
  std::string pipe_prefix_;
  std::int64_t started_;
  File lock_;
};

}  // namespace culprit
