#include "analyzer/live/watched_rank.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/explain/parts.h"
#include "model/counters.h"
#include "model/frames.h"

namespace culprit {
namespace {

using Threads = std::vector<SeenThread>;  // of one rank, its children, and the holders of its locks

/// In bytes a second. Polling for a file moves less.
constexpr std::int64_t kMuchData = 100'000;

bool has_frame(const SeenThread& thread, std::string_view file, std::string_view function) {
  return std::ranges::any_of(thread.frames, [&](const Frame& frame) {
    return frame.file.ends_with(file) && frame.function.ends_with(function);
  });
}

// A forked child still has its parent's frames, which say nothing of what it does.
std::span<const Frame> since_fork(std::span<const Frame> frames) {
  const auto start = std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) {
    return frame.file.ends_with("multiprocessing/process.py") && frame.function.ends_with("_bootstrap");
  });
  return start == frames.rend() ? frames : frames.last(static_cast<std::size_t>(start - frames.rbegin()) + 1);
}

bool is_in_debugger(const SeenThread& thread) { return has_frame(thread, "/pdb.py", "interaction"); }

bool flushes_queue(const SeenThread& thread) {
  return has_frame(thread, "multiprocessing/queues.py", "_finalize_join");
}

std::string line_of(const SeenThread& thread) {
  const Frame* own = innermost_own(thread.frames);
  return own != nullptr ? fmt::format("{}:{}", base_name(own->file), own->line) : "";
}

// Beside PyTorch's collectives: its store and DDP, Ray Train's report, and the queue of vLLM's workers.
bool needs_other_ranks(const Frame& frame) {
  return is_collective(frame) || joins_rendezvous(frame) ||
         starts_with_any(frame.function, {"c10d::", "gloo::"}) ||
         starts_with_any(base_name(frame.module), {"libnccl", "librccl", "libmpi", "libgloo"}) ||
         frame.file.ends_with("shm_broadcast.py") ||
         (contains(frame.file, "ray/train/") &&
          ends_with_any(frame.function, {"report", "barrier", "broadcast_from_rank_zero"}));
}

// NCCL's calls return at once, so a rank waits for them wherever it next needs the GPU.
bool is_in_gpu_driver(const Frame& frame) {
  return starts_with_any(base_name(frame.module), {"libcuda.so", "libcudart", "libamdhip", "libhsa-runtime"});
}

// Only what lies inside the user's last frame counts: a hook or a pickler may get stuck within a collective.
void classify(WatchedRank& rank, const Threads& threads) {
  const SeenThread& lead = rank.lead;
  const Frame* own = innermost_own(lead.frames);
  const auto inside = own != nullptr
                          ? lead.frames.subspan(static_cast<std::size_t>(own - lead.frames.data()) + 1)
                          : lead.frames;
  const Blocker blocker = lead.watch->blocker;
  if (blocker == Blocker::stopped || blocker == Blocker::file_lock ||
      (blocker == Blocker::gil && !lead.moved()))
    return;
  const Frame* python_call = innermost_python(inside);
  const bool in_backward =
      std::ranges::any_of(inside, [](const Frame& frame) { return contains(frame.file, "torch/autograd/"); });
  const auto call = std::ranges::find_if(inside, needs_other_ranks);
  // On a GPU, backward's work is done by other threads.
  const bool engine_waits =
      in_backward && std::ranges::none_of(threads, [&](const SeenThread& other) {
        return other.watch->name.starts_with("pt_autograd") && innermost_own(other.frames) != nullptr;
      });
  if (lead.frames.empty()) {
    rank.kind = WatchedRank::Kind::unread;
  } else if (call != inside.end()) {
    rank.kind = WatchedRank::Kind::collective;
    const bool is_native = call->recovered != Recovered::python;
    rank.call = in_backward                           ? "backward"
                : is_native && python_call != nullptr ? python_call->function
                                                      : std::string(before(call->function, "("));
    if (rank.call.starts_with("c10d::")) rank.call = after(rank.call, "::");
  } else if (blocker == Blocker::collective) {
    rank.kind = WatchedRank::Kind::collective;
    rank.call = in_backward ? "backward" : "a collective";
  } else if (!lead.moved() &&
             (std::ranges::any_of(inside, is_in_gpu_driver) || (engine_waits && blocker == Blocker::futex))) {
    rank.kind = WatchedRank::Kind::awaits_gpu;
    rank.call = in_backward ? "backward" : "a call that needs the GPU";
  }
}

const SeenThread* find_thread(const Threads& threads, auto test) {
  const auto found = std::ranges::find_if(threads, test);
  return found != threads.end() ? &*found : nullptr;
}

const SeenThread* thread_with_id(const Threads& threads, int id) {
  return find_thread(threads, [&](const SeenThread& thread) { return thread.watch->thread == id; });
}

bool is_plainly_blocked(const SeenThread& thread) {
  const Blocker blocker = thread.watch->blocker;
  return !thread.moved() && (blocker == Blocker::stopped || blocker == Blocker::mutex ||
                             blocker == Blocker::file_lock || blocker == Blocker::uninterruptible);
}

// Batches are taken in turn, so the other workers have filled their queues, and are idle.
const SeenThread* busy_loader_worker(const Threads& threads) {
  const SeenThread* found = nullptr;
  for (const SeenThread& thread : threads) {
    const bool fetches = has_frame(thread, "_utils/fetch.py", "fetch");
    const bool is_idle = !fetches && has_frame(thread, "multiprocessing/queues.py", "get");
    if (has_frame(thread, "_utils/worker.py", "_worker_loop") &&
        (!is_idle || thread.watch->blocker == Blocker::stopped) &&
        (found == nullptr || thread.watch->still_ms > found->watch->still_ms))
      found = &thread;
  }
  return found;
}

/// The thread that this one waits for, if the snapshot shows it.
const SeenThread* awaited_by(const SeenThread& waiter, const Threads& threads) {
  const Watch& watch = *waiter.watch;
  if (watch.blocker == Blocker::stopped || watch.blocker == Blocker::file_lock) return nullptr;
  if (watch.blocker == Blocker::mutex || watch.holder != kUnknown)
    return thread_with_id(threads, watch.holder);
  if (watch.blocker == Blocker::gil)
    return find_thread(
        threads, [&](const SeenThread& other) { return other.holds_gil && other.watch->pid == watch.pid; });
  // A shell waits for any child, so the one that ran last stands for all. Children come after their parents.
  if (watch.blocker == Blocker::child && watch.leads) {
    const SeenThread* child = nullptr;
    for (const SeenThread& other : threads) {
      if (other.watch->leads && &other > &waiter && !other.watch->foreign &&
          (child == nullptr || other.watch->still_ms < child->watch->still_ms))
        child = &other;
    }
    return child;
  }
  if (waiter.frames.empty() || watch.blocker == Blocker::none) return nullptr;
  const Frame* python = innermost_python(waiter.frames);
  if (python == nullptr || !only_waits(*python)) return nullptr;
  if (has_frame(waiter, "dataloader.py", "_get_data") &&
      !has_frame(waiter, "_utils/worker.py", "_worker_loop"))
    return busy_loader_worker(threads);
  // A join, a future or a queue does not say for whom. Only a thread that is plainly stuck is taken for it,
  // or for a future the only one of a pool that has work.
  const SeenThread* blocked = find_thread(threads, [&](const SeenThread& other) {
    return &other != &waiter && !other.watch->foreign && other.watch->thread != watch.thread &&
           is_plainly_blocked(other) && other.watch->holder != watch.thread;
  });
  if (blocked != nullptr || !has_frame(waiter, "concurrent/futures/_base.py", "")) return blocked;
  const auto has_work = [&](const SeenThread& other) {
    return &other != &waiter && (has_frame(other, "concurrent/futures/thread.py", "run") ||
                                 (has_frame(other, "concurrent/futures/process.py", "_process_worker") &&
                                  !has_frame(other, "multiprocessing/queues.py", "get")));
  };
  return std::ranges::count_if(threads, has_work) == 1 ? find_thread(threads, has_work) : nullptr;
}

std::string name_thread(const SeenThread& thread, const SeenThread& from) {
  const Watch& watch = *thread.watch;
  if (watch.pid == from.watch->pid) return fmt::format("thread {}", watch.thread);
  if (has_frame(thread, "_utils/worker.py", "_worker_loop"))
    return fmt::format("its DataLoader worker (pid {})", int{watch.pid});
  return fmt::format("{}pid {} ({})", watch.foreign ? "" : "its child, ", int{watch.pid}, watch.name);
}

std::string innermost_native(const SeenThread& thread) {
  const auto frame = std::find_if(thread.frames.rbegin(), thread.frames.rend(), [](const Frame& one) {
    return one.recovered == Recovered::python ||
           (!one.function.empty() && !is_runtime(one) && !contains(one.module, "libffi"));
  });
  return frame == thread.frames.rend() || frame->recovered == Recovered::python
             ? ""
             : " in " + clip(before(frame->function, "("), 80);
}

std::string describe_blocker(const SeenThread& thread) {
  const Watch& watch = *thread.watch;
  const auto on = [&](const char* word) {
    return watch.object.empty() ? "" : fmt::format(" {} {}", word, watch.object);
  };
  if (is_in_debugger(thread)) return "waits at a debugger's prompt";
  if (flushes_queue(thread)) return "cannot end until what it put on a queue has been read";
  switch (watch.blocker) {
    case Blocker::stopped: return "is stopped" + on("by");
    case Blocker::uninterruptible: return "is blocked in the kernel (state D)" + on("on");
    case Blocker::file_lock: return "waits for a file lock" + on("on");
    case Blocker::mutex: return "waits for a native mutex" + innermost_native(thread);
    case Blocker::gil: return "waits for the GIL";
    case Blocker::futex: return "waits for a lock, a queue or an event" + innermost_native(thread);
    case Blocker::sleep:
      return watch.sleeps_ms > kShortSleepMs
                 ? fmt::format("sleeps for another {}", describe_duration(watch.sleeps_ms / 1000))
             : watch.wakes > 0 ? "sleeps in a loop"
                               : "sleeps";
    case Blocker::input: return "waits for input" + on("from");
    case Blocker::output: return "is blocked writing" + on("to");
    case Blocker::child: return "waits for a child process";
    case Blocker::none:
      return thread.moved() ? "keeps running in a loop or a long computation"
                            : "keeps running" + innermost_native(thread);
    default: return "stands still";
  }
}

bool cannot_go_on(const SeenThread& thread) {
  const Watch& watch = *thread.watch;
  return (watch.blocker == Blocker::stopped && !thread.moved()) ||
         (watch.blocker == Blocker::sleep && watch.sleeps_ms > kShortSleepMs);
}

bool joins_its_workers(const SeenThread& thread) {
  return thread.watch->blocker == Blocker::child || has_frame(thread, "threading.py", "join") ||
         std::ranges::any_of(thread.frames, [](const Frame& frame) {
           return contains_any(frame.file, {"/concurrent/futures/_base.py", "/multiprocessing/pool.py",
                                            "/multiprocessing/popen_", "/subprocess.py"});
         });
}

// Monitors and loggers also stir in a rank that hangs, so movement counts only where it waits for workers of
// its own.
void weigh_work(WatchedRank& rank, const Threads& threads) {
  const Watch& end = *rank.end.watch;
  const bool is_of_loader = rank.blocker.starts_with("loader");
  int cpu_percent = 0;
  std::int64_t io_per_second = 0;
  bool worker_moved = false;
  for (const SeenThread& thread : threads) {
    const Watch& watch = *thread.watch;
    if (watch.foreign ||
        (is_of_loader ? watch.pid != end.pid : has_frame(thread, "_utils/worker.py", "_worker_loop")))
      continue;
    cpu_percent += std::min(watch.cpu_percent, 10'000);
    io_per_second = bounded_counter(io_per_second + watch.io_per_second);
    const bool is_worker =
        innermost_own(thread.frames) != nullptr || (watch.leads && watch.pid != rank.lead.watch->pid);
    worker_moved = worker_moved || (is_worker && thread.moved());
  }
  // One that polls is also found running now and then.
  rank.is_busy = (end.blocker == Blocker::none && end.wakes == 0) || rank.end.moved() || cpu_percent >= 20 ||
                 (worker_moved && joins_its_workers(rank.lead));
  rank.moves_data = io_per_second >= kMuchData;
}

std::string at_line(const SeenThread& thread) {
  return line_of(thread).empty() ? "" : " at " + line_of(thread);
}

// Queues and events wait inside Python's own library, and a lock does not.
bool awaits_plain_lock(const SeenThread& thread) {
  const Frame* python = innermost_python(thread.frames);
  return thread.watch->blocker == Blocker::futex && !thread.moved() && python != nullptr &&
         !only_waits(*python) && innermost_own(thread.frames) != nullptr && innermost_native(thread).empty();
}

std::string subject_of_advice(const SeenThread& thread) {
  const Blocker blocker = thread.watch->blocker;
  if (is_in_debugger(thread)) return "debugger";
  if (flushes_queue(thread)) return "unread-queue";
  if (has_frame(thread, "file_baton.py", "wait")) return "build-lock";
  if (blocker != Blocker::stopped && blocker != Blocker::file_lock &&
      has_frame(thread, "_utils/worker.py", "_worker_loop"))
    return awaits_plain_lock(thread) || blocker == Blocker::mutex ? "loader-lock" : "loader";
  return std::string(kBlockerNames.at(static_cast<std::size_t>(blocker)));
}

void follow_waits(WatchedRank& rank, const Threads& threads) {
  std::set<int> seen{rank.lead.watch->thread};
  const SeenThread* last = &rank.lead;
  bool is_deadlock = false;
  for (const SeenThread* next = nullptr; (next = awaited_by(*last, threads)) != nullptr; last = next) {
    const Blocker blocker = last->watch->blocker;
    const bool on_lock = blocker == Blocker::mutex || blocker == Blocker::gil;
    if (!seen.insert(next->watch->thread).second) {
      is_deadlock = on_lock && !last->moved() && !next->moved();
      break;
    }
    rank.doing += on_lock ? fmt::format("{}{}, held by {}, which ", describe_blocker(*last), at_line(*last),
                                        name_thread(*next, *last))
                          : fmt::format("waits{} for {}, which ", at_line(*last), name_thread(*next, *last));
    if (innermost_own(next->frames) != nullptr && blocker != Blocker::mutex) rank.stuck = *next;
  }
  const Watch& end = *last->watch;
  rank.doing += describe_blocker(*last) + at_line(*last);
  if (is_deadlock) {
    rank.doing += end.holder == end.thread ? ", which it holds itself: a deadlock"
                                           : ", held by the thread that waits for it: a deadlock";
  }
  rank.cannot_go_on = is_deadlock || cannot_go_on(*last);
  rank.blocker = is_deadlock ? "mutex" : subject_of_advice(*last);
  const SeenThread* rival = find_thread(threads, [&](const SeenThread& other) {
    return other.watch->pid == end.pid && other.watch->thread != end.thread && awaits_plain_lock(other);
  });
  if (rival != nullptr && rank.blocker == "futex" && awaits_plain_lock(*last)) {
    rank.doing += fmt::format(", and its thread {} for a lock{}", rival->watch->thread, at_line(*rival));
    rank.blocker = "two-locks";
  }
  rank.end = *last;
  if (!rank.cannot_go_on) weigh_work(rank, threads);
}

// A lock is held for good if its holder waits for the rank that wants it.
void follow_file_lock(std::size_t index, std::vector<WatchedRank>& ranks,
                      const std::vector<Threads>& threads) {
  WatchedRank& rank = ranks[index];
  const Watch& waiter = *rank.end.watch;
  if (waiter.blocker != Blocker::file_lock || waiter.holder == kUnknown) return;
  for (std::size_t other = 0; other < ranks.size(); ++other) {
    const SeenThread* holder =
        ranks[other].who.host == rank.who.host ? thread_with_id(threads[other], waiter.holder) : nullptr;
    if (holder == nullptr) continue;
    if (other == index && holder->watch->pid == waiter.pid) {
      rank.doing += ", which its own process holds";
    } else if (holder->watch->pid == ranks[other].lead.watch->pid) {
      rank.doing += fmt::format(", which {} holds",
                                name_processes({{.rank = ranks[other].who.rank, .pid = holder->watch->pid}}));
      rank.lock_holder = static_cast<int>(other);
      rank.cannot_go_on = ranks[other].kind == WatchedRank::Kind::collective && !ranks[other].lead.moved();
    } else {
      rank.doing += fmt::format(", held by pid {} ({}), which {}{}", waiter.holder, holder->watch->name,
                                describe_blocker(*holder), at_line(*holder));
      rank.cannot_go_on = cannot_go_on(*holder);
      rank.moves_data = holder->watch->io_per_second >= kMuchData;
    }
    return;
  }
  rank.doing += fmt::format(", which pid {} took", waiter.holder);
}

}  // namespace

bool WatchedRank::spins() const {
  return end.watch->blocker == Blocker::none && !end.moved() && !end.watch->loop.empty() && !moves_data &&
         innermost_native(end).empty();
}

std::string WatchedRank::line() const { return line_of(stuck); }

std::vector<WatchedRank> read_watched_ranks(const Run& run) {
  std::map<std::pair<int, int>, const Snapshot*> stacks;
  for (const Snapshot& snapshot : run.snapshots) stacks[{snapshot.writer, snapshot.thread}] = &snapshot;
  std::map<int, Threads> by_writer;
  for (const Watch& watch : run.watches) {
    const auto found = stacks.find({watch.writer, watch.thread});
    if (found == stacks.end()) continue;
    SeenThread& thread = by_writer[watch.writer].emplace_back(
        SeenThread{&watch, {}, found->second->stack, found->second->holds_gil});
    if (thread.stack != kUnknown) thread.frames = since_fork(run.facts.stacks[thread.stack].frames);
  }
  std::map<std::pair<int, int>, Threads> latest;  // by rank and process
  for (auto& [writer, threads] : by_writer) {
    Threads& known = latest[{run.who(writer).rank, run.process_by_writer[writer]}];
    if (known.empty() || known.front().watch->taken_at < threads.front().watch->taken_at)
      known = std::move(threads);
  }
  std::vector<WatchedRank> ranks;
  std::vector<Threads> threads;
  for (auto& [key, own] : latest) {
    const int writer = own.front().watch->writer;
    WatchedRank& rank = ranks.emplace_back(WatchedRank{.who = run.facts.writers[writer].identity,
                                                       .lead = own.front(),
                                                       .stuck = own.front(),
                                                       .end = own.front()});
    rank.who.rank = run.who(writer).rank;
    classify(rank, own);
    if (!rank.waits_for_others()) follow_waits(rank, own);
    threads.push_back(std::move(own));
  }
  for (std::size_t index = 0; index < ranks.size(); ++index) follow_file_lock(index, ranks, threads);
  return ranks;
}

}  // namespace culprit
