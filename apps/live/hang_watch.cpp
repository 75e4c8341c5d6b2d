// Silence alone is no hang, as most nodes of a healthy job print nothing. So the ranks are sampled all along,
// and a hang is a silence during the whole of which they stood still.
#include "apps/live/hang_watch.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "live/other_hosts.h"
#include "live/run/output_copy.h"
#include "live/run/wrapper.h"
#include "model/error.h"
#include "report/terminal.h"
#include "report/text.h"

namespace culprit {
namespace {

constexpr Milliseconds kTick(25);
constexpr Milliseconds kLongestInterval(5000);

std::map<int, std::int64_t> still_ms_by_rank(const HostSnapshot& seen) {
  std::map<int, std::int64_t> still;
  for (const WatchedProcess& process : seen.processes) {
    if (!process.owner.known()) still[process.who.pid] = process.threads.front().watch.still_ms;
  }
  return still;
}

// A rank whose wait has timed out raises at once, so the last sample shows better where it stood.
void restore_ranks_that_gave_up(const HostSnapshot& earlier, HostSnapshot& seen) {
  const auto now = still_ms_by_rank(seen);
  for (const auto& [pid, still_ms] : still_ms_by_rank(earlier)) {
    if (now.contains(pid) && (now.at(pid) >= still_ms || still_ms == 0)) continue;
    const auto is_its = [rank = pid](const WatchedProcess& process) {
      return process.who.pid == rank || process.owner == rank;
    };
    std::erase_if(seen.processes, is_its);
    const auto rank = seen.processes.size();
    std::ranges::copy_if(earlier.processes, std::back_inserter(seen.processes), is_its);
    // That sample has no native frames, which alone show a wait in DDP or in a work object.
    if (Blocker& blocker = seen.processes[rank].threads.front().watch.blocker; blocker == Blocker::futex)
      blocker = Blocker::collective;
  }
}

class HangWatch {
 public:
  HangWatch(const RunOptions& options, const RunFolder& folder, SharedState& shared)
      : options_(options),
        folder_(folder),
        shared_(shared),
        hang_after_(options.hang_after_ms),
        answered_call_(folder.last_posted(Notice::snapshot_wanted)),
        seen_kill_(folder.last_posted(Notice::killed)) {}

  void run() {
    for (auto last = Clock::now(); !shared_.has_ended; last = Clock::now()) {
      std::this_thread::sleep_for(kTick);
      if (ms_since(last) > 2000) resumed_ = Clock::now();  // The whole job was suspended.
      try {
        step();
      } catch (const std::exception& error) {
        if (!std::exchange(has_complained_, true))
          say(fmt::format("a snapshot failed, and the job goes on: {}", error.what()));
        next_check_ = Clock::now() + hang_after_;
      }
      shared_.is_busy = false;
    }
  }

 private:
  [[nodiscard]] Milliseconds silence() const {
    return Milliseconds(ms_since(std::max(shared_.last_output.load(), resumed_)));
  }

  void step() {
    const auto now = Clock::now();
    if (shared_.blocked_writes > 0) resumed_ = now;
    // Each rank reports the timeout, and the first report is the one that counts.
    if (const auto timeout = shared_.last_timeout.load();
        std::exchange(seen_timeout_, timeout) != timeout && now >= answers_timeouts_from_) {
      answers_timeouts_from_ = now + Milliseconds(60'000);
      call_other_nodes();
      return answer_timeout();
    }
    if (now >= next_poll_) {
      next_poll_ = now + Milliseconds(silence().count() > 1000 ? 250 : 2000);
      // After Ctrl-Z only this process runs on.
      if (read_stat(getppid()).value_or(TaskStat{}).is_stopped()) resumed_ = now;
      if (const auto call = folder_.last_posted(Notice::snapshot_wanted);
          std::exchange(answered_call_, call) != call)
        return answer_timeout();
      if (const auto kill = folder_.last_posted(Notice::killed); std::exchange(seen_kill_, kill) != kill)
        follow_kill();
    }
    if (now >= sampled_ +
                   std::clamp(std::min(silence(), hang_after_) / 4, Milliseconds(100), kLongestInterval) &&
        (silence() > std::min(hang_after_ / 10, Milliseconds(1000)) || now >= sampled_ + kLongestInterval))
      sample();
    if (!saved_ranks_.empty() && shared_.last_output.load() > sampled_ && ms_since(sampled_) > 100) sample();
    if (now >= next_check_ && silence() >= hang_after_) check_for_hang();
  }

  // Reading all processes anew costs much more than a sample, so it gets at most 0.2% of a CPU.
  void find_ranks(bool at_once) {
    const auto start = Clock::now();
    if (!at_once && start < next_search_) return;
    auto jobs = find_jobs({.pids = {getpid()}});
    if (!jobs.empty())
      watch_ ? watch_->update(std::move(jobs.front())) : void(watch_.emplace(std::move(jobs.front())));
    next_search_ = Clock::now() +
                   std::min<Clock::duration>(500 * (Clock::now() - start),
                                             std::max<Clock::duration>(start - started_, Milliseconds(1000)));
  }

  void sample() {
    // A hang may begin before the ranks have been found.
    const bool is_new_silence = silence() > Milliseconds(1000) &&
                                searched_in_silence_ < shared_.last_output.load() &&
                                ms_since(searched_in_silence_) > 30'000;
    if (is_new_silence) searched_in_silence_ = Clock::now();
    find_ranks(is_new_silence);
    sampled_ = Clock::now();
    if (!watch_) return;
    watch_->sample(silence() / 2);
    // The ranks may have raised already, while their message is still on its way.
    earlier_ = std::exchange(last_, watch_->report());
    // A launcher may start new ranks.
    if (still_ms_by_rank(last_).size() < still_ms_by_rank(earlier_).size() || last_.processes.empty())
      next_search_ = std::min(next_search_, sampled_ + Milliseconds(1000));
    set_aside_if_job_went_on();
  }

  // Ranks also move when they give up, so after a timeout or a signal only new ones count.
  void set_aside_if_job_went_on() {
    if (saved_ranks_.empty()) return;
    const bool may_be_ending = std::max(shared_.last_timeout.load(), shared_.last_ending_signal.load()) >
                               saved_at_ - Milliseconds(60'000);
    const auto ranks = still_ms_by_rank(last_);
    const bool went_on =
        ranks.size() >= saved_ranks_.size() && std::ranges::all_of(ranks, [&](const auto& rank) {
          return !saved_ranks_.contains(rank.first) || (!may_be_ending && rank.second < ms_since(saved_at_));
        });
    const bool any_was_still =
        std::ranges::any_of(saved_ranks_, [](const auto& rank) { return rank.second >= 1000; });
    if (!went_on || !any_was_still) stood_at_ = Clock::now();
    if (ms_since(stood_at_) < 500) return;
    answers_timeouts_from_ = {};
    folder_.set_snapshot_aside();
    saved_ranks_.clear();
    if (!std::exchange(reported_, {}).empty()) say("the job has gone on");
  }

  void call_other_nodes() {
    folder_.post(Notice::snapshot_wanted);
    answered_call_ = folder_.last_posted(Notice::snapshot_wanted);
  }

  /// Gives the files if they could not be written.
  Files save(const Files& files, const HostSnapshot& seen) {
    saved_ranks_ = still_ms_by_rank(seen);
    saved_at_ = stood_at_ = Clock::now();
    return folder_.save_snapshot(files) ? Files{} : within_folder("snapshot", files);
  }

  [[nodiscard]] Files collect(const HostSnapshot& seen, bool quick) const {
    return collect_host(watch_->job(), seen,
                        {.is_secret = holds_secret, .logs = false, .is_one_of_many_hosts = true}, quick);
  }

  HostSnapshot capture(Milliseconds patience) {
    HostSnapshot seen = watch_->capture();
    limit_patience(patience, seen);
    return seen;
  }

  static void limit_patience(Milliseconds patience, HostSnapshot& seen) {
    seen.patience_ms = patience.count() * 3 / 4;  // Samples are that far apart.
    for (WatchedProcess& process : seen.processes) {
      for (WatchedThread& thread : process.threads)
        thread.watch.watched_ms = std::min(thread.watch.watched_ms, seen.patience_ms);
    }
  }

  [[nodiscard]] bool wraps_srun() const {
    return base_name(options_.command.front()) == "srun" && std::getenv("SLURM_JOB_ID") != nullptr;
  }

  [[nodiscard]] static Files snapshot_slurm_job() {
    return snapshot_hosts(hosts_of_slurm_job(std::getenv("SLURM_JOB_ID")),
                          Milliseconds(SnapshotOptions().watch_ms), false);
  }

  void answer_timeout() {
    if (wraps_srun()) {
      // One that was taken during the hang is better than one of ranks that are dying.
      if (reported_.empty()) save(snapshot_slurm_job(), {});
      return;
    }
    shared_.is_busy = true;
    if (last_.processes.empty()) find_ranks(true);
    if (!watch_) return;
    watch_->sample(silence() / 2);
    HostSnapshot seen = watch_->capture();
    restore_ranks_that_gave_up(last_, seen);
    if (ms_since(sampled_) < 500) restore_ranks_that_gave_up(earlier_, seen);
    if (seen.processes.empty()) return;
    std::int64_t longest = 0;
    for (const auto& [pid, still_ms] : still_ms_by_rank(seen)) longest = std::max(longest, still_ms);
    // A timeout has shown that the wait was too long.
    limit_patience(
        std::clamp(Milliseconds(longest / 2), Milliseconds(1000), hang_after_ + Milliseconds(1000)), seen);
    save(collect(seen, true), seen);
    if (!shared_.has_ended) save(collect(seen, false), seen);
  }

  // srun's tasks are no descendants, so they cannot be sampled all along. Two snapshots stand in for that.
  void check_slurm_job() {
    const Files files = snapshot_slurm_job();
    const Analysis analysis = analyze_files(engine(), files);
    const bool is_stuck = analysis.live.state == LiveFinding::State::stuck;
    const bool was_stuck = std::exchange(first_sighting_, is_stuck ? analysis.verdict.fingerprint : "") ==
                               analysis.verdict.fingerprint &&
                           shared_.last_output.load() < saved_at_;
    next_check_ = Clock::now() + (is_stuck ? hang_after_ / 4 : hang_after_);
    if (!is_stuck) return folder_.set_snapshot_aside();
    const Files unsaved = save(files, {});
    if (was_stuck || analysis.live.stuck_ms >= hang_after_.count())
      report(analyze_run_folder(engine(), folder_, unsaved));
  }

  void check_for_hang() {
    if (wraps_srun()) return check_slurm_job();
    const auto quiet_for = std::chrono::seconds(std::time(nullptr) - folder_.last_output() + 1);
    next_check_ = Clock::now() + std::max<Milliseconds>(hang_after_ - quiet_for, Milliseconds(1000));
    if (quiet_for < hang_after_) return;
    find_ranks(true);
    if (!watch_) return;
    watch_->sample(silence() / 2);
    const HostSnapshot seen = capture(hang_after_);
    if (seen.processes.empty()) return;
    const Files quick = collect(seen, true);
    const Analysis local = analyze_files(engine(), within_folder("snapshot", quick));
    const bool is_unread = local.waits.departure == "unread";
    const bool is_stuck = local.live.state == LiveFinding::State::stuck;
    if (!is_unread && (!is_stuck || local.live.stuck_ms < hang_after_.count())) {
      // Without a shared folder, this may be all that is kept of a rank in an endless loop.
      if (reported_.empty() && local.live.state == LiveFinding::State::moving)
        std::ignore = folder_.save_snapshot(quick);
      next_check_ = Clock::now() + std::max(hang_after_ - Milliseconds(local.live.stuck_ms),
                                            is_stuck ? Milliseconds(1000) : hang_after_ / 4);
      return;
    }
    next_check_ = Clock::now() + hang_after_;
    if (local.verdict.fingerprint == reported_locally_ && !reported_.empty()) return;
    reported_locally_ = local.verdict.fingerprint;
    shared_.is_busy = true;
    call_other_nodes();
    const Files unsaved = save(collect(seen, false), seen);
    const auto nodes = folder_.count_nodes();
    for (const auto start = Clock::now();
         nodes > 1 && folder_.count_snapshots_since(answered_call_ - 15) < nodes && ms_since(start) < 15'000;)
      std::this_thread::sleep_for(Milliseconds(250));
    report(analyze_run_folder(engine(), folder_, unsaved));
  }

  void report(const Analysis& analysis) {
    if (analysis.live.state != LiveFinding::State::stuck || shared_.has_ended || silence() < hang_after_)
      return;
    const bool is_unread = analysis.waits.departure == "unread";
    const bool kills = options_.on_hang == "kill" && !is_unread;
    if (std::exchange(reported_, analysis.verdict.fingerprint) == analysis.verdict.fingerprint && !kills)
      return;
    say(fmt::format("no output for {}{}", describe_duration(silence().count() / 1000),
                    kills       ? ", and the job hangs; ending it"
                    : is_unread ? ""
                                : ", and the job hangs; it is left running"));
    shared_.is_busy = true;
    if (!kills) return say_verdict(analysis.verdict, folder_);  // After a kill, the verdict comes last.
    folder_.post(Notice::killed);
    seen_kill_ = folder_.last_posted(Notice::killed);
    end_descendants(shared_);
  }

  // A rank in an endless loop looks healthy to its own node, and never notices that its peers are gone.
  void follow_kill() {
    if (options_.on_hang != "kill" || shared_.has_ended || silence() < hang_after_ / 2) return;
    say("another node has found that the job hangs; ending it");
    shared_.is_busy = true;
    end_descendants(shared_);
  }

  const Engine& engine() {
    if (!engine_) engine_.emplace(options_.rule_folders);
    return *engine_;
  }

  const RunOptions& options_;
  const RunFolder& folder_;
  SharedState& shared_;
  Milliseconds hang_after_;
  std::optional<Engine> engine_;
  std::optional<JobWatch> watch_;
  HostSnapshot last_;
  HostSnapshot earlier_;
  std::map<int, std::int64_t> saved_ranks_;
  std::string reported_;  // fingerprints, like the next two
  std::string reported_locally_;
  std::string first_sighting_;
  std::int64_t answered_call_;
  std::int64_t seen_kill_;
  bool has_complained_ = false;
  Clock::time_point started_ = Clock::now();
  Clock::time_point sampled_ = started_;
  Clock::time_point resumed_, next_poll_, next_search_, searched_in_silence_, next_check_, seen_timeout_,
      answers_timeouts_from_, saved_at_, stood_at_;
};

}  // namespace

void watch_for_hangs(const RunOptions& options, const RunFolder& folder, SharedState& shared) {
  HangWatch(options, folder, shared).run();
}

Analysis analyze_run_folder(const Engine& engine, const RunFolder& folder, const Files& unsaved,
                            std::optional<int> exit_status) {
  constexpr std::size_t kMostNodesRead = 32;  // Every node does this.
  std::vector<InputSpec> inputs;
  if (!folder.own().empty())
    inputs.push_back({folder.count_nodes() <= kMostNodesRead ? folder.shared() : folder.own()});
  for (const auto& [name, bytes] : unsaved) inputs.push_back({name, bytes});
  return diagnose(engine, std::move(inputs), {.exit_code = exit_status, .may_be_empty = true});
}

void say(std::string_view lines) {
  std::string marked;
  const auto text = printable_lines(lines);
  for (const auto line : split(trim_right(text), '\n'))
    marked.append(kOwnLinePrefix).append(line).append("\n");
  write_all(STDERR_FILENO, marked);
}

void say_verdict(const Verdict& verdict, const RunFolder& folder) {
  say(to_text(verdict, {}) +
      (folder.own().empty()
           ? ""
           : fmt::format("`culprit {}` reads what all nodes have written.", folder.shared())));
}

}  // namespace culprit
