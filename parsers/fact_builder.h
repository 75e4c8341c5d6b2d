#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <memory>

#include "model/facts.h"
#include "parsers/list_limit.h"

namespace culprit {

/// How far a part had come when something was printed.
struct Moment {
  std::uint64_t progress = 0;
  std::shared_ptr<const Time> next_stamp;  // filled in when that stamp is read
};

/// Adds to Facts, and folds repeats so that memory does not grow with the input.
class FactBuilder {
 public:
  explicit FactBuilder(Facts& facts) : facts_(&facts) {}

  Facts& facts() { return *facts_; }

  int add_part(Part part);
  int add_writer(int part, Identity identity);
  /// Gives the same process a writer in a later part of its log.
  int continue_writer(int writer, int part);
  /// The earliest of the writers that this one continues, or itself.
  [[nodiscard]] int origin_of(int writer) const;
  int add_stack(std::vector<Frame> frames);
  int add_stack(const std::vector<std::shared_ptr<const Frame>>& frames);

  /// Gives the index of the event, or of the one that it repeats.
  /// With `across_writers`, equal events of a whole part fold into one.
  int add_event(Event event, Moment moment, bool across_writers = false);

  /// Counts one more repeat of an event that was added `across_writers`, if there is one.
  bool repeat_event(int part, std::uint64_t shape);

  /// Calls `add`, which adds values or interfaces, unless this writer's host has already said the same.
  void state_once_per_host(int writer, std::uint64_t statement, auto add) {
    HostStatement made = host_statement(writer, statement);
    if (!host_statements_.insert(made.key).second) return;
    add();
    made.end = {facts_->values.size(), facts_->interfaces.size()};
    if (made.spans_files) shared_statements_.push_back(made);
  }

  /// Adds the facts of a log that was read on its own. Its builder must be finished.
  void add_log(FactBuilder&& log);

  /// No event may be added after this.
  void finish();

 private:
  struct HostStatement {
    struct Sizes {
      std::size_t values = 0;
      std::size_t interfaces = 0;
    };
    std::uint64_t key = 0;
    bool spans_files = false;
    Sizes begin;
    Sizes end;
  };

  [[nodiscard]] HostStatement host_statement(int writer, std::uint64_t statement) const;
  void drop_what_hosts_have_said(FactBuilder& log);

  Facts* facts_;
  tsl::robin_map<int, ListLimit> lists_by_source_;
  std::vector<int> origins_;  // by writer
  tsl::robin_map<std::uint64_t, int> stacks_;
  tsl::robin_map<std::uint64_t, int> events_;
  std::vector<std::shared_ptr<const Time>> next_stamps_;  // by event
  struct Tally {
    int distinct = 0;
    int newest = 0;
  };
  tsl::robin_map<std::uint64_t, Tally> tallies_;  // by writer and kind of message
  tsl::robin_set<std::uint64_t> host_statements_;
  std::vector<HostStatement> shared_statements_;
  tsl::robin_set<int> crowded_sources_;
};

/// Equal for the same message from any process, at any time.
std::uint64_t shape_of(const Event& event);

}  // namespace culprit
