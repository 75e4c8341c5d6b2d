// Each log is split by itself. The one with the most runs then sets the count, and the others are fitted to
// it.
#include "analyzer/runs/split.h"

#include <algorithm>
#include <utility>

#include "analyzer/runs/boundary.h"
#include "analyzer/runs/pod_restarts.h"

namespace culprit {
namespace {

using Steps = std::vector<Signals>;  // of one run in one log

struct Log {
  const Source* source = nullptr;
  const std::vector<int>* parts = nullptr;
  std::vector<Steps> runs;
};

// Whether lines say too little by themselves, and belong to what follows them.
bool awaits_more(const Signals& earlier, const Signals& lines, const Signals& following) {
  if (following.whole.repeats_first_line || following.marked(Mark::start))
    return !lines.got_past_start() && std::abs(pause_between(earlier, lines).value_or(0)) > kMinute;
  return !lines.got_past_start() || (earlier.failed() && !lines.ended() && lines.progress() < kSomeProgress &&
                                     is_later(lines.whole.progress.first, earlier.last));
}

// By most of its dated lines.
bool is_newest_first(const std::vector<int>& parts, const std::vector<Signals>& signals) {
  std::uint64_t backward = 0;
  std::uint64_t forward = 0;
  for (const int index : parts) {
    const Part& part = signals[index].whole;
    if (part.first_time != part.last_time)
      (part.newest_first ? backward : forward) += part.last_line - part.first_line;
  }
  return backward > forward;
}

std::vector<Steps> split_log(const std::vector<int>& parts, const std::vector<Signals>& signals,
                             const OtherLogs& others) {
  // There a run's own start and progress stand after its ending, and would look like the next run's.
  if (is_newest_first(parts, signals)) {
    Signals whole;
    for (const int part : parts) whole.add(signals[part]);
    return {{whole}};
  }
  std::vector<Steps> runs;
  Signals next;
  bool opening_recurs = false;
  for (const int part : parts) {
    next.add(signals[part]);
    next.whole.repeats_first_line = next.whole.repeats_first_line || signals[part].whole.repeats_first_line;
    if (!runs.empty() && part != parts.back() && awaits_more(runs.back().back(), next, signals[part + 1]))
      continue;
    next.whole.repeats_first_line = next.whole.repeats_first_line && !opening_recurs;
    const Boundary boundary =
        runs.empty() ? Boundary::run : boundary_between(runs.back().back(), next, others);
    if (boundary == Boundary::none && next.whole.repeats_first_line && !runs.back().back().ended())
      opening_recurs = true;
    if (boundary == Boundary::run) runs.emplace_back();
    if (boundary != Boundary::none) runs.back().emplace_back();
    runs.back().back().add(std::exchange(next, {}));
  }
  return runs;
}

void split_logs(std::vector<Log>& logs, const std::vector<Signals>& signals, bool of_one_launch) {
  constexpr std::size_t kMostEndings = 1000;
  OtherLogs others{.show_one_launch = of_one_launch};
  for (const Log& log : logs) {
    for (const int part : *log.parts) {
      if (signals[part].failed() && signals[part].last && others.endings.size() < kMostEndings)
        others.endings.push_back(signals[part].last);
      if (const Time step = signals[part].whole.progress.last.time;
          !others.last_step || is_later(step, others.last_step))
        others.last_step = step;
    }
  }
  std::size_t most = 0;
  for (Log& log : logs) {
    log.runs = split_log(*log.parts, signals, others);
    most = std::max(most, log.runs.size());
  }
  others.show_more_runs = true;
  for (Log& log : logs) {
    if (log.runs.size() == most) continue;
    if (auto runs = split_log(*log.parts, signals, others); runs.size() <= most) log.runs = std::move(runs);
  }
}

bool step_failed(const Signals& step) { return step.failed() || (step.ends_in_error && !step.succeeded()); }

// Often only rank 0 prints progress, and the other ranks' logs show just that time passes.
bool outlasts_a_start(const Signals& step) {
  return is_later(step.last, step.first, 30 * kMinute) && !same_moment_in_another_zone(step.first, step.last);
}

// The first training step that failed. A side script's failure counts only if no training follows it.
std::size_t deciding_step(const Steps& steps) {
  const auto trains = [](const Signals& step) {
    return step.progress() > 0 || step.workers_failed || !step.ranks.empty() || step.marked(Mark::step_end);
  };
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    if (step_failed(*step) && (trains(*step) || std::none_of(step + 1, steps.end(), trains)))
      return static_cast<std::size_t>(step - steps.begin());
  }
  return steps.size() - 1;
}

/// When a run began and ended, as far as any log that is known to hold it shows.
struct Span {
  Time first;
  Time last;
  bool succeeded = false;

  void cover(const Steps& steps) {
    for (const Signals& step : steps) {
      if (step.first && (!first || is_later(first, step.first))) first = step.first;
      if (step.last && (!last || is_later(step.last, last))) last = step.last;
    }
    succeeded = succeeded || steps.back().succeeded();
  }
};

class Aligner {
 public:
  Aligner(const Facts& facts, const std::vector<Signals>& signals, const std::vector<Log>& logs)
      : facts_(facts), signals_(signals) {
    std::set<int> folders;
    std::size_t count = 1;
    for (const Log& log : logs) {
      if (log.source->attempt != kUnknown) folders.insert(log.source->attempt);
      count = std::max(count, log.source->attempt != kUnknown ? 1 : log.runs.size());
    }
    constexpr int kMostAttempts = 10'000;
    const auto by_folders =
        folders.empty() ? 0 : static_cast<std::size_t>(std::min(*folders.rbegin(), kMostAttempts)) + 1;
    folders_count_runs_ = by_folders >= count;
    runs_.resize(std::max(count, by_folders));
    spans_.resize(runs_.size());

    std::vector<const Log*> fewer;
    for (const Log& log : logs) {
      if (!add_by_count(log)) fewer.push_back(&log);
    }
    for (const Log* log : fewer) {
      if (!add_by_time(*log)) add_in_order(*log);
    }
  }

  /// Adds what Kubernetes said at one moment to the run of that time.
  void add_statement(const Signals& statement) {
    std::size_t run = runs_.size() - 1;
    // A container that ended was in the run before the first one to begin after that.
    while (run > 0 && is_later(spans_[run].first, statement.last, -1)) --run;
    runs_[run].parts.push_back(statement.parts.front());
    runs_[run].got_past_start = runs_[run].got_past_start || statement.got_past_start();
    if (runs_[run].steps.empty())
      runs_[run].steps.push_back(
          {.step = 1, .file = facts_.sources[statement.whole.source].name, .outcome = "no-end-seen"});
  }

  std::vector<RunParts> take() {
    for (RunParts& run : runs_) {
      std::ranges::sort(run.parts, {},
                        [&](int part) { return std::pair(int{facts_.parts[part].source}, part); });
      if (run.steps.empty()) run.steps.push_back({.step = 1, .outcome = "no-end-seen"});
      auto deciding = std::ranges::find_if(run.steps, &AttemptSummary::diagnosed);
      if (deciding == run.steps.end()) run.steps.back().diagnosed = true;
    }
    return std::move(runs_);
  }

 private:
  bool add_by_count(const Log& log) {
    const bool in_folder = log.source->attempt != kUnknown;
    if (in_folder ? !folders_count_runs_ : log.runs.size() != runs_.size()) return false;
    for (std::size_t at = 0; at < log.runs.size(); ++at) {
      const auto run = in_folder ? std::min<std::size_t>(log.source->attempt, runs_.size() - 1) : at;
      add(run, log.runs[at]);
      spans_[run].cover(log.runs[at]);
    }
    return true;
  }

  // A part that reaches into several runs goes with the last of them. One that lies between two goes with the
  // nearer, unless it only tells of an ending.
  [[nodiscard]] std::size_t run_at(const Signals& part) const {
    std::size_t run = runs_.size() - 1;
    for (; run > 0; --run) {
      const Time start = spans_[run].first;
      const Time previous_end = spans_[run - 1].last;
      if (start && !is_later(start, part.last)) break;
      if (!is_later(part.first, previous_end, kClockSkew)) continue;
      if (!start || (!part.is_only_fallout() &&
                     seconds_between(part.last, start) < seconds_between(previous_end, part.first)))
        break;
    }
    return run;
  }

  bool add_by_time(const Log& log) {
    constexpr std::int64_t kHalfHour = 1800;
    Span own;
    for (const Steps& run : log.runs) own.cover(run);
    // Outside of the job's time its clock is in another zone. The kernel's log is for every run.
    const Time end = spans_.back().last ? spans_.back().last : spans_.back().first;
    if (!own.first || !spans_.front().last || !end || log.runs.front().front().whole.has_kernel_lines ||
        is_later(spans_.front().first, own.last, kHalfHour) || is_later(own.first, end, kHalfHour))
      return false;
    std::map<std::size_t, Signals> shares;
    for (const Steps& steps : log.runs) {
      std::size_t run = runs_.size() - 1;
      for (const Signals& step : steps) {
        for (const int part : step.parts) {
          if (signals_[part].last) run = run_at(signals_[part]);
          shares[run].add(signals_[part]);
        }
      }
    }
    for (const auto& [run, share] : shares) add(run, {share});
    return true;
  }

  // For a log with fewer runs than the job and no usable times. Its last run is added to every later run too,
  // unless that shows a failure and the job is known to have finished afterwards.
  void add_in_order(const Log& log) {
    const auto own_last = log.source->attempt != kUnknown
                              ? std::min<std::size_t>(log.source->attempt, runs_.size() - 1)
                              : log.runs.size() - 1;
    const bool got_past =
        log.runs.back().back().failed() && spans_.back().succeeded && !spans_[own_last].succeeded;
    for (std::size_t run = 0; run < (got_past ? own_last + 1 : runs_.size()); ++run)
      add(run, log.runs[std::min(run, log.runs.size() - 1)]);
  }

  void add(std::size_t index, const Steps& steps) {
    RunParts& run = runs_[index];
    const auto deciding = deciding_step(steps);
    run.parts.insert(run.parts.end(), steps[deciding].parts.begin(), steps[deciding].parts.end());
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const Signals& step = steps[at];
      run.got_past_start = run.got_past_start || step.ended() || step.ends_in_error || step.progress() > 0 ||
                           outlasts_a_start(step);
      const AttemptSummary summary{.step = static_cast<int>(at) + 1,
                                   .file = facts_.sources[step.whole.source].name,
                                   .first_line = step.whole.first_line,
                                   .outcome = step_failed(step)  ? "failed"
                                              : step.succeeded() ? "completed"
                                                                 : "no-end-seen",
                                   .diagnosed = at == deciding && (steps.size() > 1)};
      if (at == run.steps.size()) run.steps.push_back(summary);
      // A file that shows how the step ended is the one to cite.
      AttemptSummary& known = run.steps[at];
      const bool diagnosed = known.diagnosed || summary.diagnosed;
      if (known.outcome != "failed" && summary.outcome != "no-end-seen" && summary.outcome != known.outcome)
        known = summary;
      known.diagnosed = diagnosed;
    }
  }

  const Facts& facts_;
  const std::vector<Signals>& signals_;
  bool folders_count_runs_ = false;
  std::vector<RunParts> runs_;
  std::vector<Span> spans_;
};

/// The parts of one start of all pods. Without Kubernetes there is one.
struct Launch {
  std::map<SourceId, std::vector<int>> logs;
  std::vector<int> statements;
};

// The logs of pods were chosen along with their job's objects.
NewestJob find_job(const Facts& facts, const std::vector<Signals>& logs) {
  if (std::ranges::count(facts.sources, SourceKind::kubernetes, &Source::kind) == 0)
    return find_newest_job(facts, logs);
  NewestJob job;
  for (int source = 0; source < std::ssize(facts.sources); ++source) {
    job.sources.emplace_back(source);
    if (facts.sources[source].kind == SourceKind::log && !logs[source].whole.has_kernel_lines)
      job.logs.emplace_back(source);
  }
  return job;
}

}  // namespace

Split split_into_runs(const Facts& facts, const Catalog& catalog) {
  std::vector<Signals> signals = read_signals(facts, catalog);
  // One part is one run, whoever printed in it.
  if (signals.size() > 1) add_processes(facts, signals);
  const std::vector<Signals> whole_logs = join_by_source(facts, signals);

  Split split{.job = find_job(facts, whole_logs)};
  const PodRestarts restarts(facts, signals);
  std::vector<Launch> launches(restarts.launches());
  for (const SourceId source : split.job.sources) {
    for (const int part : whole_logs[source].parts) {
      Launch& launch = launches[restarts.launch_of(facts.parts[part])];
      (facts.sources[source].kind == SourceKind::kubernetes ? launch.statements : launch.logs[source])
          .push_back(part);
    }
  }
  for (const Launch& launch : launches) {
    std::vector<Log> logs;
    logs.reserve(launch.logs.size());
    for (const auto& [source, parts] : launch.logs) logs.push_back({&facts.sources[source], &parts});
    split_logs(logs, signals, !facts.containers.empty());
    Aligner aligner(facts, signals, logs);
    for (const int statement : launch.statements) aligner.add_statement(signals[statement]);
    std::ranges::move(aligner.take(), std::back_inserter(split.runs));
  }
  return split;
}

}  // namespace culprit
