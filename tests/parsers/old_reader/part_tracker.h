#pragma once

#include <memory>

#include "tests/parsers/old_reader/fact_builder.h"
#include "tests/parsers/old_reader/line.h"

namespace culprit::old {

enum class Cut : std::uint8_t {
  none,
  soft,  // Other processes may be in the middle of a traceback, so their readers go on.
  hard,
};

/// Follows one log's clock and progress, and cuts it into parts wherever another run might begin. Repeats
/// fold only within a part, so a cut cannot be made later. One too many does no harm: analyzer/runs/ decides
/// which of them count.
class PartTracker {
 public:
  PartTracker(FactBuilder& builder, SourceId source);

  [[nodiscard]] int index() const { return index_; }
  Part& part() { return builder_.facts().parts[index_]; }
  /// The hard cuts so far.
  [[nodiscard]] int starts() const { return starts_; }

  /// The latest stamp so far: a lower bound for a line that has none.
  [[nodiscard]] Time now() const { return now_; }
  Moment moment(bool line_has_stamp);
  /// Gives the line's time if it can be trusted.
  Time note_time(const Line& line);

  void note_mark(Mark mark, const Place& place);
  /// An uncaught error, or another message that no process outlives.
  void note_ending();
  void note_worker_exit(bool first_failure);
  [[nodiscard]] bool in_summary() const { return summary_ != Summary::none; }
  void note_end_of_summary();

  /// Whether this line begins a new part.
  Cut cut_before(const Line& line, Mark mark);
  void close(std::uint64_t last_line);
  void open_next(std::uint64_t first_line, Cut cut);

 private:
  /// How far torchrun's summary has come.
  enum class Summary : std::uint8_t { none, expected, has_entries };

  [[nodiscard]] bool is_ordinary(const Line& line) const;
  bool repeats_opening(const Line& line);
  bool follows_long_pause(const Line& line);
  Cut cut_after_ending(const Line& line);
  [[nodiscard]] std::int64_t seconds_until(const Line& line, Time since) const;

  FactBuilder& builder_;
  int index_ = 0;
  std::size_t first_writer_ = 0;
  int starts_ = 0;
  int soft_cuts_ = 0;

  Time now_;
  Time first_collected_;
  bool own_stamps_ = false;
  int forward_steps_ = 0;  // less the backward ones
  std::shared_ptr<Time> next_stamp_;
  std::int64_t usual_pause_ = 0;
  int long_pauses_ = 0;

  std::string opening_;  // the log's first words
  std::string second_line_;
  int lines_to_find_opening_ = 5;
  int returns_of_opening_ = 0;
  bool repeats_first_line_ = false;

  Cut due_ = Cut::none;  // before the next line
  bool ended_ = false;   // since the last sign of life
  bool launcher_spoke_ = false;
  bool has_progressed_ = false;  // since the last start
  Time ended_at_;
  Summary summary_ = Summary::none;
};

}  // namespace culprit::old
