#include "model/run.h"

#include <tsl/robin_set.h>

#include <algorithm>

#include "model/text_hash.h"

namespace culprit {
namespace {

void extend_progress(Progress& progress, const Progress& next) {
  if (next.lines == 0) return;
  progress.longest_gap = std::max(progress.longest_gap, next.longest_gap);
  if (progress.last.time && next.first)
    progress.longest_gap = std::max(progress.longest_gap, seconds_between(progress.last.time, next.first));
  if (progress.lines == 0) progress.first_text = next.first_text;
  if (!progress.first) progress.first = next.first;
  progress.lines += next.lines;
  progress.last = next.last;
}

}  // namespace

void extend(Part& log, const Part& next) {
  log.last_line = std::max(log.last_line, next.last_line);
  if (!log.first_time) log.first_time = next.first_time;
  if (next.last_time) log.last_time = next.last_time;
  extend_progress(log.progress, next.progress);
  for (const auto& [mark, place] : next.marks) log.add_mark(mark, place);
  if (!next.scheduler_job.empty()) log.scheduler_job = next.scheduler_job;
  log.newest_first = log.newest_first || next.newest_first;
  log.has_kernel_lines = log.has_kernel_lines || next.has_kernel_lines;
  log.hides_repeats = log.hides_repeats || next.hides_repeats;
}

PartIndex::PartIndex(const Facts& facts) {
  const auto add = [&](const auto& list, auto part_of) {
    auto& ranges = ranges_[&list];
    ranges.assign(facts.parts.size(), {list.size(), 0});
    for (std::size_t at = 0; at < list.size(); ++at) {
      auto& [begin, end] = ranges[part_of(list[at])];
      begin = std::min(begin, at);
      end = at + 1;
    }
  };
  add(facts.writers, [](const Writer& writer) { return writer.part; });
  const auto add_all = [&](const auto&... lists) {
    (add(lists, [&](const auto& fact) { return facts.writers[fact.writer].part; }), ...);
  };
  add_all(facts.events, facts.snapshots, facts.watches, facts.plain_lines, facts.communicators,
          facts.positions, facts.exits, facts.containers, facts.values, facts.interfaces);
}

std::pair<std::size_t, std::size_t> PartIndex::range_of(const void* list,
                                                        const std::vector<int>& parts) const {
  const auto& ranges = ranges_.at(list);
  std::pair<std::size_t, std::size_t> all{npos, 0};
  for (const int part : parts)
    all = {std::min(all.first, ranges[part].first), std::max(all.second, ranges[part].second)};
  return all;
}

Run::Run(const Facts& all, const std::vector<int>& parts, const PartIndex* part_index)
    : facts(all), process_by_writer(all.writers.size(), kUnknown), by_part_(all.parts.size()) {
  for (const int index : parts) {
    const Part& part = facts.parts[index];
    if (logs.empty() || logs.back().source != part.source) {
      logs.push_back(part);
    } else {
      by_part_[index].progress_before = logs.back().progress.lines;
      extend(logs.back(), part);
    }
    by_part_[index].log = static_cast<int>(logs.size() - 1);
  }
  const auto range_of = [&](const auto& list) {
    return part_index != nullptr ? part_index->range_of(&list, parts)
                                 : std::pair(std::size_t{0}, list.size());
  };
  for (auto [at, end] = range_of(facts.writers); at < end; ++at) {
    if (const int writer = static_cast<int>(at); has_writer(writer)) writers.push_back(writer);
  }
  const auto take = [&](const auto& from, auto& into, auto is_new) {
    for (auto [at, end] = range_of(from); at < end; ++at) {
      if (has_writer(from[at].writer) && is_new(from[at])) into.emplace_back(from[at]);
    }
  };
  const auto always = [](const auto& /*fact*/) { return true; };
  take(facts.events, events, always);
  take(facts.snapshots, snapshots, always);
  take(facts.watches, watches, always);
  take(facts.plain_lines, plain_lines, always);
  take(facts.communicators, communicators, always);
  take(facts.positions, positions, always);
  take(facts.containers, containers, always);
  take(facts.exits, exits, always);
  take(facts.exits, reported_exits_, always);

  // Each process of a host prints the host's settings and interfaces. One copy is enough.
  tsl::robin_set<std::uint64_t> stated;
  const auto is_first = [&](int writer, std::uint64_t statement) {
    const auto& host = facts.writers[writer].identity.host;
    return host.empty() || stated.insert(quick_hash(host, statement)).second;
  };
  take(facts.values, values, [&](const Value& value) {
    return is_first(value.writer, quick_hash(value.value, quick_hash(value.name)));
  });
  take(facts.interfaces, interfaces, [&](const Interface& found) {
    return is_first(found.writer,
                    hash_number(found.position,
                                quick_hash(found.use, quick_hash(found.name, quick_hash(found.address)))));
  });
}

const Container* Run::container_of(int writer) const {
  const auto found =
      std::ranges::lower_bound(containers, writer, {}, [](const Container& one) { return one.writer; });
  return found != containers.end() && found->get().writer == writer ? &found->get() : nullptr;
}

const WorkerExit& Run::copy_of(const WorkerExit& exit) const {
  const auto found =
      std::ranges::lower_bound(reported_exits_, &exit, {}, [](const WorkerExit& one) { return &one; });
  return exits[static_cast<std::size_t>(found - reported_exits_.begin())];
}

}  // namespace culprit
