#include "tests/parsers/old_reader/log_assembler.h"

#include <algorithm>

#include "model/notation.h"
#include "tests/parsers/old_reader/closing_failure.h"
#include "tests/parsers/old_reader/launcher_reader.h"
#include "tests/parsers/old_reader/line_event.h"
#include "tests/parsers/old_reader/log_level.h"
#include "tests/parsers/old_reader/log_limits.h"
#include "tests/parsers/old_reader/loss_tracker.h"
#include "tests/parsers/old_reader/mention_filter.h"
#include "tests/parsers/old_reader/nccl_facts.h"
#include "tests/parsers/old_reader/part_tracker.h"
#include "tests/parsers/old_reader/plain_lines.h"
#include "tests/parsers/old_reader/position_reader.h"
#include "tests/parsers/old_reader/prefix.h"
#include "tests/parsers/old_reader/ras_reader.h"
#include "tests/parsers/old_reader/stamp.h"
#include "tests/parsers/old_reader/writer_table.h"

namespace culprit::old {
namespace {

using Entry = WriterTable::Entry;

/// What a closer look made of a line.
enum class Sort : std::uint8_t { plain, trouble, other };

Mark mark_of(const LineDetail* detail) {
  if (detail == nullptr) return Mark::none;
  const auto marked =
      std::ranges::find_if(detail->matches, [](const Match& match) { return match.mark != Mark::none; });
  return marked == detail->matches.end() ? Mark::none : marked->mark;
}

// PyTorch labels only the first line of an NCCL error; the reason comes two or three lines later.
bool continues_nccl_error(std::string_view body, std::string_view previous) {
  return body.starts_with("Last error:") || (body.starts_with("nccl") && contains(body, "Error: ")) ||
         previous.starts_with("Last error:");
}

}  // namespace

class LogAssembler::Impl {
 public:
  Impl(FactBuilder& builder, SourceId source) : builder_(builder), source_(source), parts_(builder, source) {
    open_readers();
  }

  void add(const ScannedBlock& block) {
    if (refused_) return;
    for (const Line& line : block.lines) {
      const LineDetail* detail = line.detail < 0 ? nullptr : &block.details[line.detail];
      number_ = first_line_ + line.number;
      if (const Cut cut = parts_.cut_before(line, mark_of(detail)); cut != Cut::none) next_part(cut);
      add_line(line, detail);
    }
    end_block();
    first_line_ += block.line_breaks;
    Source& source = builder_.facts().sources[source_];
    source.bytes += block.bytes;
    source.lines = first_line_ - (block.ends_in_mid_line ? 0 : 1);
    if (const auto excess = limits_.excess(parts_.starts(), ras_.pending_records()); !excess.empty()) {
      builder_.facts().gaps.push_back(
          {source.name, "refused after line " + std::to_string(source.lines) + ": " + std::string(excess)});
      refused_ = true;
    }
  }

  void finish() {
    constexpr std::uint64_t kLongestRemark = 8;
    const bool fenced = line_before_fence_ != 0 && last_text_line_ <= fence_line_ + kLongestRemark;
    const auto last_line = fenced ? line_before_fence_ : last_text_line_;
    finish_readers(last_line);
    if (last_speaker_ != nullptr)
      add_closing_failure(builder_, parts_, *last_speaker_, last_matched_line_, last_line);
    close_part(last_line);
  }

 private:
  void open_readers() {
    writers_ = std::make_unique<WriterTable>(builder_, parts_.index());
    positions_ = std::make_unique<PositionReader>(builder_);
    stream_ = last_speaker_ = last_alarmed_ = last_logger_ = summary_worker_ = nullptr;
  }

  void end_block() {
    if (last_progress_ != nullptr) parts_.part().progress.last.text = excerpt(last_progress_->body());
    last_progress_ = nullptr;
    plain_lines_.end_block();
  }

  void finish_readers(std::uint64_t last_line) {
    writers_->finish_readers(last_line);
    positions_->finish();
    ras_.finish();
  }

  void close_part(std::uint64_t last_line) {
    plain_lines_.finish_part(parts_.part().progress.lines);
    losses_.finish_part(builder_.facts());
    writers_->finish_part(source_);
    parts_.close(last_line);
  }

  void next_part(Cut cut) {
    end_block();
    if (cut == Cut::hard) finish_readers(number_ - 1);
    close_part(std::min(number_ - 1, last_text_line_));
    parts_.open_next(number_, cut);
    if (cut == Cut::hard) return open_readers();
    writers_->begin_part(parts_.index());
    for (Entry* entry : {stream_, last_speaker_, last_alarmed_, last_logger_, summary_worker_}) {
      if (entry != nullptr) writers_->renew(*entry);
    }
  }

  void add_line(const Line& line, const LineDetail* detail) {
    if (line.text.starts_with("```")) {
      fence_line_ = number_;
      line_before_fence_ = last_text_line_;
    } else if (line.text.size() > line.body_start) {
      last_text_line_ = number_;
    }
    // Mended for the comparison: after a restart in mid-line, the rest of the line lost its prefix.
    if (line.stream != 0 || !line.continues) prefixed_ = line.text;
    if (stream_ == nullptr || (line.stream != stream_key_ && (line.stream != 0 || !line.continues))) {
      stream_key_ = parse_prefix(prefixed_).key();
      stream_ = &writers_->find(stream_key_, [&] { return parse_prefix(prefixed_).identity(); });
    }
    // The kernel's log spans weeks, and says nothing about how far the job had come.
    time_ = (line.traits & kKernel) != 0 || !line.time ? line.time : parts_.note_time(line);
    Entry& speaker = detail == nullptr ? *stream_ : speaker_of(*detail);
    losses_.note(line, speaker.writer, [&](const char* name) {
      return Value{speaker.writer, name, last_step(), place_of(line)};
    });
    if ((line.traits & kProgress) != 0) note_progress(line, speaker);
    if (detail != nullptr && detail->nccl) note_nccl(line, *detail->nccl, speaker);
    const bool quiet = (line.traits & ~(kProgress | kTag | kNccl | kSecretName | kNonFinite)) == 0 &&
                       !positions_->in_call_site();
    const bool examined =
        detail != nullptr && detail->nccl ? !quiet || detail->nccl->warning : !quiet || stream_->tracing;
    const Sort sort = examined ? examine(line, detail, speaker) : Sort::plain;
    if (sort == Sort::trouble) plain_lines_.keep(parts_.part().progress.lines);
    if (sort == Sort::plain && !parts_.in_summary())
      plain_lines_.note(line, {{}, speaker.writer, parts_.part().progress.lines, source_, number_, time_});
    if (parts_.in_summary()) read_summary(line.body());
    WriterTable::note(speaker, line, number_);
    if ((line.traits & kMatched) != 0) last_matched_line_ = number_;
    if (last_text_line_ == number_) last_speaker_ = (line.traits & kKernel) != 0 ? nullptr : &speaker;
  }

  void read_summary(std::string_view body) {
    if (body.starts_with("=====")) parts_.note_end_of_summary();
    if (trim_left(body).starts_with("time ")) launcher_.note_time(stream_->key, find_stamp(body, 60));
  }

  const Identity& identity_of(const Entry& entry) { return builder_.facts().writers[entry.writer].identity; }

  // Clues inside a line name its printer more exactly than its prefix, but hold for that line alone.
  Entry& speaker_with(const Identity& clues) {
    auto key = hash_text(clues.host, stream_key_ + 1);
    for (const int number : {int{clues.rank}, clues.said_rank, clues.local_rank, int{clues.pid}})
      key = hash_number(number, key);
    return writers_->find(key, [&] {
      Identity joined = identity_of(*stream_);
      if (!clues.host.empty()) joined.host = clues.host;
      if (clues.rank.known()) joined.rank = clues.rank;
      if (clues.pid.known()) joined.pid = clues.pid;
      for (const auto field : {&Identity::said_rank, &Identity::local_rank, &Identity::device}) {
        if (clues.*field != kUnknown) joined.*field = clues.*field;
      }
      return joined;
    });
  }

  Entry& speaker_of(const LineDetail& detail) {
    if (detail.nccl && detail.nccl->pid != kUnknown) {
      clues_.said_rank = kUnknown;
      clues_.host = detail.nccl->host;
      clues_.pid = Pid(detail.nccl->pid);
      clues_.device = detail.nccl->device;
      return speaker_with(clues_);
    }
    if (detail.said_rank == kUnknown || identity_of(*stream_).rank != kUnknown) return *stream_;
    return speaker_with({.said_rank = detail.said_rank});
  }

  Place place_of(const Line& line, std::size_t match_begin = 0) {
    return {source_, number_, excerpt(line.body(), match_begin),
            time_ || (line.traits & kKernel) != 0 ? time_ : parts_.now()};
  }

  void note_progress(const Line& line, Entry& speaker) {
    Progress& progress = parts_.part().progress;
    if (++progress.lines == 1) progress.first_text = excerpt(line.body());
    ++speaker.progress_lines;
    if (!progress.first) progress.first = time_;
    if (time_ && progress.last.time && time_ != progress.last.time) {
      progress.longest_gap = std::max(progress.longest_gap, seconds_between(progress.last.time, time_));
    }
    progress.last.source = source_;
    progress.last.line = number_;
    progress.last.time = time_;
    last_progress_ = &line;
  }

  std::string last_step() {
    return last_progress_ != nullptr ? excerpt(last_progress_->body()) : parts_.part().progress.last.text;
  }

  void note_nccl(const Line& line, const NcclLine& nccl, const Entry& speaker) {
    if (const auto* call = std::get_if<NcclCall>(&nccl.fact)) {
      positions_->add_call(*call, speaker.writer, source_, number_);
    } else if (!std::holds_alternative<std::monostate>(nccl.fact)) {
      nccl_.add(nccl, speaker.writer, [&] { return place_of(line); });
    }
  }

  Sort examine(const Line& line, const LineDetail* detail, Entry& speaker) {
    const auto body = line.body();
    if ((line.traits & kKernel) != 0) parts_.part().has_kernel_lines = true;
    if (positions_->add_call_site_line(body)) return Sort::other;
    if (!time_ && (line.traits & kMatched) != 0) time_ = find_stamp(body, 200);  // Slurm's "CANCELLED AT ..."
    const bool from_nccl = detail != nullptr && detail->nccl;
    if (!stream_->tracing && only_repeats_harmless(detail)) return Sort::other;

    ScannedLine scanned{.body = body,
                        .traits = line.traits,
                        .own_stamp = line.time && !line.collector_time && find_stamp(body, 200),
                        .rank_tagged = identity_of(*stream_).rank != kUnknown,
                        .standalone = mark_of(detail) != Mark::none || (line.traits & kKernel) != 0,
                        .speaker = speaker.writer,
                        .place = place_of(line),
                        .previous = WriterTable::last_line(*stream_),
                        .moment = parts_.moment(time_ && time_ == parts_.now())};
    if (!from_nccl && read_stack_dump(scanned)) return Sort::trouble;
    if (last_alarmed_ != nullptr && number_ <= last_alarmed_line_ + 3 &&
        continues_nccl_error(body, scanned.previous)) {
      scanned.speaker = last_alarmed_->writer;
    }
    if (detail != nullptr) {
      for (const Match& match : detail->matches) {
        if (match.role == Role::context) continue;
        scanned.hits.push_back({match.rule, match.captures, match.end - match.begin, match.names_others,
                                place_of(line, match.begin)});
      }
    }
    const bool reported_exit = read_structured(line, scanned);
    const auto taken = from_nccl ? TracebackReader::Taken::no : read_traceback(scanned);
    if (taken == TracebackReader::Taken::as_source_code) return Sort::trouble;
    if (detail != nullptr) apply_matches(*detail, speaker, scanned);
    const bool is_trouble = taken != TracebackReader::Taken::no || reported_exit ||
                            add_line_event(line, detail, std::move(scanned));
    if (identity_of(speaker).rank != kUnknown || identity_of(speaker).said_rank != kUnknown) {
      last_alarmed_ = &speaker;
      last_alarmed_line_ = number_;
    }
    if (&speaker != stream_ && !from_nccl && !contains(body, ".cpp:") && level_of(body) >= Level::error) {
      last_logger_ = &speaker;
      last_logger_line_ = number_;
    }
    if (harmless_shape(detail) != 0) return Sort::other;
    return is_trouble || (line.traits & (kTracebackHeader | kPythonFrame)) != 0 ? Sort::trouble : Sort::plain;
  }

  static std::uint64_t harmless_shape(const LineDetail* detail) {
    const auto harmless = [](const Match& match) {
      return match.role == Role::harmless && match.mark == Mark::none && match.facts.empty();
    };
    if (detail == nullptr || detail->matches.empty() || !std::ranges::all_of(detail->matches, harmless))
      return 0;
    return hash_number(detail->matches.front().rule, 1);
  }

  // Every rank prints the same harmless lines, some at every step. They only need counting.
  bool only_repeats_harmless(const LineDetail* detail) {
    const auto shape = harmless_shape(detail);
    return shape != 0 && builder_.repeat_event(parts_.index(), shape);
  }

  bool read_structured(const Line& line, const ScannedLine& scanned) {
    const auto body = scanned.body;
    if ((line.traits & kLauncher) != 0) builder_.facts().writers[stream_->writer].runs_launcher = true;
    if ((line.traits & kHiddenRepeats) != 0) parts_.part().hides_repeats = true;
    if ((line.traits & kRas) != 0) ras_.add(body, stream_->writer, scanned.place);
    if ((line.traits & kCallSite) != 0) positions_->begin_call_site(scanned.speaker);
    if ((line.traits & kWatchdog) != 0 &&
        !is_mention(body, std::min(body.find("Watchdog"), body.find('[')) % (body.size() + 1))) {
      if (const auto watchdog = parse_watchdog_line(body))
        positions_->add_watchdog(*watchdog, scanned.speaker, scanned.place);
    }
    if ((line.traits & kWorkerExit) == 0) return false;
    const auto report = parse_launcher_line(body);
    if (!report || !launcher_.add(*report, stream_->key, stream_->writer, scanned.place)) return false;
    parts_.note_worker_exit(report->first_failure);
    if (report->first_failure && stream_->tracebacks) stream_->tracebacks->note_workers_gone();
    return true;
  }

  bool read_stack_dump(const ScannedLine& scanned) {
    auto& reader = stream_->stacks;
    const bool begins =
        (scanned.traits & kStackDump) != 0 && !scanned.body.starts_with("Exception raised from");
    if (!begins && !(reader && reader->busy())) return false;
    if (!reader) reader = std::make_unique<StackDumpReader>(builder_);
    for (const auto text : {scanned.previous, scanned.body}) {
      if (const int pid = StackDumpReader::process_in(text); pid != kUnknown)
        stream_->dumped = &speaker_with({.pid = Pid(pid)});
    }
    const int writer = stream_->dumped != nullptr ? stream_->dumped->writer : scanned.speaker;
    const bool taken = reader->read(scanned.body, writer, scanned.place, scanned.moment.progress);
    stream_->tracing = stream_->tracing || reader->busy();
    return taken;
  }

  TracebackReader::Taken read_traceback(ScannedLine& scanned) {
    constexpr auto kBegins = kTracebackHeader | kPythonFrame | kNativeFrame | kAlarm;
    if (!stream_->tracing && (scanned.traits & kBegins) == 0) return TracebackReader::Taken::no;
    if (!stream_->tracebacks) stream_->tracebacks = std::make_unique<TracebackReader>(builder_);
    if ((scanned.traits & kTracebackHeader) != 0) {
      const Identity* worker =
          scanned.body.starts_with("  traceback") ? launcher_.last_entry(stream_->key, number_) : nullptr;
      if (worker == nullptr && scanned.previous.starts_with("-- Process ")) {  // torch.multiprocessing.spawn
        spawned_.local_rank = leading_int(after(scanned.previous, "-- Process "));
        worker = &spawned_;
      }
      if (worker != nullptr || !scanned.body.starts_with(' '))
        summary_worker_ = worker != nullptr ? &speaker_with(*worker) : nullptr;
      // logging.exception() labels its first line, and the traceback follows in the same write.
      if (worker == nullptr && last_logger_ != nullptr && last_logger_line_ + 1 == number_ &&
          !scanned.rank_tagged)
        summary_worker_ = last_logger_;
      summary_stream_ = stream_;
    }
    if (summary_worker_ != nullptr && summary_stream_ == stream_) scanned.speaker = summary_worker_->writer;
    const auto taken = stream_->tracebacks->read(scanned);
    stream_->tracing = stream_->tracebacks->busy() || (stream_->stacks && stream_->stacks->busy());
    if (!stream_->tracing && summary_stream_ == stream_) summary_worker_ = nullptr;
    if (taken == TracebackReader::Taken::as_message && stream_->tracebacks->holds_uncaught())
      parts_.note_ending();
    return taken;
  }

  void apply_matches(const LineDetail& detail, const Entry& speaker, ScannedLine& scanned) {
    const Place& place = scanned.place;
    for (const Match& match : detail.matches) {
      if (match.mark != Mark::none) parts_.note_mark(match.mark, place);
      if (match.is_final) parts_.note_ending();
      Identity clues;
      bool identifies = false;
      for (const auto& [name, value] : match.facts) {
        if (name == "job_id") {
          parts_.part().scheduler_job = value;
        } else if (name == "host") {
          clues.host = value;
        } else if (is_any(name, {"rank", "local_rank", "pid"})) {
          const int number = leading_int(value);
          if (name == "pid") clues.pid = Pid(number);
          if (name == "rank" && number < kMostRanks) clues.rank = Rank(number);
          if (name == "local_rank" && number < kMostRanks) clues.local_rank = number;
          identifies = true;
        } else {
          add_value(builder_, speaker.writer, name, value, [&] { return place; });
        }
      }
      if (identifies) scanned.speaker = speaker_with(clues).writer;
    }
  }

  /// False if the line is no event after all.
  bool add_line_event(const Line& line, const LineDetail* detail, ScannedLine scanned) {
    auto event = event_of_line(line, detail, scanned);
    if (!event) return false;
    const bool harmless = harmless_shape(detail) != 0;
    event->shape = harmless ? harmless_shape(detail) : shape_of(*event);
    const bool nccl_warning = event->kind == EventKind::nccl_warning;
    const int index = builder_.add_event(std::move(*event), std::move(scanned.moment), harmless);
    if (nccl_warning) nccl_.note_warning(scanned.speaker, index);
    return true;
  }

  FactBuilder& builder_;
  SourceId source_;
  LogLimits limits_{builder_.facts()};
  bool refused_ = false;
  PartTracker parts_;
  std::unique_ptr<WriterTable> writers_;
  std::unique_ptr<PositionReader> positions_;
  LauncherReader launcher_{builder_.facts()};
  NcclFacts nccl_{builder_};
  RasReader ras_{builder_};
  PlainLines plain_lines_{builder_.facts()};
  LossTracker losses_;

  std::uint64_t first_line_ = 1;  // of the current block
  std::uint64_t number_ = 0;
  std::uint64_t last_text_line_ = 0;
  std::uint64_t last_matched_line_ = 0;
  std::uint64_t fence_line_ = 0;
  std::uint64_t line_before_fence_ = 0;
  Time time_;
  Entry* stream_ = nullptr;
  std::uint64_t stream_key_ = 0;
  Identity clues_;
  std::string_view prefixed_;
  Identity spawned_;
  const Line* last_progress_ = nullptr;
  Entry* last_speaker_ = nullptr;
  Entry* last_alarmed_ = nullptr;
  std::uint64_t last_alarmed_line_ = 0;
  Entry* last_logger_ = nullptr;
  std::uint64_t last_logger_line_ = 0;
  Entry* summary_worker_ = nullptr;  // whose traceback is being quoted
  Entry* summary_stream_ = nullptr;
};

LogAssembler::LogAssembler(FactBuilder& builder, SourceId source)
    : impl_(std::make_unique<Impl>(builder, source)) {}
LogAssembler::~LogAssembler() = default;
void LogAssembler::add(const ScannedBlock& block) { impl_->add(block); }
void LogAssembler::finish() { impl_->finish(); }

}  // namespace culprit::old
