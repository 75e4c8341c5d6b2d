#include "analyzer/waits/view.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "model/notation.h"

namespace culprit {
namespace {

std::vector<int> all_ranks(int size) {
  std::vector<int> ranks(static_cast<std::size_t>(std::max(size, 0)));
  std::iota(ranks.begin(), ranks.end(), 0);
  return ranks;
}

class Sorter {
 public:
  Sorter(const Run& run, Witness witness) : run_(run), witness_(witness) {
    if (witness != Witness::trace) return;
    for (const Communicator& member : run.communicators) {
      if (member.id != 0 && !member.split)
        ids_[{run.process_by_writer[member.writer], member.pointer}] = member.id;
    }
  }

  void add(const Position& position) {
    const int rank = run_.who(position.writer).rank;
    if (position.witness != witness_ || rank == kUnknown) return;
    if (witness_ == Witness::ras && !position.calls.empty() &&
        run_.facts.sources[position.place.source].kind == SourceKind::ras)
      return;  // The rank's total stands for it.
    GroupView& group = groups_[key_of(position, rank)];
    // A rank may report twice, from two threads or in two files. The fuller report counts.
    const auto [known, added] = group.seen.try_emplace(rank, &position);
    const auto fullness = [](const Position& report) {
      return std::pair(report.enqueued, report.calls.size());
    };
    if (!added && witness_ == Witness::trace && known->second->pointer != position.pointer)
      group.sure = false;
    if (!added && fullness(position) > fullness(*known->second)) known->second = &position;
    group.size = std::max(group.size, position.group_size);
  }

  View finish() {
    if (witness_ == Witness::watchdog) adopt_unnamed();
    View view;
    for (auto& [key, group] : groups_) {
      const bool world = key == "0" || (group.size != kUnknown && group.size == run_.world_size &&
                                        witness_ != Witness::watchdog);
      if (const auto known = run_.facts.groups.find(key);
          known != run_.facts.groups.end() && !known->second.ranks.empty()) {
        group.members = known->second.ranks;
        if (!world)
          group.label = fmt::format("group {}{}", key,
                                    is_any(known->second.description, {"", "undefined"})
                                        ? ""
                                        : " (" + known->second.description + ")");
      } else if (world) {
        group.members = all_ranks(run_.world_size);
      } else {
        if (std::ssize(group.seen) == group.size) {
          for (const auto& [rank, position] : group.seen) group.members.push_back(rank);
        }
        if (!key.starts_with('?'))
          group.label = witness_ == Witness::watchdog && key.starts_with("PG") ? std::string(before(key, "@"))
                                                                               : "group " + key;
      }
      if (!group.members.empty()) group.size = static_cast<int>(group.members.size());
      if (group.size != kUnknown && std::ssize(group.seen) > group.size) group.sure = false;
      view.push_back(std::move(group));
    }
    return view;
  }

 private:
  std::string key_of(const Position& position, int rank) const {
    if (witness_ == Witness::trace) {
      const auto id = ids_.find({run_.process_by_writer[position.writer], position.pointer});
      return id != ids_.end() ? fmt::format("0x{:x}", id->second) : fmt::format("?{}", position.group_size);
    }
    if (witness_ != Witness::watchdog || !(position.group.empty() || position.group.starts_with("PG ")))
      return position.group;
    // Without a common name, only ranks at one offset from their ranks in the group can be joined.
    // That may split a strided group, but never mixes two.
    const int offset = position.group_rank == kUnknown ? 0 : rank - position.group_rank;
    return fmt::format("{}@{}", position.group.empty() ? "?" : position.group, offset);
  }

  // A paste may lack the line that names a rank's group. It joins the one group that timed out at its number.
  void adopt_unnamed() {
    for (auto unnamed = groups_.begin(); unnamed != groups_.end();) {
      const auto stuck_alike = [&](const auto& entry) {
        const auto& [rank, mine] = *unnamed->second.seen.begin();
        const auto& [their_rank, theirs] = *entry.second.seen.begin();
        return !entry.first.starts_with('?') && theirs->timed_out_in == mine->timed_out_in &&
               their_rank - theirs->group_rank == rank - mine->group_rank;
      };
      if (!unnamed->first.starts_with('?') || groups_.size() > 1000 ||
          std::ranges::count_if(groups_, stuck_alike) != 1) {
        ++unnamed;
        continue;
      }
      std::ranges::find_if(groups_, stuck_alike)->second.seen.merge(unnamed->second.seen);
      unnamed = groups_.erase(unnamed);
    }
    // Where no other group appears at all, it is the default one.
    if (groups_.contains("?@0") && groups_.size() == 1 + groups_.count("0")) {
      auto unnamed = groups_.extract("?@0");
      groups_["0"].seen.merge(unnamed.mapped().seen);
    }
  }

  const Run& run_;
  Witness witness_;
  std::map<std::pair<int, std::uint64_t>, std::uint64_t> ids_;
  std::map<std::string, GroupView> groups_;
};

}  // namespace

View view_of(const Run& run, Witness witness) {
  if (std::ranges::none_of(run.positions,
                           [&](const Position& position) { return position.witness == witness; }))
    return {};
  Sorter sorter(run, witness);
  // In the order of their ranks, the members of a large group also lie side by side in memory.
  std::vector<std::pair<int, const Position*>> by_rank;
  for (const Position& position : run.positions)
    by_rank.emplace_back(run.who(position.writer).rank, &position);
  std::ranges::sort(by_rank);
  for (const auto& [rank, position] : by_rank) sorter.add(*position);
  return sorter.finish();
}

std::string name_call(const Call& call) {
  const std::string op = call.op.empty() ? "collective" : call.op;
  return call.sequence > 0 ? fmt::format("{} {}", op, call.sequence) : op;
}

std::string describe_call(const Call& call) {
  std::string text = call.op;
  if (!call.input.empty()) text += " of " + clip(call.input, 60);
  if (!call.type.empty()) return text + " " + call.type;
  return call.input.empty() ? text : text + (call.input == "1" ? " element" : " elements");
}

std::uint64_t elements_in(std::string_view sizes) {
  std::uint64_t total = 0;
  for (auto shape : split(sizes, ']')) {
    if (shape.empty()) continue;
    std::uint64_t product = 1;
    while (eat_while(shape, [](char c) { return !is_digit(c); }), !shape.empty()) {
      std::uint64_t size = 0;
      for (const char digit : eat_while(shape, is_digit))
        size = size * 10 + static_cast<std::uint64_t>(digit - '0');
      product *= size;
    }
    total += product;
  }
  return total;
}

bool ends_early(const Call& call) {
  return call.point_to_point || is_any(lower(call.op), {"broadcast", "_broadcast_oop", "reduce",
                                                        "_reduce_oop", "gather", "scatter", "coalesced"});
}

const Call* stuck_call(const Position& position) {
  const auto found = std::ranges::find_if(position.calls, &Call::pending);
  return found == position.calls.end() ? nullptr : &*found;
}

}  // namespace culprit
