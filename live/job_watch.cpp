#include "live/job_watch.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "model/notation.h"

namespace culprit {
namespace {

// Ctrl-Z must not stop this process while it holds a thread of the job. New threads inherit the mask.
class NoSuspension {
 public:
  NoSuspension() {
    sigset_t suspend;
    sigemptyset(&suspend);
    sigaddset(&suspend, SIGTSTP);
    pthread_sigmask(SIG_BLOCK, &suspend, &earlier_);
  }
  ~NoSuspension() { pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }

 private:
  sigset_t earlier_{};
};

// A thread's state needs none of the locks that reading memory does.
void fall_back_on_state(const JobProcess& process, WatchedProcess& last) {
  last.who = process.who;
  last.owner = process.owner;
  if (last.threads.empty()) last.threads.push_back({.watch = {.thread = process.who.pid, .leads = true}});
  WatchedThread& thread = last.threads.front();
  const auto stat = read_stat(process.who.pid, thread.watch.thread).value_or(TaskStat{});
  thread.state = {stat.state};
  thread.watch.blocker = stat.state == 'D' ? Blocker::uninterruptible : Blocker::unknown;
}

}  // namespace

JobWatch::JobWatch(LiveJob job) { update(std::move(job)); }

void JobWatch::add(const JobProcess& process, bool foreign) {
  Entry entry{process, std::make_shared<ProcessWatch>(process), {}, foreign};
  const auto first_child =
      std::ranges::find_if(entries_, [](const Entry& other) { return other.process.owner.known(); });
  entries_.insert(process.owner.known() ? entries_.end() : first_child, std::move(entry));
}

void JobWatch::update(LiveJob job) {
  job_ = std::move(job);
  const auto key_of = [](const JobProcess& one) {
    return std::tuple(int{one.who.pid}, int{one.who.rank}, one.who.said_rank, int{one.owner}, one.world_size,
                      one.profile->python.has_value());
  };
  std::erase_if(entries_, [&](const Entry& entry) {
    return !entry.foreign && std::ranges::count(job_.processes, key_of(entry.process), key_of) == 0;
  });
  for (const JobProcess& process : job_.processes) {
    if (std::ranges::none_of(entries_,
                             [&](const Entry& entry) { return entry.process.who.pid == process.who.pid; }))
      add(process, false);
  }
}

bool JobWatch::read(Entry& entry, std::function<std::optional<WatchedProcess>(ProcessWatch&)> work) {
  if (entry.watch) {
    auto result = within(limit_, [watch = entry.watch, work = std::move(work)] { return work(*watch); });
    if (result && !*result) return false;
    if (result) {
      entry.last = std::move(**result);
      return true;
    }
    entry.watch.reset();
    limit_ = std::max(limit_ / 4, Milliseconds(1000));
  }
  fall_back_on_state(entry.process, entry.last);
  return read_stat(entry.process.who.pid).has_value();
}

void JobWatch::add_lock_holders() {
  std::map<int, Pid> holders;
  for (const Entry& entry : entries_) {
    for (const WatchedThread& thread : entry.last.threads) {
      if (thread.watch.blocker == Blocker::file_lock && thread.watch.holder != kUnknown)
        holders.emplace(thread.watch.holder,
                        entry.process.owner.known() ? entry.process.owner : entry.process.who.pid);
    }
  }
  for (const Entry& entry : entries_) holders.erase(entry.process.who.pid);
  for (const auto& [pid, waiter] : holders) {
    const auto stat = read_stat(pid);
    if (!stat || stat->is_dead()) continue;
    auto profile = within(limit_, [stat] { return read_profile(*stat); });
    add({std::make_shared<ProcessProfile>(profile.value_or(ProcessProfile{*stat})),
         {.pid = Pid(pid)},
         waiter},
        true);
  }
}

void JobWatch::sample(Milliseconds window) {
  add_lock_holders();
  const auto lock_waits = list_lock_waits();
  std::vector<Entry> alive;
  for (Entry& entry : entries_) {
    if (read(entry, [lock_waits, window](ProcessWatch& watch) {
          return watch.sample(lock_waits, window) ? std::optional(watch.report()) : std::nullopt;
        }))
      alive.push_back(std::move(entry));
  }
  entries_ = std::move(alive);
}

std::set<int> JobWatch::ranks_still_for(std::int64_t ms) const {
  std::set<int> pids;
  for (const Entry& entry : entries_) {
    if (!entry.process.owner.known() && !entry.last.threads.empty() &&
        entry.last.threads.front().watch.still_ms >= ms)
      pids.insert(entry.process.who.pid);
  }
  return pids;
}

void JobWatch::sample_for(Milliseconds duration) {
  constexpr std::int64_t kStillMs = 500;
  const auto still = ranks_still_for(kStillMs);
  const auto end = Clock::now() + duration;
  for (auto last = Clock::now(); last < end && std::ranges::includes(ranks_still_for(kStillMs), still);) {
    std::this_thread::sleep_until(std::min(last + Milliseconds(100), end));
    last = Clock::now();
    sample();
  }
}

HostSnapshot JobWatch::report() const {
  HostSnapshot snapshot{.host = this_host(), .taken_at = std::time(nullptr)};
  snapshot.time = local_time(snapshot.taken_at);
  std::map<std::string, std::vector<std::string>> pids_by_gap;
  std::set<std::string> libraries;
  for (const Entry& entry : entries_) {
    if (entry.last.threads.empty()) continue;
    const ProcessProfile& profile = *entry.process.profile;
    for (WatchedThread& thread : snapshot.processes.emplace_back(entry.last).threads)
      thread.watch.foreign = entry.foreign;
    auto gaps = profile.gaps;
    if (!entry.watch)
      gaps.emplace_back("reading it hung: its memory map is locked, or its files do not answer");
    if (!profile.remedy.empty()) gaps.push_back("the kernel refused access. " + profile.remedy);
    for (const auto& gap : gaps) pids_by_gap[gap].push_back(std::to_string(profile.stat.id));
    if (entry.process.owner.known()) continue;
    libraries.insert(profile.binaries.begin(), profile.binaries.end());
    if (!profile.python_version.empty()) snapshot.versions["python"] = profile.python_version;
  }
  snapshot.libraries.assign(libraries.begin(), libraries.end());
  for (const auto& [why, pids] : pids_by_gap)
    snapshot.gaps.push_back({"stacks of pid " + name_some(pids), why});
  return snapshot;
}

HostSnapshot JobWatch::capture() {
  const NoSuspension guard;
  const auto lock_waits = list_lock_waits();
  for (Entry& entry : entries_) {
    read(entry, [lock_waits, names = names_](ProcessWatch& watch) {
      return std::optional(watch.capture(lock_waits, *names));
    });
  }
  return report();
}

}  // namespace culprit
