#include "tests/parsers/old_reader/writer_table.h"

#include <utility>

#include <algorithm>

namespace culprit::old {

void WriterTable::note(Entry& entry, const Line& line, std::uint64_t number) {
  constexpr std::size_t kLongestKept = 240;
  if (line.text.size() == line.body_start) return;
  Kept& kept = entry.recent[entry.lines++ % entry.recent.size()];
  kept.line = number;
  kept.time = line.collector_time ? Time{} : line.time;
  kept.text.assign(line.body().substr(0, kLongestKept));
}

std::string_view WriterTable::last_line(const Entry& entry) {
  if (entry.lines == 0) return {};
  return entry.recent[(entry.lines - 1) % entry.recent.size()].text;
}

void WriterTable::enter_part(Entry& entry, int writer) {
  entry.part = part_;
  entry.writer = writer;
  entry.lines = entry.progress_lines = 0;
  in_part_.push_back(&entry);
}

void WriterTable::renew(Entry& entry) {
  if (entry.part != part_) enter_part(entry, builder_.continue_writer(entry.writer, part_));
}

void WriterTable::finish_readers(std::uint64_t last_line) {
  for (Entry& entry : entries_) {
    if (entry.stacks) entry.stacks->finish();
    if (entry.tracebacks) entry.tracebacks->finish(last_line);
  }
}

void WriterTable::finish_part(SourceId source) {
  for (Entry* active : std::exchange(in_part_, {})) {
    Entry& entry = *active;
    Writer& writer = builder_.facts().writers[entry.writer];
    writer.lines = entry.lines;
    writer.progress_lines = entry.progress_lines;
    const auto count = std::min<std::uint64_t>(entry.lines, entry.recent.size());
    writer.last_lines.reserve(count);
    for (auto at = entry.lines - count; at < entry.lines; ++at) {
      Kept& kept = entry.recent[at % entry.recent.size()];
      writer.last_lines.push_back({source, kept.line, std::move(kept.text), kept.time});
    }
  }
}

}  // namespace culprit::old
