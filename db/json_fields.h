// Facts as JSON: for the columns that hold a list, and for the records of bundles of format 1.
#pragma once

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "model/counters.h"
#include "model/fact_fields.h"

namespace culprit::stored {

using Json = nlohmann::json;

/// Stored facts may be a stranger's. The loader turns this into an Error that names the file.
inline void require(bool sound, const char* what) {
  if (!sound) throw std::invalid_argument(what);
}

constexpr const auto& names_of(SourceKind /*type*/) { return kSourceKindNames; }
constexpr const auto& names_of(Recovered /*type*/) { return kRecoveredNames; }
constexpr const auto& names_of(Blocker /*type*/) { return kBlockerNames; }
constexpr const auto& names_of(EventKind /*type*/) { return kEventKindNames; }
constexpr const auto& names_of(Level /*type*/) { return kLevelNames; }
constexpr const auto& names_of(Witness /*type*/) { return kWitnessNames; }
constexpr const auto& names_of(Mark /*type*/) { return kMarkNames; }

template <class T>
concept IsId = requires(T id) {
  id.known();
};

template <class T>
Json encode(const T& value) {
  if constexpr (IsId<T>) {
    return int{value};
  } else if constexpr (std::is_same_v<T, std::optional<int>>) {
    return value ? Json(*value) : Json();
  } else if constexpr (HasFields<T>) {
    static const T blank;
    const auto members = [](const T& of) {
      Json object = Json::object();
      for_each_field(of, [&](const char* name, const auto& field) { object[name] = encode(field); });
      return object;
    };
    static const Json defaults = members(blank);
    Json object = members(value);
    for (const auto& member : defaults.items()) {
      if (object[member.key()] == member.value()) object.erase(member.key());
    }
    return object;
  } else if constexpr (IsList<T>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(encode(item));
    return list;
  } else if constexpr (IsPair<T>) {
    return Json::array({value.first, encode(value.second)});
  } else {
    return value;
  }
}

template <class T>
void decode(const Json& json, T& value) {
  if constexpr (IsId<T> || std::is_same_v<T, std::optional<int>>) {
    if (json.is_null()) return;
    int number = 0;
    decode(json, number);
    value = T(number);
  } else if constexpr (HasFields<T>) {
    for_each_field(value, [&](const char* name, auto& field) {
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
  } else if constexpr (IsPair<T>) {
    decode(json.at(0), value.first);
    decode(json.at(1), value.second);
  } else if constexpr (std::is_enum_v<T>) {
    std::uint8_t number = 0;
    decode(json, number);
    require(number < names_of(T{}).size(), "a kind of fact is unknown");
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

std::string to_text(const auto& value) {
  return encode(value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline Json parse(std::string_view text) {
  constexpr int kDeepest = 20;
  return Json::parse(text, [](int depth, auto /*event*/, const Json& /*value*/) {
    require(depth < kDeepest, "a fact is nested too deeply");
    return true;
  });
}

}  // namespace culprit::stored
