#pragma once

#include <tsl/robin_map.h>

#include "parsers/text/plain_lines.h"
#include "parsers/text/prefix.h"
#include "parsers/text/segment.h"

namespace culprit {

/// Adds scanned lines to a segment, counts them, and picks the stops.
///
/// The merge must see a line that may change what it knows: a notable one, a writer's first, or one with a
/// new time. It may then ask what came just before, so the last line of each kind is a stop as well.
class SegmentBuilder {
 public:
  void begin(Segment& segment, bool stop_at_every_line);
  void finish();

  /// The index of the writer that a prefix names.
  std::uint32_t stream_of(const Prefix& prefix, std::string_view line);
  /// The index of the writer that a stream and further clues name.
  std::uint32_t speaker_of(std::uint32_t stream, const SpeakerClues& clues);

  /// The caller fills in the rest of the line, and then ends it.
  [[gnu::always_inline]] Line& begin_line(const Line& found, std::uint32_t stream) {
    auto& lines = segment_->lines;
    // A piece of a line that has no prefix of its own belongs to the piece before it.
    if (found.continues && segment_->writers[stream].key == 0 && !lines.empty()) stream = lines.back().stream;
    if (constexpr std::size_t kAhead = 16; lines.size() + kAhead < lines.capacity())
      __builtin_prefetch(lines.data() + lines.size() + kAhead, 1);
    Line& line = lines.emplace_back();
    line.text = found.text;
    line.time = found.time;
    line.number = found.number;
    line.collector_time = found.collector_time;
    line.stream = line.speaker = stream;
    return line;
  }

  [[gnu::always_inline]] void end_line(int nccl = kUnknown, int detail = kUnknown) {
    Segment& segment = *segment_;
    const Line& line = segment.lines.back();
    const auto index = static_cast<std::uint32_t>(segment.previous.size());
    const Seen here{index, progress_lines_};
    const bool is_progress = (line.traits & kProgress) != 0;
    const auto& counted = segment.counts;
    const auto previous = counted.of(line.stream).recent.back();
    const bool is_first = segment.writers[line.stream].last_in_stream == kNoLine ||
                          (line.speaker != line.stream && counted.of(line.speaker).lines == 0);
    bool must_stop = is_first || stop_at_every_line_ || nccl != kUnknown ||
                     (line.traits & (kNotable | kNonFinite)) != 0 || has_head(line.text, "```");
    if (line.time && (line.traits & kKernel) == 0) {
      segment.end_of_stamps = index + 1;
      must_stop |= clock_.moves_to(line);
    }
    if (is_progress) {
      must_stop |= progress_clock_.moves_to(line) || progress_lines_ == 0;
      ++progress_lines_;
    }
    segment.previous.push_back(previous);
    segment.counts.add(line, index);
    segment.writers[line.stream].last_in_stream = index;
    if (must_stop) return stop_at({index, here.progress_before, nccl, detail});
    if (!line.has_body()) return;
    segment.note_skipped(line.body());
    last_text_ = here;
    if (is_progress) last_progress_ = here;
    if (PlainLines::may_keep(line)) last_plain_[plain_lines_++ % last_plain_.size()] = here;
  }

  /// Whether lines that are like the last one, but for their digits and their writer, may go to repeat().
  [[nodiscard]] bool may_repeat() const {
    return last_progress_.line != kNoLine && last_progress_.line + 1 == segment_->lines.size();
  }
  /// Does what begin_line() and end_line() would. False, and nothing is done, if the line must be a stop.
  [[gnu::always_inline]] bool repeat(const Line& model, std::string_view text, std::uint32_t stream) {
    Segment& segment = *segment_;
    auto& last_in_stream = segment.writers[stream].last_in_stream;
    if (last_in_stream == kNoLine) return false;
    const auto index = last_in_stream = last_progress_.line + 1;
    Line& line = segment.lines.emplace_back(model);
    line.text = text;
    line.number = segment.line_breaks++;
    line.stream = line.speaker = stream;
    segment.previous.push_back(segment.counts.of(stream).recent.back());
    segment.counts.add(line, index);
    if (line.time) segment.end_of_stamps = index + 1;
    last_text_ = last_progress_ = {index, progress_lines_++};
    return true;
  }

 private:
  struct Seen {
    std::uint32_t line = kNoLine;
    std::uint32_t progress_before = 0;
  };
  struct Clock {
    Time time;
    bool of_collector = false;

    bool moves_to(const Line& line) {
      if (line.time == time && line.collector_time == of_collector) return false;
      *this = {line.time, line.collector_time};
      return true;
    }
  };

  std::uint32_t writer_of(const SegmentWriter& writer);
  void stop_at(const Stop& stop);
  void stop_at_last_lines(std::uint32_t end, std::uint32_t progress_lines);

  Segment* segment_ = nullptr;
  tsl::robin_map<std::uint64_t, std::uint32_t> writers_;  // by key
  bool stop_at_every_line_ = false;
  std::uint32_t progress_lines_ = 0;
  Clock clock_;
  Clock progress_clock_;

  // Since the last stop.
  Seen last_text_;
  Seen last_progress_;
  std::array<Seen, PlainLines::kReach> last_plain_;  // a ring
  std::size_t plain_lines_ = 0;
};

}  // namespace culprit
