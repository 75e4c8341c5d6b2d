#include "parsers/core/python.h"

#include <fmt/format.h>

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <set>

namespace culprit {
namespace {

constexpr std::size_t kMostPythonFrames = 2000;
constexpr std::size_t kLongestName = 1000;
constexpr std::size_t kLargestLineTable = 1U << 18U;

void append_utf8(std::string& out, std::uint32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  out.append(bytes.begin(), bytes.begin() + size);
}

int byte_at(const ProcessImage& image, std::uint64_t address) {
  return number_at<std::uint8_t>(image.read(address, 1), 0);
}

std::optional<Frame> read_frame(const ProcessImage& image, const PythonRuntime& python, std::uint64_t frame,
                                bool always_shown) {
  const PythonLayout& layout = python.layout;
  const auto code = image.word(frame + layout.code) & ~std::uint64_t{3};  // 3.14 tags it.
  if (image.word(code + 8) != python.code_type) return std::nullopt;
  const std::int64_t offset =
      layout.minor >= 11
          ? static_cast<std::int64_t>(image.word(frame + layout.instruction) - code - layout.bytecode)
          : std::int64_t{image.integer(frame + layout.instruction)} * (layout.minor == 10 ? 2 : 1);
  // Python itself hides a frame that has not reached its first traceable instruction.
  if (!always_shown && offset < 2 * std::int64_t{image.integer(code + layout.bytecode - 16)})
    return std::nullopt;
  const auto table = image.word(code + layout.line_table);
  const auto lines = image.read(table + 32, std::min<std::size_t>(image.word(table + 16), kLargestLineTable));
  return Frame{.file = read_python_name(image, layout, image.word(code + layout.file)),
               .line = python_line(layout.minor, lines, image.integer(code + layout.first_line), offset),
               .function = read_python_name(image, layout, image.word(code + layout.name)),
               .recovered = Recovered::python};
}

// Py_Version exists from 3.11 on. Older versions are recognised by the API functions that they added.
int minor_version(const ProcessImage& image, const std::map<std::string, std::uint64_t>& symbols,
                  Core& core) {
  if (const auto version = symbols.find("Py_Version"); version != symbols.end()) {
    const auto code = image.word(version->second);
    core.python_version = fmt::format("{}.{}.{}", code >> 24U & 255U, code >> 16U & 255U, code >> 8U & 255U);
    return (code >> 24U & 255U) == 3 ? static_cast<int>(code >> 16U & 255U) : kUnknown;
  }
  const int minor = symbols.contains("PyIter_Send") ? 10 : symbols.contains("PyCMethod_New") ? 9 : kUnknown;
  core.python_version = minor == kUnknown ? "older than 3.9" : fmt::format("3.{}", minor);
  return minor;
}

}  // namespace

std::string read_python_name(const ProcessImage& image, const PythonLayout& layout, std::uint64_t object) {
  const auto state = static_cast<unsigned>(byte_at(image, object + 32));
  const std::size_t width = state >> 2U & 7U;
  const auto length = std::min<std::size_t>(image.word(object + 16), kLongestName);
  if ((state & 0x20U) == 0 || width == 0 || width > 4) return "?";  // Names in code are always compact.
  if ((state & 0x40U) != 0) return image.read(object + layout.ascii_data, length);
  const auto units = image.read(object + layout.ascii_data + (layout.minor >= 12 ? 16 : 24), length * width);
  std::string out;
  for (std::size_t at = 0; at < units.size(); at += width)
    append_utf8(out, number_at<std::uint32_t>(units.substr(at, width).append(3, '\0'), 0));
  return out;
}

std::vector<PythonThread> list_python_threads(const ProcessImage& image, const PythonRuntime& python) {
  constexpr std::size_t kMostStates = 10'000;
  const PythonLayout& layout = python.layout;
  std::set<std::uint64_t> seen;
  const auto is_new = [&](std::uint64_t address) {
    return address != 0 && seen.size() < kMostStates && seen.insert(address).second;
  };
  std::vector<PythonThread> threads;
  for (auto interpreter = image.word(python.runtime + layout.interpreters); is_new(interpreter);
       interpreter = image.word(interpreter + layout.next_interpreter)) {
    const auto gil = layout.runtime_gil != 0 ? python.runtime + layout.runtime_gil
                                             : image.word(interpreter + layout.interpreter_gil);
    const auto holder = image.integer(gil + 16) == 1 ? image.word(gil + 8) : 0;
    for (auto state = image.word(interpreter + layout.threads); is_new(state);
         state = image.word(state + layout.next_thread)) {
      threads.push_back({.state = state,
                         .pthread = image.word(state + layout.pthread_id),
                         .native_id = layout.native_id != 0 ? image.word(state + layout.native_id) : 0,
                         .gil = gil,
                         .holds_gil = state == holder});
    }
  }
  return threads;
}

PythonStack read_python_stack(const ProcessImage& image, const PythonRuntime& python,
                              const PythonThread& thread) {
  const PythonLayout& layout = python.layout;
  auto frame = image.word(thread.state + layout.frame);
  if (layout.frame_in_cframe) frame = image.word(frame + *layout.frame_in_cframe);
  PythonStack stack;
  stack.runs.emplace_back();
  for (std::size_t depth = 0; frame != 0 && depth < kMostPythonFrames; ++depth) {
    constexpr int kGenerator = 1;
    constexpr int kFirstShim = 3;  // From 3.12 a frame of this owner stands for each native call.
    const int owner = layout.owner != 0 ? byte_at(image, frame + layout.owner) : kGenerator;
    if (auto read =
            owner < kFirstShim ? read_frame(image, python, frame, owner == kGenerator) : std::nullopt) {
      stack.runs.back().push_back(std::move(*read));
      stack.addresses.push_back(frame);
    }
    const bool ends_run =
        layout.minor <= 10 ||
        (layout.minor == 11 ? byte_at(image, frame + layout.owner - 1) != 0 : owner >= kFirstShim);
    if (ends_run) stack.runs.emplace_back();
    frame = image.word(frame + layout.previous);
  }
  if (stack.runs.back().empty()) stack.runs.pop_back();
  return stack;
}

// Each run of Python frames is placed at its native call of the interpreter's loop. If the numbers of runs
// and calls differ, they cannot be matched up.
void merge_stacks(const PythonStack& python, Thread& thread) {
  const auto& runs = python.runs;
  const auto is_loop = [](const Frame& frame) {
    return frame.function.starts_with("_PyEval_EvalFrameDefault") && frame.recovered != Recovered::inlined;
  };
  const auto loops = static_cast<std::size_t>(std::ranges::count_if(thread.frames, is_loop));
  const bool fits = loops == runs.size() || (loops < runs.size() && loops > 0 && !thread.note.empty());
  std::vector<Frame> merged;
  std::size_t next = 0;
  if (!fits)
    thread.note += thread.note.empty()
                       ? "Python's frames could not be matched to the native ones, and are shown outside them"
                       : "";
  for (auto frame = thread.frames.rbegin(); frame != thread.frames.rend(); ++frame) {
    if (fits && is_loop(*frame)) std::ranges::copy(runs[next++], std::back_inserter(merged));
    merged.push_back(std::move(*frame));
  }
  for (; next < runs.size(); ++next) std::ranges::copy(runs[next], std::back_inserter(merged));
  thread.frames.assign(merged.rbegin(), merged.rend());
}

std::optional<PythonRuntime> find_python(const ProcessImage& image, const Modules& modules, Core& core) {
  for (const Module& module : modules.list()) {
    const auto name = base_name(module.path);
    if (!name.starts_with("python") && !name.starts_with("libpython") && &module != modules.executable())
      continue;
    if (module.state != Module::State::found && contains(name, "python")) {
      core.gaps.push_back(fmt::format("no Python frames without the matching {}", module.path));
    }
    auto symbols = modules.symbols(
        module, {"_PyRuntime", "PyCode_Type", "PyLong_Type", "Py_Version", "PyIter_Send", "PyCMethod_New"});
    if (!symbols.contains("_PyRuntime") || !symbols.contains("PyCode_Type")) continue;
    core.python_module = module.path;
    const int minor = minor_version(image, symbols, core);
    constexpr std::size_t kPublishedBytes = 1024;
    const auto layout = python_layout(minor, image.read(symbols["_PyRuntime"], kPublishedBytes));
    if (layout)
      return PythonRuntime{*layout, symbols["_PyRuntime"], symbols["PyCode_Type"], symbols["PyLong_Type"]};
    core.gaps.push_back(fmt::format(
        "no Python frames: the layout of this Python ({}) is not known; 3.9 to 3.14 with the GIL are read",
        core.python_version));
    break;
  }
  return std::nullopt;
}

}  // namespace culprit
