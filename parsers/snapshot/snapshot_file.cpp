#include "parsers/snapshot/snapshot_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "model/counters.h"
#include "model/error.h"
#include "model/notation.h"

namespace culprit {
namespace {

using Document = nlohmann::ordered_json;

// Each of these lists the plain members of one kind of object, for both writing and reading.
void describe_frame(auto& frame, auto member) {
  member("function", frame.function);
  member("file", frame.file);
  member("line", frame.line);
  member("code", frame.code);
  member("module", frame.module);
  member("recovered", frame.recovered);
}

void describe_thread(auto& thread, auto member) {
  auto& watch = thread.watch;
  member("id", watch.thread);
  member("name", watch.name);
  member("leads", watch.leads);
  member("outside_job", watch.foreign);
  member("state", thread.state);
  member("kernel_wait", thread.kernel_wait);
  member("blocker", watch.blocker);
  member("object", watch.object);
  member("holder", watch.holder);
  member("holds_gil", thread.holds_gil);
  member("watched_ms", watch.watched_ms);
  member("still_ms", watch.still_ms);
  member("sleeps_ms", watch.sleeps_ms);
  member("wakes", watch.wakes);
  member("paused_us", thread.paused_us);
  member("branch", watch.branch);
  member("loop", watch.loop);
  member("cpu_percent", watch.cpu_percent);
  member("io_per_second", watch.io_per_second);
  member("printed", watch.printed);
  member("remedy", watch.remedy);
}

void describe_process(auto& process, auto member) {
  member("pid", process.who.pid);
  member("rank", process.who.rank);
  member("likely_rank", process.who.said_rank);
  member("local_rank", process.who.local_rank);
  member("world_size", process.world_size);
  member("owner", process.owner);
}

constexpr const auto& names_of(Blocker /*type*/) { return kBlockerNames; }
constexpr const auto& names_of(Recovered /*type*/) { return kRecoveredNames; }

/// Leaves out the members that have their default value.
template <class T>
Document to_object(const T& item, auto describe) {
  const auto members_of = [&](const T& one) {
    Document object = Document::object();
    describe(one, [&]<class Value>(const char* name, const Value& value) {
      if constexpr (std::is_enum_v<Value>) {
        object[name] = names_of(value).at(static_cast<std::size_t>(value));
      } else if constexpr (std::is_same_v<Value, Pid> || std::is_same_v<Value, Rank>) {
        object[name] = int{value};
      } else {
        object[name] = value;
      }
    });
    return object;
  };
  static const Document defaults = members_of(T{});
  Document object = members_of(item);
  for (const auto& member : defaults.items()) {
    if (object[member.key()] == member.value()) object.erase(member.key());
  }
  return object;
}

std::string text_of(Tree::Ref node) { return clip(node.text(), 1000); }

auto reader_of(Tree::Ref object) {
  return [object]<class Value>(const char* name, Value& value) {
    const Tree::Ref node = object[name];
    if (node.kind() == Tree::Kind::none) return;
    if constexpr (std::is_enum_v<Value>) {
      const auto& names = names_of(value);
      if (const auto* found = std::ranges::find(names, node.text()); found != names.end())
        value = static_cast<Value>(found - names.begin());
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = text_of(node);
    } else if constexpr (std::is_same_v<Value, bool>) {
      value = node.number(0) != 0;
    } else if constexpr (std::is_same_v<Value, std::int64_t>) {
      value = bounded_counter(node.number());
    } else {
      value = Value(std::in_range<int>(node.number()) ? std::max(static_cast<int>(node.number()), kUnknown)
                                                      : kUnknown);
    }
  };
}

std::map<std::string, std::string> read_map(Tree::Ref object) {
  std::map<std::string, std::string> map;
  for (std::size_t at = 0; object.kind() == Tree::Kind::map && at < object.size(); ++at)
    map.emplace(text_of(object.key(at)), text_of(object.item(at)));
  return map;
}

WatchedProcess read_process(Tree::Ref object, Tree::Ref stacks, std::size_t& frames_left) {
  WatchedProcess process{.environment = read_map(object["environment"])};
  describe_process(process, reader_of(object));
  Identity& who = process.who;
  if (std::max({int{who.rank}, who.said_rank, who.local_rank, process.world_size}) >= kMostRanks)
    throw Error("snapshot", "damaged: a rank is out of range");
  const auto threads = object["threads"];
  for (std::size_t at = 0; at < threads.size(); ++at) {
    WatchedThread& thread = process.threads.emplace_back();
    describe_thread(thread, reader_of(threads.item(at)));
    const auto stack = stacks.item(static_cast<std::size_t>(threads.item(at)["stack"].number()));
    if (stack.size() >= frames_left) throw Error("snapshot", "refused: more than a million frames");
    frames_left -= stack.size() + 1;
    for (std::size_t depth = 0; depth < stack.size(); ++depth)
      describe_frame(thread.frames.emplace_back(), reader_of(stack.item(depth)));
  }
  return process;
}

}  // namespace

std::string write_snapshot(const HostSnapshot& snapshot) {
  Document root{{"culprit_snapshot", kSnapshotFormat},
                {"host", snapshot.host},
                {"time", to_string(snapshot.time)},
                {"taken_at", snapshot.taken_at}};
  if (snapshot.patience_ms > 0) root["patience_ms"] = snapshot.patience_ms;
  if (!snapshot.no_answer.empty()) root["no_answer"] = snapshot.no_answer;
  if (snapshot.exit_status) root["exit_status"] = *snapshot.exit_status;
  for (const Gap& gap : snapshot.gaps) root["gaps"].push_back({{"what", gap.file}, {"why", gap.why}});
  if (!snapshot.versions.empty()) root["versions"] = snapshot.versions;
  std::vector<Document> stacks;  // Most threads share theirs with others.
  for (const WatchedProcess& process : snapshot.processes) {
    Document object = to_object(process, [](auto& item, auto member) { describe_process(item, member); });
    if (!process.environment.empty()) object["environment"] = process.environment;
    for (const WatchedThread& thread : process.threads) {
      object["threads"].push_back(
          to_object(thread, [](auto& item, auto member) { describe_thread(item, member); }));
      if (thread.frames.empty()) continue;
      Document stack;
      for (const Frame& frame : thread.frames)
        stack.push_back(to_object(frame, [](auto& item, auto member) { describe_frame(item, member); }));
      const auto index = std::ranges::find(stacks, stack) - stacks.begin();
      if (index == std::ssize(stacks)) stacks.push_back(std::move(stack));
      object["threads"].back()["stack"] = index;
    }
    root["processes"].push_back(std::move(object));
  }
  if (!stacks.empty()) root["stacks"] = std::move(stacks);
  if (!snapshot.libraries.empty()) root["libraries"] = snapshot.libraries;
  return root.dump(1, ' ', false, Document::error_handler_t::replace) + "\n";
}

HostSnapshot read_snapshot(Tree::Ref root) {
  if (root["culprit_snapshot"].number() != kSnapshotFormat)
    throw Error("snapshot", "a snapshot of a newer culprit; upgrade this one");
  HostSnapshot snapshot{.host = text_of(root["host"]),
                        .time = time_from_string(root["time"].text()),
                        .taken_at = bounded_counter(root["taken_at"].number(0)),
                        .patience_ms = root["patience_ms"].number(0),
                        .no_answer = text_of(root["no_answer"]),
                        .versions = read_map(root["versions"])};
  if (root["exit_status"].kind() == Tree::Kind::text) snapshot.exit_status = text_of(root["exit_status"]);
  const auto for_each_of = [&](const char* name, auto visit) {
    const auto list = root[name];
    for (std::size_t at = 0; at < list.size(); ++at) visit(list.item(at));
  };
  for_each_of("gaps", [&](Tree::Ref gap) {
    snapshot.gaps.push_back({text_of(gap["what"]), text_of(gap["why"])});
  });
  for_each_of("libraries", [&](Tree::Ref path) { snapshot.libraries.push_back(text_of(path)); });
  std::size_t frames_left = 1'000'000;
  for_each_of("processes", [&](Tree::Ref process) {
    snapshot.processes.push_back(read_process(process, root["stacks"], frames_left));
  });
  return snapshot;
}

}  // namespace culprit
