#include "live/process_profile.h"

#include <fmt/format.h>

#include <algorithm>

#include "live/access.h"
#include "live/live_image.h"
#include "model/frames.h"
#include "parsers/core/environment.h"
#include "parsers/core/python_variables.h"

namespace culprit {
namespace {

bool is_interpreter(std::string_view path) {
  return starts_with_any(base_name(path), {"python", "libpython"});
}

bool is_framework(std::string_view path) {
  return starts_with_any(base_name(path),
                         {"libtorch", "libnccl", "librccl", "libmpi", "libgloo", "libtensorflow"}) ||
         contains_any(path, {"/jaxlib/", "/paddle/"});
}

void set_environment(const auto& entries, ProcessProfile& profile) {
  profile.environment.clear();
  for (const std::string_view entry : entries)
    profile.environment.emplace(before(entry, "="), after(entry, "="));
}

// multiprocessing tells a child its rank only as an argument.
void read_rank_variables(const LiveImage& image, const PythonRuntime& python, const PythonStack& stack,
                         ProcessProfile& profile) {
  const auto& frames = profile.main_frames;
  const auto variable = [&](std::size_t depth, std::string_view name) {
    return int_variable(image, python, stack.addresses[frames.size() - 1 - depth], name);
  };
  // A forked child still has its parent's frames above its own start.
  std::size_t start = frames.size();
  while (start > 0 && !frames[start - 1].function.ends_with("_bootstrap")) --start;
  int index = kUnknown;
  for (std::size_t depth = start; depth < frames.size() && start > 0; ++depth) {
    if (frames[depth].function == "_wrap" && frames[depth].file.ends_with("multiprocessing/spawn.py"))
      index = variable(depth, "i");
    if (!is_own(frames[depth])) continue;
    for (const char* name : {"global_rank", "rank"}) {
      if (profile.rank_variable == kUnknown) profile.rank_variable = variable(depth, name);
    }
    if (profile.world_size_variable == kUnknown) profile.world_size_variable = variable(depth, "world_size");
  }
  if (profile.rank_variable == kUnknown) profile.rank_variable = index;
}

void read_memory(LiveImage& image, const std::map<int, int>& thread_ids, ProcessProfile& profile) {
  const CoreOptions options = image.binary_options();
  const Modules modules(image, options);
  // Ray, Lightning and many scripts set RANK themselves, which /proc does not show.
  if (const auto entries = read_environ(image, modules); !entries.empty()) set_environment(entries, profile);
  Core notes;
  profile.python = find_python(image, modules, notes);
  profile.python_version = notes.python_version;
  profile.gaps = notes.gaps;
  if (!profile.python) return;
  profile.is_python = true;
  for (const PythonThread& thread : list_python_threads(image, *profile.python)) {
    const auto id = thread_ids.find(inner_thread_id(image, thread, thread_ids));
    if (id == thread_ids.end() || id->second != profile.stat.id) continue;
    const PythonStack stack = read_python_stack(image, *profile.python, thread);
    profile.main_frames = flatten(stack);
    read_rank_variables(image, *profile.python, stack, profile);
  }
}

}  // namespace

std::string ProcessProfile::variable(Words names) const {
  for (const auto name : names) {
    if (const auto found = environment.find(std::string(name)); found != environment.end())
      return found->second;
  }
  return {};
}

bool ProcessProfile::is_in(std::string_view file, std::string_view function) const {
  return std::ranges::any_of(main_frames, [&](const Frame& frame) {
    return contains(frame.file, file) && frame.function.ends_with(function);
  });
}

int inner_thread_id(const ProcessImage& image, const PythonThread& thread,
                    const std::map<int, int>& known_ids) {
  // Python has no id before 3.11, and a stale one after a fork. glibc keeps it here in its struct pthread.
  const int by_library = image.integer(thread.pthread + (image.is_arm ? 208 : 720));
  return known_ids.contains(by_library) ? by_library : static_cast<int>(thread.native_id);
}

std::map<int, int> map_thread_ids(int pid) {
  const auto inner_id = [&](int thread) {
    const auto status = read_whole_file(fmt::format("/proc/{}/task/{}/status", pid, thread));
    const auto ids = words_in(field_of(status, "NSpid"));
    return ids.empty() ? thread : leading_int(ids.back());
  };
  const bool in_container = inner_id(pid) != pid;
  std::map<int, int> ids;
  for (const int thread : list_numbers(proc_path(pid, "task")))
    ids[in_container ? inner_id(thread) : thread] = thread;
  return ids;
}

std::vector<Frame> flatten(const PythonStack& stack) {
  std::vector<Frame> frames;
  for (const auto& run : stack.runs) frames.insert(frames.end(), run.begin(), run.end());
  std::ranges::reverse(frames);
  return frames;
}

ProcessProfile read_profile(const TaskStat& stat) {
  ProcessProfile profile{.stat = stat, .command = read_whole_file(proc_path(stat.id, "cmdline"))};
  std::ranges::replace(profile.command, '\0', ' ');
  LiveImage image(stat.id);
  image.map_binaries([](std::string_view path) {
    return is_interpreter(path) || starts_with_any(base_name(path), {"libc.so", "libc-2."});
  });
  profile.binaries = image.binaries;
  // Of another user's process only the command line shows.
  profile.is_python = std::ranges::any_of(image.binaries, is_interpreter) ||
                      (image.binaries.empty() &&
                       (is_interpreter(before(profile.command, " ")) || stat.name.starts_with("ray::")));
  profile.has_framework = std::ranges::any_of(image.binaries, is_framework);
  const auto at_start = read_whole_file(proc_path(stat.id, "environ"));
  set_environment(split(at_start, '\0'), profile);
  if (image.is_refused()) profile.remedy = remedy_for_refusal(stat.id);
  if (!profile.may_be_rank()) return profile;
  const auto thread_ids = map_thread_ids(stat.id);
  profile.has_process_group = std::ranges::any_of(thread_ids, [&](const auto& ids) {
    return starts_with_any(read_stat(stat.id, ids.second).value_or(TaskStat{}).name,
                           {"pt_nccl", "pt_gloo", "gloo_"});
  });
  if (profile.remedy.empty()) read_memory(image, thread_ids, profile);
  return profile;
}

}  // namespace culprit
