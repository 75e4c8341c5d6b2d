#include "parsers/text/segment_builder.h"

#include <algorithm>

namespace culprit {

void SegmentBuilder::begin(Segment& segment, bool stop_at_every_line) {
  segment.clear();
  segment_ = &segment;
  writers_ = decltype(writers_)(2 * writers_.size());
  stop_at_every_line_ = stop_at_every_line;
  progress_lines_ = 0;
  clock_ = progress_clock_ = {};
  last_text_ = last_progress_ = {};
  plain_lines_ = 0;
}

void SegmentBuilder::finish() {
  stop_at_last_lines(static_cast<std::uint32_t>(segment_->lines.size()), progress_lines_);
}

std::uint32_t SegmentBuilder::writer_of(const SegmentWriter& writer) {
  const auto [known, added] = writers_.try_emplace(writer.key, segment_->writers.size());
  if (added) {
    segment_->writers.push_back(writer);
    segment_->counts.add_writer();
  }
  return known->second;
}

std::uint32_t SegmentBuilder::stream_of(const Prefix& prefix, std::string_view line) {
  return writer_of({.key = prefix.key(), .has_rank = prefix.rank != kUnknown, .line = line});
}

std::uint32_t SegmentBuilder::speaker_of(std::uint32_t stream, const SpeakerClues& clues) {
  return writer_of({.key = clues.key(segment_->writers[stream].key), .clues = clues});
}

void SegmentBuilder::stop_at(const Stop& stop) {
  stop_at_last_lines(stop.line, stop.progress_before);
  segment_->stops.push_back(stop);
}

void SegmentBuilder::stop_at_last_lines(std::uint32_t end, std::uint32_t progress_lines) {
  auto& stops = segment_->stops;
  if (end == 0 || (!stops.empty() && stops.back().line + 1 == end)) return;
  const auto first = std::ssize(stops);
  const auto stop_for = [](Seen seen) { return Stop{seen.line, seen.progress_before}; };
  for (auto at = plain_lines_ - std::min(plain_lines_, last_plain_.size()); at < plain_lines_; ++at)
    stops.push_back(stop_for(last_plain_.at(at % last_plain_.size())));
  if (last_progress_.line != kNoLine) {
    const auto is_earlier = [&](const Stop& stop) { return stop.line < last_progress_.line; };
    stops.insert(std::partition_point(stops.begin() + first, stops.end(), is_earlier),
                 stop_for(last_progress_));
  }
  const auto add_if_new = [&](const Stop& stop) {
    if (stop.line != kNoLine && (stops.empty() || stops.back().line < stop.line)) stops.push_back(stop);
  };
  add_if_new(stop_for(last_text_));
  add_if_new({end - 1, progress_lines});  // a blank line, if it is new
  last_text_ = last_progress_ = {};
  plain_lines_ = 0;
}

}  // namespace culprit
