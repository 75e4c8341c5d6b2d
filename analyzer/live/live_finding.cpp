// A slow job and a hung one look the same for a moment. So a rank is named only if it cannot go on, or if the
// others have waited for it for long. Until then the finding is undecided, and says how much longer to watch.
#include "analyzer/live/live_finding.h"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/explain/parts.h"
#include "analyzer/live/all_waiting.h"
#include "analyzer/live/held_up.h"
#include "model/frames.h"
#include "model/notation.h"

namespace culprit {
namespace {

LiveFinding moving(const WatchedJob& job) {
  const WatchedRanks active = those(
      job.all, [](const WatchedRank& rank) { return rank.lead.moved() || rank.is_busy || rank.moves_data; });
  if (std::ranges::none_of(
          active, [](const WatchedRank* rank) { return innermost_python(rank->lead.frames) != nullptr; })) {
    return job.not_stuck(LiveFinding::State::undecided,
                         fmt::format("{} used the CPU, but without a Python stack it is not known whether "
                                     "that is work or a busy wait. "
                                     "A job that is just ending looks like this too.",
                                     capitalized(name_of(active))));
  }
  auto finding = job.not_stuck(
      LiveFinding::State::moving,
      fmt::format("The job is moving: {} went on or computed in the {} that it was watched.",
                  active.size() == job.all.size() && job.all.size() > 1
                      ? "all " + count_of(job.all.size(), "rank")
                      : name_of(active),
                  in_seconds(std::max<std::int64_t>(job.all.front()->lead.watch->watched_ms, 1000))));
  const bool lacks_ranks = job.run.world_size > std::ssize(job.all) || !job.silent_hosts.empty();
  if (lacks_ranks) finding.words += " Its other ranks were not seen.";
  finding.all_moved = !lacks_ranks && std::ranges::all_of(job.all, [](const WatchedRank* rank) {
    return rank->lead.moved();
  });
  return finding;
}

std::optional<LiveFinding> judge_dead(const WatchedJob& job, const WatchedRanks& dead) {
  const bool only_sleep = std::ranges::all_of(
      dead, [](const WatchedRank* rank) { return rank->end.watch->blocker == Blocker::sleep; });
  const bool others_work =
      std::ranges::any_of(job.others, [](const WatchedRank* rank) { return rank->is_busy; });
  // Ranks may sleep on purpose while another works, and healthy jobs pause for a minute.
  const bool ends_soon = std::ranges::all_of(
      dead, [](const WatchedRank* rank) { return rank->end.watch->sleeps_ms < kVeryLongWaitMs; });
  if (only_sleep && job.held.empty() &&
      (others_work || (ends_soon && shortest_still(dead) < job.patience_ms))) {
    return others_work ? moving(job)
                       : job.not_stuck(LiveFinding::State::moving,
                                       fmt::format("No rank waits for another, and {} {}.",
                                                   name_of({dead.front()}), dead.front()->doing));
  }
  const auto lasted = job.lasted_for(dead);
  // The many that sleep may be waiting for the one that does not.
  if (only_sleep && !job.held.empty() && dead.size() > job.held.size()) return std::nullopt;
  auto finding =
      job.stuck(job.held.empty() ? "stalled" : "never-arrived", lasted,
                only_sleep && ends_soon && lasted < kVeryLongWaitMs ? Confidence::medium : Confidence::high);
  const bool is_everyone = dead.size() == job.all.size() && job.all.size() > 1;
  is_everyone ? point_at(dead, finding.waits) : blame(dead, finding.waits);
  finding.waits.finding =
      describe(dead, is_everyone ? "all " + count_of(dead.size(), "rank") : std::string(kCulprits), lasted);
  return finding;
}

LiveFinding blame_silent_hosts(const WatchedJob& job) {
  auto finding = job.stuck(job.held.empty() ? "stalled" : "died-first", shortest_still(job.held),
                           job.held.empty() ? Confidence::low : Confidence::medium);
  WaitResult& waits = finding.waits;
  waits.departure = "host-silent";
  for (const Watch* host : job.silent_hosts)
    waits.others_blamed.push_back({.host = job.run.who(host->writer).host});
  Place place = job.silent_hosts.front()->place;
  place.text = job.silent_hosts.front()->object;
  waits.evidence.insert(waits.evidence.begin(), {place, "no answer"});
  waits.finding = "{who} gave no answer, and may be down, frozen or cut off.";
  suspect(job.others, waits);
  return finding;
}

LiveFinding report_unread(const WatchedJob& job, const WatchedRanks& unread) {
  const WatchedRanks locked = those(job.others, [](const WatchedRank& rank) {
    return rank.end.watch->blocker == Blocker::file_lock && !rank.lead.moved();
  });
  auto finding = job.stuck("undetermined", 0, Confidence::low);
  std::vector<std::string> clauses;
  const auto shown = [](const WatchedRank& rank) {
    const Watch& watch = *rank.lead.watch;
    return rank.kind != WatchedRank::Kind::unread      ? rank.doing
           : watch.blocker == Blocker::uninterruptible ? "blocked in the kernel (state D)"
           : rank.lead.moved()                         ? "running"
                                                       : "asleep throughout";
  };
  for (const WatchedRanks& group : group_by(job.all, shown))
    clauses.push_back(fmt::format("{}: {}", name_of(group), shown(*group.front())));
  WaitResult& waits = finding.waits;
  waits.departure = "unread";
  waits.remedy = unread.front()->lead.watch->remedy;
  waits.evidence = {cite(locked.empty() ? unread : locked)};
  waits.finding = fmt::format(
      "{}, so it is not known whether the job moves. /proc shows {}.",
      waits.remedy.empty() ? "No stack could be read" : "The kernel refused access to the ranks' memory",
      fmt::join(clauses, "; "));
  suspect(locked, waits);
  return finding;
}

LiveFinding judge_without_waiters(const WatchedJob& job) {
  if (job.others.empty()) return {};
  if (std::ranges::any_of(job.others, [](const WatchedRank* rank) {
        return rank->lead.moved() || (rank->is_busy && !rank->spins()) || rank->moves_data;
      }))
    return moving(job);
  const WatchedRanks first = job.without_victims(job.others);
  const auto lasted = shortest_still(job.others);
  if (auto early =
          job.too_early(lasted, first, fmt::format("{} {}", name_of({first.front()}), first.front()->doing)))
    return *early;
  auto finding =
      job.stuck("stalled", lasted, lasted >= kVeryLongWaitMs ? Confidence::medium : Confidence::low);
  const auto groups = group_by(first, [](const WatchedRank& rank) { return rank.blocker + rank.line(); });
  const bool is_one = first.size() == 1;
  is_one ? blame(first, finding.waits) : point_at(groups.back(), finding.waits);
  if (groups.size() > 1) suspect(groups.back(), finding.waits);
  finding.waits.finding =
      "No rank is in a collective; " +
      describe(groups.back(), is_one ? std::string(kCulprits) : name_of(groups.back()), lasted);
  return finding;
}

LiveFinding judge(const WatchedJob& job) {
  const bool cycles = std::ranges::any_of(job.all, [](const WatchedRank* rank) {
    return rank->kind == WatchedRank::Kind::collective && rank->lead.moved();
  });
  const WatchedRanks dead = those(job.others, [](const WatchedRank& rank) { return rank.cannot_go_on; });
  const WatchedRanks unread =
      those(job.all, [](const WatchedRank& rank) { return rank.kind == WatchedRank::Kind::unread; });
  // The others may be about to reach the collective in which they will wait for it.
  const bool any_on_its_way =
      cycles || std::ranges::any_of(job.others, [](const WatchedRank* rank) { return rank->is_busy; });
  if (!dead.empty() && job.held.empty() && any_on_its_way && dead.front()->lead.watch->watched_ms < 2500) {
    if (auto early = job.too_early(kLongWaitMs - 1000, {}, "")) {
      early->words = fmt::format("{} {}, but no other rank waits for it yet.",
                                 capitalized(name_of({dead.front()})), dead.front()->doing);
      return *early;
    }
  }
  if (!dead.empty() && (!job.held.empty() || !unread.empty() || !cycles)) {
    if (auto finding = judge_dead(job, dead)) return *finding;
  }
  if (!job.silent_hosts.empty() && !cycles && (!job.held.empty() || job.all.size() == unread.size()))
    return blame_silent_hosts(job);
  // A rank that is ending has no stack of Python any more.
  const bool hides_something = std::ranges::any_of(unread, [](const WatchedRank* rank) {
    return !rank->lead.moved() || !rank->lead.watch->remedy.empty();
  });
  if (!unread.empty() && job.held.empty() && !cycles)
    return hides_something ? report_unread(job, unread) : moving(job);
  // One group may hang while the others go on.
  const WatchedRanks idle =
      those(job.others, [](const WatchedRank& rank) { return !rank.is_busy || rank.spins(); });
  if (cycles && (job.held.empty() || idle.empty())) return moving(job);
  if (cycles) return judge_held_up(job, idle);
  if (job.held.empty()) return judge_without_waiters(job);
  return job.others.empty() ? judge_all_waiting(job) : judge_held_up(job, job.others);
}

std::string_view folder_of_source(const Source& source) {
  return std::string_view(source.name).substr(0, source.name.rfind('/') + 1);
}

}  // namespace

std::vector<bool> find_sources_of_snapshots(const Run& run) {
  const auto& sources = run.facts.sources;
  std::set<std::string_view> folders;
  for (const Watch& watch : run.watches)
    folders.insert(folder_of_source(sources[run.log_of(watch.writer).source]));
  std::vector<bool> taken;
  taken.reserve(sources.size());
  // A snapshot that was named by itself has no folder to share.
  for (const Source& source : sources)
    taken.push_back(source.kind == SourceKind::snapshot ||
                    (folders.contains(folder_of_source(source)) && contains(source.name, "/")));
  return taken;
}

LiveFinding judge_running_job(const Run& run, const Timeline& timeline) {
  if (run.watches.empty()) return {};
  LiveFinding finding = judge(WatchedJob(run, timeline));
  const auto taken = find_sources_of_snapshots(run);
  finding.covers_all_logs = std::ranges::all_of(run.logs, [&](const Part& log) { return taken[log.source]; });
  return finding;
}

WaitResult choose_waits(WaitResult by_positions, const LiveFinding& live, const RankStatus& status) {
  // The counters of a job that moves differ at any one moment.
  if (live.shows_no_hang()) return live.covers_all_logs ? WaitResult{} : by_positions;
  if (live.state != LiveFinding::State::stuck) return by_positions;
  const bool names_idle_rank =
      live.waits.pattern != "mismatch" && (!live.waits.culprits.empty() || !live.waits.others_blamed.empty());
  const bool agrees = live.waits.pattern == "mismatch" && live.waits.culprits == by_positions.culprits;
  if (!names_idle_rank && !agrees &&
      (!by_positions.culprits.empty() || by_positions.pattern == "cycle" ||
       by_positions.pattern == "mismatch") &&
      live.waits.departure != "unread") {
    by_positions.shows_failure = by_positions.seen_live = true;
    return by_positions;
  }
  WaitResult waits = live.waits;
  // The ranks that waited may be gone, and have left only their timeouts.
  if (waits.pattern == "stalled" && !waits.culprits.empty() && !status.timed_out.empty())
    waits.pattern = "never-arrived";
  waits.wait_states = std::move(by_positions.wait_states);
  waits.calls = std::move(by_positions.calls);
  waits.group_size = by_positions.group_size;
  if (!waits.culprits.empty() && waits.culprits == by_positions.culprits)
    waits.confidence = std::max(waits.confidence, agrees ? by_positions.confidence : Confidence::medium);
  return waits;
}

}  // namespace culprit
