#pragma once

#include <functional>

#include "model/core.h"
#include "model/input_spec.h"
#include "parsers/text/shortcuts.h"

namespace culprit {

class OpenLogs;
class Prefilter;
struct Segment;

struct ReadOptions {
  unsigned threads = 0;          // 0: one for each CPU that this process may use
  std::size_t segment_size = 0;  // 0: it grows with the log
  Shortcuts shortcuts = Shortcuts::all;
  CoreOptions cores;
  OpenLogs* open_logs = nullptr;  // If given, what it has read of a file is not read again.
  std::function<void(std::uint64_t bytes)> on_progress;  // called by one thread at a time
  std::function<void()> on_end;
  /// Sees all lines of text in their order, some at a time; `last` at the end of a source.
  std::function<void(const Segment& segment, bool last)> on_lines;
  /// Sees the pods' environments, as "NAME=value" lines.
  std::function<void(std::string_view lines)> on_variables;
};

struct FoundBundle {
  std::string name;
  std::string database;
  bool in_folder = false;  // The user did not name it.
};

struct Reading {
  Facts facts;
  std::vector<FoundBundle> bundles;
};

/// Those that this process may run on.
unsigned usable_cpus();

/// Reads all inputs once. The facts are the same for any number of threads and any segment size.
/// Throws Error if a path does not exist.
Reading read_job(const std::vector<InputSpec>& inputs, const Prefilter& prefilter, const LineMatcher& rules,
                 const ReadOptions& options);

}  // namespace culprit
