#pragma once

#include <array>
#include <deque>
#include <memory>
#include <unordered_map>

#include "tests/parsers/old_reader/stack_dump_reader.h"
#include "tests/parsers/old_reader/traceback_reader.h"

namespace culprit::old {

/// The writers of one log, and the last lines of each.
class WriterTable {
 public:
  struct Kept {
    std::uint64_t line = 0;
    Time time;
    std::string text;
  };

  struct Entry {
    std::uint64_t key = 0;
    Entry* successor = nullptr;  // the writer that was asked for after this one, last time
    int part = kUnknown;         // in which `writer` was added
    int writer = 0;
    bool tracing = false;  // One of its readers wants every line.
    std::uint64_t lines = 0;
    std::uint64_t progress_lines = 0;
    std::array<Kept, 3> recent{};  // a ring
    std::unique_ptr<TracebackReader> tracebacks;
    std::unique_ptr<StackDumpReader> stacks;
    Entry* dumped = nullptr;  // the process that a tool has said it is showing
  };

  WriterTable(FactBuilder& builder, int part) : builder_(builder), part_(part) {}

  /// `identify` is called only for a new key.
  template <class Identify>
  Entry& find(std::uint64_t key, Identify identify) {
    // Ranks mostly print in the same order at each step, and a lookup among thousands misses the cache.
    Entry* found = latest_ != nullptr ? latest_->successor : nullptr;
    if (found == nullptr || found->key != key) {
      Entry*& known = by_key_[key];
      if (known == nullptr) {
        known = &entries_.emplace_back();
        known->key = key;
        enter_part(*known, builder_.add_writer(part_, identify()));
      }
      found = known;
      if (latest_ != nullptr) latest_->successor = found;
    }
    if (found->part != part_) renew(*found);
    __builtin_prefetch(found->successor);
    return *(latest_ = found);
  }

  static void note(Entry& entry, const Line& line, std::uint64_t number);
  static std::string_view last_line(const Entry& entry);

  /// Ends the tracebacks and stack dumps that are being read.
  void finish_readers(std::uint64_t last_line);
  /// Hands the part's counts and last lines to the facts. An entry keeps its readers, and gets a new
  /// writer with its next line.
  void finish_part(SourceId source);
  void begin_part(int part) { part_ = part; }
  void renew(Entry& entry);

 private:
  void enter_part(Entry& entry, int writer);

  FactBuilder& builder_;
  int part_;
  std::deque<Entry> entries_;
  std::unordered_map<std::uint64_t, Entry*> by_key_;
  std::vector<Entry*> in_part_;
  Entry* latest_ = nullptr;
};

}  // namespace culprit::old
