#include <fmt/format.h>

#include <algorithm>

#include "model/notation.h"
#include "report/core_report.h"
#include "report/terminal.h"

namespace culprit {
namespace {

void add(std::string& out, std::string_view label, std::string_view text) {
  constexpr std::size_t kMostLines = 8;
  const auto lines = split(text, '\n');
  for (std::size_t at = 0; !text.empty() && at < std::min(lines.size(), kMostLines); ++at) {
    out += fmt::format("{:<10}{}\n", at == 0 ? label : "", printable(lines[at]));
  }
}

std::string describe(const Frame& frame) {
  std::string text = frame.function.empty() ? fmt::format("{:#x}", frame.address) : clip(frame.function, 200);
  if (!frame.file.empty()) text += fmt::format(" at {}:{}", frame.file, frame.line);
  if (frame.file.empty() && !frame.module.empty()) text += fmt::format(" in {}", base_name(frame.module));
  const bool routine = frame.recovered == Recovered::registers || frame.recovered == Recovered::unwind_table;
  return printable(routine ? text : fmt::format("{} [{}]", text, to_string(frame.recovered)));
}

// Innermost first. A frame that repeats is printed once.
std::string describe_stack(const Thread& thread, const Core& core, bool everything) {
  const bool python = std::ranges::any_of(
      thread.frames, [](const Frame& frame) { return frame.recovered == Recovered::python; });
  std::string out;
  std::string last;
  int repeats = 0;
  bool inside_python = false;
  const auto note_repeats = [&] {
    if (repeats > 0) out += fmt::format("        ... {} more of the same\n", repeats);
    repeats = 0;
  };
  for (int number = 0; number < std::ssize(thread.frames); ++number) {
    const Frame& frame = thread.frames[thread.frames.size() - 1 - static_cast<std::size_t>(number)];
    inside_python = inside_python || frame.recovered == Recovered::python;
    if (!everything && python && frame.module == core.python_module &&
        (inside_python || frame.function.empty()) && number > 0)
      continue;
    auto text = describe(frame);
    if (text == last) {
      ++repeats;
      continue;
    }
    note_repeats();
    out += fmt::format("  #{:<4} {}\n", number, text);
    last = std::move(text);
  }
  note_repeats();
  return thread.note.empty() ? out : fmt::format("{}        ({})\n", out, thread.note);
}

// Thread pools have many threads with one stack.
void add_threads(std::string& out, const Core& core, bool everything) {
  std::vector<std::pair<std::string, std::vector<const Thread*>>> stacks;
  std::map<std::string, std::size_t> known;
  for (const Thread& thread : core.threads) {
    auto text = describe_stack(thread, core, everything);
    const auto [slot, added] = known.try_emplace(
        thread.faulted || thread.holds_gil ? std::to_string(thread.id) : text, stacks.size());
    if (added) stacks.emplace_back(std::move(text), std::vector<const Thread*>{});
    stacks[slot->second].second.push_back(&thread);
  }
  for (const auto& [text, threads] : stacks) {
    std::vector<int> ids;
    for (const Thread* thread : threads) ids.push_back(thread->id);
    const Thread& first = *threads.front();
    out += fmt::format("\nthread{} {}{}{}{}\n{}", ids.size() > 1 ? "s" : "", fold_ranks(ids),
                       first.id == core.pid && ids.size() == 1 ? ", main" : "",
                       first.faulted ? ", faulted" : "", first.holds_gil ? ", holds the GIL" : "", text);
  }
}

void add_gpu(std::string& out, const GpuFault& gpu) {
  add(out, "device", fmt::format("{} {} at {}", gpu.device, gpu.device_name, gpu.bus));
  add(out, "exception", gpu.pc == 0 ? gpu.exception : fmt::format("{} at {:#x}", gpu.exception, gpu.pc));
  add(out, "kernel", gpu.kernel);
  if (!gpu.grid.empty()) add(out, "launch", fmt::format("grid {}, block {}", gpu.grid, gpu.block_size));
  if (!gpu.thread.empty()) add(out, "where", fmt::format("block {}, thread {}", gpu.block, gpu.thread));
}

std::string describe_signal(const Core& core) {
  if (core.signal.empty()) return "none: a snapshot of a live process";
  return fmt::format("{}{}{}{}", core.signal,
                     core.fault_address ? fmt::format(" at address {:#x}", *core.fault_address) : "",
                     core.stack_overflow ? " (stack overflow)" : "",
                     core.sent_by_other ? ", sent by another process" : "");
}

void add_core(std::string& out, const Core& core, bool everything) {
  add(out, "core", fmt::format("{} ({})", core.file, core.machine));
  const Identity who = core.identity();
  std::vector<std::string> clues;
  if (!core.executable.empty()) clues.push_back(core.executable);
  if (who.pid != kUnknown) clues.push_back(fmt::format("pid {}", int{who.pid}));
  if (who.rank != kUnknown) clues.push_back(fmt::format("rank {}", int{who.rank}));
  if (!who.host.empty()) clues.push_back("on " + who.host);
  add(out, "process", fmt::format("{}", fmt::join(clues, ", ")));
  if (core.gpu) add_gpu(out, *core.gpu);
  if (!core.threads.empty()) add(out, "signal", describe_signal(core));
  add(out, "exception",
      core.exception_text.empty() ? core.exception_type : core.exception_type + ": " + core.exception_text);
  add(out, "abort", core.abort_message);
  add(out, "python", core.python_version);
  std::vector<std::string> variables;
  for (const auto& [name, value] : core.environment) variables.push_back(fmt::format("{}={}", name, value));
  add(out, "settings", fmt::format("{}", fmt::join(variables, " ")));
  for (const auto& gap : core.gaps) add(out, "gap", gap);
  add_threads(out, core, everything);
  if (!everything) return;
  out += "\n";
  for (const Module& module : core.modules) {
    out += printable(fmt::format("{:#014x} {:<8} {:<40} {}", module.start, to_string(module.state),
                                 module.build_id, module.path)) +
           "\n";
  }
}

}  // namespace

std::string to_text(const CoreSurvey& survey, bool everything) {
  std::string out;
  for (const StackGroup& group : survey.groups)
    add(out, &group == survey.groups.data() ? "stacks" : "", describe_stack_group(group));
  for (const Core& core : survey.cores) {
    if (!out.empty()) out += "\n";
    add_core(out, core, everything);
  }
  for (const Gap& gap : survey.gaps) add(out, "skipped", gap.file + ": " + gap.why);
  return out;
}

}  // namespace culprit
