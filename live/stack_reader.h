#pragma once

#include "live/function_names.h"
#include "live/live_image.h"
#include "live/proc.h"
#include "parsers/core/python.h"
#include "parsers/core/unwind.h"

namespace culprit {

/// Reads whole stacks of one running process.
class StackReader {
 public:
  StackReader(LiveImage& image, int pid, FunctionNames& names);

  struct Result {
    std::vector<Frame> frames;  // outermost first; empty if the thread could not be read
    std::int64_t paused_us = 0;
  };

  /// `python` reads the thread's Python frames. `may_pause` says that it has not blocked or woken of late.
  Result read(int thread, bool may_pause, const std::function<PythonStack()>& python);

 private:
  Unwound unwind_without_registers(const SystemCall& call);
  std::vector<Frame> describe(const Unwound& native, const PythonStack& python);

  LiveImage& image_;
  int pid_;
  FunctionNames& names_;
  CoreOptions options_;
  Modules modules_;
  Unwinder unwinder_;
};

}  // namespace culprit
