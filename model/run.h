// One run of a job: a view of the facts that belong to it, and the processes that printed them.
#pragma once

#include <deque>
#include <functional>

#include "model/facts.h"

namespace culprit {

// Buffered standard output arrives after the error that ended its process, so a few lines of
// progress prove little; many lines, or later stamps, do.
constexpr std::uint64_t kSomeProgress = 3;
constexpr std::uint64_t kMuchProgress = 20;

/// Stamps of two processes that are this many seconds apart, or fewer, show no order.
constexpr std::int64_t kClockSkew = 2;

template <class T>
using Refs = std::vector<std::reference_wrapper<const T>>;

/// One process, joined from its writers.
struct Process {
  Identity identity;
  std::string gpu;             // PCI address
  bool rank_inferred = false;  // from a label that might have meant something else
  bool mixed = false;          // Nothing tells these lines apart: they may be those of several processes.
  std::vector<int> writers;
};

/// Where in each list of facts those of each part lie. With it, one of many runs need not look at all facts.
class PartIndex {
 public:
  explicit PartIndex(const Facts& facts);

  /// The first index in `list`, which is one of the facts', and the one after the last, for these parts.
  [[nodiscard]] std::pair<std::size_t, std::size_t> range_of(const void* list,
                                                             const std::vector<int>& parts) const;

 private:
  std::map<const void*, std::vector<std::pair<std::size_t, std::size_t>>> ranges_;  // by list, then part
};

class Run {
 public:
  /// `parts` are indexes into the facts, which must outlive the run. The processes are left to the analyzer.
  Run(const Facts& all, const std::vector<int>& parts, const PartIndex* part_index = nullptr);

  [[nodiscard]] bool has_writer(int writer) const { return placed(writer).log != kUnknown; }
  /// The run's share of the source that this writer printed to.
  [[nodiscard]] const Part& log_of(int writer) const { return logs[placed(writer).log]; }
  [[nodiscard]] const Process& process_of(int writer) const { return processes[process_by_writer[writer]]; }
  [[nodiscard]] const Identity& who(int writer) const { return process_of(writer).identity; }

  /// The progress lines that follow an event, a snapshot or a plain line in its source, within this run.
  [[nodiscard]] std::uint64_t progress_after(const auto& fact) const {
    const Part& log = log_of(fact.writer);
    const auto before_it = placed(fact.writer).progress_before + fact.progress_before;
    return log.newest_first ? before_it : log.progress.lines - before_it;
  }

  [[nodiscard]] bool is_from_kubernetes(int writer) const {
    return writer != kUnknown && facts.sources[facts.part_of(writer).source].kind == SourceKind::kubernetes;
  }
  /// The container whose start and end this writer reports, or null.
  [[nodiscard]] const Container* container_of(int writer) const;

  /// The run's copy of one of its exits.
  [[nodiscard]] const WorkerExit& copy_of(const WorkerExit& exit) const;

  const Facts& facts;
  std::vector<Part> logs;  // The parts of each source, joined into one.
  std::vector<int> writers;
  Refs<Event> events;
  Refs<Snapshot> snapshots;
  Refs<Watch> watches;
  Refs<Value> values;
  Refs<PlainLine> plain_lines;
  Refs<Interface> interfaces;
  Refs<Communicator> communicators;
  Refs<Position> positions;
  Refs<Container> containers;
  std::deque<Snapshot> interrupted;  // tracebacks of a Ctrl-C in a hang, which `snapshots` also lists
  std::deque<Value> inferred;        // from paths and models, which `values` also lists
  std::vector<WorkerExit> exits;     // copies, to which the analyzer adds ranks and hosts

  std::vector<Process> processes;
  std::vector<int> process_by_writer;  // kUnknown for a writer of another run
  int world_size = kUnknown;

 private:
  struct Placement {
    int log = kUnknown;
    std::uint64_t progress_before = 0;
  };
  [[nodiscard]] const Placement& placed(int writer) const { return by_part_[facts.writers[writer].part]; }

  std::vector<Placement> by_part_;
  Refs<WorkerExit> reported_exits_;
};

/// Makes `log` also cover the part that follows it in its source.
void extend(Part& log, const Part& next);

}  // namespace culprit
