#include "parsers/fact_builder.h"

#include <utility>

#include "model/fact_references.h"
#include "model/text_hash.h"

namespace culprit {
namespace {

// Past this many distinct messages of one kind from one writer, only the newest is kept as well.
constexpr int kMostDistinct = 200;
constexpr std::size_t kMostStacks = 200'000;

std::uint64_t part_key(int part, std::uint64_t shape) { return hash_number(-1 - part, shape); }

std::uint64_t hash_frame(const Frame& frame, std::uint64_t seed) {
  return quick_hash(frame.function,
                    quick_hash(frame.module, quick_hash(frame.file, hash_number(frame.line, seed))));
}

// What the files of one launch's ranks have in common.
std::string_view launch_of(const Source& source) {
  return source.attempt != kUnknown ? std::string_view(source.launcher_folder) : before(source.name, "rank");
}

// Counting by kind keeps a flood of one rule's messages from pushing out a rare one.
std::uint64_t kind_of(const Event& event) {
  std::uint64_t kind = hash_number(event.writer, hash_number(static_cast<int>(event.kind), 1));
  for (const auto& message : event.chain) {
    for (const auto& hit : message.hits) kind = hash_number(hit.rule, kind);
  }
  return kind;
}

// Messages that name different processes are no repeats of each other.
std::uint64_t names_in(const Event& event) {
  std::uint64_t names = 0;
  for (const auto& message : event.chain) {
    for (const auto& hit : message.hits) {
      if (!hit.names_others) continue;
      for (const auto& [name, value] : hit.captures) names = hash_text(value, names + 1);
    }
  }
  return names;
}

}  // namespace

std::uint64_t shape_of(const Event& event) {
  constexpr std::size_t kCompared = 160;
  std::uint64_t shape = hash_number(static_cast<int>(event.kind), 0);
  for (const auto& message : event.chain) {
    shape = hash_text(message.type, shape);
    for (const auto& hit : message.hits) shape = hash_number(hit.rule, shape);
    if (message.hits.empty()) {
      shape = hash_text(message_template(before(message.text, "\n").substr(0, kCompared)), shape);
    }
  }
  return shape;
}

int FactBuilder::add_part(Part part) {
  facts_->parts.push_back(std::move(part));
  return static_cast<int>(facts_->parts.size() - 1);
}

int FactBuilder::add_writer(int part, Identity identity) {
  facts_->writers.push_back({.part = part, .identity = std::move(identity)});
  return origins_.emplace_back(static_cast<int>(facts_->writers.size() - 1));
}

int FactBuilder::continue_writer(int writer, int part) {
  const int next = add_writer(part, facts_->writers[writer].identity);
  origins_[next] = origins_[writer];
  return next;
}

int FactBuilder::origin_of(int writer) const { return origins_[writer]; }

int FactBuilder::add_stack(std::vector<Frame> frames) {
  if (frames.empty()) return kUnknown;
  std::uint64_t key = 0;
  for (const auto& frame : frames) key = hash_frame(frame, key);
  if (const auto known = stacks_.find(key); known != stacks_.end()) return known->second;
  if (facts_->stacks.size() == kMostStacks) return kUnknown;
  facts_->stacks.push_back({std::move(frames)});
  return stacks_[key] = static_cast<int>(facts_->stacks.size() - 1);
}

int FactBuilder::add_stack(const std::vector<std::shared_ptr<const Frame>>& frames) {
  if (frames.empty()) return kUnknown;
  std::uint64_t key = 0;
  for (const auto& frame : frames) key = hash_frame(*frame, key);
  if (const auto known = stacks_.find(key); known != stacks_.end()) return known->second;
  std::vector<Frame> copies;
  copies.reserve(frames.size());
  for (const auto& frame : frames) copies.push_back(*frame);
  return add_stack(std::move(copies));
}

bool FactBuilder::repeat_event(int part, std::uint64_t shape) {
  const auto known = events_.find(part_key(part, shape));
  if (known != events_.end()) ++facts_->events[known->second].count;
  return known != events_.end();
}

int FactBuilder::add_event(Event event, Moment moment, bool across_writers) {
  const int part = facts_->writers[event.writer].part;
  const int source = facts_->parts[part].source;
  ListLimit& lists = lists_by_source_[source];
  event.first_line = event.last_line = event.chain.back().place.line;
  event.progress_before = moment.progress;
  const auto key = across_writers ? part_key(part, event.shape)
                                  : hash_number(event.chain.front().stack,
                                                hash_number(event.writer, event.shape + names_in(event)));

  if (const auto known = events_.find(key); known != events_.end()) {
    Event& earlier = facts_->events[known->second];
    next_stamps_[known->second] = std::move(moment.next_stamp);
    event.count = earlier.count + 1;
    event.first_line = earlier.first_line;
    // Repeats that the job outlived are history: cite the first one since it last made progress.
    const bool same_stretch = earlier.progress_before == event.progress_before && !event.from_kernel;
    if (same_stretch) {
      event.chain = std::move(earlier.chain);
      event.traceback_line = earlier.traceback_line;
      event.nccl_trail = std::move(earlier.nccl_trail);
      event.uncaught = event.uncaught || earlier.uncaught;
    }
    if (!same_stretch && lists.exceeded()) lists.apply(event, facts_->sources[source].name, facts_->gaps);
    earlier = std::move(event);
    return known->second;
  }

  // One launcher may report on every rank of a large job.
  const int most = names_in(event) != 0 ? 100 * kMostDistinct : kMostDistinct;
  lists.apply(event, facts_->sources[source].name, facts_->gaps);
  Tally& tally = tallies_[kind_of(event)];
  if (tally.distinct > most) {
    if (crowded_sources_.insert(source).second) {
      facts_->gaps.push_back({facts_->sources[source].name,
                              "one process printed hundreds of different errors of one kind; the first ones "
                              "and the last were kept"});
    }
    facts_->events[tally.newest] = std::move(event);
    next_stamps_[tally.newest] = std::move(moment.next_stamp);
    return tally.newest;
  }
  tally.newest = static_cast<int>(facts_->events.size());
  if (++tally.distinct <= most) events_[key] = tally.newest;
  facts_->events.push_back(std::move(event));
  next_stamps_.push_back(std::move(moment.next_stamp));
  return tally.newest;
}

FactBuilder::HostStatement FactBuilder::host_statement(int writer, std::uint64_t statement) const {
  const Writer& who = facts_->writers[writer];
  const Part& part = facts_->parts[who.part];
  const Source& source = facts_->sources[part.source];
  // Another part may be of another run, and another file of another job. Only files that are named for their
  // ranks share what they say, as there may be thousands of them.
  const bool of_one_rank = source.from_name.rank.known() || source.from_name.local_rank != kUnknown;
  const bool spans_files = of_one_rank && !who.identity.host.empty() && part.first_line == 1;
  const auto key = quick_hash(who.identity.host, statement);
  return {.key = spans_files ? hash_number(source.attempt, quick_hash(launch_of(source), key))
                             : hash_number(who.part, key),
          .spans_files = spans_files,
          .begin = {facts_->values.size(), facts_->interfaces.size()}};
}

void FactBuilder::drop_what_hosts_have_said(FactBuilder& log) {
  Facts& added = log.facts();
  for (const auto& [key, spans_files, begin, end] : log.shared_statements_) {
    if (host_statements_.insert(key).second) continue;
    for (auto at = begin.values; at < end.values; ++at) added.values[at].writer = kUnknown;
    for (auto at = begin.interfaces; at < end.interfaces; ++at) added.interfaces[at].writer = kUnknown;
  }
  const auto is_repeat = [](const auto& fact) { return fact.writer == kUnknown; };
  std::erase_if(added.values, is_repeat);
  std::erase_if(added.interfaces, is_repeat);
}

void FactBuilder::add_log(FactBuilder&& log) {
  drop_what_hosts_have_said(log);
  Facts& added = log.facts();
  if (facts_->sources.empty()) {
    *facts_ = std::move(added);
    stacks_ = std::move(log.stacks_);
  } else {
    std::vector<int> stacks;
    for (Stack& stack : std::exchange(added.stacks, {})) stacks.push_back(add_stack(std::move(stack.frames)));
    append_facts(*facts_, std::move(added), stacks);
  }
  origins_.resize(facts_->writers.size());
  next_stamps_.resize(facts_->events.size());
}

void FactBuilder::finish() {
  for (std::size_t index = 0; index < next_stamps_.size(); ++index) {
    if (next_stamps_[index]) facts_->events[index].next_time = *next_stamps_[index];
  }
  next_stamps_ = decltype(next_stamps_)();
  events_ = decltype(events_)();
  tallies_ = decltype(tallies_)();
}

}  // namespace culprit
