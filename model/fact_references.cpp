#include "model/fact_references.h"

#include <algorithm>
#include <array>

#include "model/fact_fields.h"

namespace culprit {
namespace {

void for_each_list_with_writers(Facts& facts, auto visit) {
  for_each_field(facts, [&](const char* /*name*/, auto& list) {
    if constexpr (requires { list.front().writer; }) visit(list);
  });
}

// Gives the new index of each item that stays.
template <class T>
std::vector<int> keep_if(std::vector<T>& items, auto stays) {
  std::vector<int> indexes;
  std::vector<T> kept;
  for (std::size_t at = 0; at < items.size(); ++at) {
    indexes.push_back(stays(items[at], at) ? static_cast<int>(kept.size()) : kUnknown);
    if (indexes.back() != kUnknown) kept.push_back(std::move(items[at]));
  }
  items = std::move(kept);
  return indexes;
}

}  // namespace

void renumber_references(Facts& facts, const std::function<int(Refers, int)>& renumber) {
  for_each_within<SourceId>(facts, [&](SourceId& id) { id = SourceId(renumber(Refers::source, id)); });
  for (Writer& writer : facts.writers) writer.part = renumber(Refers::part, writer.part);
  for_each_list_with_writers(facts, [&](auto& list) {
    for (auto& fact : list) fact.writer = renumber(Refers::writer, fact.writer);
  });
  const auto stack = [&](int& index) { index = renumber(Refers::stack, index); };
  for (Snapshot& snapshot : facts.snapshots) stack(snapshot.stack);
  for_each_within<Call>(facts.positions, [&](Call& call) { stack(call.stack); });
  for_each_within<Message>(facts.events, [&](Message& message) {
    stack(message.stack);
    stack(message.native_stack);
  });
}

void append_facts(Facts& facts, Facts added, std::span<const int> stacks) {
  const std::array offsets{facts.sources.size(), facts.parts.size(), facts.writers.size(),
                           facts.stacks.size()};
  renumber_references(added, [&](Refers to, int index) {
    if (index == kUnknown) return index;
    return to == Refers::stack && !stacks.empty()
               ? stacks[index]
               : index + static_cast<int>(offsets.at(static_cast<std::size_t>(to)));
  });
  // With more evidence than a bundle's sender had, their verdict no longer stands by itself.
  facts.senders_verdict = facts.sources.empty() ? std::move(added.senders_verdict) : SendersVerdict{};
  if (added.chosen_attempt != 0) facts.chosen_attempt = added.chosen_attempt;
  if (added.exit_code) facts.exit_code = added.exit_code;
  if (!added.baseline.shapes.empty() || !added.baseline.properties.empty())
    facts.baseline = std::move(added.baseline);
  facts.groups.merge(added.groups);
  const auto append = [&](auto... lists) {
    (std::ranges::move(added.*lists, std::back_inserter(facts.*lists)), ...);
  };
  append(&Facts::sources, &Facts::parts, &Facts::writers, &Facts::stacks, &Facts::snapshots, &Facts::watches,
         &Facts::events, &Facts::values, &Facts::plain_lines, &Facts::interfaces, &Facts::communicators,
         &Facts::exits, &Facts::containers, &Facts::positions, &Facts::gaps);
}

void keep_sources(Facts& facts, const std::vector<bool>& wanted) {
  const auto sources = keep_if(facts.sources, [&](auto&, std::size_t at) { return wanted[at]; });
  const auto parts = keep_if(facts.parts, [&](const Part& part, auto) { return wanted[part.source]; });
  const auto writers =
      keep_if(facts.writers, [&](const Writer& writer, auto) { return parts[writer.part] != kUnknown; });
  for_each_list_with_writers(facts, [&](auto& list) {
    std::erase_if(list, [&](const auto& fact) { return writers[fact.writer] == kUnknown; });
  });
  std::vector<bool> used(facts.stacks.size());
  renumber_references(facts, [&](Refers to, int index) {
    if (to == Refers::stack && index != kUnknown) used[index] = true;
    return index;
  });
  const auto stacks = keep_if(facts.stacks, [&](auto&, std::size_t at) { return used[at]; });
  const std::array indexes{&sources, &parts, &writers, &stacks};
  renumber_references(facts, [&](Refers to, int index) {
    return index == kUnknown ? index : (*indexes.at(static_cast<std::size_t>(to)))[index];
  });
}

}  // namespace culprit
