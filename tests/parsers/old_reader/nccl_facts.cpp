#include "tests/parsers/old_reader/nccl_facts.h"

namespace culprit::old {

void add_value(FactBuilder& builder, int writer, std::string name, std::string_view value,
               const std::function<Place()>& place) {
  constexpr std::size_t kLongest = 400;
  if (value.empty() || !builder.is_new_on_host(writer, hash_text(value, hash_text(name)))) return;
  builder.facts().values.push_back({writer, std::move(name), clip(value, kLongest), place()});
}

void NcclFacts::add_init(const NcclInit& init, int writer, const std::function<Place()>& place) {
  auto& all = builder_.facts().communicators;
  auto key = hash_number(static_cast<std::int64_t>(init.pointer),
                         hash_number(init.size, hash_number(init.rank, hash_number(writer, 0))));
  const auto [known, added] = communicators_.try_emplace(key, all.size());
  if (added)
    all.push_back(
        {.writer = writer, .pointer = init.pointer, .rank = init.rank, .size = init.size, .place = place()});
  Communicator& communicator = all[known->second];
  if (init.id != 0) communicator.id = init.id;
  if (init.bus_id != 0) communicator.bus_id = init.bus_id;
  communicator.split = communicator.split || init.split;
  communicator.complete = communicator.complete || init.complete;
}

void NcclFacts::add(const NcclLine& line, int writer, const std::function<Place()>& place) {
  Facts& facts = builder_.facts();
  if (const auto* hint = std::get_if<NcclRankHint>(&line.fact)) {
    // The first communicator of a process is nearly always the world.
    if (int& said = facts.writers[writer].identity.said_rank; said == kUnknown && line.pid != kUnknown)
      said = hint->rank;
  } else if (const auto* init = std::get_if<NcclInit>(&line.fact)) {
    add_init(*init, writer, place);
  } else if (const auto* value = std::get_if<NcclValue>(&line.fact)) {
    add_value(builder_, writer, std::string(value->kind).append(value->name), std::string(value->value),
              place);
  } else if (const auto* list = std::get_if<std::vector<NcclInterface>>(&line.fact)) {
    if (!builder_.is_new_on_host(writer, hash_text(line.message))) return;
    int position = 0;
    for (const auto& found : *list) {
      facts.interfaces.push_back({writer, std::string(found.use), position++, std::string(found.name),
                                  std::string(before(found.address, "%")),
                                  position == 1 ? place() : facts.interfaces.back().place});
    }
  } else if (const auto* trail = std::get_if<NcclTrail>(&line.fact)) {
    constexpr std::size_t kLongestTrail = 400;
    const auto warning = last_warning_.find(writer);
    if (warning == last_warning_.end()) return;
    Event& event = facts.events[warning->second];
    if (event.count == 1 && event.nccl_trail.size() < kLongestTrail) {
      event.nccl_trail.append(event.nccl_trail.empty() ? "" : ", ")
          .append(trail->step.substr(0, kLongestTrail));
    }
  }
}

}  // namespace culprit::old
