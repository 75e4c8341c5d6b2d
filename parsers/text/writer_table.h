#pragma once

#include <tsl/robin_map.h>

#include <deque>
#include <memory>

#include "parsers/text/segment.h"
#include "parsers/text/stack_dump_reader.h"
#include "parsers/text/traceback_reader.h"

namespace culprit {

/// A pointer whose copy is a copy of what it points to.
template <class T>
struct Owned : std::unique_ptr<T> {
  using std::unique_ptr<T>::operator=;
  Owned() = default;
  Owned(const Owned& other) : std::unique_ptr<T>(other ? std::make_unique<T>(*other) : nullptr) {}
  Owned(Owned&&) noexcept = default;
  Owned& operator=(Owned other) noexcept {
    this->swap(other);
    return *this;
  }
  ~Owned() = default;
};

/// The writers of one log, and what each is in the middle of. An entry outlasts the parts of the log, and has
/// a writer of the facts in each part in which it prints.
class WriterTable {
 public:
  struct Entry {
    std::uint64_t key = 0;
    int id = 0;
    int part = kUnknown;  // in which `writer` was added
    int writer = 0;
    int dumped = kUnknown;  // the entry of the process that a tool has said it is showing
    bool tracing = false;   // One of its readers wants every line.
    Owned<TracebackReader> tracebacks;
    Owned<StackDumpReader> stacks;
  };

  WriterTable(FactBuilder& builder, int part) : builder_(&builder), part_(part) {}

  Entry& operator[](int id) { return entries_[id]; }

  /// `identify` is called only for a new key.
  Entry& find(std::uint64_t key, auto identify) {
    const auto [known, added] = ids_.try_emplace(key, static_cast<int>(entries_.size()));
    if (!added) return renewed(known->second);
    return entries_.emplace_back(Entry{
        .key = key, .id = known->second, .part = part_, .writer = builder_->add_writer(part_, identify())});
  }
  /// The id of a key's entry, or kUnknown. It fetches the entry into the cache.
  [[nodiscard]] int id_of(std::uint64_t key) const {
    const auto known = ids_.find(key);
    if (known == ids_.end()) return kUnknown;
    __builtin_prefetch(&entries_[known->second]);
    return known->second;
  }
  /// The writer that a stream and further clues name.
  Entry& find(const Entry& stream, const SpeakerClues& clues);
  /// The entry, with a writer in the current part.
  Entry& renewed(int id) {
    Entry& entry = entries_[id];
    if (entry.part != part_) {
      entry.part = part_;
      entry.writer = builder_->continue_writer(entry.writer, part_);
    }
    return entry;
  }
  void begin_part(int part) { part_ = part; }

  /// Ends the tracebacks and stack dumps that are being read.
  void finish_readers(std::uint64_t last_line);

 private:
  FactBuilder* builder_;
  int part_;
  std::deque<Entry> entries_;
  tsl::robin_map<std::uint64_t, int> ids_;
};

}  // namespace culprit
