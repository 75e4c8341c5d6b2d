// The one description of the fact tables. fact_writer.cpp saves by it, and fact_loader.cpp loads by it.
// db/migrations.cpp makes and explains the tables, and docs/database.md lists them.
#pragma once

#include <fmt/format.h>

#include "model/notation.h"
#include "model/run.h"

namespace culprit {

/// `db` has wants(name), table(name, items, columns) and children(name, key, parents, member, columns).
/// `columns` is called with a row and an item, and names the item's columns in one of these ways:
///   row(name, field)           is saved and loaded; an unknown number or an empty text is NULL
///   row.exact(name, field)     the same for a number of which -1 is a value
///   row.rule(name, field)      the same for an index into the rules, as the rule's id
///   row.index(name)            the item's index in its list
///   row.derived(name, of_run)  is only saved, and only for the diagnosed run; the function gives it
/// An item that has a writer also gets the columns `writer` and `diagnosed`.
void describe_fact_tables(auto& db, auto& facts) {
  const auto process_of = [](int writer) {
    return [writer](const Run& run) { return run.process_by_writer[writer]; };
  };
  const auto host_of = [](int writer) {
    return [writer](const Run& run) {
      const auto& own = run.facts.writers[writer].identity.host;
      return own.empty() ? run.who(writer).host : own;
    };
  };
  // clang-format off
  db.table("sources", facts.sources, [](auto& row, auto& x) {
    row.index("id"); row("name", x.name); row("kind", x.kind); row("bytes", x.bytes); row("lines", x.lines);
    row("named", x.from_name); row("attempt_folder", x.attempt); row("launcher_folder", x.launcher_folder);
  });
  db.table("all_parts", facts.parts, [](auto& row, auto& x) {
    row.index("id"); row("source_id", x.source); row("first_line", x.first_line); row("last_line", x.last_line);
    row("first_time", x.first_time); row("last_time", x.last_time); row("scheduler_job", x.scheduler_job);
    row("progress_lines", x.progress.lines); row("progress_since", x.progress.first);
    row("longest_gap", x.progress.longest_gap); row("first_progress", x.progress.first_text);
    row("last_progress", x.progress.last); row("repeats_first_line", x.repeats_first_line); row("newest_first", x.newest_first);
    row("has_kernel_lines", x.has_kernel_lines); row("hides_repeats", x.hides_repeats);
  });
  db.children("all_marks", "part_id", facts.parts, &Part::marks, [](auto& row, auto& x) {
    row("mark", x.first); row("place", x.second);
  });
  db.table("all_writers", facts.writers, [](auto& row, auto& x) {
    row.index("id"); row("part_id", x.part); row("rank", x.identity.rank); row("said_rank", x.identity.said_rank);
    row("local_rank", x.identity.local_rank); row("task", x.identity.task); row("pid", x.identity.pid);
    row("device", x.identity.device); row("host", x.identity.host); row("label", x.identity.label);
    row("lines", x.lines); row("progress_lines", x.progress_lines); row("runs_launcher", x.runs_launcher);
  });
  db.children("all_last_lines", "writer", facts.writers, &Writer::last_lines, [](auto& row, auto& x) { row("place", x); });
  db.children("frames", "stack_id", facts.stacks, &Stack::frames, [](auto& row, auto& x) {
    row.index("depth"); row("file", x.file); row.exact("line", x.line); row("function", x.function);
    row("code", x.code); row("module", x.module); row("recovered", x.recovered); row("address", x.address);
  });
  db.table("all_threads", facts.snapshots, [&](auto& row, auto& x) {
    row.derived("process", process_of(x.writer)); row("thread", x.thread); row("main", x.main);
    row("faulted", x.faulted); row("holds_gil", x.holds_gil); row("stack_id", x.stack);
    row("progress_before", x.progress_before); row("place", x.place);
  });
  db.table("all_watches", facts.watches, [&](auto& row, auto& x) {
    row.derived("process", process_of(x.writer)); row("pid", x.pid); row("thread", x.thread); row("name", x.name);
    row("leads", x.leads); row("outside_job", x.foreign); row("blocker", x.blocker); row("object", x.object);
    row("holder", x.holder); row("taken_at", x.taken_at); row("watched_ms", x.watched_ms); row("still_ms", x.still_ms);
    row("sleeps_ms", x.sleeps_ms); row("wakes", x.wakes); row("branch", x.branch); row("loop", x.loop);
    row("cpu_percent", x.cpu_percent);
    row("io_per_second", x.io_per_second); row("printed", x.printed); row("remedy", x.remedy); row("place", x.place);
  });
  db.table("all_events", facts.events, [&](auto& row, auto& x) {
    row.index("id"); row.derived("process", process_of(x.writer)); row("kind", x.kind); row("level", x.level);
    row("shape", x.shape); row("count", x.count); row("first_line", x.first_line); row("last_line", x.last_line);
    row("traceback_line", x.traceback_line); row("next_time", x.next_time); row("uptime", x.uptime);
    row("progress_before", x.progress_before); row("from_kernel", x.from_kernel); row("uncaught", x.uncaught);
    row("caught", x.caught); row("nccl_trail", x.nccl_trail);
  });
  db.children("all_messages", "event_id", facts.events, &Event::chain, [](auto& row, auto& x) {
    row.index("link"); row("type", x.type); row("message", x.text); row("stack_id", x.stack);
    row("native_stack_id", x.native_stack); row("wraps_previous", x.wraps_previous); row("place", x.place);
  });
  std::vector<std::reference_wrapper<std::remove_reference_t<decltype(facts.events[0].chain[0])>>> messages;
  if (db.wants("all_hits")) {
    for (auto& event : facts.events) messages.insert(messages.end(), event.chain.begin(), event.chain.end());
  }
  db.children("all_hits", "message", messages, &Message::hits, [](auto& row, auto& x) {
    row.rule("rule", x.rule); row("captures", x.captures); row("length", x.length);
    row("names_others", x.names_others); row("place", x.place);
  });
  db.table("all_values", facts.values, [&](auto& row, auto& x) {
    row.derived("host", host_of(x.writer)); row("name", x.name); row("value", x.value); row("place", x.place);
  });
  db.table("all_plain_lines", facts.plain_lines, [](auto& row, auto& x) {
    row("progress_before", x.progress_before); row("place", x.place);
  });
  db.table("all_interfaces", facts.interfaces, [&](auto& row, auto& x) {
    row.derived("host", host_of(x.writer)); row("use", x.use); row("position", x.position); row("name", x.name);
    row("address", x.address); row("place", x.place);
  });
  db.table("all_communicators", facts.communicators, [&](auto& row, auto& x) {
    row.derived("process", process_of(x.writer)); row("unique_id", x.id); row("pointer", x.pointer);
    row.exact("rank", x.rank); row.exact("size", x.size); row("bus_id", x.bus_id); row("split", x.split);
    row.derived("comm_id", [&](const Run& /*run*/) { return x.id == 0 ? "" : fmt::format("{:x}", x.id); });
    row.derived("gpu", [&](const Run& /*run*/) { return x.bus_id == 0 ? "" : pci_address(fmt::format("{:x}", x.bus_id)); });
    row("complete", x.complete); row("place", x.place);
  });
  db.table("all_exits", facts.exits, [&](auto& row, auto& x) {
    row.derived("rank", [&](const Run& run) { return run.copy_of(x).worker.rank; });
    row.derived("host", [&](const Run& run) { return run.copy_of(x).worker.host; });
    row.derived("launcher", process_of(x.writer)); row("reported_rank", x.worker.rank);
    row("reported_host", x.worker.host); row("local_rank", x.worker.local_rank); row("pid", x.worker.pid);
    row.exact("code", x.code); row("first", x.first); row("stopped", x.stopped); row("in_summary", x.in_summary);
    row("launcher_pid", x.launcher_pid); row("time", x.time); row("place", x.place);
  });
  db.table("all_containers", facts.containers, [](auto& row, auto& x) {
    row("pod", x.pod); row("hostname", x.hostname); row("address", x.address); row("member", x.member);
    row("first_rank", x.first_rank); row("ranks", x.ranks); row("ranks_guessed", x.ranks_guessed); row("restarts", x.restarts);
    row("exit_code", x.exit_code); row("reason", x.reason); row("started", x.started); row("finished", x.finished);
  });
  db.table("groups", facts.groups, [](auto& row, auto& x) {
    row("name", x.first); row("description", x.second.description); row("ranks", x.second.ranks);
  });
  db.table("all_positions", facts.positions, [&](auto& row, auto& x) {
    row.index("id"); row.derived("process", process_of(x.writer)); row("witness", x.witness);
    row("group_name", x.group); row("group_rank", x.group_rank); row("group_size", x.group_size);
    row("enqueued", x.enqueued); row("completed", x.completed); row("timed_out_in", x.timed_out_in);
    row("counts_sends", x.counts_sends); row("pointer", x.pointer); row("unresponsive", x.unresponsive);
    row("place", x.place);
  });
  db.children("all_collectives", "position_id", facts.positions, &Position::calls, [](auto& row, auto& x) {
    row.exact("sequence", x.sequence); row("call_order", x.order); row("op", x.op); row("input", x.input);
    row("output", x.output); row("type", x.type); row("peer", x.peer); row("point_to_point", x.point_to_point);
    row("pending", x.pending); row("started", x.started); row("waited_ms", x.waited_ms);
    row("created_ms", x.created_ms); row("stack_id", x.stack); row("source_id", x.place.source);
    row("line", x.place.line); row("time", x.place.time); row("text", x.place.text);
  });
  db.table("gaps", facts.gaps, [](auto& row, auto& x) { row("file", x.file); row("why", x.why); });
  // clang-format on
}

/// The rows of the table `all_options`, each a name and JSON.
void describe_options(auto& facts, auto visit) {
  visit("baseline", facts.baseline);
  visit("attempt", facts.chosen_attempt);
  visit("exit_code", facts.exit_code);
  visit("senders_verdict", facts.senders_verdict);
}

/// This row holds the digest of the rules that made the hits. A job without it has no facts that can be
/// loaded.
inline constexpr const char* kRulesRow = "rules";

/// A row that only collects the names of its columns.
struct ColumnNames {
  void operator()(const char* name, const auto& /*field*/) { names.emplace_back(name); }
  void exact(const char* name, const auto& /*field*/) { names.emplace_back(name); }
  void rule(const char* name, int /*field*/) { names.emplace_back(name); }
  void index(const char* name) { names.emplace_back(name); }
  void derived(const char* name, const auto& /*of_run*/) { names.emplace_back(name); }

  std::vector<std::string> names;
};

template <class T>
concept HasWriter = requires(T fact) {
  fact.writer;
};

}  // namespace culprit
