#include "parsers/list_limit.h"

#include "model/notation.h"

namespace culprit {
namespace {

std::size_t count_named(std::string_view capture, std::string_view list) {
  if (capture.starts_with("host")) return parse_hosts(list).size();
  const auto ranks = parse_ranks(list);
  return capture == "present_ranks" && !ranks.empty() ? ranks.back() + 1 : ranks.size();
}

}  // namespace

bool ListLimit::exceeded() const { return named_ > kMostRanks; }

void ListLimit::apply(Event& event, const std::string& file, std::vector<Gap>& gaps) {
  for (auto& message : event.chain) {
    for (auto& hit : message.hits) {
      for (auto& [name, list] : hit.captures) {
        if (!is_list_capture(name) && !(name == "host" && contains(list, "["))) continue;
        if (!exceeded() && (named_ += count_named(name, list)) > kMostRanks) {
          gaps.push_back(
              {file, "its messages list more than 2 million ranks or hosts; the later lists were dropped"});
        }
        if (exceeded()) list.clear();
      }
    }
  }
}

}  // namespace culprit
