#include "parsers/flight_recorder/dump.h"

#include <set>

#include "model/notation.h"

namespace culprit {
namespace {

// Every member's dump lists the whole group, so each list is parsed only once.
bool add_groups(const Dump& dump, Facts& facts) {
  std::map<std::string, Group> added;
  std::size_t members = 0;
  for (std::size_t index = 0; index < dump.group_members.size(); ++index) {
    const auto& [name, ranks] = dump.group_members[index];
    if (facts.groups.contains(name) || added.contains(name)) continue;
    members += (added[name] = {dump.group_descriptions[index], parse_ranks(ranks)}).ranks.size();
    if (members > kMostGroupMembers) return false;
  }
  facts.groups.merge(added);
  return true;
}

// Ray keeps its last 50 reports in one folder, named by their times. Counts of different moments do not
// compare.
void drop_earlier_reports(const Dump& dump, SourceId source, Facts& facts) {
  const auto folder_of = [&](SourceId id) {
    const std::string_view name = facts.sources[id].name;
    return name.substr(0, name.rfind('/') + 1);
  };
  std::set<std::string_view> groups;
  for (const Position& position : dump.positions) groups.insert(position.group);
  std::erase_if(facts.positions, [&](const Position& position) {
    return position.witness == Witness::ras && facts.sources[position.place.source].kind == SourceKind::ras &&
           folder_of(position.place.source) == folder_of(source) && groups.contains(position.group);
  });
}

}  // namespace

void add_dump(Dump dump, SourceId source, FactBuilder& builder) {
  Facts& facts = builder.facts();
  if (!add_groups(dump, facts)) {
    facts.gaps.push_back(
        {facts.sources[source].name, "refused: its groups have more than 8 million members"});
    dump = {};
  }
  if (facts.sources[source].kind == SourceKind::ras) drop_earlier_reports(dump, source, facts);
  const int part = builder.add_part({.source = source});
  const int first_writer = static_cast<int>(facts.writers.size());
  for (auto& identity : dump.writers) builder.add_writer(part, std::move(identity));
  if (!dump.nccl_version.empty() && !dump.writers.empty())
    facts.values.push_back({first_writer, "version.nccl", std::move(dump.nccl_version), {source}});
  std::vector<int> stacks;
  stacks.reserve(dump.stacks.size());
  for (auto& frames : dump.stacks) stacks.push_back(builder.add_stack(std::move(frames)));

  for (auto& position : dump.positions) {
    position.writer += first_writer;
    position.place.source = source;
    for (auto& call : position.calls) {
      call.place.source = source;
      if (call.stack != kUnknown) call.stack = stacks[call.stack];
    }
    facts.positions.push_back(std::move(position));
  }
  for (auto& communicator : dump.communicators) {
    communicator.writer += first_writer;
    communicator.place.source = source;
    facts.communicators.push_back(std::move(communicator));
  }
}

}  // namespace culprit
