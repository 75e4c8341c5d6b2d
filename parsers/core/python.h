// CPython's threads and frames, read from its memory. Needs the interpreter's binary, but no debug
// information.
#pragma once

#include "parsers/core/modules.h"
#include "parsers/core/python_layout.h"

namespace culprit {

struct PythonRuntime {
  PythonLayout layout;
  std::uint64_t runtime = 0;
  std::uint64_t code_type = 0;
  std::uint64_t int_type = 0;
};

struct PythonThread {
  std::uint64_t state = 0;
  std::uint64_t pthread = 0;
  std::uint64_t native_id = 0;  // 0 before 3.11, and stale after a fork
  std::uint64_t gil = 0;        // its address
  bool holds_gil = false;
};

struct PythonStack {
  /// The frames that each native call of the interpreter's loop runs. Both lists begin with the innermost.
  std::vector<std::vector<Frame>> runs;
  std::vector<std::uint64_t> addresses;  // of each frame's own structure
};

/// Also notes in `core` the version, the binary, or why there will be no frames.
std::optional<PythonRuntime> find_python(const ProcessImage& image, const Modules& modules, Core& core);

std::vector<PythonThread> list_python_threads(const ProcessImage& image, const PythonRuntime& python);
PythonStack read_python_stack(const ProcessImage& image, const PythonRuntime& python,
                              const PythonThread& thread);

/// Puts Python's frames among the thread's native ones.
void merge_stacks(const PythonStack& python, Thread& thread);

/// The text of a name in code.
std::string read_python_name(const ProcessImage& image, const PythonLayout& layout, std::uint64_t object);

}  // namespace culprit
