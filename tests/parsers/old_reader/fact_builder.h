#pragma once

#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "model/facts.h"
#include "parsers/list_limit.h"

namespace culprit::old {

/// How far a part had come when something was printed.
struct Moment {
  std::uint64_t progress = 0;
  std::shared_ptr<const Time> next_stamp;  // filled in when that stamp is read
};

/// Adds to Facts, and folds repeats so that memory does not grow with the input.
class FactBuilder {
 public:
  explicit FactBuilder(Facts& facts) : facts_(facts) {}

  Facts& facts() { return facts_; }

  int add_part(Part part);
  int add_writer(int part, Identity identity);
  /// Gives the same process a writer in a later part of its log.
  int continue_writer(int writer, int part);
  /// The earliest of the writers that this one continues, or itself.
  [[nodiscard]] int origin_of(int writer) const;
  int add_stack(std::vector<Frame> frames);

  /// Gives the index of the event, or of the one that it repeats.
  /// With `across_writers`, equal events of a whole part fold into one.
  int add_event(Event event, Moment moment, bool across_writers = false);

  /// Counts one more repeat of an event that was added `across_writers`, if there is one.
  bool repeat_event(int part, std::uint64_t shape);

  /// False if this writer's host has already said the same.
  bool is_new_on_host(int writer, std::uint64_t statement);

  void finish();

 private:
  Facts& facts_;
  std::unordered_map<int, ListLimit> lists_by_source_;
  std::vector<int> origins_;  // by writer
  std::unordered_map<std::uint64_t, int> stacks_;
  std::unordered_map<std::uint64_t, int> events_;
  std::vector<std::shared_ptr<const Time>> next_stamps_;  // by event
  struct Tally {
    int distinct = 0;
    int newest = 0;
  };
  std::unordered_map<std::uint64_t, Tally> tallies_;  // by writer and kind of message
  std::unordered_set<std::uint64_t> host_statements_;
  std::unordered_set<int> crowded_sources_;
};

/// Equal for the same message from any process, at any time.
std::uint64_t shape_of(const Event& event);

}  // namespace culprit::old
