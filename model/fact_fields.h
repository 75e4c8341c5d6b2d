// Lists every field of the facts, so that redacting and merging them cannot miss one.
// Bundles of format 1 use these names: add to them, and change none.
#pragma once

#include "model/facts.h"
#include "model/reflection.h"

// clang-format off
CULPRIT_FIELDS(Time, year, month, day, second)
CULPRIT_FIELDS(Place, source, line, text, time)
CULPRIT_FIELDS(Identity, rank, said_rank, local_rank, task, pid, device, host, label)
CULPRIT_FIELDS(Source, name, kind, bytes, lines, from_name, attempt, launcher_folder)
CULPRIT_FIELDS(Progress, lines, first, longest_gap, first_text, last)
CULPRIT_FIELDS(Part, source, first_line, last_line, first_time, last_time, progress, marks, scheduler_job, repeats_first_line,
               newest_first, has_kernel_lines, hides_repeats)
CULPRIT_FIELDS(Writer, part, identity, lines, progress_lines, last_lines, runs_launcher)
CULPRIT_FIELDS(Frame, file, line, function, code, module, address, recovered)
CULPRIT_FIELDS(Stack, frames)
CULPRIT_FIELDS(Snapshot, writer, thread, main, faulted, holds_gil, stack, progress_before, place)
CULPRIT_FIELDS(Watch, writer, pid, thread, name, leads, foreign, blocker, object, holder, taken_at, watched_ms, still_ms,
               sleeps_ms, wakes, branch, loop, cpu_percent, io_per_second, printed, remedy, place)
CULPRIT_FIELDS(RuleHit, rule, captures, length, names_others, place)
CULPRIT_FIELDS(Message, place, type, text, stack, native_stack, wraps_previous, hits)
CULPRIT_FIELDS(Event, kind, level, writer, chain, shape, count, first_line, last_line, traceback_line, next_time,
               progress_before, uptime, from_kernel, uncaught, caught, nccl_trail)
CULPRIT_FIELDS(Value, writer, name, value, place)
CULPRIT_FIELDS(PlainLine, writer, progress_before, place)
CULPRIT_FIELDS(Interface, writer, use, position, name, address, place)
CULPRIT_FIELDS(Communicator, writer, pointer, id, rank, size, bus_id, split, complete, place)
CULPRIT_FIELDS(WorkerExit, writer, worker, code, first, stopped, in_summary, launcher_pid, time, place)
CULPRIT_FIELDS(Container, writer, pod, hostname, address, member, first_rank, ranks, ranks_guessed, restarts, exit_code,
               reason, started, finished)
CULPRIT_FIELDS(Call, sequence, order, op, input, output, type, peer, point_to_point, pending, started, waited_ms,
               created_ms, stack, place)
CULPRIT_FIELDS(Position, writer, witness, group, group_rank, group_size, enqueued, completed, timed_out_in,
               counts_sends, pointer, unresponsive, calls, place)
CULPRIT_FIELDS(Group, description, ranks)
CULPRIT_FIELDS(Gap, file, why)
CULPRIT_FIELDS(Baseline::Property, name, value, host)
CULPRIT_FIELDS(Baseline, shapes, properties)
CULPRIT_FIELDS(SendersVerdict, rule, cause, confidence, summary, action, ranks, hosts, fixes, next_checks, place)
CULPRIT_FIELDS(Facts, sources, parts, writers, stacks, snapshots, watches, events, values, plain_lines, interfaces,
               communicators, exits, containers, positions, groups, gaps, baseline, chosen_attempt, exit_code, senders_verdict)
// clang-format on

namespace culprit {

/// Calls `visit` on everything of type `Wanted` within `value`. The names of captures are left out.
template <class Wanted, class T>
void for_each_within(T& value, auto&& visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Wanted>) {
    visit(value);
  } else if constexpr (IsPair<Plain>) {
    for_each_within<Wanted>(value.second, visit);
  } else if constexpr (IsList<Plain> || (IsMap<Plain> && !std::is_same_v<Wanted, std::string>)) {
    for (auto& item : value) for_each_within<Wanted>(item, visit);
  } else if constexpr (IsMap<Plain> && std::is_const_v<T>) {
    for (auto& [key, item] : value) {
      visit(key);
      for_each_within<Wanted>(item, visit);
    }
  } else if constexpr (IsMap<Plain>) {
    T visited;  // The visitor may change a key.
    while (!value.empty()) {
      auto node = value.extract(value.begin());
      visit(node.key());
      for_each_within<Wanted>(node.mapped(), visit);
      visited.insert(std::move(node));
    }
    value = std::move(visited);
  } else if constexpr (HasFields<Plain>) {
    for_each_field(value, [&](const char* /*name*/, auto& field) { for_each_within<Wanted>(field, visit); });
  }
}

}  // namespace culprit
