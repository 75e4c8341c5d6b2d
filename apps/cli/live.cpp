#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

#include "apps/cli/one_job.h"
#include "apps/live/hang_watch.h"
#include "live/other_hosts.h"
#include "live/run/wrapper.h"
#include "model/error.h"

namespace culprit {
namespace {

constexpr int kKilledForHanging = 125;

LiveJob choose_job(const SnapshotOptions& options) {
  auto jobs = find_jobs({options.pids, options.slurm_job});
  if (jobs.empty()) {
    throw Error(this_host(),
                options.slurm_job.empty() ? "no training job of this user is running"
                                          : "no rank of this job is running",
                "give the pid of its launcher, or --job with its Slurm id");
  }
  if (jobs.size() == 1 || !options.slurm_job.empty()) return std::move(jobs.front());
  std::string list = fmt::format("{} jobs are running; choose one", jobs.size());
  for (const LiveJob& job : jobs)
    list += fmt::format("\n  culprit snapshot {}   # {}", fmt::join(job.pids, " "), job.label);
  throw Error(this_host(), list);
}

// Readers that ran out of time may still be stuck, and must not meet the destructors.
[[noreturn]] void leave() { _exit(0); }

}  // namespace

int run_snapshot(const SnapshotOptions& options) {
  const Engine engine(options.rule_folders);
  const Milliseconds longest_watch(options.watch_ms);
  if (!options.send.empty()) {
    print(pack_files(take_snapshot(engine, choose_job(options), longest_watch,
                                   {holds_secret, options.send == "all", true})));
    leave();
  }
  if (!options.output.empty()) check_new_folder(options.output);
  const Files files =
      !options.slurm_job.empty() ? snapshot_hosts(hosts_of_slurm_job(options.slurm_job), longest_watch, true)
      : !options.hosts.empty()
          ? snapshot_hosts(hosts_by_name(options.hosts, options.via), longest_watch, true)
          : within_folder(folder_for_host(this_host()),
                          take_snapshot(engine, choose_job(options), longest_watch, {holds_secret}));
  umask(0077);  // Logs and source lines may be private.
  keep_and_print([&] { options.output.empty() ? void() : save_folder(options.output, files); },
                 [&] {
                   TextStyle style = style_for_output();
                   style.all_gaps = true;
                   return verdict_as_asked(analyze_files(engine, files).verdict,
                                           {.json = options.json, .why = options.why}, style);
                 });
  leave();
}

int run_wrapper(const RunOptions& options) {
  if (options.command.empty())
    throw Error("run", "no command", "culprit run -- torchrun --nproc-per-node 8 train.py");
  // No file of ours may take the number of a stream that the caller has closed.
  for (int number = 0; number <= STDERR_FILENO;) {
    number = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (number < 0 || number > STDERR_FILENO) close(std::exchange(number, STDERR_FILENO + 1));
  }
  const RunFolder folder(options.output);
  if (!folder.problem().empty()) say(fmt::format("{}; the job runs all the same", folder.problem()));
  folder.switch_on_evidence();
  const auto copy_path = folder.output_path();
  const Wrapped ended = run_wrapped(options.command, copy_path, holds_secret,
                                    [&](SharedState& shared) { watch_for_hangs(options, folder, shared); });
  const int status = ended.was_killed ? kKilledForHanging : ended.exit_status();
  exit_on_signal_with(status);
  if (ended.output_error != 0)
    say(fmt::format("some output was lost: {}", std::strerror(ended.output_error)));
  run_isolated(Milliseconds(120'000), [&] {
    try {
      folder.record_end(status);
      // Its reader has left, which is no failure to explain.
      if (status == 0 || status == 128 + SIGPIPE) return;
      const bool lacks_output = !ended.unsaved_output.empty() && (!copy_path.empty() || folder.own().empty());
      const Files unsaved = lacks_output ? Files{{"(output)", ended.unsaved_output}} : Files{};
      const Engine engine(options.rule_folders);
      say_verdict(analyze_run_folder(engine, folder, unsaved, status).verdict, folder);
    } catch (const std::exception& error) {
      say(fmt::format("no verdict: {}", error.what()));
    }
  });
  if (ended.was_killed) _exit(kKilledForHanging);
  exit_like(ended.wait_status);
}

}  // namespace culprit
