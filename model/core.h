// What a core dump shows of one process.
#pragma once

#include <optional>

#include "model/facts.h"
#include "model/verdict.h"

namespace culprit {

/// Where to look for the binaries that a core names.
struct CoreOptions {
  std::string sysroot;
  std::string executable;
  std::vector<std::string> debug_folders;
  bool debuginfod = false;
  bool confined = false;        // No binary is opened merely because the core names it.
  bool only_libunwind = false;  // Tests hold the second unwinder to the first one's answers.
};

struct Module {
  enum class State : std::uint8_t { found, missing, mismatch };

  std::string path;
  std::string build_id;
  std::uint64_t start = 0;
  std::uint64_t end = 0;
  State state = State::missing;
};

constexpr std::string_view to_string(Module::State state) {
  return name_of(state, {"found", "missing", "mismatch"});
}

struct Thread {
  int id = 0;
  bool faulted = false;
  bool holds_gil = false;
  std::vector<Frame> frames;  // outermost first, Python's among the native ones
  std::string note;           // why the stack is not whole or not merged
};

struct GpuFault {
  int device = kUnknown;
  std::string device_name;
  std::string bus;  // PCI address
  std::string exception;
  std::string kernel;
  std::uint64_t pc = 0;
  std::string grid;  // "(x,y,z)", like the three below
  std::string block_size;
  std::string block;
  std::string thread;
};

struct Core {
  std::string file;
  std::string machine;
  std::string executable;
  std::string host;  // only a GPU core's name tells it
  int pid = kUnknown;
  std::string signal;          // "SIGSEGV"; empty for a snapshot of a live process
  bool sent_by_other = false;  // Someone asked for this core with kill.
  std::optional<std::uint64_t> fault_address;
  bool stack_overflow = false;
  std::string exception_type;
  std::string exception_text;
  std::string abort_message;
  std::string python_version;
  std::string python_module;                       // the binary that holds the interpreter
  std::map<std::string, std::string> environment;  // only names on the allowlist
  std::vector<Thread> threads;                     // the faulting one first
  std::vector<Module> modules;
  std::optional<GpuFault> gpu;
  std::vector<std::string> gaps;

  [[nodiscard]] bool crashed() const { return gpu || (!signal.empty() && !sent_by_other); }
  [[nodiscard]] Identity identity() const;
};

struct CoreSurvey {
  std::vector<Core> cores;
  std::vector<StackGroup> groups;  // empty for a single core
  std::vector<Gap> gaps;
};

}  // namespace culprit
