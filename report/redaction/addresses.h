#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "report/redaction/shaped_text.h"

namespace culprit {

/// Stand-ins for IP and MAC addresses. Two that shared a subnet still do, and link-local ones stay so.
class Addresses {
 public:
  /// Notes the versions that look like addresses, since a rule's capture holds one without its context.
  void learn(const ShapedText& shaped);

  /// If an address follows `before`, takes it off the front of `text` and gives what stands for it.
  std::optional<std::string> eat(std::string_view before, std::string_view& text);

  [[nodiscard]] const std::map<std::string, std::string>& replaced() const { return replaced_; }

 private:
  std::optional<std::string> eat_v4(std::string_view& text);
  std::optional<std::string> eat_v6_or_mac(std::string_view& text);

  /// Counts from 1 the different children of one prefix.
  std::size_t number_of(const std::string& prefix, const std::string& child);

  std::map<std::string, std::map<std::string, std::size_t>> children_;
  std::map<std::string, std::string> replaced_;
  std::set<std::string> versions_;
};

}  // namespace culprit
