#include "db/fact_record.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "db/schema.h"
#include "model/counters.h"
#include "model/error.h"
#include "model/fact_fields.h"
#include "model/notation.h"

namespace culprit {
namespace {

using Json = nlohmann::json;

void require(bool sound, const char* what) {
  if (!sound) throw std::invalid_argument(what);
}

template <class T>
Json encode(T& value) {
  if constexpr (std::is_same_v<T, Reference>) {
    return value.index;
  } else if constexpr (std::is_same_v<T, Bounded>) {
    return value.value;
  } else if constexpr (HasFields<T>) {
    Json object = Json::object();
    fields(value, [&](const char* name, auto&& field) {
      Json member = encode(field);
      if (member.is_string() ? !member.get_ref<std::string&>().empty() : !member.empty())
        object[name] = std::move(member);
    });
    return object;
  } else if constexpr (IsList<T> || IsMap<T>) {
    Json list = Json::array();
    for (auto& item : value) list.push_back(encode(item));
    return list;
  } else if constexpr (requires { value.first; }) {
    return Json::array({value.first, encode(value.second)});
  } else {
    return value;
  }
}

template <class T>
void decode(const Json& json, T& value) {
  if constexpr (std::is_same_v<T, Reference>) {
    decode(json, value.index);
  } else if constexpr (std::is_same_v<T, Bounded>) {
    decode(json, value.value);
    require(value.value >= kUnknown && value.value < kMostRanks, "a rank is out of range");
  } else if constexpr (HasFields<T>) {
    fields(value, [&](const char* name, auto&& field) {
      if (const auto member = json.find(name); member != json.end()) decode(*member, field);
    });
  } else if constexpr (IsList<T>) {
    for (const Json& item : json) decode(item, value.emplace_back());
  } else if constexpr (IsMap<T>) {
    for (const Json& item : json) {
      std::pair<typename T::key_type, typename T::mapped_type> entry;
      decode(item, entry);
      value.insert(std::move(entry));
    }
  } else if constexpr (requires { value.first; }) {
    decode(json.at(0), value.first);
    decode(json.at(1), value.second);
  } else if constexpr (std::is_enum_v<T>) {
    std::uint8_t number = 0;
    decode(json, number);
    require(number <= static_cast<std::uint8_t>(last_of(T{})), "a kind of fact is unknown");
    value = static_cast<T>(number);
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    require(json.is_number_unsigned()
                ? std::in_range<T>(json.get<std::uint64_t>())
                : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>()),
            "a number is out of range");
    json.get_to(value);
    if constexpr (std::is_same_v<T, std::int64_t>) value = bounded_counter(value);
  } else {
    json.get_to(value);
  }
}

// What the analyzer takes for granted of the parsers.
void check(FactRecord& record) {
  Facts& facts = record.facts;
  const std::size_t sizes[] = {facts.sources.size(), facts.parts.size(), facts.writers.size(),
                               facts.stacks.size(), record.rules.size()};
  for_each_within<Reference>(facts, [&](const Reference& reference) {
    require((reference.optional && reference.index == kUnknown) ||
                static_cast<std::size_t>(reference.index) < sizes[static_cast<int>(reference.to)],
            "a fact refers to one that is missing");
  });
  for_each_within<Time>(facts, [](const Time& time) {
    require(time.month <= 12 && time.day <= 31 && time.second >= 0 && time.second < 100'000,
            "a time is none");
  });
  const auto is_count = [](int number) { return number >= 0 && number < 1'000'000'000; };
  for (const Part& part : facts.parts)
    require(is_count(part.attempt) && is_count(part.step), "an attempt is out of range");
  for (const Event& event : facts.events) {
    require(!event.chain.empty(), "an event has no message");
    for (const Message& message : event.chain)
      require(static_cast<bool>(message.place), "a message has no place");
  }
  for (const Stack& stack : facts.stacks) require(!stack.frames.empty(), "a stack has no frame");
  std::size_t members = 0;
  for (const auto& [name, group] : facts.groups) {
    for (const int rank : group.ranks) require(rank >= 0 && rank < kMostRanks, "a rank is out of range");
    require(std::ranges::adjacent_find(group.ranks, std::greater_equal{}) == group.ranks.end(),
            "a group's ranks are out of order");
    members += group.ranks.size();
  }
  require(members <= kMostGroupMembers, "its groups have more than 8 million members");
  require(facts.senders_verdict.ranks.size() <= kMostRanks, "its verdict names too many ranks");
  require(!facts.writers.empty(), "it holds no job");
}

void all_fields(FactRecord& record, auto&& visit) {
  fields(record.facts, visit);
  visit("rules", record.rules);
}

}  // namespace

void write_record(Connection& connection, std::int64_t job, FactRecord& record) {
  Statement row(connection, "INSERT INTO records VALUES (?, ?, ?)");
  const auto add = [&](std::string_view kind, auto& value) {
    row.run(job, kind, encode(value).dump(-1, ' ', false, Json::error_handler_t::replace));
  };
  all_fields(record, [&]<class T>(const char* name, T& field) {
    if constexpr (IsList<T>) {
      for (auto& item : field) add(name, item);
    } else {
      add(name, field);
    }
  });
}

FactRecord read_record(const std::string& name, std::string_view database) try {
  Connection connection = Connection::from_bytes(name, database);
  check_version(connection);
  // A view of this name could compute for ever.
  require(
      connection.number("SELECT count(*) FROM sqlite_master WHERE name = 'records' AND type = 'table' AND "
                        "rootpage > 0") == 1,
      "it holds no job");
  FactRecord record;
  for (Statement row(connection, "SELECT kind, json FROM records ORDER BY rowid"); row.step();) {
    const Json json = Json::parse(row.text(1), [](int depth, auto /*event*/, const Json& /*value*/) {
      require(depth < 20, "a fact is nested too deeply");
      return true;
    });
    // A kind that a later release added is passed over.
    all_fields(record, [&]<class T>(const char* kind, T& field) {
      if (row.text(0) != kind) return;
      if constexpr (IsList<T>) {
        decode(json, field.emplace_back());
      } else {
        decode(json, field);
      }
    });
  }
  check(record);
  return record;
} catch (const std::invalid_argument& error) {
  throw Error(name, std::string("a damaged bundle: ") + error.what());
} catch (const Json::exception&) {
  throw Error(name, "a damaged bundle: a fact is not the JSON that it should be");
}

}  // namespace culprit
