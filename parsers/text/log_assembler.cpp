#include "parsers/text/log_assembler.h"

#include <algorithm>

#include "parsers/text/closing_failure.h"
#include "parsers/text/last_lines.h"
#include "parsers/text/log_limits.h"
#include "parsers/text/loss_tracker.h"
#include "parsers/text/message_reader.h"
#include "parsers/text/plain_lines.h"
#include "parsers/text/prefix.h"

namespace culprit {

/// Its members point to each other. So a copy is of use only to assign it back.
class LogAssembler::Impl {
 public:
  explicit Impl(Source source) { facts_.sources.push_back(std::move(source)); }

  void add(Segment& segment) {
    if (refused_ || segment.bytes == 0) return release_segment();
    merging_ = {.segment = &segment, .writers = std::vector<MergedWriter>(segment.writers.size())};
    // Among thousands of writers each look-up misses the cache. In a loop of their own, the misses overlap.
    for (std::size_t at = 0; at < segment.writers.size(); ++at)
      merging_.writers[at].entry = writers_.id_of(segment.writers[at].key);
    const auto count = static_cast<std::uint32_t>(segment.lines.size());
    auto stop = segment.stops.begin();
    std::uint32_t at = 0;
    for (std::uint32_t progress = 0; at < count && !refused_; ++at) {
      if (at < stop->line && may_skip_from(at)) {
        parts_.part().progress.lines += stop->progress_before - progress;
        progress = stop->progress_before;
        at = stop->line;
      }
      progress += (segment.lines[at].traits & kProgress) != 0 ? 1 : 0;
      const bool is_stop = at == stop->line;
      add_line(is_stop ? *stop++ : Stop{at});
      if (is_stop) refuse_excess();
    }
    add_counts(at);
    plain_lines_.end_segment();
    first_line_ += segment.line_breaks;
    Source& source = facts_.sources.front();
    source.bytes += segment.bytes;
    source.lines = refused_ ? number_ : first_line_ - (segment.ends_in_mid_line ? 0 : 1);
    merging_ = {};
  }

  void release_segment() { last_lines_.settle(facts_); }

  void finish() {
    release_segment();
    constexpr std::uint64_t kLongestRemark = 8;
    const bool fenced = line_before_fence_ != 0 && last_text_line_ <= fence_line_ + kLongestRemark;
    const auto last_line = fenced ? line_before_fence_ : last_text_line_;
    finish_readers(last_line);
    if (last_speaker_ != kUnknown)
      add_closing_failure(builder_, parts_, writers_[last_speaker_].writer, last_matched_line_, last_line);
    close_part(last_line);
    writers_ = WriterTable(builder_, parts_.index());
    builder_.finish();
  }

  void hand_over(FactBuilder& job) { job.add_log(std::move(builder_)); }
  void forget_provisional_stamp() { parts_.forget_next_stamp(); }
  [[nodiscard]] bool refused() const { return refused_; }

 private:
  using Entry = WriterTable::Entry;

  struct MergedWriter {
    int entry = kUnknown;
    bool tracing = false;  // and it has further lines in the segment
  };
  /// How far the merge of a segment has come.
  struct Merging {
    Segment* segment = nullptr;
    std::vector<MergedWriter> writers;  // by the segment's index
    int tracing = 0;                    // so many of them
    bool was_cut = false;
    std::uint32_t part_start = 0;
    const Line* last_progress = nullptr;
  };

  // The worker chose the stops for a log in which nothing is under way. Otherwise, as within a traceback or
  // a restart, the merge sees every line, which is why a segment keeps its text until it is merged.
  // If the merge comes to depend on a new kind of line, give that line a trait in cues.cpp. If it depends on
  // any next line, say so here. tests/parsers/segments_test.cpp compares with reading line by line.
  [[nodiscard]] bool may_skip_from(std::uint32_t at) const {
    return !merging_.was_cut && merging_.tracing == 0 && !messages_.wants_any_line() &&
           !losses_.wants_any_line() && parts_.needs_only_stops(*merging_.segment, at);
  }

  void add_line(const Stop& stop) {
    Segment& segment = *merging_.segment;
    const Line& line = segment.lines[stop.line];
    LineDetail* detail = stop.detail == kUnknown ? nullptr : &segment.details[stop.detail];
    number_ = first_line_ + line.number;
    if (const Cut cut = parts_.cut_before(line, detail == nullptr ? Mark::none : detail->mark());
        cut != Cut::none)
      next_part(cut, stop.line);
    if (has_head(line.text, "```")) {
      fence_line_ = number_;
      line_before_fence_ = last_text_line_;
    } else if (line.has_body()) {
      last_text_line_ = number_;
    }
    Entry& stream = stream_of(line);
    Entry& speaker = line.speaker == line.stream ? stream : speaker_of(line, stream);
    // The kernel's log spans weeks, and says nothing about how far the job had come.
    const Time time = (line.traits & kKernel) != 0 || !line.time ? line.time : parts_.note_time(line);
    CurrentLine current{line, number_, time, stream, speaker};
    losses_.note(line, speaker.writer, [&](const char* name) {
      return Value{speaker.writer, name, last_step(), messages_.place_of(current)};
    });
    if ((line.traits & kProgress) != 0) note_progress(current);
    if (stop.nccl != kUnknown) messages_.add_nccl_fact(current, segment.nccl[stop.nccl]);
    if (stop.nccl == kUnknown && merging_.was_cut && segment.writers[line.speaker].has_rank_hint)
      messages_.look_for_rank_hint(current);
    const bool in_traceback = stream.tracing && (line.traits & kFromNccl) == 0;
    const auto sort = detail != nullptr || in_traceback || messages_.wants_any_line()
                          ? examine(current, stop.line, detail)
                          : MessageReader::Sort::plain;
    if (sort == MessageReader::Sort::trouble) plain_lines_.keep(parts_.part());
    if (parts_.in_summary()) {
      messages_.read_summary(current);
    } else if (sort == MessageReader::Sort::plain) {
      plain_lines_.note(line, speaker.writer, parts_.part().progress.lines, number_, current.time);
    }
    if ((line.traits & kMatched) != 0) last_matched_line_ = number_;
    if (last_text_line_ == number_) last_speaker_ = (line.traits & kKernel) != 0 ? kUnknown : speaker.id;
    last_stream_ = stream.id;
    const bool tracing = stream.tracing && stop.line < segment.writers[line.stream].last_in_stream;
    merging_.tracing += int{tracing} - int{std::exchange(merging_.writers[line.stream].tracing, tracing)};
  }

  Entry& stream_of(const Line& line) {
    int& known = merging_.writers[line.stream].entry;
    if (known != kUnknown) return writers_.renewed(known);
    const SegmentWriter& writer = merging_.segment->writers[line.stream];
    known = writers_.find(writer.key, [&] { return parse_prefix(writer.line).identity(); }).id;
    return writers_[known];
  }

  Entry& speaker_of(const Line& line, const Entry& stream) {
    int& known = merging_.writers[line.speaker].entry;
    if (known != kUnknown) return writers_.renewed(known);
    SpeakerClues clues = merging_.segment->writers[line.speaker].clues;
    // The clues are those of its first line in the segment, which may have been before a restart.
    if (const auto nccl = merging_.was_cut ? parse_nccl_line(line.body()) : std::nullopt;
        nccl && clues.pid != kUnknown)
      clues.device = nccl->device;
    known = writers_.find(stream, clues).id;
    return writers_[known];
  }

  MessageReader::Sort examine(CurrentLine& current, std::uint32_t index, LineDetail* detail) {
    const Segment& segment = *merging_.segment;
    if (const auto previous = segment.previous[index];
        previous != kNoLine && previous >= merging_.part_start) {
      current.previous = LastLines::kept_of(segment.lines[previous]);
    } else {
      release_segment();
      const auto& earlier = facts_.writers[current.stream.writer].last_lines;
      if (!earlier.empty()) current.previous = earlier.back().text;
    }
    if (detail != nullptr) return messages_.examine(current, *detail);
    thread_local LineDetail none;
    none.clear();
    return messages_.examine(current, none);
  }

  void note_progress(const CurrentLine& current) {
    Progress& progress = parts_.part().progress;
    if (++progress.lines == 1) progress.first_text = excerpt(current.line.body());
    if (!progress.first) progress.first = current.time;
    if (current.time && progress.last.time && current.time != progress.last.time)
      progress.longest_gap =
          std::max(progress.longest_gap, seconds_between(progress.last.time, current.time));
    progress.last.source = parts_.part().source;
    progress.last.line = number_;
    progress.last.time = current.time;
    merging_.last_progress = &current.line;
  }

  std::string last_step() {
    return merging_.last_progress != nullptr ? excerpt(merging_.last_progress->body())
                                             : parts_.part().progress.last.text;
  }

  // Gives the current part its share of the segment, which ends before this line.
  void add_counts(std::uint32_t end) {
    Segment& segment = *merging_.segment;
    if (merging_.was_cut || end != segment.lines.size()) {
      segment.counts.set_to_zero();
      for (auto at = merging_.part_start; at < end; ++at) segment.counts.add(segment.lines[at], at);
    }
    std::vector<int> writers(segment.writers.size());
    for (const auto index : segment.counts.active())
      writers[index] = writers_[merging_.writers[index].entry].writer;
    last_lines_.add(segment, first_line_, std::move(writers), facts_);
    if (merging_.last_progress != nullptr) parts_.part().progress.last.text = last_step();
    merging_.last_progress = nullptr;
  }

  void refuse_excess() {
    const auto excess = excess_in(facts_, parts_.starts(), messages_.pending_records());
    if (excess.empty()) return;
    facts_.gaps.push_back({facts_.sources.front().name,
                           "refused after line " + std::to_string(number_) + ": " + std::string(excess)});
    refused_ = true;
  }

  void finish_readers(std::uint64_t last_line) {
    writers_.finish_readers(last_line);
    messages_.finish();
  }

  void close_part(std::uint64_t last_line) {
    plain_lines_.finish_part(parts_.part(), facts_);
    losses_.finish_part(facts_);
    parts_.close(last_line);
  }

  void next_part(Cut cut, std::uint32_t at) {
    add_counts(at);
    release_segment();
    merging_.was_cut = true;
    merging_.part_start = at;
    if (cut == Cut::hard) finish_readers(number_ - 1);
    close_part(std::min(number_ - 1, last_text_line_));
    parts_.open_next(number_, cut);
    if (cut == Cut::hard) {
      writers_ = WriterTable(builder_, parts_.index());
      std::ranges::fill(merging_.writers, MergedWriter{});
      merging_.tracing = 0;
      last_stream_ = last_speaker_ = kUnknown;
      return;
    }
    writers_.begin_part(parts_.index());
    for (const int entry : {last_stream_, last_speaker_}) {
      if (entry != kUnknown) writers_.renewed(entry);
    }
    messages_.continue_in_next_part();
  }

  Facts facts_;
  FactBuilder builder_{facts_};
  PartTracker parts_{builder_, SourceId(0)};
  WriterTable writers_{builder_, parts_.index()};
  MessageReader messages_{builder_, parts_, writers_};
  LastLines last_lines_;
  PlainLines plain_lines_;
  LossTracker losses_;
  Merging merging_;
  bool refused_ = false;

  std::uint64_t first_line_ = 1;  // of the current segment
  std::uint64_t number_ = 0;
  std::uint64_t last_text_line_ = 0;
  std::uint64_t last_matched_line_ = 0;
  std::uint64_t fence_line_ = 0;
  std::uint64_t line_before_fence_ = 0;
  int last_stream_ = kUnknown;  // entries of the writer table
  int last_speaker_ = kUnknown;
};

LogAssembler::LogAssembler(Source source) : impl_(std::make_unique<Impl>(std::move(source))) {}
LogAssembler::~LogAssembler() = default;
void LogAssembler::add(Segment& segment) { impl_->add(segment); }
bool LogAssembler::refused() const { return impl_->refused(); }
void LogAssembler::release_segment() { impl_->release_segment(); }
void LogAssembler::finish() { impl_->finish(); }

void LogAssembler::begin_provisional() {
  release_segment();
  saved_ = std::make_unique<Impl>(*impl_);
}

void LogAssembler::hand_over(FactBuilder& job) {
  impl_->hand_over(job);
  if (!saved_) return;
  *impl_ = std::move(*std::exchange(saved_, nullptr));
  impl_->forget_provisional_stamp();
}

}  // namespace culprit
