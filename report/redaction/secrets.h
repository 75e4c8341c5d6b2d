#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace culprit {

inline constexpr std::string_view kRemoved = "[removed]";

/// Removes tokens, keys and passwords. A value that one text shows to be secret is removed from all, also
/// where only a part of it stands, so every text is learned before any is cleaned.
class Secrets {
 public:
  /// From one line, or from several in their order and without launchers' prefixes.
  void learn(std::string_view text);

  /// A view into `text` that is to go from any line which reads the same around it.
  void learn_place(std::string_view text, std::string_view piece);

  void learn_value(std::string_view value);

  std::string clean(std::string_view text);

  [[nodiscard]] bool none_found() const { return !found_any_; }

  /// How many different ones clean() has removed.
  [[nodiscard]] std::size_t removed() const { return removed_.size(); }

 private:
  struct Place {
    std::string lead;
    std::string piece;
    std::string tail;
    auto operator<=>(const Place&) const = default;
  };

  void find_values(std::string_view text, std::vector<std::string_view>& found) const;
  void find_places(std::string_view text, std::vector<std::string_view>& found) const;

  std::set<std::string, std::less<>> values_;
  // Every few bytes that a value holds, with the value and their offset in it.
  std::unordered_map<std::string_view, std::vector<std::pair<std::string_view, std::size_t>>> parts_;
  std::multimap<std::string, Place, std::less<>> places_;  // by the first word of the piece
  std::unordered_set<std::uint64_t> plain_shapes_;         // of texts that held no secret
  std::set<std::string> removed_;
  bool found_any_ = false;
};

/// Puts "[removed]" in the place of these views into the text, which may overlap.
std::string without(std::string_view text, std::vector<std::string_view> parts);

}  // namespace culprit
