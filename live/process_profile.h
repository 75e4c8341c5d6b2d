#pragma once

#include <map>

#include "live/proc.h"
#include "parsers/core/python.h"

namespace culprit {

/// What is read of a process once: enough to tell whether it is a rank, and to sample it.
struct ProcessProfile {
  TaskStat stat;
  bool is_python = false;
  bool has_framework = false;                      // It has loaded PyTorch, NCCL, MPI or the like.
  bool has_process_group = false;                  // by the names of its threads
  std::string command;                             // Never kept, as it may hold secrets.
  std::map<std::string, std::string> environment;  // likewise
  std::vector<std::string> binaries;
  std::string python_version;
  std::optional<PythonRuntime> python;
  std::vector<Frame> main_frames;  // Python's, outermost first
  int rank_variable = kUnknown;    // in the function that multiprocessing started
  int world_size_variable = kUnknown;
  std::string remedy;  // if the kernel refuses its memory
  std::vector<std::string> gaps;

  [[nodiscard]] bool may_be_rank() const { return is_python || has_framework; }
  /// The first of these variables that is set; empty if none is.
  [[nodiscard]] std::string variable(Words names) const;
  [[nodiscard]] int number(Words names) const { return leading_int(variable(names)); }
  /// Whether the main thread is in a file whose path holds this, and in this function if one is given.
  [[nodiscard]] bool is_in(std::string_view file, std::string_view function = {}) const;
};

ProcessProfile read_profile(const TaskStat& stat);

/// The id by which a process knows one of its Python threads.
int inner_thread_id(const ProcessImage& image, const PythonThread& thread,
                    const std::map<int, int>& known_ids);

/// Our ids of a process's threads, by those that it knows them by in its container.
std::map<int, int> map_thread_ids(int pid);

/// Outermost first.
std::vector<Frame> flatten(const PythonStack& stack);

}  // namespace culprit
