// PyTorch's flight recorder, format 2.x. A dump may hold every recent call or only the unfinished ones.
#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "model/counters.h"
#include "model/error.h"
#include "parsers/flight_recorder/dump.h"

namespace culprit {
namespace {

using Ref = Tree::Ref;

// Calls kept for each group. The oldest unfinished ones show where it is stuck, and the newest show what it
// usually does.
constexpr std::size_t kPendingKept = 16;
constexpr std::size_t kNewestKept = 16;

void check_groups(std::size_t count) {
  constexpr std::size_t kMostGroups = 4096;
  if (count > kMostGroups) throw Error("dump", "refused: one rank is in more than 4,096 groups");
}

std::int64_t counter(Ref value, std::int64_t otherwise = 0) {
  return bounded_counter(value.number(otherwise));
}

std::string describe_sizes(Ref tensors) {
  constexpr std::size_t kMostShown = 64;
  std::string text;
  for (std::size_t tensor = 0; tensor < std::min(tensors.size(), kMostShown); ++tensor) {
    const Ref shape = tensors.item(tensor);
    text += '[';
    for (std::size_t axis = 0; axis < std::min(shape.size(), kMostShown); ++axis) {
      text.append(axis > 0 ? ", " : "").append(std::to_string(shape.item(axis).number()));
    }
    text += ']';
  }
  return text;
}

std::vector<Frame> read_frames(Ref frames) {
  constexpr std::size_t kMostFrames = 100;
  std::vector<Frame> stack;
  for (auto index = std::min(frames.size(), kMostFrames); index-- > 0;) {
    const Ref frame = frames.item(index);
    stack.push_back({clip(frame["filename"].text(), 400), static_cast<int>(frame["line"].number(0)),
                     clip(frame["name"].text(), 400)});
  }
  return stack;
}

bool is_gloo(Ref entry) { return entry["profiling_name"].text().starts_with("gloo:"); }

// Gloo leaves every entry "scheduled", finished or not.
bool is_pending(Ref entry) { return entry["state"].text() != "completed" && !is_gloo(entry); }

Call read_call(Ref entry) {
  auto name = entry["profiling_name"].text();
  name = name.substr(name.find(':') + 1);
  Call call{.order = counter(entry["record_id"], kUnknown),
            .op = clip(before(name, " "), 100),
            .input = describe_sizes(entry["input_sizes"]),
            .output = describe_sizes(entry["output_sizes"]),
            .type = clip(entry["input_dtypes"].item(0).text(), 100),
            .started = entry["state"].text() == "started",
            .waited_ms = counter(entry["timeout_ms"]),
            .created_ms = entry["time_created_ns"].number(0) / 1'000'000};
  call.point_to_point = entry["is_p2p"].number(0) != 0 || is_any(call.op, {"send", "recv"});
  call.sequence =
      counter(entry[call.point_to_point ? "p2p_seq_id" : "collective_seq_id"], counter(entry["seq_id"]));
  if (auto ends = after(name, " "); call.point_to_point) {  // "send 0->1", "recv 1<-0"
    eat_int(ends);
    call.peer = eat(ends, "->") || eat(ends, "<-") ? eat_int(ends) : kUnknown;
  }
  return call;
}

struct GroupEntries {
  std::int64_t local_id = kUnknown;
  std::vector<std::size_t> entries;
};

// An uneven all_gather or reduce_scatter is a batch of these, one for each rank.
bool is_piece_of_collective(Ref entry) { return entry["profiling_name"].text().ends_with("_oop"); }

// The calls of a batch, such as batch_isend_irecv's, stay "scheduled" for ever. Only the "coalesced" entry
// that closes the batch completes (pytorch/pytorch#137969), and a dump of unfinished calls then leaves that
// one out.
std::vector<bool> find_unfinished(const GroupEntries& group, Ref entries, Ref counters) {
  const auto completed = counter(counters["last_completed_collective"], kUnknown);
  const bool idle = completed > 0 && completed == counter(counters["last_enqueued_collective"], kUnknown);
  const auto batch_of = [](Ref entry) {
    return std::tuple(counter(entry["collective_seq_id"]), counter(entry["p2p_seq_id"]),
                      counter(entry["seq_id"]));
  };
  std::vector<bool> unfinished(group.entries.size());
  std::optional<Ref> closing;
  for (auto at = group.entries.size(); at-- > 0;) {
    const Ref entry = entries.item(group.entries[at]);
    const bool may_be_batched =
        is_piece_of_collective(entry) || contains_any(entry["profiling_name"].text(), {":send", ":recv"});
    if (!may_be_batched ||
        (closing && !is_piece_of_collective(entry) && batch_of(entry) != batch_of(*closing)))
      closing.reset();
    if (entry["profiling_name"].text().ends_with("coalesced")) closing = entry;
    const bool counted = idle || (counter(entry["collective_seq_id"]) == 0 &&
                                  counter(entry["p2p_seq_id"], completed + 1) <= completed);
    unfinished[at] = is_pending(entry) && (closing ? is_pending(*closing) : !(may_be_batched && counted));
  }
  return unfinished;
}

Position read_group(const std::string& name, const GroupEntries& group, Ref entries, Ref counters,
                    Dump& dump) {
  Position position{.witness = Witness::flight_recorder, .group = name};
  const auto is_unfinished = find_unfinished(group, entries, counters);
  std::size_t pending = 0;
  for (std::size_t at = 0; at < group.entries.size(); ++at) {
    const Ref entry = entries.item(group.entries[at]);
    const bool newest = at + kNewestKept >= group.entries.size();
    const bool unfinished = is_unfinished[at];
    if (is_piece_of_collective(entry) && at + 1 < group.entries.size())
      continue;  // The closing entry stands for it.
    if (!(unfinished && ++pending <= kPendingKept) && !newest) continue;
    Call call = read_call(entry);
    call.pending = unfinished;
    if ((unfinished && pending == 1) || at + 1 == group.entries.size()) {
      call.stack = static_cast<int>(dump.stacks.size());
      dump.stacks.push_back(read_frames(entry["frames"]));
    }
    position.enqueued = std::max(
        {position.enqueued, counter(entry["collective_seq_id"]), call.point_to_point ? 0 : call.sequence});
    position.calls.push_back(std::move(call));
  }
  if (group.entries.empty() || is_gloo(entries.item(group.entries.front()))) return position;
  const auto stuck = std::ranges::find_if(
      position.calls, [](const Call& call) { return call.pending && !call.point_to_point; });
  position.completed = stuck == position.calls.end() ? position.enqueued : stuck->sequence - 1;
  return position;
}

// pg_status is keyed by a local number and pg_config by name. If no entry shows both, they are matched by
// position, since both are in order of creation.
void join_idle_groups(Ref config, Ref status, std::map<std::string, GroupEntries>& groups) {
  if (config.size() != status.size()) return;
  std::vector<std::pair<std::int64_t, std::string>> names;
  std::vector<std::int64_t> ids;
  for (std::size_t index = 0; index < config.size(); ++index) {
    const Ref name = config.key(index);
    if (name.text().size() > 9 || !std::ranges::all_of(name.text(), is_digit)) return;
    names.emplace_back(name.number(0), name.text().empty() ? "0" : name.text());
    ids.push_back(status.key(index).number());
  }
  std::ranges::sort(names);
  std::ranges::sort(ids);
  for (std::size_t index = 0; index < ids.size(); ++index)
    groups.try_emplace(names[index].second, GroupEntries{ids[index]});
}

}  // namespace

Dump read_flight_recorder(Ref root) {
  // Ray's hang detector writes this in place of a dump.
  if (const auto why = root["dump_error"].text(); !why.empty())
    throw Error("dump", "the rank gave no dump: " + clip(why, 200));
  const Ref entries = root["entries"];
  const Ref config = root["pg_config"];
  const Ref status = root["pg_status"];
  if (entries.kind() != Tree::Kind::list && config.kind() != Tree::Kind::map) {
    throw NotALog("dump", "skipped: data, but not a flight recorder dump");
  }
  check_groups(config.size());
  Dump dump;
  dump.writers.emplace_back();  // The rank is only in the file's name.
  for (std::size_t index = 0; index < config.size(); ++index) {
    const auto name = config.key(index).text();  // Gloo leaves the default group's name empty here.
    dump.group_members.emplace_back(name.empty() ? "0" : name, config.item(index)["ranks"].text());
    dump.group_descriptions.push_back(clip(config.item(index)["desc"].text(), 100));
  }

  std::map<std::string, GroupEntries> groups;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Ref entry = entries.item(index);
    GroupEntries& group = groups[std::string(entry["process_group"].item(0).text())];
    if (group.entries.empty()) group.local_id = entry["pg_id"].number();
    group.entries.push_back(index);
    check_groups(groups.size());
  }
  join_idle_groups(config, status, groups);

  for (const auto& [name, group] : groups) {
    const Ref counters = status[std::to_string(group.local_id)];
    Position position = read_group(name, group, entries, counters, dump);
    const auto last = counter(counters["last_enqueued_collective"], kUnknown);
    if (position.calls.empty()) {
      position.enqueued = std::max<std::int64_t>(last, 0);
      position.completed = position.enqueued;  // An unfinished call would have had an entry.
    }
    position.counts_sends =
        last > position.enqueued || std::ranges::any_of(position.calls, &Call::point_to_point);
    dump.positions.push_back(std::move(position));
  }
  return dump;
}

}  // namespace culprit
