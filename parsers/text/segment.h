// What a worker makes of some megabytes of one log, knowing nothing of the rest. Most lines only add to a
// count, so the worker counts them and lists the others as stops. The merge then goes from stop to stop.
#pragma once

#include <array>
#include <bitset>

#include "parsers/text/line_detail.h"
#include "parsers/text/nccl_line.h"

namespace culprit {

/// Clues inside a line name its printer more exactly than its prefix, but hold for that line alone.
struct SpeakerClues {
  std::string_view host;
  int pid = kUnknown;
  int device = kUnknown;
  int rank = kUnknown;
  int said_rank = kUnknown;
  int local_rank = kUnknown;

  /// Of the writer with these clues and that prefix.
  [[nodiscard]] std::uint64_t key(std::uint64_t stream_key) const;
  void add_to(Identity& identity) const;
};

struct SegmentWriter {
  std::uint64_t key = 0;  // the same in every segment
  std::uint32_t last_in_stream = kNoLine;
  bool has_rank = false;       // in its prefix
  bool has_rank_hint = false;  // among the stops
  std::string_view line;       // one that starts with its prefix
  SpeakerClues clues;
};

/// How many lines each writer has printed, and which were its last.
class LineCounts {
 public:
  static constexpr std::size_t kRecent = 3;
  struct Count {
    std::uint32_t lines = 0;
    std::uint32_t progress_lines = 0;
    std::array<std::uint32_t, kRecent> recent{kNoLine, kNoLine, kNoLine};  // oldest first
  };

  void add_writer() { counts_.emplace_back(); }
  [[gnu::always_inline]] void add(const Line& line, std::uint32_t index) {
    if (!line.has_body()) return;
    Count& count = counts_[line.speaker];
    if (count.lines++ == 0) active_.push_back(line.speaker);
    count.progress_lines += (line.traits & kProgress) != 0 ? 1 : 0;
    count.recent = {count.recent[1], count.recent[2], index};
  }
  [[nodiscard]] const Count& of(std::uint32_t writer) const { return counts_[writer]; }
  /// The writers that have a line.
  [[nodiscard]] const std::vector<std::uint32_t>& active() const { return active_; }
  void set_to_zero();
  void clear();

 private:
  std::vector<Count> counts_;
  std::vector<std::uint32_t> active_;
};

/// A line that the merge must see.
struct Stop {
  std::uint32_t line = kNoLine;
  std::uint32_t progress_before = 0;  // lines of the segment
  int nccl = kUnknown;                // indexes into the segment's lists
  int detail = kUnknown;
};

struct Segment {
  static constexpr std::size_t kMostLines = 1U << 18U;
  static constexpr std::size_t kMostDetails = 1U << 15U;

  TextArena arena;
  std::vector<Line> lines;
  std::vector<std::uint32_t> previous;  // by line: the last one with text that its stream's writer printed
  std::vector<SegmentWriter> writers;
  LineCounts counts;
  std::vector<Stop> stops;  // The last line is one.
  std::vector<NcclLine> nccl;
  std::vector<LineDetail> details;  // Those beyond the count are left from an earlier use.
  std::size_t detail_count = 0;

  std::uint32_t end_of_stamps = 0;  // No line from here on has a time.
  std::uint32_t line_breaks = 0;
  std::size_t bytes = 0;
  bool ends_in_mid_line = false;

  /// False if every line that differs from this text only in digits is a stop.
  [[nodiscard]] bool may_skip_one_like(std::string_view body) const {
    return !body.empty() && sketches_[sketch_of(body)];
  }
  void note_skipped(std::string_view body) { sketches_[sketch_of(body)] = true; }

  /// Very short lines, or errors above all, would take many times the memory of their text.
  [[nodiscard]] bool is_full() const { return lines.size() >= kMostLines || detail_count >= kMostDetails; }
  /// Keeps the memory for the next use.
  void clear();

 private:
  static constexpr std::size_t kSketches = 1U << 14U;
  static std::size_t sketch_of(std::string_view body) {
    const char middle = body[body.size() / 2];
    return (body.size() * 97 + static_cast<unsigned char>(is_digit(middle) ? '0' : middle)) % kSketches;
  }

  std::bitset<kSketches> sketches_;
};

}  // namespace culprit
