// A job that is found in one collective at every sample may still be making a hundred steps a second. Three
// signs tell that a thread went on: a frame is elsewhere, a frame's variables have changed, or it woke from a
// wait that has no time limit.
#include "live/process_watch.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "live/sleep_clock.h"
#include "live/source_lines.h"
#include "live/stack_reader.h"
#include "model/frames.h"
#include "model/settings.h"
#include "parsers/core/environment.h"
#include "parsers/core/python_variables.h"

namespace culprit {
namespace {

std::uint64_t count_sleeps(int pid, int thread) {
  return to_number(field_of(read_whole_file(fmt::format("/proc/{}/task/{}/status", pid, thread)),
                            "voluntary_ctxt_switches"));
}

std::uint64_t offset_of_output(int pid) {
  return to_number(field_of(read_whole_file(proc_path(pid, "fdinfo/1")), "pos")) +
         to_number(field_of(read_whole_file(proc_path(pid, "fdinfo/2")), "pos"));
}

// The locks keep their paths in attributes, but their callers have them in variables too.
std::string polled_lock(const ProcessImage& image, const PythonRuntime& python,
                        const std::vector<Frame>& frames, const PythonStack& stack) {
  for (std::size_t at = 0; at < frames.size(); ++at) {
    const auto variable = [&](std::string_view name) {
      return string_variable(image, python, stack.addresses[frames.size() - 1 - at], name);
    };
    if (auto path = polls_for_lock(frames[at]) ? variable("lock_filename") : ""; !path.empty()) return path;
    if (auto folder = frames[at].function == "_jit_compile" ? variable("build_directory") : "";
        !folder.empty())
      return folder + "/lock";
  }
  return {};
}

}  // namespace

ProcessWatch::ProcessWatch(JobProcess process)
    : process_(std::move(process)), pid_(process_.who.pid), image_(pid_) {}

bool ProcessWatch::sample(const std::vector<LockWait>& lock_waits, Milliseconds window) {
  window_ = std::clamp(window, Milliseconds(500), Milliseconds(10'000));
  return sample_threads(lock_waits, false);
}

// Gives whether the thread is elsewhere than at the last sample.
bool ProcessWatch::read_position(Track& track) {
  const auto& python = process_.profile->python;
  if (!python || !track.python) return false;
  const PythonStack stack = read_python_stack(image_, *python, *track.python);
  const auto& frames = track.thread.frames = flatten(stack);
  auto depth = static_cast<std::size_t>(std::ranges::find_if(frames, polls_for_lock) - frames.begin());
  track.polled_lock = depth < frames.size() ? polled_lock(image_, *python, frames, stack) : "";
  while (depth > 0 && only_waits(frames[depth - 1])) --depth;
  std::vector<std::uint64_t> marks;
  for (std::size_t at = 0; at < depth; ++at) {
    const Frame& frame = frames[at];
    const auto variables = hash_variables(image_, *python, stack.addresses[frames.size() - 1 - at],
                                          frame.function == "<module>");
    marks.push_back(hash_number(frame.line, hash_text(frame.function, variables)));
  }
  return std::exchange(track.marks, marks) != marks;
}

void ProcessWatch::sample_thread(const BlockerContext& context, const TaskStat& stat, Track& track) {
  const auto now = Clock::now();
  const bool is_new = track.first_seen == Clock::time_point{};
  const auto switches = count_sleeps(pid_, stat.id);
  const auto call = read_system_call(pid_, stat.id);
  const bool woke = !is_new && switches != track.switches;
  Watch& watch = track.thread.watch;
  const bool was_stopped = watch.blocker == Blocker::stopped;
  bool moved = woke && track.call && waits_without_limit(*track.call);
  if (is_new || woke || !call || call != track.call) moved = read_position(track) || moved;
  if (std::ranges::any_of(track.thread.frames, joins_rendezvous)) moved = false;
  // Without frames, whatever has run may have gone on.
  if (track.thread.frames.empty() && (woke || stat.state == 'R')) moved = true;
  // A stop counts from when it began, since a profiler or a debugger also stops a thread for a moment.
  if (stat.is_stopped() != was_stopped || (was_stopped && woke)) moved = true;
  if (is_new) {
    track.first_seen = now;
    const bool may_lead = track.python || stat.id == pid_;
    const auto asleep = may_lead ? asleep_for_ms(pid_, stat) : 0;
    track.still_since = now - Milliseconds(switches == count_sleeps(pid_, stat.id) ? asleep : 0);
  } else if (moved) {
    track.still_since = now;
  }
  if (woke) watch.wakes += static_cast<std::int64_t>(switches - track.switches);
  if (is_new || woke) track.last_woke = now;
  track.switches = switches;
  track.call = call;
  watch.thread = stat.id;
  watch.name = stat.name;
  track.thread.state = {stat.state};
  track.thread.holds_gil = track.python && track.python->holds_gil;
  find_blocker(context, stat, call, watch);
  if (!stat.is_stopped() && watch.blocker != Blocker::file_lock &&
      std::ranges::any_of(track.thread.frames, polls_for_lock)) {
    watch.blocker = Blocker::file_lock;
    watch.object = track.polled_lock;
    watch.holder = holder_of_lock(path_within(pid_, track.polled_lock));
  }
}

void ProcessWatch::sample_usage(const TaskStat& stat) {
  const auto io = read_whole_file(proc_path(pid_, "io"));
  usage_.push_back({Clock::now(), stat.cpu_ticks,
                    to_number(field_of(io, "rchar")) + to_number(field_of(io, "wchar")),
                    offset_of_output(pid_)});
  while (usage_.size() > 2 && ms_since(usage_[1].when) > window_.count()) usage_.pop_front();
}

bool ProcessWatch::sample_threads(const std::vector<LockWait>& lock_waits, bool all) {
  const auto stat = read_stat(pid_);
  if (!stat || stat->is_dead() || stat->start_ticks != process_.profile->stat.start_ticks) return false;
  if (tracks_.empty()) image_.map_binaries([](std::string_view /*path*/) { return false; });
  image_.forget_pages();
  const auto thread_ids = map_thread_ids(pid_);
  std::map<int, PythonThread> in_python;
  std::uint64_t gil = 0;
  if (const auto& python = process_.profile->python) {
    for (const PythonThread& thread : list_python_threads(image_, *python)) {
      gil = thread.gil;
      if (const auto id = thread_ids.find(inner_thread_id(image_, thread, thread_ids));
          id != thread_ids.end())
        in_python.emplace(id->second, thread);
    }
  }
  const BlockerContext context{pid_, image_, gil, thread_ids, lock_waits};
  std::map<int, Track> tracks;
  for (const auto& [inner_id, id] : thread_ids) {
    const auto python = in_python.find(id);
    if (!all && python == in_python.end() && id != pid_ && !tracks_.contains(id)) continue;
    const auto thread = read_stat(pid_, id);
    if (!thread) continue;
    Track& track = tracks[id] = std::move(tracks_[id]);
    track.python = python != in_python.end() ? std::optional(python->second) : std::nullopt;
    if (all || track.python || id == pid_) sample_thread(context, *thread, track);
  }
  tracks_ = std::move(tracks);
  sample_usage(*stat);
  sampled_ = Clock::now();
  return true;
}

// Ray runs the training in a thread of its own, and so do some servers.
int ProcessWatch::leading_thread() const {
  const auto has = [](const Track& track, auto test) {
    return std::ranges::any_of(track.thread.frames, test);
  };
  const auto main = tracks_.find(pid_);
  if (main != tracks_.end() && (has(main->second, is_own) || has(main->second, is_collective))) return pid_;
  for (const auto test : {trains_for_ray, is_collective}) {
    for (const auto& [id, track] : tracks_) {
      if (has(track, test)) return id;
    }
  }
  const bool is_ray_worker = std::ranges::any_of(process_.profile->main_frames, serves_ray);
  for (const auto& [id, track] : tracks_) {
    if (is_ray_worker && has(track, is_own)) return id;
  }
  return pid_;
}

WatchedThread ProcessWatch::finish(const Track& track, bool leads) const {
  WatchedThread thread = track.thread;
  Watch& watch = thread.watch;
  watch.leads = leads;
  watch.watched_ms = ms_since(track.first_seen, sampled_);
  watch.still_ms = ms_since(track.still_since, sampled_);
  if (!leads) return thread;
  watch.remedy = process_.profile->remedy;
  const Usage& first = usage_.front();
  const Usage& last = usage_.back();
  const auto ms = static_cast<std::uint64_t>(std::max<std::int64_t>(ms_since(first.when, last.when), 1));
  watch.cpu_percent =
      static_cast<int>((last.cpu_ticks - first.cpu_ticks) * 100'000 / sysconf(_SC_CLK_TCK) / ms);
  watch.io_per_second =
      static_cast<std::int64_t>((last.io_bytes - std::min(first.io_bytes, last.io_bytes)) * 1000 / ms);
  watch.printed = last.output_bytes != first.output_bytes;
  return thread;
}

WatchedProcess ProcessWatch::report() const {
  WatchedProcess report{.who = process_.who, .owner = process_.owner, .world_size = process_.world_size};
  for (const auto& [name, value] : process_.profile->environment) {
    if (!process_.owner.known() && is_kept_for_process(name))
      report.environment.emplace(name, clip(value, 400));
  }
  const int leader = leading_thread();
  for (const auto& [id, track] : tracks_) report.threads.push_back(finish(track, id == leader));
  std::stable_partition(report.threads.begin(), report.threads.end(),
                        [](const WatchedThread& thread) { return thread.watch.leads; });
  return report;
}

WatchedProcess ProcessWatch::capture(const std::vector<LockWait>& lock_waits, FunctionNames& names) {
  sample_threads(lock_waits, true);
  WatchedProcess report = this->report();
  if (report.threads.empty()) return report;
  // A rank may have dozens of loader workers, and Python's frames say all about one that is idle.
  const auto& first = report.threads.front();
  const bool is_idle_child =
      process_.owner.known() && !first.frames.empty() && only_waits(first.frames.back());
  std::optional<StackReader> reader;
  if (process_.profile->remedy.empty() && !is_idle_child) reader.emplace(image_, pid_, names);
  for (WatchedThread& thread : report.threads) {
    const int id = thread.watch.thread;
    Track& track = tracks_.at(id);
    thread.kernel_wait = read_whole_file(fmt::format("/proc/{}/task/{}/wchan", pid_, id));
    if (thread.kernel_wait == "0") thread.kernel_wait.clear();
    if (track.call && innermost_own(thread.frames) != nullptr) {
      if (auto peer = peer_of_socket(pid_, image_, *track.call); !peer.empty())
        thread.watch.object = std::move(peer);
    }
    if (reader) {
      const auto& python = process_.profile->python;
      auto whole =
          reader->read(id, ms_since(track.last_woke) >= 500 && count_sleeps(pid_, id) == track.switches, [&] {
            return python && track.python ? read_python_stack(image_, *python, *track.python) : PythonStack{};
          });
      if (!whole.frames.empty()) thread.frames = std::move(whole.frames);
      thread.paused_us = whole.paused_us;
      // Our own pause is no sign that it went on.
      if (whole.paused_us > 0) {
        track.call.reset();
        track.switches = count_sleeps(pid_, id);
      }
    }
    add_source_lines(pid_, thread);
  }
  return report;
}

}  // namespace culprit
