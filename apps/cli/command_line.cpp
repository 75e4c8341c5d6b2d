#include "apps/cli/command_line.h"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

#include "model/error.h"
#include "model/settings.h"
#include "model/strings.h"

namespace culprit {
namespace {

void add_rules_option(CLI::App& command, std::vector<std::string>& folders) {
  command.add_option("--rules", folders, "Also load the rules in this folder")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

void add_binary_options(CLI::App& command, CoreOptions& options) {
  const char* group = "Finding the binaries of a core";
  command.add_option("--sysroot", options.sysroot, "The root of the container or machine that it ran in")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR")
      ->group(group);
  command.add_option("--exe", options.executable, "Its program")
      ->check(CLI::ExistingFile.description(""))
      ->type_name("FILE")
      ->group(group);
  command.add_option("--debug-dir", options.debug_folders, "A folder of binaries or debug files")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR")
      ->allow_extra_args(false)
      ->group(group);
  command.add_flag("--debuginfod", options.debuginfod, "Ask the servers in DEBUGINFOD_URLS for debug files")
      ->group(group);
}

void add_core(CLI::App& app, CoreCommandOptions& options, int& status) {
  auto& command = *app.add_subcommand("core", "Show the stacks and facts of core dumps");
  command.add_option("cores", options.paths, "Host or GPU cores, compressed or not, or folders of them")
      ->type_name("CORE")
      ->required();
  command.add_flag("--json", options.json, "Print JSON");
  command.add_flag("--all", options.everything,
                   "Also show the interpreter's own frames, and all binaries with their build ids");
  add_binary_options(command, options.binaries);
  command.callback([&] { status = run_core(options); });
}

void add_attempt_option(CLI::App& command, int& attempt) {
  constexpr int kMost = 1'000'000;
  command.add_option("--attempt", attempt, "Diagnose this attempt, counted from 1")
      ->type_name("N")
      ->check(CLI::Range(1, kMost).description(""));
}

void add_job_options(CLI::App& command, DiagnoseOptions& options) {
  command.add_option("paths", options.paths, "Logs, dumps, folders or archives; - or nothing reads a pipe")
      ->type_name("PATH");
  add_rules_option(command, options.rule_folders);
  command
      .add_option("--baseline", options.baseline, "Compare with a good run, whose messages count as harmless")
      ->type_name("PATH")
      ->allow_extra_args(false);
  add_attempt_option(command, options.attempt);
  command
      .add_option_function<int>(
          "--exit-code", [&](int code) { options.exit_code = code; },
          "The status with which the launcher or program exited")
      ->type_name("N")
      ->check(CLI::Range(-64, 255).description(""));
  command.add_option("--jobs", options.jobs, "Use this many threads (default: one for each CPU, up to 16)")
      ->type_name("N")
      ->check(CLI::Range(1, 256).description(""));
  command
      .add_option("--confine", options.confined_to,
                  "Follow links only to below this folder, and open no binary that only a core names")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR")
      ->allow_extra_args(false);
  add_binary_options(command, options.binaries);
}

void add_verdict_options(CLI::App& command, DiagnoseOptions& options) {
  command.add_flag("--json", options.json, "Print JSON");
  command.add_option("--db", options.database, "Keep the job's facts and verdict in this SQLite database")
      ->type_name("FILE");
  add_job_options(command, options);
}

void add_diagnose(CLI::App& app, DiagnoseOptions& options, int& status) {
  auto& command = *app.add_subcommand("diagnose", "Name the root cause of one job (the default command)");
  add_verdict_options(command, options);
  command.add_flag("--why", options.why, "Also print what was ruled out, and why");
  command.callback([&] { status = run_diagnose(options); });
}

void add_replay(CLI::App& app, ReplayCommandOptions& options, int& status) {
  auto& command = *app.add_subcommand("replay", "Test a job's verdict with an experiment on this machine");
  add_verdict_options(command, options.job);
  command.option_defaults()->group("The experiment");
  ReplayOptions& replay = options.replay;
  command.add_flag("--plan", replay.plan_only, "Print the plan and run nothing");
  command.add_option("--export", options.export_folder, "Write a standalone reproducer to this new folder")
      ->type_name("DIR");
  command.add_option("--backend", replay.backend, "cpu shows the mechanism with Gloo, without a GPU")
      ->check(CLI::IsMember({"cuda", "cpu"}).description(""))
      ->type_name("cuda|cpu");
  command.add_option("--ranks", replay.ranks, "Use this many ranks")
      ->type_name("N")
      ->check(CLI::Range(2, 65536).description(""));
  command.add_option("--elements", replay.elements, "The elements of the tensor that may overflow")
      ->type_name("N")
      ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 40U).description(""));
  command.add_option("--ifname", replay.interface, "The control's NCCL_SOCKET_IFNAME")
      ->type_name("NAME")
      ->check([](const std::string& name) { return is_plain_value(name) ? "" : "not an interface name"; });
  command.add_option("--time-limit", replay.time_limit, "Seconds for each step of an arm (default: 60)")
      ->type_name("N")
      ->check(CLI::Range(1, 86400).description(""));
  command.add_flag("--force", replay.force, "Also use GPUs that are busy");
  command.add_option("--nccl-lib", replay.nccl_library, "Load this NCCL, such as the job's own")
      ->check(CLI::ExistingFile.description(""))
      ->type_name("FILE");
  command
      .add_option("--python", replay.python,
                  "Test this Python's PyTorch, apex or DeepSpeed in place of culprit's own kernels")
      ->type_name("PATH");
  command.add_option("--launcher", replay.launcher, "Start the ranks on several nodes")
      ->check(CLI::IsMember({"srun", "mpirun"}).description(""))
      ->type_name("srun|mpirun");
  command
      .add_option("--launcher-arg", replay.launcher_arguments,
                  "One more argument for the launcher, as in --launcher-arg=--nodes=2")
      ->type_name("ARG")
      ->allow_extra_args(false);
  command.add_option("--wrap", replay.wrapper, "Start each rank through this program, such as a container's")
      ->type_name("PATH");
  command
      .add_option("--work-dir", replay.work_folder,
                  "Keep the arms' output below this folder, which all nodes must see")
      ->type_name("DIR");
  command.callback([&] { status = run_replay(options); });
}

void add_duration(CLI::App& command, const char* name, std::int64_t& ms, const char* help) {
  const std::map<std::string, double> seconds{{"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}};
  command
      .add_option_function<double>(
          name, [&ms](double given) { ms = static_cast<std::int64_t>(given * 1000); }, help)
      ->transform(CLI::AsNumberWithUnit(seconds).description(""))
      ->check(CLI::Range(1.0, 1e7).description(""))
      ->type_name("TIME");
}

void add_snapshot(CLI::App& app, SnapshotOptions& options, int& status) {
  auto& command = *app.add_subcommand("snapshot", "Name the stuck rank of a job that is still running");
  auto* pids =
      command.add_option("pids", options.pids, "A launcher or ranks; the default is your job on this host")
          ->type_name("PID");
  command.add_option("-o,--output", options.output, "Keep the evidence in this new folder")->type_name("DIR");
  command.add_flag("--json", options.json, "Print JSON");
  command.add_flag("--why", options.why, "Also print what was ruled out, and why");
  add_duration(command, "--watch", options.watch_ms,
               "Watch a job that may only be slow for at most this long (default: 30s)");
  add_rules_option(command, options.rule_folders);
  command.add_option("--send", options.send)->group("");
  command.option_defaults()->group("On several hosts");
  auto* job = command.add_option("--job", options.slurm_job, "All nodes of this Slurm job")
                  ->type_name("ID")
                  ->excludes(pids);
  auto* hosts = command.add_option("--hosts", options.hosts, "These hosts, as in node[01-04],node09")
                    ->type_name("LIST")
                    ->excludes(pids, job);
  command.add_option("--via", options.via, "The command that reaches one of them (default: 'ssh {}')")
      ->type_name("COMMAND")
      ->needs(hosts);
  command.callback([&] { status = run_snapshot(options); });
}

void add_kubernetes(CLI::App& app, KubernetesOptions& options, int& status) {
  auto& command = *app.add_subcommand(
      "k8s", "Collect a Kubernetes job's pods, events and logs with kubectl, and diagnose it");
  kubernetes::Target& target = options.target;
  auto* job =
      command.add_option("job", target.job, "The kind is job, jobset, pytorchjob, trainjob, rayjob or pod")
          ->type_name("KIND/NAME");
  command.add_option("-l,--selector", target.selector, "Or else the pods with these labels")
      ->type_name("SELECTOR")
      ->excludes(job);
  command.add_option("-n,--namespace", target.space, "The default is that of kubectl's context")
      ->type_name("NAMESPACE");
  command.add_option("--context", target.context, "Use this context of kubectl")->type_name("CONTEXT");
  command.add_option("-o,--output", options.output, "Keep the evidence in this new folder")->type_name("DIR");
  command.add_flag("--json", options.job.json, "Print JSON");
  command.add_flag("--why", options.job.why, "Also print what was ruled out, and why");
  add_attempt_option(command, options.job.attempt);
  add_rules_option(command, options.job.rule_folders);
  command.callback([&] { status = run_kubernetes(options); });
}

void add_run(CLI::App& app, RunOptions& options, int& status) {
  auto& command =
      *app.add_subcommand("run", "Run the command after -- with evidence on, and diagnose a failure or hang");
  command.add_option("-o,--output", options.output, "The folder for the evidence of all nodes")
      ->type_name("DIR");
  add_duration(command, "--hang-after", options.hang_after_ms,
               "Take a snapshot after this long a silence (default: 10m)");
  command.add_option("--on-hang", options.on_hang, "kill ends a hung job, with status 125 (default: report)")
      ->check(CLI::IsMember({"report", "kill"}).description(""))
      ->type_name("report|kill");
  add_rules_option(command, options.rule_folders);
  command.footer("Example:\n  srun culprit run -o evidence -- torchrun --nproc-per-node 8 train.py");
  command.callback([&] { status = run_wrapper(options); });
}

void add_rules(CLI::App& app, RulesOptions& options, int& status) {
  auto& rules = *app.add_subcommand("rules", "List, show or test the rules")->require_subcommand(1);
  const auto add = [&](const char* name, const char* help, auto run) {
    auto& command = *rules.add_subcommand(name, help);
    add_rules_option(command, options.rule_folders);
    command.callback([&options, &status, run] { status = run(options); });
    return command.add_option("names", options.ids, "Rule ids, cause ids or families of causes")
        ->type_name("NAME");
  };
  add("list", "One line for each rule", run_rules_list);
  add("show", "A rule's patterns, advice, sources and examples", run_rules_show)->required();
  add("test", "Run the rules' examples; the status is 1 if any fails", run_rules_test);
  rules.add_subcommand("causes", "The cause ids, as a Markdown table")->callback([&] {
    status = run_rules_causes();
  });
}

void add_triage(CLI::App& app, DiagnoseOptions& options, int& status) {
  auto& command = *app.add_subcommand("triage", "Paste logs and ask about them (the default on a terminal)");
  command.add_option("paths", options.paths, "Logs, dumps, folders or archives to begin with")
      ->type_name("PATH");
  command.add_option("--db", options.database, "Keep the cases in this database, and resume the last one")
      ->type_name("FILE");
  add_rules_option(command, options.rule_folders);
  command.callback([&] { status = run_triage(options); });
}

void add_report_options(CLI::App& command, ReportOptions& options) {
  add_job_options(command, options.job);
  command.add_option("--replay", options.replay, "Include this result of `culprit replay --json`")
      ->type_name("FILE");
  command.add_option("--db", options.job.database, "Include the last replay of this job in this database")
      ->type_name("FILE");
  command
      .add_option("--quote", options.quotes,
                  "Also quote these lines; FILE may be named as the report cites it")
      ->type_name("FILE:FIRST-LAST")
      ->allow_extra_args(false);
  command.option_defaults()->group("Redaction");
  auto* plain = command.add_flag("--no-redact", options.no_redact, "Leave secrets, names and addresses in");
  command.add_option("--redact", options.patterns, "Also remove what this RE2 pattern matches")
      ->type_name("REGEX")
      ->allow_extra_args(false)
      ->excludes(plain);
  command.add_option("--mapping", options.mapping, "Save which stand-in is which to this file, for yourself")
      ->type_name("FILE")
      ->excludes(plain);
}

void add_reports(CLI::App& app, ReportOptions& options, int& status) {
  auto& report =
      *app.add_subcommand("report", "Write a redacted bug report, as Markdown, one HTML page or JSON");
  report.add_option("--format", options.format, "The default is markdown, or html for an output named .html")
      ->check(CLI::IsMember({"markdown", "html", "json"}).description(""))
      ->type_name("markdown|html|json");
  report.add_option("-o,--output", options.output, "Write to this file")->type_name("FILE");
  add_report_options(report, options);
  report.callback([&] { status = run_report(options); });

  auto& bundle =
      *app.add_subcommand("bundle", "Pack redacted reports, facts and a reproducer for a bug report");
  bundle.add_option("-o,--output", options.output, "The .tar.gz to write")->type_name("FILE")->required();
  add_report_options(bundle, options);
  bundle.callback([&] { status = run_bundle(options); });
}

void add_batch(CLI::App& app, BatchCommandOptions& options, int& status) {
  auto& command = *app.add_subcommand("batch", "Analyse the jobs in folders that are new or changed");
  Discovery& where = options.where;
  command.add_option("folders", where.folders, "Folders of jobs")->type_name("DIR");
  command.add_option("--db", where.database, "The database that keeps them")->type_name("FILE");
  command.add_flag("--dry-run", options.dry_run, "Only list the jobs and their files; needs no --db");
  auto* pattern =
      command
          .add_option("--pattern", where.pattern, "Files whose paths have the same first group are one job")
          ->type_name("REGEX");
  command.add_option("--manifest", where.manifest, "One job on each line, as paths between tabs")
      ->type_name("FILE")
      ->excludes(pattern);
  command
      .add_option("--accounting", where.accounting, "A saved export of `sacct --parsable2` or `sacct --json`")
      ->type_name("FILE")
      ->allow_extra_args(false);
  command.add_flag("--sacct", options.sacct, "Ask sacct about the jobs");
  command.add_flag("--unlogged", options.unlogged, "Also list the jobs of the export that left no log here")
      ->needs("--accounting");
  command.add_flag("--facts", options.facts, "Also keep all facts of each job, for queries");
  add_rules_option(command, options.rule_folders);
  command.add_option("--jobs", options.jobs, "Use this many threads (default: one for each CPU)")
      ->type_name("N")
      ->check(CLI::Range(1, 1024).description(""));
  command.option_defaults()->group("On several machines");
  auto* shard =
      command.add_option("--shard", options.shard, "Do only part K of N, counted from 0")->type_name("K/N");
  auto* slurm = command.add_option("--slurm", options.slurm, "Submit N shards as an array, and their merge")
                    ->type_name("N")
                    ->check(CLI::Range(1, 1000).description(""))
                    ->excludes(shard);
  command
      .add_option("--sbatch-arg", options.sbatch_arguments,
                  "One more argument for sbatch, as in --sbatch-arg=--partition=cpu")
      ->type_name("ARG")
      ->allow_extra_args(false)
      ->needs(slurm);
  command.callback([&] { status = run_batch_command(options); });
}

void add_filter_options(CLI::App& command, JobFilter& filter) {
  command.option_defaults()->group("Filters");
  command.add_option("--cause", filter.cause, "A cause id, or a family such as hardware")->type_name("CAUSE");
  command.add_option("--host", filter.host, "Jobs that ran on this host")->type_name("NAME");
  command.add_option("--user", filter.user, "Jobs of this user, by Slurm's accounting")->type_name("NAME");
  command.add_option("--since", filter.since, "Ended at or after this date, time or age (12h, 7d, 2w)")
      ->type_name("TIME");
  command.add_option("--until", filter.until, "Ended at or before it")->type_name("TIME");
}

void add_database_commands(CLI::App& app, DatabaseOptions& options, int& status) {
  const auto add = [&](const char* name, const char* help, auto run) -> CLI::App& {
    auto& command = *app.add_subcommand(name, help);
    command.add_option("--db", options.database, "The database")->type_name("FILE")->required();
    command.callback([&options, &status, run] { status = run(options); });
    return command;
  };
  const auto add_json = [&](CLI::App& command) {
    return command.add_flag("--json", options.json, "Print JSON");
  };
  const auto add_table_formats = [&](CLI::App& command) {
    auto* json = add_json(command);
    command.add_flag("--csv", options.csv, "Print CSV")->excludes(json);
  };
  auto& summary = add("summary", "Show what kills the jobs of a database, and on which hosts", run_summary);
  auto* json = add_json(summary);
  auto* html = summary.add_flag("--html", options.html, "Print one HTML page with plots")->excludes(json);
  summary.add_option("--format", options.format, "The same choice, by name")
      ->check(CLI::IsMember({"text", "json", "html"}).description(""))
      ->type_name("text|json|html")
      ->excludes(json, html);
  summary.add_option("-o,--output", options.output, "Write to this file")->type_name("FILE");
  add_filter_options(summary, options.filter);

  auto& jobs = add("jobs", "List the jobs of a database", run_jobs);
  add_table_formats(jobs);
  add_filter_options(jobs, options.filter);

  auto& show = add("show", "Show the stored verdict of one job", run_show);
  show.add_option("job", options.subject, "Its id in the database, its Slurm id or its path")
      ->type_name("JOB")
      ->required();
  show.get_option("--db")->required(false)->description(
      "The database; without it, JOB is a file that --json wrote, or -");
  add_json(show);

  auto& query = add("query", "Run SQL that only reads on a database", run_query_command);
  query.add_option("sql", options.subject, "One SELECT")->type_name("SQL")->required();
  add_table_formats(query);
  query.add_flag("--redact", options.redact, "Remove secrets from the result, and replace names");

  add_rules_option(
      add("reanalyze", "Bring the verdicts of stored jobs up to date with the rules", run_reanalyze),
      options.rule_folders);
  add("merge", "Add the jobs of other databases to one", run_merge)
      .add_option("databases", options.sources, "Those to read")
      ->type_name("FILE")
      ->required();
}

// Many jobs write to a folder of that name, and the wrapper's command always follows a `--`.
bool names_folder_called_run(const std::vector<std::string>& arguments) {
  return arguments.front() == "run" && access("run", F_OK) == 0 &&
         std::ranges::none_of(arguments, [](const auto& word) {
           return is_any(word, {"--", "-h", "--help"});
         });
}

}  // namespace

void define_commands(CLI::App& app, Invocation& invocation) {
  int& status = invocation.status;
  app.name("culprit")->description(
      "Names the root cause of a failed GPU training job, the guilty rank and the fix.");
  app.set_version_flag("--version", versions,
                       "Print the versions of the program, its schemas and its catalogue");
  app.require_subcommand(1);
  add_diagnose(app, invocation.diagnose, status);
  add_triage(app, invocation.diagnose, status);
  add_snapshot(app, invocation.snapshot, status);
  add_run(app, invocation.run, status);
  add_kubernetes(app, invocation.kubernetes, status);
  add_core(app, invocation.core, status);
  add_replay(app, invocation.replay, status);
  add_reports(app, invocation.report, status);
  add_batch(app, invocation.batch, status);
  add_database_commands(app, invocation.database, status);
  add_rules(app, invocation.rules, status);
  // Set last, or the commands would inherit it.
  app.footer(
      "Examples:\n  culprit slurm-1234.out\n  culprit logs/ dumps/ dmesg.txt --json\n  kubectl logs my-pod | "
      "culprit\n\n"
      "`culprit diagnose --help` lists the options.");
}

int run_command_line(std::vector<std::string> arguments) {
  CLI::App app;
  Invocation invocation;
  define_commands(app, invocation);
  const auto is_named = [&](const CLI::App* command) { return command->get_name() == arguments.front(); };
  if (arguments.empty()) {
    arguments.emplace_back(isatty(STDIN_FILENO) != 0 ? "triage" : "diagnose");
  } else if (names_folder_called_run(arguments) ||
             (!is_any(arguments.front(), {"-h", "--help", "--version"}) &&
              std::as_const(app).get_subcommands(is_named).empty())) {
    arguments.insert(arguments.begin(), "diagnose");
  }
  // CLI11 would take an argument such as "[1,2]" apart.
  if (const auto dashes = std::ranges::find(arguments, "--");
      arguments.front() == "run" && dashes != arguments.end()) {
    invocation.run.command.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }
  // CLI11 would take the next argument for the value, so that `--output=$UNSET job.log` would replace the
  // log.
  for (const std::string& word : arguments) {
    if (word.starts_with("--") && word.find('=') == word.size() - 1) throw Error(word, "its value is empty");
  }
  std::ranges::reverse(arguments);  // as CLI11 wants them
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongCall;
  }
  return invocation.status;
}

}  // namespace culprit
