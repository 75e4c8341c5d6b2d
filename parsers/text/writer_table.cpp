#include "parsers/text/writer_table.h"

#include <algorithm>

namespace culprit {

WriterTable::Entry& WriterTable::find(const Entry& stream, const SpeakerClues& clues) {
  return find(clues.key(stream.key), [&] {
    Identity joined = builder_->facts().writers[stream.writer].identity;
    clues.add_to(joined);
    return joined;
  });
}

void WriterTable::add_lines(int id, const LineCounts::Count& count, const Segment& segment,
                            std::uint64_t first_line) {
  constexpr auto kRecent = LineCounts::kRecent;
  Facts& facts = builder_->facts();
  Writer& writer = facts.writers[entries_[id].writer];
  writer.lines += count.lines;
  writer.progress_lines += count.progress_lines;

  // The oldest places move to the end, where their memory is used again.
  auto& kept = writer.last_lines;
  const auto added = std::min<std::size_t>(count.lines, kRecent);
  const auto size = std::min(kept.size() + added, kRecent);
  std::rotate(kept.begin(), kept.end() - static_cast<std::ptrdiff_t>(size - added), kept.end());
  kept.reserve(size);
  kept.resize(size);
  for (std::size_t back = 1; back <= added; ++back) {
    const Line& line = segment.lines[count.recent.at(kRecent - back)];
    Place& place = kept[size - back];
    place.source = facts.parts[writer.part].source;
    place.line = first_line + line.number;
    place.time = line.collector_time ? Time{} : line.time;
    // A string that grows by assignment doubles its memory.
    if (const auto text = kept_of(line); text.size() > place.text.capacity()) {
      place.text = std::string(text);
    } else {
      place.text.assign(text);
    }
  }
}

void WriterTable::prefetch_lines(int id, const LineCounts::Count& count, const Segment& segment) const {
  const auto fetch = [](std::string_view text) {
    __builtin_prefetch(text.data());
    __builtin_prefetch(text.data() + text.size());
  };
  const Writer& writer = builder_->facts().writers[entries_[id].writer];
  __builtin_prefetch(&writer.part);
  for (const Place& place : writer.last_lines) fetch(place.text);
  for (const auto line : count.recent) {
    if (line != kNoLine) fetch(kept_of(segment.lines[line]));
  }
}

void WriterTable::finish_readers(std::uint64_t last_line) {
  for (Entry& entry : entries_) {
    if (entry.stacks) entry.stacks->finish();
    if (entry.tracebacks) entry.tracebacks->finish(last_line);
    entry.tracebacks.reset();
  }
}

}  // namespace culprit
