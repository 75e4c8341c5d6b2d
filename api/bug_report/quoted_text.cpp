#include "api/bug_report/quoted_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "model/fact_fields.h"
#include "report/terminal.h"

namespace culprit {
namespace {

// Tabs stay, so that a search for a line of the log finds it.
std::string readable(std::string_view text) {
  std::string out;
  for (const auto line : split(text, '\n')) {
    for (const auto cell : split(line, '\t')) out += printable(cell) + "\t";
    out.back() = '\n';
  }
  return out;
}

}  // namespace

std::string list_quoted_text(const Facts& facts, const std::vector<std::string>& derived) {
  std::vector<const Place*> places;
  for_each_within<Place>(facts, [&](const Place& place) {
    if (place && !place.text.empty()) places.push_back(&place);
  });
  std::ranges::stable_sort(places, {},
                           [](const Place* place) { return std::pair(place->source, place->line); });

  std::string out = "All text that facts.db holds. A line that recurs is listed once.\n";
  std::unordered_set<std::string_view> listed;
  int source = kUnknown;
  for (const Place* place : places) {
    if (!listed.insert(place->text).second) continue;
    if (std::exchange(source, place->source) != place->source)
      out += fmt::format("\n== lines of {} ==\n", printable(facts.sources[source].name));
    out += fmt::format("{:>8}  {}", place->line, readable(place->text));
  }
  // Most messages and captures are a part of their line.
  const auto pass_over = [&](const std::string& text, const Place& place) {
    if (contains(place.text, text)) listed.insert(text);
  };
  for_each_within<Message>(facts, [&](const Message& message) {
    pass_over(message.text, message.place);
    for (const RuleHit& hit : message.hits) {
      for (const auto& capture : hit.captures) pass_over(capture.second, hit.place);
    }
  });
  out += "\n== messages of several lines, frames, names and values ==\n";
  const auto list = [&](const std::string& text) {
    if (!text.empty() && listed.insert(text).second) out += readable(text);
  };
  for_each_within<std::string>(facts, list);
  std::ranges::for_each(derived, list);
  return out;
}

}  // namespace culprit
