#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/versions.h"
#include "parsers/snapshot/snapshot_file.h"
#include "parsers/text/nccl_facts.h"

namespace culprit {
namespace {

// A rank has a hundred threads of libraries, which say nothing unless another thread waits for one.
void add_threads(WatchedProcess& process, const HostSnapshot& snapshot, int writer, SourceId source,
                 FactBuilder& builder) {
  std::set<int> awaited;
  for (const WatchedThread& thread : process.threads) awaited.insert(thread.watch.holder);
  for (WatchedThread& thread : process.threads) {
    Watch& watch = thread.watch;
    if (!watch.leads && !awaited.contains(watch.thread) && watch.blocker != Blocker::mutex &&
        std::ranges::count(thread.frames, Recovered::python, &Frame::recovered) == 0)
      continue;
    watch.writer = writer;
    watch.pid = process.who.pid;
    watch.taken_at = snapshot.taken_at;
    watch.place = {.source = source, .time = snapshot.time};
    builder.facts().snapshots.push_back({.writer = writer,
                                         .thread = watch.thread,
                                         .main = watch.leads && !process.owner.known(),
                                         .holds_gil = thread.holds_gil,
                                         .stack = builder.add_stack(std::move(thread.frames)),
                                         .place = watch.place});
    builder.facts().watches.push_back(std::move(watch));
  }
}

void add_setup(const HostSnapshot& snapshot, int writer, SourceId source, FactBuilder& builder) {
  if (snapshot.patience_ms > 0)
    builder.facts().values.push_back(
        {writer, std::string(kPatience), std::to_string(snapshot.patience_ms), {source}});
  for (const auto& [name, version] : snapshot.versions) {
    builder.facts().values.push_back(
        {writer, "version." + name, version, {source, 0, fmt::format("{} {}", name, version)}});
  }
  for (const auto& path : snapshot.libraries) {
    for (auto& [name, value] : facts_in_path(path)) {
      if (!snapshot.versions.contains(std::string(after(name, "version."))))
        add_value(builder, writer, name, value, [&] { return Place{source, 0, path}; });
    }
  }
}

}  // namespace

void add_snapshot(HostSnapshot snapshot, SourceId source, FactBuilder& builder) {
  Facts& facts = builder.facts();
  const std::string& file = facts.sources[source].name;
  for (Gap& gap : snapshot.gaps) facts.gaps.push_back({file, gap.file + ": " + gap.why});
  // The record of a run is no part of any one attempt, so it gets no time.
  const Time time = snapshot.exit_status ? Time{} : snapshot.time;
  const int part = builder.add_part({.source = source, .first_time = time, .last_time = time});
  const auto add_host = [&] { return builder.add_writer(part, {.host = snapshot.host}); };
  if (snapshot.exit_status)
    facts.values.push_back({add_host(), kExitStatus, *snapshot.exit_status, {source}});
  if (!snapshot.no_answer.empty()) {
    facts.watches.push_back({.writer = add_host(),
                             .blocker = Blocker::no_answer,
                             .object = snapshot.no_answer,
                             .taken_at = snapshot.taken_at,
                             .place = {.source = source, .time = time}});
  }
  std::map<int, int> writer_by_pid;
  for (WatchedProcess& process : snapshot.processes) {
    if (process.owner.known()) {
      if (const auto rank = writer_by_pid.find(process.owner); rank != writer_by_pid.end())
        add_threads(process, snapshot, rank->second, source, builder);
      continue;
    }
    process.who.host = snapshot.host;
    const int writer = builder.add_writer(part, process.who);
    if (writer_by_pid.empty()) add_setup(snapshot, writer, source, builder);
    writer_by_pid[process.who.pid] = writer;
    if (process.world_size > 0)
      facts.values.push_back({writer, "world_size", std::to_string(process.world_size), {source}});
    for (const auto& [name, value] : process.environment) {
      if (starts_with_any(name, {"NCCL_", "GLOO_", "TORCH_", "CUDA_LAUNCH"}))
        facts.values.push_back(
            {writer, "setting." + name, value, {source, 0, fmt::format("{}={}", name, value)}});
    }
    add_threads(process, snapshot, writer, source, builder);
  }
}

}  // namespace culprit
