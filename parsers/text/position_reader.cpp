#include "parsers/text/position_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "parsers/text/stack_line.h"

namespace culprit {
namespace {

constexpr std::size_t kWindow = 48;
constexpr std::size_t kMostGroups = 256;  // of one process

constexpr auto kOps =
    std::to_array<std::string_view>({"AllReduce", "AllGather", "ReduceScatter", "Broadcast", "Reduce",
                                     "AlltoAll", "Gather", "Scatter", "Send", "Recv"});
constexpr auto kTypes =
    std::to_array<std::string_view>({"int8", "uint8", "int32", "uint32", "int64", "uint64", "float16",
                                     "float32", "float64", "bfloat16", "float8e4m3", "float8e5m2", "other"});

std::string group_of(const WatchdogLine& line) {
  if (!line.group_name.empty()) return std::string(line.group_name);
  if (line.group_number == kUnknown) return {};
  return line.group_number == 0 ? "0" : fmt::format("PG {}", line.group_number);
}

}  // namespace

// The timeout line names no group, and the line with the group's counters follows it.
Position& PositionReader::position_for(const WatchdogLine& line, int writer, Time time) {
  auto& positions = builder_->facts().positions;
  auto& mine = watched_[builder_->origin_of(writer)];
  // A cut may fall between the lines of one timeout. What is older, or is said twice, is of an earlier run.
  std::erase_if(mine, [&](int index) {
    constexpr int kSameTimeout = 120;
    const Position& known = positions[index];
    const bool said_before = line.has_counters ? known.enqueued != kUnknown : !known.calls.empty();
    return known.writer != writer && (said_before || is_later(time, known.place.time, kSameTimeout));
  });
  const auto group = group_of(line);
  for (const int index : mine) {
    Position& known = positions[index];
    const bool same_work = line.sequence != kUnknown
                               ? known.timed_out_in == line.sequence
                               : known.timed_out_in > line.completed && known.timed_out_in <= line.enqueued;
    if (!group.empty() && known.group == group) return known;
    if (same_work && (known.group.empty() || group.empty())) return known;
  }
  if (mine.size() < kMostGroups) {
    mine.push_back(static_cast<int>(positions.size()));
    positions.push_back({.writer = writer, .witness = Witness::watchdog, .group_rank = line.group_rank});
  }
  return positions[mine.back()];
}

void PositionReader::add_watchdog(const WatchdogLine& line, int writer, const Place& place) {
  // The abort repeats the timeout without the global rank, which must not look like a second process.
  const bool repeat = !line.has_counters &&
                      !timeouts_.insert(hash_number(line.group_rank, hash_number(line.sequence, 0))).second;
  if (repeat && contains_any(place.text, {"what():", "terminated with exception", "Error: "})) return;

  Position& position = position_for(line, writer, place.time);
  if (position.group.empty()) position.group = group_of(line);
  if (!position.place) position.place = place;
  if (line.has_counters) {
    position.enqueued = line.enqueued;
    position.completed = line.completed;
  }
  if (!line.timed_out) return;
  if (position.timed_out_in == kUnknown) {
    // 0 stands for a timeout whose number is not shown (before PyTorch 1.11).
    position.timed_out_in = line.sequence != kUnknown ? line.sequence : position.completed + 1;
  }
  if (position.calls.empty() && !line.has_counters) {
    position.calls.push_back({.sequence = position.timed_out_in,
                              .op = std::string(line.op),
                              .input = std::string(line.input),
                              .output = std::string(line.output),
                              .point_to_point = is_any(line.op, {"SEND", "RECV", "RECVANYSOURCE"}),
                              .pending = true,
                              .waited_ms = line.waited_ms,
                              .place = {place.source, place.line, {}, place.time}});
    position.place = place;
  }
}

void PositionReader::add_call(const NcclCall& call, int writer, SourceId source, std::uint64_t line) {
  const auto* op = std::ranges::find(kOps, call.op);
  if (op == kOps.end()) return;
  auto& mine = traces_[builder_->origin_of(writer)];
  auto trace = std::ranges::find(mine, call.pointer, &Trace::pointer);
  if (trace == mine.end()) {
    if (mine.size() == kMostGroups) return;
    auto& positions = builder_->facts().positions;
    // opCount does not count calls exactly, but if the log starts late it is the only sign of earlier calls.
    trace =
        mine.insert(mine.end(), {.position = static_cast<int>(positions.size()),
                                 .pointer = call.pointer,
                                 .collectives = static_cast<std::int64_t>(call.op_count & 0xffffffffffU)});
    positions.push_back({.writer = writer,
                         .witness = Witness::trace,
                         .group_size = call.size,
                         .pointer = call.pointer,
                         .place = {source}});
  }
  builder_->facts().positions[trace->position].writer =
      writer;  // A trace goes with the part of its last call.
  const bool point_to_point = call.op == "Send" || call.op == "Recv";
  if (trace->window.size() < kWindow) trace->window.emplace_back();
  trace->window[trace->calls % kWindow] = {
      .line = line,
      .count = call.count,
      .sequence = point_to_point ? 0 : ++trace->collectives,
      .op = static_cast<std::uint8_t>(op - kOps.begin()),
      .type = static_cast<std::uint8_t>(std::min<std::size_t>(call.type, kTypes.size() - 1)),
      .root = call.root};
  ++trace->calls;
}

Call PositionReader::to_call(const Traced& traced, SourceId source) {
  Call call{.sequence = traced.sequence,
            .order = static_cast<std::int64_t>(traced.line),
            .op = std::string(kOps.at(traced.op)),
            .input = std::to_string(traced.count),
            .type = std::string(kTypes.at(traced.type)),
            .point_to_point = traced.sequence == 0,
            .place = {source, traced.line}};
  if (call.point_to_point) call.peer = traced.root;
  return call;
}

void PositionReader::begin_call_site(int writer) {
  add_call_site_line({});
  if (const auto mine = watched_.find(writer); mine != watched_.end()) call_site_of_ = mine->second.back();
}

bool PositionReader::add_call_site_line(std::string_view body) {
  if (call_site_of_ == kUnknown) return false;
  constexpr std::size_t kMostFrames = 200;
  if (auto frame = parse_call_site_frame(body); frame && call_site_.size() < kMostFrames) {
    call_site_.insert(call_site_.begin(), std::move(*frame));
    return true;
  }
  auto& calls = builder_->facts().positions[call_site_of_].calls;
  if (!calls.empty()) calls.back().stack = builder_->add_stack(std::move(call_site_));
  call_site_.clear();
  call_site_of_ = kUnknown;
  return false;
}

void PositionReader::finish() {
  add_call_site_line({});
  auto& positions = builder_->facts().positions;
  // A huge job keeps fewer calls for each rank, or they would take more memory than all other facts together.
  constexpr std::size_t kMostCalls = 200'000;
  const auto kept = std::clamp<std::size_t>(kMostCalls / (traces_.size() + 1), 2, kWindow);
  for (const auto& [writer, mine] : traces_) {
    for (const auto& trace : mine) {
      Position& position = positions[trace.position];
      position.enqueued = trace.collectives;
      for (auto at = trace.calls - std::min(trace.window.size(), kept); at < trace.calls; ++at) {
        position.calls.push_back(to_call(trace.window[at % kWindow], position.place.source));
      }
      position.place.line = position.calls.back().place.line;
    }
  }
}

}  // namespace culprit
