// Each command takes its parsed options, prints its result and gives the exit status.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/fleet/job_filter.h"
#include "apps/batch/discovery.h"
#include "live/kubernetes/collect.h"
#include "model/core.h"
#include "replay/options.h"
#include "report/output_file.h"

namespace culprit {

struct DiagnoseOptions {
  std::vector<std::string> paths;
  std::vector<std::string> rule_folders;
  std::vector<std::string> baseline;
  std::vector<std::string> confined_to;
  std::string database;
  int attempt = 0;
  std::optional<int> exit_code;
  unsigned jobs = 0;
  bool json = false;
  bool why = false;
  CoreOptions binaries;
};
int run_diagnose(const DiagnoseOptions& options);

struct CoreCommandOptions {
  std::vector<std::string> paths;
  CoreOptions binaries;
  bool json = false;
  bool everything = false;
};

int run_core(const CoreCommandOptions& options);

struct ReplayCommandOptions {
  DiagnoseOptions job;
  ReplayOptions replay;
  std::string export_folder;
};

int run_replay(const ReplayCommandOptions& options);

struct SnapshotOptions {
  std::vector<int> pids;
  std::vector<std::string> rule_folders;
  std::string output;
  std::string slurm_job;
  std::string hosts;
  std::string via = "ssh {}";
  std::string send;  // on a host that another one asks: "all" or "no-logs"
  std::int64_t watch_ms = 30'000;
  bool json = false;
  bool why = false;
};

int run_snapshot(const SnapshotOptions& options);

struct KubernetesOptions {
  kubernetes::Target target;
  DiagnoseOptions job;
  std::string output;
};

int run_kubernetes(const KubernetesOptions& options);

struct RunOptions {
  std::vector<std::string> command;
  std::vector<std::string> rule_folders;
  std::string output;
  std::string on_hang = "report";
  std::int64_t hang_after_ms = 600'000;
};

int run_wrapper(const RunOptions& options);

struct RulesOptions {
  std::vector<std::string> rule_folders;
  std::vector<std::string> ids;
};

int run_rules_list(const RulesOptions& options);
int run_rules_show(const RulesOptions& options);
int run_rules_causes();
int run_rules_test(const RulesOptions& options);

int run_triage(const DiagnoseOptions& options);

struct ReportOptions {
  DiagnoseOptions job;
  std::string format;  // empty: by the name of the output
  std::string output;
  std::string replay;
  std::string mapping;
  std::vector<std::string> patterns;
  std::vector<std::string> quotes;
  bool no_redact = false;
};

int run_report(const ReportOptions& options);
int run_bundle(const ReportOptions& options);

struct BatchCommandOptions {
  Discovery where;
  std::vector<std::string> rule_folders;
  std::vector<std::string> sbatch_arguments;
  std::string shard;
  int slurm = 0;
  unsigned jobs = 0;
  bool sacct = false;
  bool unlogged = false;
  bool dry_run = false;
  bool facts = false;
};

int run_batch_command(const BatchCommandOptions& options);

/// For the commands that work on a database alone.
struct DatabaseOptions {
  std::string database;
  std::vector<std::string> sources;  // of a merge
  std::vector<std::string> rule_folders;
  std::string subject;  // a job, or SQL
  JobFilter filter;
  std::string format;
  std::string output;
  bool json = false;
  bool csv = false;
  bool html = false;
  bool redact = false;
};

int run_merge(const DatabaseOptions& options);
int run_reanalyze(const DatabaseOptions& options);
int run_jobs(const DatabaseOptions& options);
int run_show(const DatabaseOptions& options);
int run_query_command(const DatabaseOptions& options);
int run_summary(const DatabaseOptions& options);

/// The program's, the schemas' and the catalogue's.
std::string versions();

}  // namespace culprit
