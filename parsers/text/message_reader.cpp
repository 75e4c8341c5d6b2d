#include "parsers/text/message_reader.h"

#include "model/notation.h"
#include "parsers/text/log_level.h"
#include "parsers/text/stamp.h"

namespace culprit {
namespace {

// PyTorch labels only the first line of an NCCL error; the reason comes two or three lines later.
bool continues_nccl_error(std::string_view body, std::string_view previous) {
  return body.starts_with("Last error:") || (body.starts_with("nccl") && contains(body, "Error: ")) ||
         previous.starts_with("Last error:");
}

}  // namespace

MessageReader::MessageReader(FactBuilder& builder, PartTracker& parts, WriterTable& writers)
    : builder_(&builder),
      parts_(&parts),
      writers_(&writers),
      positions_(builder),
      launcher_(builder.facts()),
      nccl_(builder),
      ras_(builder) {}

void MessageReader::continue_in_next_part() {
  for (const int entry : {last_alarmed_, last_logger_, quoted_worker_}) {
    if (entry != kUnknown) writers_->renewed(entry);
  }
}

void MessageReader::finish() {
  positions_.finish();
  ras_.finish();
  positions_ = PositionReader(*builder_);
  last_alarmed_ = last_logger_ = quoted_worker_ = quoting_stream_ = kUnknown;
}

const Identity& MessageReader::identity_of(const Entry& entry) const {
  return builder_->facts().writers[entry.writer].identity;
}

void MessageReader::locate(Place& place, const CurrentLine& current) const {
  place.source = parts_->part().source;
  place.line = current.number;
  place.time = current.time || (current.line.traits & kKernel) != 0 ? current.time : parts_->now();
}

Place MessageReader::place_of(const CurrentLine& current) const {
  Place place{.text = excerpt(current.line.body())};
  locate(place, current);
  return place;
}

void MessageReader::add_nccl_fact(const CurrentLine& current, const NcclLine& nccl) {
  if (const auto* call = std::get_if<NcclCall>(&nccl.fact)) {
    positions_.add_call(*call, current.speaker.writer, parts_->part().source, current.number);
  } else {
    nccl_.add(nccl, current.speaker.writer, [&] { return place_of(current); });
  }
}

void MessageReader::look_for_rank_hint(const CurrentLine& current) {
  if ((current.line.traits & kFromNccl) == 0 || identity_of(current.speaker).said_rank != kUnknown) return;
  if (const auto nccl = parse_nccl_line(current.line.body())) add_nccl_fact(current, *nccl);
}

void MessageReader::read_summary(const CurrentLine& current) {
  const auto body = current.line.body();
  if (body.starts_with("=====")) parts_->note_end_of_summary();
  if (trim_left(body).starts_with("time ")) launcher_.note_time(current.stream.key, find_stamp(body, 60));
}

MessageReader::Sort MessageReader::examine(CurrentLine& current, LineDetail& detail) {
  const Line& line = current.line;
  const auto body = line.body();
  Entry& stream = current.stream;
  if ((line.traits & kKernel) != 0) parts_->part().has_kernel_lines = true;
  if (positions_.add_call_site_line(body)) return Sort::other;
  // Every rank prints the same harmless lines, some at every step. They only need counting.
  const auto harmless = detail.harmless_shape();
  if (!stream.tracing && harmless != 0 && builder_->repeat_event(parts_->index(), harmless))
    return Sort::other;
  // Such a frame needs no copy of its line.
  if (detail.is_only_native_frame(line) && !(stream.stacks && stream.stacks->busy())) {
    tracebacks_of(stream).add_native_frame(std::move(detail.native_frame));
    stream.tracing = true;
    return Sort::trouble;
  }

  detail.describe(line);
  if (!current.time && (line.traits & kMatched) != 0) current.time = detail.stamp;
  Message& message = detail.event.chain.front();
  locate(message.place, current);
  for (RuleHit& hit : message.hits) locate(hit.place, current);
  ScannedLine scanned{.body = body,
                      .traits = line.traits,
                      .own_stamp = line.time && !line.collector_time && detail.stamp,
                      .rank_tagged = identity_of(stream).rank != kUnknown,
                      .standalone = detail.mark() != Mark::none || (line.traits & kKernel) != 0,
                      .speaker = current.speaker.writer,
                      .previous = current.previous,
                      .moment = parts_->moment(current.time && current.time == parts_->now()),
                      .detail = detail,
                      .place = message.place,
                      .hits = message.hits};
  const bool from_nccl = (line.traits & kFromNccl) != 0;
  if (!from_nccl && read_stack_dump(stream, scanned)) return Sort::trouble;
  if (last_alarmed_ != kUnknown && current.number <= last_alarmed_line_ + 3 &&
      continues_nccl_error(body, current.previous)) {
    scanned.speaker = (*writers_)[last_alarmed_].writer;
  }
  const bool reported_exit = read_report(current, scanned);
  const auto taken = from_nccl ? TracebackReader::Taken::no : read_traceback(stream, scanned);
  if (taken == TracebackReader::Taken::as_source_code) return Sort::trouble;
  apply_matches(current, scanned);
  const bool is_taken = taken != TracebackReader::Taken::no || reported_exit;
  if (!is_taken && detail.is_event) add_event(scanned);

  if (const Identity& who = identity_of(current.speaker); who.rank != kUnknown || who.said_rank != kUnknown) {
    last_alarmed_ = current.speaker.id;
    last_alarmed_line_ = current.number;
  }
  if (&current.speaker != &stream && !from_nccl && !contains(body, ".cpp:") &&
      level_of(body) >= Level::error) {
    last_logger_ = current.speaker.id;
    last_logger_line_ = current.number;
  }
  if (harmless != 0) return Sort::other;
  const bool is_trouble =
      is_taken || detail.is_event || (line.traits & (kTracebackHeader | kPythonFrame)) != 0;
  return is_trouble ? Sort::trouble : Sort::plain;
}

// True if a launcher reported a worker's exit.
bool MessageReader::read_report(const CurrentLine& current, const ScannedLine& scanned) {
  Entry& stream = current.stream;
  if ((scanned.traits & kLauncher) != 0) builder_->facts().writers[stream.writer].runs_launcher = true;
  if ((scanned.traits & kHiddenRepeats) != 0) parts_->part().hides_repeats = true;
  if ((scanned.traits & kRas) != 0) ras_.add(scanned.body, stream.writer, scanned.place);
  if ((scanned.traits & kCallSite) != 0) positions_.begin_call_site(scanned.speaker);
  if (scanned.detail.watchdog)
    positions_.add_watchdog(*scanned.detail.watchdog, scanned.speaker, scanned.place);
  if ((scanned.traits & kWorkerExit) == 0) return false;
  const auto report = parse_launcher_line(scanned.body);
  if (!report || !launcher_.add(*report, stream.key, stream.writer, scanned.place)) return false;
  parts_->note_worker_exit(report->first_failure);
  if (report->first_failure && stream.tracebacks) stream.tracebacks->note_workers_gone();
  return true;
}

bool MessageReader::read_stack_dump(Entry& stream, const ScannedLine& scanned) {
  auto& reader = stream.stacks;
  const bool begins =
      (scanned.traits & kStackDump) != 0 && !scanned.body.starts_with("Exception raised from");
  if (!begins && !(reader && reader->busy())) return false;
  if (!reader) reader = std::make_unique<StackDumpReader>(*builder_);
  for (const auto text : {scanned.previous, scanned.body}) {
    if (const int pid = StackDumpReader::process_in(text); pid != kUnknown)
      stream.dumped = writers_->find(stream, SpeakerClues{.pid = pid}).id;
  }
  const int writer = stream.dumped != kUnknown ? (*writers_)[stream.dumped].writer : scanned.speaker;
  const bool taken = reader->read(scanned.body, writer, scanned.place, scanned.moment.progress);
  stream.tracing = stream.tracing || reader->busy();
  return taken;
}

TracebackReader& MessageReader::tracebacks_of(Entry& stream) {
  if (!stream.tracebacks) stream.tracebacks = std::make_unique<TracebackReader>(*builder_);
  return *stream.tracebacks;
}

TracebackReader::Taken MessageReader::read_traceback(Entry& stream, ScannedLine& scanned) {
  constexpr auto kBegins = kTracebackHeader | kPythonFrame | kNativeFrame | kAlarm;
  if (!stream.tracing && (scanned.traits & kBegins) == 0) return TracebackReader::Taken::no;
  TracebackReader& reader = tracebacks_of(stream);
  if ((scanned.traits & kTracebackHeader) != 0) find_quoted_worker(stream, scanned);
  const bool is_quoting = quoting_stream_ == stream.id;
  if (is_quoting && quoted_worker_ != kUnknown) scanned.speaker = (*writers_)[quoted_worker_].writer;
  const auto taken = reader.read(scanned);
  stream.tracing = reader.busy() || (stream.stacks && stream.stacks->busy());
  if (is_quoting && !stream.tracing) quoted_worker_ = kUnknown;
  if (taken == TracebackReader::Taken::as_message && reader.holds_uncaught()) parts_->note_ending();
  if (reader.is_like_new()) stream.tracebacks.reset();
  return taken;
}

void MessageReader::find_quoted_worker(Entry& stream, const ScannedLine& scanned) {
  std::optional<SpeakerClues> worker;
  const Identity* entry = scanned.body.starts_with("  traceback")
                              ? launcher_.last_entry(stream.key, scanned.place.line)
                              : nullptr;
  if (entry != nullptr) {
    worker = {.host = entry->host, .pid = entry->pid, .rank = entry->rank, .local_rank = entry->local_rank};
  } else if (scanned.previous.starts_with("-- Process ")) {  // torch.multiprocessing.spawn
    worker = {.local_rank = leading_int(after(scanned.previous, "-- Process "))};
  }
  if (worker || !scanned.body.starts_with(' '))
    quoted_worker_ = worker ? writers_->find(stream, *worker).id : kUnknown;
  // logging.exception() labels its first line, and the traceback follows in the same write.
  if (!worker && last_logger_ != kUnknown && last_logger_line_ + 1 == scanned.place.line &&
      !scanned.rank_tagged)
    quoted_worker_ = last_logger_;
  quoting_stream_ = stream.id;
}

void MessageReader::apply_matches(const CurrentLine& current, ScannedLine& scanned) {
  for (const Match& match : scanned.detail.matches) {
    if (match.mark != Mark::none) parts_->note_mark(match.mark, scanned.place);
    if (match.is_final) parts_->note_ending();
    SpeakerClues clues;
    bool identifies = false;
    for (const auto& [name, value] : match.facts) {
      if (name == "job_id") {
        parts_->part().scheduler_job = value;
      } else if (name == "host") {
        clues.host = value;
      } else if (is_any(name, {"rank", "local_rank", "pid"})) {
        const int number = leading_int(value);
        if (name == "pid") clues.pid = number;
        if (name == "rank" && number < kMostRanks) clues.rank = number;
        if (name == "local_rank" && number < kMostRanks) clues.local_rank = number;
        identifies = true;
      } else {
        add_value(*builder_, current.speaker.writer, name, value, [&] { return scanned.place; });
      }
    }
    if (identifies) scanned.speaker = writers_->find(current.stream, clues).writer;
  }
}

void MessageReader::add_event(ScannedLine& scanned) {
  Event& event = scanned.detail.event;
  event.writer = scanned.speaker;
  const bool nccl_warning = event.kind == EventKind::nccl_warning;
  const int index =
      builder_->add_event(std::move(event), std::move(scanned.moment), scanned.detail.harmless_shape() != 0);
  if (nccl_warning) nccl_.note_warning(scanned.speaker, index);
}

}  // namespace culprit
