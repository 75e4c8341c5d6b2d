// The one way in for every front end: give a job its evidence, and ask for the analysis.
#pragma once

#include "analyzer/analyzer.h"
#include "api/read_facts.h"
#include "model/replay.h"
#include "parsers/excerpts.h"
#include "replay/options.h"

namespace culprit {

/// Copies share what has been read, so one is cheap.
class Job {
 public:
  explicit Job(const Engine& engine, JobOptions options = {})
      : engine_(&engine), options_(std::move(options)) {}
  /// Of facts that have been read or loaded already.
  Job(const Engine& engine, std::shared_ptr<const Facts> facts);

  /// Reads these now, and never again unless they change. Throws Error as read_facts() does.
  void add(std::vector<InputSpec> inputs);
  /// Takes over what another job has read.
  void add(const Job& other);
  /// Forgets the inputs that pass the test. Gives their number.
  std::size_t remove(const std::function<bool(const InputSpec&)>& test);
  /// Reads the files again if any has changed. Of a plain log that has only grown, it reads just the new
  /// lines.
  void read_new();

  /// Evidence that is in no file.
  [[nodiscard]] Observations& observations() { return observed_; }

  /// May be called at any time, any number of times. Throws Error if the chosen attempt is not there.
  [[nodiscard]] Analysis analyze() const;
  /// Tests an analysis of this job on this machine. A reproduced failure is evidence for the next analysis.
  Replay replay(const Analysis& analysis, const ReplayOptions& options);

  /// Reads the inputs again, for lines that the facts do not keep. `run` is of an analysis of this job.
  [[nodiscard]] Excerpts excerpts(const Run& run, const std::vector<LineRange>& ranges,
                                  const std::vector<int>& processes = {}) const;

  [[nodiscard]] std::shared_ptr<const Facts> facts() const;
  [[nodiscard]] std::vector<InputSpec> inputs() const;
  [[nodiscard]] bool empty() const { return pieces_.empty(); }

 private:
  /// Inputs that were read together.
  struct Piece {
    std::vector<InputSpec> inputs;
    std::string stamp;
    std::shared_ptr<const Facts> facts;
    std::shared_ptr<OpenLogs> open_logs;
  };
  [[nodiscard]] std::shared_ptr<const Piece> read(std::vector<InputSpec> inputs,
                                                  std::shared_ptr<OpenLogs> open_logs = {}) const;

  const Engine* engine_;
  JobOptions options_;
  std::vector<std::shared_ptr<const Piece>> pieces_;
  Observations observed_;
};

/// A job of these inputs alone.
Analysis diagnose(const Engine& engine, std::vector<InputSpec> inputs, JobOptions options = {});

}  // namespace culprit
