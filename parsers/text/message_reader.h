#pragma once

#include "parsers/text/launcher_reader.h"
#include "parsers/text/nccl_facts.h"
#include "parsers/text/part_tracker.h"
#include "parsers/text/position_reader.h"
#include "parsers/text/ras_reader.h"
#include "parsers/text/writer_table.h"

namespace culprit {

/// The line that the merge has come to.
struct CurrentLine {
  const Line& line;
  std::uint64_t number;
  Time time;  // if it can be trusted
  WriterTable::Entry& stream;
  WriterTable::Entry& speaker;
  std::string_view previous;  // the line before it with the same prefix
};

/// Reads the notable lines of one log, and those that belong to them, in their order. It hands each to the
/// readers of tracebacks, stack dumps and reports, and makes an event of what none of them takes.
class MessageReader {
 public:
  /// What a closer look made of a line.
  enum class Sort : std::uint8_t { plain, trouble, other };

  MessageReader(FactBuilder& builder, PartTracker& parts, WriterTable& writers);

  Sort examine(CurrentLine& current, LineDetail& detail);
  void add_nccl_fact(const CurrentLine& current, const NcclLine& nccl);
  /// The worker passes on only a process's first hint at its rank, but a restart needs one again.
  void look_for_rank_hint(const CurrentLine& current);
  void read_summary(const CurrentLine& current);
  /// With the line's text, which is copied.
  [[nodiscard]] Place place_of(const CurrentLine& current) const;

  /// Whether the next line matters, whoever prints it.
  [[nodiscard]] bool wants_any_line() const { return positions_.in_call_site(); }
  [[nodiscard]] std::size_t pending_records() const { return ras_.pending_records(); }

  /// The writers have begun a new part, and go on with what they were printing.
  void continue_in_next_part();
  /// Ends what is being read. The next line, if there is one, has a new table of writers.
  void finish();

 private:
  using Entry = WriterTable::Entry;

  void locate(Place& place, const CurrentLine& current) const;
  [[nodiscard]] const Identity& identity_of(const Entry& entry) const;
  bool read_report(const CurrentLine& current, const ScannedLine& scanned);
  bool read_stack_dump(Entry& stream, const ScannedLine& scanned);
  TracebackReader& tracebacks_of(Entry& stream);
  TracebackReader::Taken read_traceback(Entry& stream, ScannedLine& scanned);
  void find_quoted_worker(Entry& stream, const ScannedLine& scanned);
  void apply_matches(const CurrentLine& current, ScannedLine& scanned);
  void add_event(ScannedLine& scanned);

  FactBuilder* builder_;
  PartTracker* parts_;
  WriterTable* writers_;
  PositionReader positions_;
  LauncherReader launcher_;
  NcclFacts nccl_;
  RasReader ras_;

  // Entries of the writer table.
  int last_alarmed_ = kUnknown;
  int last_logger_ = kUnknown;
  int quoted_worker_ = kUnknown;  // whose traceback a launcher or a logger is printing
  int quoting_stream_ = kUnknown;

  std::uint64_t last_alarmed_line_ = 0;
  std::uint64_t last_logger_line_ = 0;
};

}  // namespace culprit
