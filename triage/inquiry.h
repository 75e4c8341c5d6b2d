// One case in a session: its pieces, its verdict, and the answers about it. It reads no terminal, and
// gives what is to be printed.
#pragma once

#include "triage/case_file.h"
#include "triage/session.h"

namespace culprit {

struct ReportChoices {
  bool redact = true;
  std::vector<std::string> patterns;
  std::string mapping;
};

class Inquiry {
 public:
  Inquiry(const Engine& engine, const SessionOptions& options) : engine_(engine), options_(options) {}

  // Each throws Error for what the user must put right, and then leaves the case as it was.
  std::string resume();
  std::string paste(std::string text);
  std::string add(const std::vector<std::string>& paths);
  std::string keep_held();
  std::string start_new();
  /// Without a name: what is set aside, or else the last piece.
  std::string drop(const std::string& name);

  [[nodiscard]] std::string verdict() const;
  [[nodiscard]] std::string why() const;
  [[nodiscard]] std::string ranks() const;
  [[nodiscard]] std::string rank(std::string_view number) const;
  [[nodiscard]] std::string timeline() const;
  [[nodiscard]] std::string context(const std::vector<std::string>& arguments) const;
  std::string report(const std::string& path, const ReportChoices& options);
  std::string replay(const std::string& backend);

  /// Why the case or a report could not be saved, the last time that happened; empty if it never did.
  [[nodiscard]] const std::string& failed_save() const { return failed_save_; }

 private:
  [[nodiscard]] const Diagnosis& diagnosis() const;
  Recorded examine(const std::vector<InputSpec>& pieces);
  [[nodiscard]] std::string next_step(const Diagnosis& diagnosis) const;
  std::string offer(const std::vector<InputSpec>& pieces);
  std::string forget_missing_files();
  std::string join(const std::vector<InputSpec>& pieces);
  std::string save(const Replay* replay = nullptr);

  const Engine& engine_;
  const SessionOptions& options_;
  CaseFile file_;
  Recorded recorded_;
  Secrets secrets_;  // of all that the session has read
  std::string replay_json_;
  std::string failed_save_;
  int pastes_ = 0;
};

}  // namespace culprit
