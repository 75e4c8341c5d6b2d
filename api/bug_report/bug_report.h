// Everything that goes on a bug report. The facts are redacted and then analysed again, so that the
// reports, the verdict and a recipient's own analysis all agree.
#pragma once

#include "api/job.h"
#include "model/overview.h"
#include "parsers/excerpts.h"
#include "report/redaction/redactor.h"

namespace culprit {

struct Quote {
  std::string file;  // by its own name, or by its stand-in
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

struct BugReportOptions {
  bool redact = true;
  std::vector<std::string> own_patterns;
  std::vector<Quote> quotes;  // beside the lines around the evidence
  bool for_bundle = false;
  /// Gives the JSON of an earlier replay of this failure, or nothing.
  std::function<std::string(const Verdict&)> find_replay;
};

struct BugReport {
  Analysis analysis;
  Overview overview;
  std::vector<LineRange> quoted;  // by request
  Redaction redaction;
  std::vector<std::string> left_out;  // files that are not the job's output
  std::string warnings;               // lines that say if leaving out or redacting changed the verdict
  // Only for a bundle:
  std::vector<std::pair<std::string, Transcript>> transcripts;  // by role: culprit, peer or healthy
};

/// Reads the inputs twice, so none may be a pipe.
BugReport compile_bug_report(const Engine& engine, const std::vector<InputSpec>& inputs,
                             const JobOptions& job, const BugReportOptions& options);

/// The bytes of a .tar.gz.
std::string to_bundle(const Engine& engine, const BugReport& report);

/// For standard error: what was left out and replaced, and how to keep the mapping unless that is done.
std::string describe_redaction(const BugReport& report, std::string_view how_to_keep_mapping);

}  // namespace culprit
