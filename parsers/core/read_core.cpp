#include "parsers/core/read_core.h"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <mutex>
#include <set>

#include "model/error.h"
#include "model/versions.h"
#include "parsers/core/crash_context.h"
#include "parsers/core/gpu_core.h"
#include "parsers/core/python.h"
#include "parsers/core/unwind.h"
#include "parsers/text/nccl_facts.h"

namespace culprit {
namespace {

// Only signals that dump a core. gcore records the one with which it stopped the process.
std::string signal_name(int signal) {
  switch (signal) {
    case SIGQUIT: return "SIGQUIT";
    case SIGILL: return "SIGILL";
    case SIGTRAP: return "SIGTRAP";
    case SIGABRT: return "SIGABRT";
    case SIGBUS: return "SIGBUS";
    case SIGFPE: return "SIGFPE";
    case SIGSEGV: return "SIGSEGV";
    case SIGXCPU: return "SIGXCPU";
    case SIGXFSZ: return "SIGXFSZ";
    case SIGSYS: return "SIGSYS";
    default: return {};
  }
}

void add_signal(const CoreImage& image, Core& core) {
  core.signal = signal_name(image.signal);
  if (core.signal.empty()) return;
  // A handler that raises the signal again, as faulthandler does, leaves a core without the fault address.
  const bool from_hardware = image.has_signal_info && image.signal_code > 0;
  core.sent_by_other =
      core.signal == "SIGQUIT" || (image.has_signal_info && !from_hardware && image.sender != image.pid);
  if (from_hardware && image.signal_code != SI_KERNEL && !core.sent_by_other)
    core.fault_address = image.fault_address;
  constexpr std::uint64_t kNearStackPointer = 1U << 16U;
  const auto sp = image.threads.front().sp;
  core.stack_overflow = core.signal == "SIGSEGV" && core.fault_address &&
                        *core.fault_address - (sp - kNearStackPointer) < 2 * kNearStackPointer;
}

Thread symbolize(const Unwound& stack, Modules& modules) {
  Thread thread;
  for (auto address = stack.frames.rbegin(); address != stack.frames.rend(); ++address) {
    const auto& described = modules.describe(address->pc - (address->exact ? 0 : 1));
    for (auto frame = described.rbegin(); frame != described.rend(); ++frame) {
      thread.frames.push_back(*frame);
      thread.frames.back().address = address->pc;
      if (frame->recovered != Recovered::inlined) thread.frames.back().recovered = address->recovered;
    }
  }
  if (stack.frames.size() >= kMostUnwound) {
    thread.note = fmt::format("only the innermost {} native frames were read", kMostUnwound);
  } else if (!stack.complete) {
    thread.note = "the outer frames could not be unwound";
  }
  return thread;
}

// Before 3.11 Python knows only the pthread_t, which lies at or just below the thread pointer.
std::size_t thread_index(const CoreImage& image, const PythonThread& python) {
  constexpr std::uint64_t kLargestPthread = 4096;
  const auto found = std::ranges::find_if(image.threads, [&](const ThreadState& thread) {
    return (python.native_id != 0 && python.native_id == static_cast<std::uint64_t>(thread.id)) ||
           thread.thread_pointer - python.pthread < kLargestPthread;
  });
  return static_cast<std::size_t>(found - image.threads.begin());
}

void add_python(const CoreImage& image, const Modules& modules, Core& core) {
  constexpr std::size_t kMostFramesInAll = 200'000;
  constexpr std::size_t kLeastCost = 200;  // A damaged chain takes time even where it gives no frames.
  const auto python = find_python(image, modules, core);
  if (!python) return;
  std::set<std::size_t> merged;
  std::size_t cost = 0;
  for (const PythonThread& thread : list_python_threads(image, *python)) {
    const auto index = thread_index(image, thread);
    if (index == image.threads.size()) continue;
    core.threads[index].holds_gil = core.threads[index].holds_gil || thread.holds_gil;
    if (cost >= kMostFramesInAll) continue;
    const PythonStack stack = read_python_stack(image, *python, thread);
    cost += std::max(stack.addresses.size(), kLeastCost);
    if (!stack.runs.empty() && merged.insert(index).second) merge_stacks(stack, core.threads[index]);
  }
  if (merged.empty())
    core.gaps.emplace_back(
        "no Python frames: the interpreter's state is not in the core, or no Python code was running");
}

// Binaries that appear in no stack are only counted, not listed.
void note_unusable_binaries(Core& core) {
  std::set<std::string_view> in_stacks{core.executable};
  for (const Thread& thread : core.threads) {
    for (const Frame& frame : thread.frames) in_stacks.insert(frame.module);
  }
  int others = 0;
  for (const Module& module : core.modules) {
    if (module.state == Module::State::found) continue;
    if (!in_stacks.contains(module.path)) {
      ++others;
      continue;
    }
    core.gaps.push_back(fmt::format(
        "{} (build id {}) {}; give --sysroot, --exe or --debug-dir", module.path,
        module.build_id.empty() ? "unknown" : module.build_id,
        module.state == Module::State::missing ? "is missing" : "does not match the file found here"));
  }
  if (others > 0) core.gaps.push_back(fmt::format("{} more binaries are missing or do not match", others));
}

Core read_host_core(File file, const CoreOptions& options) {
  CoreImage image(std::move(file));
  Modules modules(image, options);
  Core core{.machine = image.is_arm ? "aarch64" : "x86-64",
            .executable = modules.executable() != nullptr ? modules.executable()->path : image.program_name,
            .pid = image.pid > 0 ? image.pid : kUnknown,
            .modules = modules.list(),
            .gaps = image.gaps};
  add_signal(image, core);
  Unwinder unwinder(image, modules, options);
  for (const ThreadState& thread : image.threads) {
    core.threads.push_back(symbolize(unwinder.unwind(thread), modules));
    core.threads.back().id = thread.id;
  }
  core.threads.front().faulted = core.crashed();
  add_python(image, modules, core);
  add_crash_messages(image, modules, core);
  add_environment(image, modules, core);
  note_unusable_binaries(core);
  if (!core.crashed())
    std::stable_partition(core.threads.begin(), core.threads.end(),
                          [&](const Thread& thread) { return thread.id == core.pid; });
  return core;
}

// The driver's default name is core_<time>_<host>_<pid>.nvcudmp, or core.cuda.<host>.<pid>.
void add_name_clues(std::string_view name, Core& core) {
  auto rest = base_name(name);
  const char separator = rest.starts_with("core.cuda.") ? '.' : '_';
  if (!eat(rest, "core.cuda.") &&
      !(eat(rest, "core_") && !eat_while(rest, is_digit).empty() && eat(rest, "_")))
    return;
  rest = before(rest, ".nvcudmp");
  const auto last = rest.rfind(separator);
  if (last == npos || leading_int(rest.substr(last + 1)) == kUnknown) return;
  core.pid = leading_int(rest.substr(last + 1));
  core.host = rest.substr(0, last);
}

Message describe_crash(const Core& core) {
  Message message{.type = core.exception_type.empty() ? core.signal : core.exception_type};
  std::string what;
  if (core.gpu) {
    message.type = "GPU exception";
    what = fmt::format("{}{}{}", core.gpu->exception,
                       core.gpu->kernel.empty() ? "" : " in kernel " + clip(core.gpu->kernel, 300),
                       core.gpu->thread.empty()
                           ? ""
                           : fmt::format(", block {}, thread {}", core.gpu->block, core.gpu->thread));
  } else if (!core.exception_type.empty()) {
    what = core.exception_text;
  } else if (!core.abort_message.empty()) {
    what = core.abort_message;
  } else {
    const auto& frames = core.threads.front().frames;
    const auto named = std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) {
      return !frame.function.empty() &&
             !starts_with_any(base_name(frame.module), {"libc.so", "libc-", "libpthread"}) &&
             !contains(frame.function, "faulthandler");
    });
    what = fmt::format("{}{}{}", core.stack_overflow ? "stack overflow " : "",
                       core.fault_address ? fmt::format("at address {:#x} ", *core.fault_address) : "",
                       named == frames.rend() ? "in unknown code" : "in " + clip(named->function, 200));
  }
  message.text = what;
  message.place.text = clip(fmt::format("{}: {}", message.type, before(what, "\n")), 1200);
  return message;
}

}  // namespace

Core read_core(File file, const std::string& name, const CoreOptions& options) {
  static std::mutex one_at_a_time;  // elfutils is usually built without thread safety.
  const std::scoped_lock lock(one_at_a_time);
  const bool from_gpu = number_at<Elf64_Ehdr>(file.read(0, sizeof(Elf64_Ehdr)), 0).e_machine == EM_CUDA;
  const bool lost_pages = file.lost_pages;
  const char* too_large =
      "only 4 GB of a compressed or piped core are kept; unpack it to have all of it read";
  Core core;
  try {
    core = from_gpu ? read_gpu_core(file) : read_host_core(std::move(file), options);
  } catch (const Error&) {
    if (lost_pages) throw Error(name, too_large);
    throw;
  }
  if (lost_pages) core.gaps.insert(core.gaps.begin(), too_large);
  core.file = name;
  if (from_gpu) add_name_clues(name, core);
  return core;
}

void add_core(Core core, SourceId source, FactBuilder& builder) {
  Facts& facts = builder.facts();
  const int writer = builder.add_writer(builder.add_part({.source = source}), core.identity());
  for (auto& gap : core.gaps) facts.gaps.push_back({core.file, std::move(gap)});
  for (const auto& [name, value] : core.environment) {
    const Place place{source, 0, fmt::format("{}={}", name, value)};
    if (starts_with_any(name, {"NCCL_", "GLOO_", "TORCH_", "CUDA_LAUNCH"}))
      facts.values.push_back({writer, "setting." + name, value, place});
    if (name == "WORLD_SIZE") facts.values.push_back({writer, "world_size", value, place});
  }
  if (!core.python_version.empty())
    facts.values.push_back({writer, "version.python", core.python_version, {source}});
  for (const Module& module : core.modules) {
    for (auto& [name, value] : facts_in_path(module.path)) {
      if (name != "version.python")
        add_value(builder, writer, name, value, [&] { return Place{source, 0, module.path}; });
    }
  }
  if (core.crashed()) {
    Event event{.kind = EventKind::native_exception,
                .writer = writer,
                .chain = {describe_crash(core)},
                .uncaught = true};
    Message& message = event.chain.front();
    message.place.source = source;
    message.stack =
        builder.add_stack(core.gpu ? std::vector<Frame>{{.function = core.gpu->kernel, .module = "GPU"}}
                                   : core.threads.front().frames);
    event.shape = shape_of(event);
    builder.add_event(std::move(event), {});
  }
  for (Thread& thread : core.threads) {
    facts.snapshots.push_back({.writer = writer,
                               .thread = thread.id,
                               .main = thread.id == core.pid,
                               .faulted = thread.faulted,
                               .holds_gil = thread.holds_gil,
                               .stack = builder.add_stack(std::move(thread.frames)),
                               .place = {source}});
  }
}

}  // namespace culprit
