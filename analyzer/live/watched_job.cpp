#include "analyzer/live/watched_job.h"

#include <fmt/format.h>

#include "analyzer/explain/parts.h"
#include "model/frames.h"
#include "model/host_snapshot.h"
#include "model/notation.h"

namespace culprit {
namespace {

std::vector<Identity> identities_of(const WatchedRanks& ranks) {
  std::vector<Identity> all;
  all.reserve(ranks.size());
  for (const WatchedRank* rank : ranks) all.push_back(rank->who);
  return all;
}

}  // namespace

std::vector<WatchedRanks> group_by(const WatchedRanks& ranks,
                                   const std::function<std::string(const WatchedRank&)>& key) {
  std::map<std::string, WatchedRanks> by_key;
  for (const WatchedRank* rank : ranks) by_key[key(*rank)].push_back(rank);
  std::vector<WatchedRanks> groups;
  groups.reserve(by_key.size());
  for (auto& [name, group] : by_key) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater{}, &WatchedRanks::size);
  return groups;
}

std::string name_of(const WatchedRanks& ranks) {
  auto all = identities_of(ranks);
  for (Identity& who : all) who.host.clear();
  const auto name = ranks.size() > 3 ? "" : name_processes(all);
  return name.empty() ? count_of(ranks.size(), "rank") : name;
}

std::int64_t shortest_still(const WatchedRanks& ranks) {
  std::int64_t ms = ranks.empty() ? 0 : std::numeric_limits<std::int64_t>::max();
  for (const WatchedRank* rank : ranks) ms = std::min(ms, rank->lead.watch->still_ms);
  return ms;
}

std::string in_seconds(std::int64_t ms) { return describe_duration((ms + 500) / 1000); }

std::string where_it_waits(const WatchedRank& rank) {
  return rank.line().empty() ? rank.call : fmt::format("{} ({})", rank.call, rank.line());
}

std::string describe_waiting(const WatchedRanks& waiting) {
  const auto groups = group_by(waiting, where_it_waits);
  std::vector<std::string> clauses;
  clauses.reserve(groups.size());
  for (const WatchedRanks& group : groups)
    clauses.push_back(fmt::format("{} wait{} in {}", name_of(group), group.size() == 1 ? "s" : "",
                                  where_it_waits(*group.front())));
  return name_some(clauses, 2);
}

Citation cite(const WatchedRanks& ranks) {
  const WatchedRank& rank = *ranks.front();
  Place place = rank.stuck.watch->place;
  const Frame* own = innermost_own(rank.stuck.frames);
  const auto& where = own != nullptr            ? rank.line() + " " + own->code
                      : rank.waits_for_others() ? rank.call
                                                : rank.doing;
  place.text = fmt::format(
      "pid {}, {}: {}", int{rank.stuck.watch->pid},
      rank.stuck.moved() || (rank.stuck.watch->blocker == Blocker::none && !rank.waits_for_others())
          ? "running"
          : "still for " + in_seconds(rank.stuck.watch->still_ms),
      trim(where));
  return {place, name_of(ranks)};
}

void blame(const WatchedRanks& guilty, WaitResult& waits) {
  for (const WatchedRank* rank : guilty) {
    if (rank->who.rank.known()) waits.culprits.push_back(rank->who.rank);
    if (!rank->who.rank.known()) waits.others_blamed.push_back(rank->who);
  }
  point_at(guilty, waits);
}

void point_at(const WatchedRanks& ranks, WaitResult& waits) {
  waits.evidence.insert(waits.evidence.begin(), cite(ranks));
  waits.call_site = ranks.front()->stuck.stack;
  waits.blocker = ranks.front()->blocker;
  waits.stuck_pid = ranks.front()->end.watch->pid;
}

void suspect(const WatchedRanks& ranks, WaitResult& waits) {
  for (const WatchedRank* rank : ranks) {
    waits.suspects.push_back(
        {.rank = rank->who.rank,
         .host = rank->who.host,
         .why = rank->waits_for_others() ? "waits in " + where_it_waits(*rank) : rank->doing});
  }
}

std::string describe(const WatchedRanks& ranks, std::string_view name, std::int64_t lasted_ms) {
  const auto doing = ranks.size() == 1 ? fmt::format("{} {}", name, ranks.front()->doing)
                                       : fmt::format("{} stand alike: {} {}", name, name_of({ranks.front()}),
                                                     ranks.front()->doing);
  return fmt::format("{}. This has lasted at least {}.", doing, in_seconds(lasted_ms));
}

WatchedJob::WatchedJob(const Run& of, const Timeline& its_timeline)
    : run(of), timeline(its_timeline), states(read_watched_ranks(of)) {
  for (const WatchedRank& rank : states) all.push_back(&rank);
  held = those(all, [](const WatchedRank& rank) { return rank.waits_for_others() && !rank.lead.moved(); });
  drop_those_seen_before_the_hang();
  others = those(all, [](const WatchedRank& rank) { return rank.kind == WatchedRank::Kind::own_work; });
  for (const Watch& watch : run.watches) {
    if (watch.blocker == Blocker::no_answer) silent_hosts.push_back(&watch);
  }
  for (const Value& value : run.values) {
    if (value.name == kPatience && leading_int(value.value) > 0)
      patience_ms = std::min<std::int64_t>(patience_ms, leading_int(value.value));
  }
}

// `culprit run` keeps a silent node's last snapshot, also if its ranks were moving then.
void WatchedJob::drop_those_seen_before_the_hang() {
  constexpr std::int64_t kSlack = 20;
  std::int64_t began = 0;
  for (const WatchedRank* rank : held)
    began = std::max(began, rank->lead.watch->taken_at - rank->lead.watch->still_ms / 1000);
  all = those(all, [&](const WatchedRank& rank) {
    return !rank.lead.moved() || rank.lead.watch->taken_at >= began - kSlack;
  });
}

// Where the log shows slow steps, it takes two of them.
std::int64_t WatchedJob::long_wait_ms() const {
  const Progress* steps = timeline.progress;
  if (steps == nullptr || steps->lines < 2 || !steps->first || !steps->last.time) return kLongWaitMs;
  const auto step_ms =
      seconds_between(steps->first, steps->last.time) * 1000 / static_cast<std::int64_t>(steps->lines - 1);
  return std::clamp(2 * step_ms, kLongWaitMs, 5 * kLongWaitMs / 2);
}

bool WatchedJob::sees_whole_job() const {
  return run.world_size != kUnknown && std::ssize(all) >= run.world_size;
}

WatchedRanks WatchedJob::without_victims(const WatchedRanks& ranks) const {
  const WatchedRanks first = those(ranks, [&](const WatchedRank& rank) {
    return rank.lock_holder == kUnknown || states[rank.lock_holder].waits_for_others();
  });
  return first.empty() ? ranks : first;
}

std::int64_t WatchedJob::lasted_for(const WatchedRanks& late) const {
  return std::max(shortest_still(held), shortest_still(late));
}

LiveFinding WatchedJob::not_stuck(LiveFinding::State state, std::string words) const {
  LiveFinding finding{.state = state, .words = std::move(words)};
  if (!all.empty()) finding.place = cite(all).place;
  for (const Watch* host : silent_hosts)
    finding.waits.suspects.push_back({.host = run.who(host->writer).host, .why = "gave no answer"});
  return finding;
}

std::optional<LiveFinding> WatchedJob::too_early(std::int64_t lasted_ms, const WatchedRanks& late,
                                                 const std::string& what) const {
  std::int64_t more = long_wait_ms() - lasted_ms;
  // A first sleep may be all that holds a rank up.
  for (const WatchedRank* rank : late) {
    const Watch& end = *rank->end.watch;
    if (end.blocker == Blocker::sleep && end.sleeps_ms <= kShortSleepMs && end.wakes == 0 &&
        lasted_ms < 2 * kShortSleepMs)
      more = std::max(more, end.sleeps_ms + 500);
  }
  if (more <= 0 || lasted_ms >= patience_ms) return std::nullopt;
  auto finding = not_stuck(LiveFinding::State::undecided,
                           fmt::format("{}, but only for {} so far, so the job may just be slow.",
                                       capitalized(what), in_seconds(lasted_ms)));
  finding.watch_more_ms = more;
  return finding;
}

LiveFinding WatchedJob::stuck(std::string pattern, std::int64_t lasted_ms, Confidence confidence) const {
  LiveFinding finding{.state = LiveFinding::State::stuck,
                      .waits = {.pattern = std::move(pattern),
                                .confidence = confidence,
                                .shows_failure = true,
                                .seen_live = true},
                      .stuck_ms = lasted_ms};
  if (!held.empty()) {
    finding.waits.waiting = describe_waiting(held);
    finding.waits.evidence = {cite(group_by(held, where_it_waits).front())};
    finding.waits.call_site = group_by(held, where_it_waits).front().front()->lead.stack;
  }
  return finding;
}

}  // namespace culprit
