// A rank that evaluates alone and one in an endless loop both compute while the others wait. Only the
// program's text tells them apart: a `for` loop ends, and a `while` loop that the others are not in may not.
#include "analyzer/live/held_up.h"

#include <fmt/format.h>

#include "analyzer/explain/parts.h"
#include "analyzer/live/all_waiting.h"
#include "model/frames.h"
#include "model/notation.h"

namespace culprit {
namespace {

bool prints_progress(const WatchedJob& job, const WatchedRank& rank) {
  const Place* last = job.timeline.last_progress;
  return rank.lead.watch->printed && last != nullptr &&
         std::ranges::any_of(job.run.logs, [&](const Part& log) {
           return log.source == last->source && last->line + 1 >= log.last_line;
         });
}

bool is_in_own_loop(const WatchedJob& job, const WatchedRank& rank) {
  const auto& loop = rank.stuck.watch->loop;
  return !loop.empty() && (loop != job.held.front()->lead.watch->loop || rank.spins());
}

bool works_towards_an_end(const WatchedJob& job, const WatchedRank& rank) {
  const Frame* own = innermost_own(rank.stuck.frames);
  return rank.is_busy && (rank.end.moved() || rank.lead.watch->printed) && own != nullptr &&
         !own->code.empty() && !is_in_own_loop(job, rank);
}

std::optional<LiveFinding> find_progress(const WatchedJob& job, const WatchedRanks& late) {
  for (const WatchedRank* rank : late) {
    // Another host's ranks may have stopped waiting since they were seen.
    const bool seen_later =
        rank->lead.moved() &&
        rank->lead.watch->taken_at > job.held.front()->lead.watch->taken_at + kClockSkew &&
        shortest_still(job.held) < 2 * kShortSleepMs && rank->end.watch->blocker == Blocker::sleep;
    if (rank->moves_data || prints_progress(job, *rank) || seen_later) {
      return job.not_stuck(
          LiveFinding::State::moving,
          fmt::format("{}, while {} {}{}.", capitalized(describe_waiting(job.held)), name_of({rank}),
                      rank->moves_data ? "reads or writes data" : "makes progress",
                      rank->line().empty() ? "" : " at " + rank->line()));
    }
  }
  return std::nullopt;
}

LiveFinding report_slow(const WatchedJob& job, const WatchedRanks& working, std::int64_t lasted) {
  auto finding =
      job.not_stuck(LiveFinding::State::undecided,
                    fmt::format("{}, while {} goes on with work of its own at {}. This has lasted at least "
                                "{}, and the job may just be slow.",
                                capitalized(describe_waiting(job.held)), name_of({working.front()}),
                                working.front()->line(), in_seconds(lasted)));
  finding.place = cite(working).place;
  finding.watch_more_ms = job.patience_ms - lasted;
  suspect(working, finding.waits);
  return finding;
}

bool waiters_call_alone(const WatchedJob& job, const WatchedRanks& late) {
  const WatchedRank& waiter = *job.held.front();
  return !waiter.lead.watch->branch.empty() && waiter.kind == WatchedRank::Kind::collective &&
         std::ranges::all_of(late, [](const WatchedRank* rank) { return rank->lead.watch->branch.empty(); });
}

LiveFinding blame_late(const WatchedJob& job, const WatchedRanks& late, std::int64_t lasted) {
  const auto all_late = [&](auto test) { return those(late, test).size() == late.size(); };
  const auto groups = group_by(late, [](const WatchedRank& rank) { return rank.blocker + rank.line(); });
  // They may poll for what a waiter does after a call that it should not have made.
  const bool may_be_victims =
      late.size() == job.held.size() && waiters_call_alone(job, late) &&
      all_late([](const WatchedRank& rank) { return rank.blocker == "sleep"; }) &&
      !contains_any(job.held.front()->lead.watch->branch, {"!=", ">", "not ", "else"});
  const bool is_clear =
      !may_be_victims && (late.size() == 1 || (groups.size() == 1 && late.size() <= job.held.size()));
  const bool may_end =
      !all_late([&](const WatchedRank& rank) { return !rank.is_busy || is_in_own_loop(job, rank); });
  const bool is_overdue = lasted >= job.patience_ms;
  auto finding = job.stuck(is_clear ? "never-arrived" : "undetermined", lasted,
                           !is_clear || (may_end && !is_overdue)   ? Confidence::low
                           : !may_end && lasted >= kVeryLongWaitMs ? Confidence::high
                                                                   : Confidence::medium);
  WaitResult& waits = finding.waits;
  is_clear ? blame(late, waits) : point_at(groups.back(), waits);
  if (may_be_victims) suspect(job.held, waits);
  for (auto group = groups.rbegin(); !is_clear && group != groups.rend(); ++group) suspect(*group, waits);
  waits.finding = describe(groups.back(), is_clear ? std::string(kCulprits) : name_of(groups.back()), lasted);
  if (!is_overdue && !all_late([](const WatchedRank& rank) {
        return !rank.is_busy || starts_with_any(rank.stuck.watch->loop, {"while True:", "while 1:"});
      })) {
    waits.finding += " It may only be slow.";
    finding.watch_more_ms = job.patience_ms - lasted;
  }
  return finding;
}

}  // namespace

LiveFinding judge_held_up(const WatchedJob& job, const WatchedRanks& absent) {
  const WatchedRanks late = job.without_victims(absent);
  if (auto finding = find_progress(job, late)) return *finding;
  const auto lasted = job.lasted_for(late);
  if (auto early = job.too_early(lasted, late,
                                 fmt::format("{} while {} {}", describe_waiting(job.held),
                                             name_of({late.front()}), late.front()->doing)))
    return *early;
  const WatchedRanks working =
      those(late, [&](const WatchedRank& rank) { return works_towards_an_end(job, rank); });
  if (!working.empty() && lasted < job.patience_ms) return report_slow(job, working, lasted);
  if (late.size() > job.held.size() && waiters_call_alone(job, late))
    return blame_lone_call(job, job.held, late, lasted, Confidence::medium);
  return blame_late(job, late, lasted);
}

}  // namespace culprit
