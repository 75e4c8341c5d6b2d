#include "parsers/text/writer_table.h"

namespace culprit {

WriterTable::Entry& WriterTable::find(const Entry& stream, const SpeakerClues& clues) {
  return find(clues.key(stream.key), [&] {
    Identity joined = builder_->facts().writers[stream.writer].identity;
    clues.add_to(joined);
    return joined;
  });
}

void WriterTable::finish_readers(std::uint64_t last_line) {
  for (Entry& entry : entries_) {
    if (entry.stacks) entry.stacks->finish();
    if (entry.tracebacks) entry.tracebacks->finish(last_line);
    entry.tracebacks.reset();
  }
}

}  // namespace culprit
