#include "parsers/kubernetes/document.h"

#include <re2/re2.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <sstream>

#include "model/error.h"
#include "parsers/kubernetes/read_objects.h"

namespace culprit::kubernetes {
namespace {

[[noreturn]] void refuse(const std::string& why) { throw Error("kubectl", "kubectl's output " + why); }

// Text from a web page has no-break spaces.
std::string with_plain_blanks(std::string_view text) {
  std::string plain(text);
  boost::replace_all(plain, "\u00a0", " ");
  if (!contains(plain, "\n")) std::ranges::replace(plain, '\r', '\n');
  return plain;
}

// A paste may have the command above the output, and a code fence around both.
std::string_view without_framing(std::string_view text) {
  static const LazyRE2 opening = {
      R"((?:(?:\s*|#.*|Warning: .*|---\s*|```\w*\s*|.{0,80}\b(?:kubectl|oc) .*)\n)*)", RE2::Latin1};
  static const LazyRE2 closing = {R"(\n(?:```|\S*[$#%>])\s*$)", RE2::Latin1};
  re2::StringPiece rest(text.data(), text.size());
  RE2::Consume(&rest, *opening);
  text = {rest.data(), rest.size()};
  std::string end(last_bytes(text, 200));
  const auto size = end.size();
  while (RE2::Replace(&end, *closing, "")) continue;
  return text.substr(0, text.size() - (size - end.size()));
}

// An alias can repeat a large value, or hold itself.
Json from_yaml(const YAML::Node& node, int depth, std::size_t& budget) {
  constexpr int kDeepest = 100;
  if (depth > kDeepest || budget <= node.Scalar().size()) refuse("is nested too deep, or repeats too much");
  budget -= node.Scalar().size() + 1;
  if (node.IsScalar()) return node.Scalar();
  Json value;
  for (const auto& entry : node) {
    if (node.IsMap()) {
      value[from_yaml(entry.first, depth + 1, budget).get<std::string>()] =
          from_yaml(entry.second, depth + 1, budget);
    } else {
      value.push_back(from_yaml(entry, depth + 1, budget));
    }
  }
  return value;
}

// `kubectl get ... >> file` puts no "---" between two outputs.
std::vector<Json> read_yaml(std::string_view text) {
  std::vector<Json> documents;
  std::size_t budget = 2 * text.size();
  const bool version_is_first = text.starts_with("apiVersion:");
  while (!text.empty()) {
    const auto one = version_is_first ? before(text, "\napiVersion:") : text;
    for (const YAML::Node& node : YAML::LoadAll(std::string(one)))
      documents.push_back(from_yaml(node, 0, budget));
    text.remove_prefix(std::min(one.size() + 1, text.size()));
  }
  return documents;
}

std::vector<Json> read_json_values(std::string_view text) {
  std::vector<Json> documents;
  for (std::istringstream stream{std::string(text)}; !(stream >> std::ws).eof();)
    stream >> documents.emplace_back();
  return documents;
}

// A log that was pasted below YAML may pass for more of its keys: "error: ...".
bool has_foreign_keys(const Json& document) {
  const bool is_event = text_at(document, {"kind"}) == "Event";
  return std::ranges::any_of(document.get_ref<const Json::object_t&>(), [&](const auto& entry) {
    const std::string& key = entry.first;
    return is_event ? key.empty() || !is_lower(key.front()) || !std::ranges::all_of(key, is_alpha)
                    : !is_any(key, {"apiVersion", "kind", "metadata", "items", "spec", "status"});
  });
}

}  // namespace

bool looks_like_objects(std::string_view head) {
  static const LazyRE2 opening = {
      R"re(^\s*(?:(?:\[\s*)?\{\s*"(?:apiVersion|kind|action)"|(?:apiVersion|kind|action): )(?s:.*)\b(?:metadata|items|involvedObject)"?:)re",
      RE2::Latin1};
  if (!contains(head, "apiVersion")) return false;
  const std::string plain = with_plain_blanks(head);
  head = without_framing(plain);
  return RE2::PartialMatch({head.data(), head.size()}, *opening);
}

std::vector<Json> read_items(std::string_view text) try {
  const std::string plain = with_plain_blanks(text);
  text = without_framing(plain);
  std::vector<Json> items;
  for (Json& document :
       starts_with_any(trim_left(text), {"{", "["}) ? read_json_values(text) : read_yaml(text)) {
    if (document.is_null()) continue;
    if (document.is_array()) document = {{"kind", "List"}, {"items", std::move(document)}};  // from jq .items
    const std::string kind = text_at(document, {"kind"});
    if (kind.empty() || has_foreign_keys(document)) refuse("is cut off, or mixed with other text");
    if (!kind.ends_with("List")) {
      items.push_back(std::move(document));
      continue;
    }
    for (Json& item : document["items"]) {
      // The API server's own lists say the kind only once.
      if (item.is_object()) items.emplace_back(std::move(item)).emplace("kind", before(kind, "List"));
    }
  }
  return items;
} catch (const Json::exception&) {
  refuse("is damaged or cut off");
} catch (const YAML::Exception&) {
  refuse("is damaged or cut off");
}

const Json& field(const Json& value, Words path) {
  static const Json missing;
  const Json* found = &value;
  for (const auto key : path) {
    const auto next = found->find(key);
    if (next == found->end()) return missing;
    found = &*next;
  }
  return *found;
}

std::string text_at(const Json& value, Words path) {
  const Json& found = field(value, path);
  return found.is_string() ? found.get<std::string>() : found.is_number() ? found.dump() : "";
}

const Json& list_at(const Json& value, Words path) {
  static const Json none = Json::array();
  const Json& found = field(value, path);
  return found.is_array() ? found : none;
}

}  // namespace culprit::kubernetes
