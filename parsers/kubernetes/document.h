// kubectl's JSON or YAML as one list of objects. Only .cpp files may include this header.
#pragma once

#include <nlohmann/json.hpp>

#include "model/strings.h"

namespace culprit::kubernetes {

using Json = nlohmann::json;

/// The items of all lists in the text, and its single objects. Each has its `kind`. Throws Error.
std::vector<Json> read_items(std::string_view text);

/// Null if the path leads nowhere.
const Json& field(const Json& value, Words path);
/// A number is given as its digits. Empty for anything but a number or a text.
std::string text_at(const Json& value, Words path);
/// Empty for anything but a list.
const Json& list_at(const Json& value, Words path);

}  // namespace culprit::kubernetes
