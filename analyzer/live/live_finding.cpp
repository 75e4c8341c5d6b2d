// A slow job and a hung one look the same for a moment. So a rank is named only if it cannot go on, or if the
// others have waited for it for long. Until then the finding is undecided, and says how much longer to watch.
#include "analyzer/live/live_finding.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "analyzer/explain/parts.h"
#include "analyzer/live/rank_state.h"
#include "model/frames.h"
#include "model/host_snapshot.h"
#include "model/notation.h"

namespace culprit {
namespace {

using Ranks = std::vector<const RankState*>;
using State = LiveFinding::State;
using Kind = RankState::Kind;

/// After this long, a rank that could still go on is a culprit beyond doubt.
constexpr std::int64_t kVeryLongWaitMs = 300'000;

Ranks those(const Ranks& ranks, auto test) {
  Ranks found;
  std::ranges::copy_if(ranks, std::back_inserter(found), [&](const RankState* rank) { return test(*rank); });
  return found;
}

std::vector<Identity> identities_of(const Ranks& ranks) {
  std::vector<Identity> all;
  all.reserve(ranks.size());
  for (const RankState* rank : ranks) all.push_back(rank->who);
  return all;
}

std::string name_of(const Ranks& ranks) {
  auto all = identities_of(ranks);
  for (Identity& who : all) who.host.clear();
  const auto name = ranks.size() > 3 ? "" : name_processes(all);
  return name.empty() ? count_of(ranks.size(), "rank") : name;
}

std::int64_t shortest_still(const Ranks& ranks) {
  std::int64_t ms = ranks.empty() ? 0 : std::numeric_limits<std::int64_t>::max();
  for (const RankState* rank : ranks) ms = std::min(ms, rank->lead.watch->still_ms);
  return ms;
}

std::string seconds(std::int64_t ms) { return describe_duration((ms + 500) / 1000); }

std::string where_it_waits(const RankState& rank) {
  return rank.line().empty() ? rank.call : fmt::format("{} ({})", rank.call, rank.line());
}

/// The largest first.
std::vector<Ranks> group_by(const Ranks& ranks, auto key) {
  std::map<std::string, Ranks> by_key;
  for (const RankState* rank : ranks) by_key[key(*rank)].push_back(rank);
  std::vector<Ranks> groups;
  groups.reserve(by_key.size());
  for (auto& [name, group] : by_key) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater{}, &Ranks::size);
  return groups;
}

// A helper that all ranks call has one line, so the lines above it count too.
std::string path_to_call(const RankState& rank) {
  std::string path = rank.call;
  for (const Frame& frame : rank.lead.frames) {
    if (is_own(frame)) path += fmt::format(" {}:{}", base_name(frame.file), frame.line);
  }
  return path;
}

std::string describe_waiting(const Ranks& waiting) {
  const auto groups = group_by(waiting, where_it_waits);
  std::vector<std::string> clauses;
  clauses.reserve(groups.size());
  for (const Ranks& group : groups)
    clauses.push_back(fmt::format("{} wait{} in {}", name_of(group), group.size() == 1 ? "s" : "",
                                  where_it_waits(*group.front())));
  return name_some(clauses, 2);
}

Citation cite(const Ranks& ranks) {
  const RankState& rank = *ranks.front();
  Place place = rank.stuck.watch->place;
  const Frame* own = innermost_own(rank.stuck.frames);
  const auto& where = own != nullptr            ? rank.line() + " " + own->code
                      : rank.waits_for_others() ? rank.call
                                                : rank.doing;
  place.text = fmt::format(
      "pid {}, {}: {}", int{rank.stuck.watch->pid},
      rank.stuck.moved() ? "running" : "still for " + seconds(rank.stuck.watch->still_ms), trim(where));
  return {place, name_of(ranks)};
}

// A test of the rank that all have passed tells nothing.
bool has_own_branch(const RankState& rank, const RankState& other) {
  return !rank.lead.watch->branch.empty() && rank.lead.watch->branch != other.lead.watch->branch;
}

class Judge {
 public:
  Judge(const Run& run, const Timeline& timeline)
      : run_(run), timeline_(timeline), states_(read_rank_states(run)) {
    for (const RankState& rank : states_) all_.push_back(&rank);
    held_ = those(all_, [](const RankState& rank) { return rank.waits_for_others() && !rank.lead.moved(); });
    drop_those_seen_before_the_hang();
    others_ = those(all_, [](const RankState& rank) { return rank.kind == Kind::own_work; });
    for (const Watch& watch : run.watches) {
      if (watch.blocker == Blocker::no_answer) silent_hosts_.push_back(&watch);
    }
    for (const Value& value : run.values) {
      if (value.name == kPatience && leading_int(value.value) > 0)
        patience_ms_ = std::min<std::int64_t>(patience_ms_, leading_int(value.value));
    }
  }

  LiveFinding judge() {
    const bool cycles = std::ranges::any_of(
        all_, [](const RankState* rank) { return rank->kind == Kind::collective && rank->lead.moved(); });
    const Ranks dead = those(others_, [](const RankState& rank) { return rank.cannot_go_on; });
    const Ranks unread = those(all_, [](const RankState& rank) { return rank.kind == Kind::unread; });
    if (!dead.empty() && (!held_.empty() || !unread.empty() || !cycles)) {
      if (auto finding = judge_dead(dead)) return *finding;
    }
    if (!silent_hosts_.empty() && !cycles && (!held_.empty() || all_.size() == unread.size()))
      return blame_silent_hosts();
    if (!unread.empty() && held_.empty() && !cycles) return report_unread(unread);
    if (cycles) return moving();
    if (held_.empty()) return judge_without_waiters();
    return others_.empty() ? judge_all_waiting() : judge_held_up();
  }

 private:
  // `culprit run` keeps a silent node's last snapshot, also if its ranks were moving then.
  void drop_those_seen_before_the_hang() {
    constexpr std::int64_t kSlack = 20;
    std::int64_t began = 0;
    for (const RankState* rank : held_)
      began = std::max(began, rank->lead.watch->taken_at - rank->lead.watch->still_ms / 1000);
    all_ = those(all_, [&](const RankState& rank) {
      return !rank.lead.moved() || rank.lead.watch->taken_at >= began - kSlack;
    });
  }

  // Where the log shows slow steps, it takes two of them.
  [[nodiscard]] std::int64_t long_wait_ms() const {
    const Progress* steps = timeline_.progress;
    if (steps == nullptr || steps->lines < 2 || !steps->first || !steps->last.time) return kLongWaitMs;
    const auto step_ms =
        seconds_between(steps->first, steps->last.time) * 1000 / static_cast<std::int64_t>(steps->lines - 1);
    return std::clamp(2 * step_ms, kLongWaitMs, 4 * kLongWaitMs);
  }

  [[nodiscard]] bool sees_whole_job() const {
    return run_.world_size != kUnknown && std::ssize(all_) >= run_.world_size;
  }

  [[nodiscard]] bool prints_progress(const RankState& rank) const {
    const Place* last = timeline_.last_progress;
    return rank.lead.watch->printed && last != nullptr &&
           std::ranges::any_of(run_.logs, [&](const Part& log) {
             return log.source == last->source && last->line + 1 >= log.last_line;
           });
  }

  [[nodiscard]] std::int64_t watched_ms() const {
    return all_.empty() ? 0 : all_.front()->lead.watch->watched_ms;
  }

  [[nodiscard]] LiveFinding not_stuck(State state, std::string words) const {
    LiveFinding finding{.state = state, .words = std::move(words)};
    if (!all_.empty()) finding.place = cite(all_).place;
    for (const Watch* host : silent_hosts_)
      finding.waits.suspects.push_back({.host = run_.who(host->writer).host, .why = "gave no answer"});
    return finding;
  }

  [[nodiscard]] LiveFinding moving() const {
    const Ranks active = those(
        all_, [](const RankState& rank) { return rank.lead.moved() || rank.is_busy || rank.moves_data; });
    auto finding = not_stuck(
        State::moving,
        fmt::format("The job is moving: {} went on or computed in the {} that it was watched.",
                    active.size() == all_.size() && all_.size() > 1 ? "all " + count_of(all_.size(), "rank")
                                                                    : name_of(active),
                    seconds(watched_ms())));
    finding.all_moved = std::ranges::all_of(all_, [](const RankState* rank) { return rank->lead.moved(); });
    return finding;
  }

  /// Nothing if it has lasted long enough.
  [[nodiscard]] std::optional<LiveFinding> too_early(std::int64_t lasted_ms, const Ranks& late,
                                                     const std::string& what) const {
    std::int64_t more = long_wait_ms() - lasted_ms;
    // A first sleep may be all that holds a rank up.
    for (const RankState* rank : late) {
      const Watch& end = *rank->end.watch;
      if (end.blocker == Blocker::sleep && end.sleeps_ms <= kShortSleepMs && end.wakes == 0 &&
          lasted_ms < 2 * kShortSleepMs)
        more = std::max(more, end.sleeps_ms + 500);
    }
    if (more <= 0 || lasted_ms >= patience_ms_) return std::nullopt;
    auto finding =
        not_stuck(State::undecided, fmt::format("{}, but only for {} so far, so the job may just be slow.",
                                                capitalized(what), seconds(lasted_ms)));
    finding.watch_more_ms = more;
    return finding;
  }

  [[nodiscard]] LiveFinding stuck(std::string pattern, std::int64_t lasted_ms, Confidence confidence) const {
    LiveFinding finding{.state = State::stuck,
                        .waits = {.pattern = std::move(pattern),
                                  .confidence = confidence,
                                  .shows_failure = true,
                                  .seen_live = true},
                        .stuck_ms = lasted_ms};
    if (!held_.empty()) {
      finding.waits.waiting = describe_waiting(held_);
      finding.waits.evidence = {cite(group_by(held_, where_it_waits).front())};
      finding.waits.call_site = group_by(held_, where_it_waits).front().front()->lead.stack;
    }
    return finding;
  }

  static void blame(const Ranks& guilty, WaitResult& waits) {
    for (const RankState* rank : guilty) {
      if (rank->who.rank.known()) waits.culprits.push_back(rank->who.rank);
      if (!rank->who.rank.known()) waits.others_blamed.push_back(rank->who);
    }
    point_at(guilty, waits);
  }

  static void point_at(const Ranks& ranks, WaitResult& waits) {
    waits.evidence.insert(waits.evidence.begin(), cite(ranks));
    waits.call_site = ranks.front()->stuck.stack;
    waits.blocker = ranks.front()->blocker;
    waits.stuck_pid = ranks.front()->end.watch->pid;
  }

  static void suspect(const Ranks& ranks, WaitResult& waits) {
    for (const RankState* rank : ranks) {
      waits.suspects.push_back(
          {.rank = rank->who.rank,
           .host = rank->who.host,
           .why = rank->waits_for_others() ? "waits in " + where_it_waits(*rank) : rank->doing});
    }
  }

  static std::string describe(const Ranks& ranks, std::string_view name, std::int64_t lasted_ms) {
    const auto doing =
        ranks.size() == 1 ? fmt::format("{} {}", name, ranks.front()->doing)
                          : fmt::format("of {}, {} {}", name, name_of({ranks.front()}), ranks.front()->doing);
    return fmt::format("{}. This has lasted at least {}.", doing, seconds(lasted_ms));
  }

  // Those that only wait for another's lock are victims too.
  [[nodiscard]] Ranks without_victims(const Ranks& ranks) const {
    const Ranks first = those(ranks, [&](const RankState& rank) {
      return rank.lock_holder == kUnknown || states_[rank.lock_holder].waits_for_others();
    });
    return first.empty() ? ranks : first;
  }

  [[nodiscard]] std::int64_t lasted_for(const Ranks& late) const {
    return std::max(shortest_still(held_), shortest_still(late));
  }

  [[nodiscard]] std::optional<LiveFinding> judge_dead(const Ranks& dead) const {
    const bool only_sleep = std::ranges::all_of(
        dead, [](const RankState* rank) { return rank->end.watch->blocker == Blocker::sleep; });
    const bool others_work =
        std::ranges::any_of(others_, [](const RankState* rank) { return rank->is_busy; });
    // Ranks may sleep on purpose while another works, and healthy jobs pause for a minute.
    const bool ends_soon = std::ranges::all_of(
        dead, [](const RankState* rank) { return rank->end.watch->sleeps_ms < kVeryLongWaitMs; });
    if (only_sleep && held_.empty() && (others_work || (ends_soon && shortest_still(dead) < patience_ms_))) {
      return others_work
                 ? moving()
                 : not_stuck(State::moving, fmt::format("No rank waits for another, and {} {}.",
                                                        name_of({dead.front()}), dead.front()->doing));
    }
    const auto lasted = lasted_for(dead);
    // The many that sleep may be waiting for the one that does not.
    if (only_sleep && !held_.empty() && dead.size() > held_.size()) return std::nullopt;
    auto finding =
        stuck(held_.empty() ? "stalled" : "never-arrived", lasted,
              only_sleep && ends_soon && lasted < kVeryLongWaitMs ? Confidence::medium : Confidence::high);
    const bool is_everyone = dead.size() == all_.size() && all_.size() > 1;
    is_everyone ? point_at(dead, finding.waits) : blame(dead, finding.waits);
    finding.waits.finding =
        describe(dead, is_everyone ? "all " + count_of(dead.size(), "rank") : std::string(kCulprits), lasted);
    return finding;
  }

  [[nodiscard]] LiveFinding blame_silent_hosts() const {
    auto finding = stuck(held_.empty() ? "stalled" : "died-first", shortest_still(held_),
                         held_.empty() ? Confidence::low : Confidence::medium);
    WaitResult& waits = finding.waits;
    waits.departure = "host-silent";
    for (const Watch* host : silent_hosts_)
      waits.others_blamed.push_back({.host = run_.who(host->writer).host});
    Place place = silent_hosts_.front()->place;
    place.text = silent_hosts_.front()->object;
    waits.evidence.insert(waits.evidence.begin(), {place, "no answer"});
    waits.finding = "{who} gave no answer, and may be down, frozen or cut off.";
    suspect(others_, waits);
    return finding;
  }

  [[nodiscard]] LiveFinding report_unread(const Ranks& unread) const {
    const Ranks locked = those(others_, [](const RankState& rank) {
      return rank.end.watch->blocker == Blocker::file_lock && !rank.lead.moved();
    });
    auto finding = stuck("undetermined", 0, Confidence::low);
    std::vector<std::string> clauses;
    const auto shown = [](const RankState& rank) {
      const Watch& watch = *rank.lead.watch;
      return rank.kind != Kind::unread                   ? rank.doing
             : watch.blocker == Blocker::uninterruptible ? "blocked in the kernel (state D)"
             : rank.lead.moved()                         ? "running"
                                                         : "asleep throughout";
    };
    for (const Ranks& group : group_by(all_, shown))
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

  [[nodiscard]] LiveFinding judge_without_waiters() const {
    if (others_.empty()) return {};
    if (std::ranges::any_of(others_, [](const RankState* rank) {
          return rank->lead.moved() || rank->is_busy || rank->moves_data;
        }))
      return moving();
    const Ranks first = without_victims(others_);
    const auto lasted = shortest_still(others_);
    if (auto early =
            too_early(lasted, first, fmt::format("{} {}", name_of({first.front()}), first.front()->doing)))
      return *early;
    auto finding = stuck("stalled", lasted, lasted >= kVeryLongWaitMs ? Confidence::medium : Confidence::low);
    const auto groups = group_by(first, [](const RankState& rank) { return rank.blocker + rank.line(); });
    const bool is_one = first.size() == 1;
    is_one ? blame(first, finding.waits) : point_at(groups.back(), finding.waits);
    if (groups.size() > 1) suspect(groups.back(), finding.waits);
    finding.waits.finding =
        "No rank is in a collective; " +
        describe(groups.back(), is_one ? std::string(kCulprits) : name_of(groups.back()), lasted);
    return finding;
  }

  [[nodiscard]] LiveFinding judge_held_up() const {
    const Ranks late = without_victims(others_);
    const auto waiting = describe_waiting(held_);
    for (const RankState* rank : late) {
      // Another host's ranks may have stopped waiting since they were seen.
      const bool seen_later = rank->lead.moved() &&
                              rank->lead.watch->taken_at > held_.front()->lead.watch->taken_at + kClockSkew &&
                              shortest_still(held_) < 2 * kShortSleepMs &&
                              rank->end.watch->blocker == Blocker::sleep;
      if (rank->moves_data || prints_progress(*rank) || seen_later) {
        return not_stuck(State::moving,
                         fmt::format("{}, while {} {}{}.", capitalized(waiting), name_of({rank}),
                                     rank->moves_data ? "reads or writes data" : "makes progress",
                                     rank->line().empty() ? "" : " at " + rank->line()));
      }
    }
    const auto lasted = lasted_for(late);
    if (auto early =
            too_early(lasted, late,
                      fmt::format("{} while {} {}", waiting, name_of({late.front()}), late.front()->doing)))
      return *early;
    if (late.size() > held_.size() && !held_.front()->lead.watch->branch.empty() &&
        held_.front()->kind == Kind::collective &&
        std::ranges::all_of(late, [](const RankState* rank) { return rank->lead.watch->branch.empty(); }))
      return blame_lone_call(held_, late, lasted, Confidence::medium);
    const auto groups = group_by(late, [](const RankState& rank) { return rank.blocker + rank.line(); });
    const bool is_clear = late.size() == 1 || (groups.size() == 1 && late.size() <= held_.size());
    auto finding = stuck(is_clear ? "never-arrived" : "undetermined", lasted,
                         !is_clear                   ? Confidence::low
                         : lasted >= kVeryLongWaitMs ? Confidence::high
                                                     : Confidence::medium);
    is_clear ? blame(late, finding.waits) : point_at(groups.back(), finding.waits);
    for (auto group = groups.rbegin(); !is_clear && group != groups.rend(); ++group)
      suspect(*group, finding.waits);
    finding.waits.finding =
        describe(groups.back(), is_clear ? std::string(kCulprits) : name_of(groups.back()), lasted);
    return finding;
  }

  [[nodiscard]] LiveFinding blame_lone_call(const Ranks& odd, const Ranks& rest, std::int64_t lasted,
                                            Confidence confidence) const {
    auto finding = stuck("mismatch", lasted, confidence);
    WaitResult& waits = finding.waits;
    const Ranks rest_waiting = those(rest, [](const RankState& rank) { return rank.waits_for_others(); });
    waits.waiting = rest_waiting.empty() ? "" : describe_waiting(rest_waiting);
    waits.evidence = {cite(rest)};
    blame(odd, waits);
    const auto branch = has_own_branch(*odd.front(), *rest.front()) ? odd.front()->lead.watch->branch : "";
    waits.blocker = branch.empty() ? "" : "branch";
    waits.finding = fmt::format("{{who}} alone wait{} in {}{}. This has lasted at least {}.",
                                odd.size() == 1 ? "s" : "", where_it_waits(*odd.front()),
                                branch.empty() ? "" : fmt::format(", under `{}`", branch), seconds(lasted));
    return finding;
  }

  // Stages of a pipeline wait at different lines by design, and so do the two sides of a branch on the rank.
  [[nodiscard]] const Ranks* lone_call(const std::vector<Ranks>& groups) const {
    const auto is_plain = [](const RankState* rank) {
      return rank->kind == Kind::collective && !contains_any(rank->call, {"send", "recv", "Send", "Recv"});
    };
    if (groups.size() != 2 || !sees_whole_job() || !std::ranges::all_of(held_, is_plain)) return nullptr;
    const RankState& first = *groups[0].front();
    const RankState& second = *groups[1].front();
    const auto are_two_sides = [](const RankState& a, const RankState& b) {
      return !b.lead.watch->branch.empty() && a.lead.watch->branch.ends_with(" " + b.lead.watch->branch);
    };
    if (first.call == second.call && (are_two_sides(first, second) || are_two_sides(second, first)))
      return nullptr;
    if (groups[0].size() > groups[1].size()) return &groups[1];
    if (has_own_branch(first, second) == has_own_branch(second, first)) return nullptr;
    return has_own_branch(first, second) ? groups.data() : &groups[1];
  }

  [[nodiscard]] LiveFinding judge_all_waiting() const {
    const auto lasted = shortest_still(held_);
    const auto groups = group_by(held_, path_to_call);
    const Ranks* odd = lone_call(groups);
    const bool nothing_in_flight = std::ranges::all_of(held_, [](const RankState* rank) {
      return rank->lead.watch->cpu_percent < 5 && rank->lead.watch->blocker == Blocker::futex;
    });
    const bool is_plain_mismatch =
        odd != nullptr && nothing_in_flight &&
        has_own_branch(*odd->front(), *groups[odd == groups.data() ? 1 : 0].front());
    if (auto early = too_early(lasted, {}, describe_waiting(held_)); early && !is_plain_mismatch)
      return *early;
    if (odd != nullptr)
      return blame_lone_call(*odd, groups[odd == groups.data() ? 1 : 0], lasted,
                             is_plain_mismatch ? Confidence::high : Confidence::medium);

    const bool is_whole = sees_whole_job() && held_.size() == all_.size();
    auto finding =
        stuck(is_whole && groups.size() == 1 && held_.front()->kind == Kind::collective ? "all-present"
                                                                                        : "undetermined",
              lasted, is_whole || lasted >= kVeryLongWaitMs ? Confidence::medium : Confidence::low);
    if (groups.size() > 1) suspect(groups.back(), finding.waits);
    finding.waits.finding = fmt::format("this has lasted at least {}. {}", seconds(lasted),
                                        is_whole ? "No rank is elsewhere." : describe_unseen(finding.waits));
    return finding;
  }

  std::string describe_unseen(WaitResult& waits) const {
    std::vector<int> unseen(static_cast<std::size_t>(std::max(run_.world_size, 0)));
    std::iota(unseen.begin(), unseen.end(), 0);
    std::set<int> seen;
    for (const RankState* rank : held_) seen.insert(rank->who.rank);
    std::erase_if(unseen, [&](int rank) { return seen.contains(rank); });
    if (unseen.empty() || seen.contains(kUnknown))
      return "The rank that they wait for was not seen. `culprit snapshot --job ID` or `--hosts` covers "
             "other hosts.";
    for (std::size_t at = 0; unseen.size() <= seen.size() && at < unseen.size(); ++at)
      waits.suspects.push_back({.rank = unseen[at], .why = "not seen: ended, or on another host"});
    return fmt::format(
        "{} could not be seen, having ended or running on other hosts, which `culprit snapshot --job ID` or "
        "`--hosts` covers.",
        capitalized(name_ranks(unseen)));
  }

  const Run& run_;
  const Timeline& timeline_;
  std::vector<RankState> states_;
  Ranks all_;
  Ranks held_;    // They wait for the others, and did not move.
  Ranks others_;  // They do something else.
  std::vector<const Watch*> silent_hosts_;
  std::int64_t patience_ms_ = kVeryLongWaitMs;  // No wait that is longer is healthy.
};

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
  LiveFinding finding = Judge(run, timeline).judge();
  const auto taken = find_sources_of_snapshots(run);
  finding.covers_all_logs = std::ranges::all_of(run.logs, [&](const Part& log) { return taken[log.source]; });
  return finding;
}

WaitResult choose_waits(WaitResult by_positions, const LiveFinding& live) {
  // The counters of a job that moves differ at any one moment.
  if (live.shows_no_hang()) return live.covers_all_logs ? WaitResult{} : by_positions;
  if (live.state != State::stuck) return by_positions;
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
  waits.wait_states = std::move(by_positions.wait_states);
  waits.calls = std::move(by_positions.calls);
  waits.group_size = by_positions.group_size;
  if (!waits.culprits.empty() && waits.culprits == by_positions.culprits)
    waits.confidence = std::max(waits.confidence, agrees ? by_positions.confidence : Confidence::medium);
  return waits;
}

}  // namespace culprit
