// Most lines of a large log repeat an earlier one with other numbers, as "step 11 loss 2.31" and "step 12
// loss 2.29" do. A template stores the scanner's result for such lines, so they are not scanned again.
#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "model/byte_vector.h"
#include "parsers/text/nccl_line.h"
#include "parsers/text/stamp.h"

namespace culprit {

/// A literal that a line of a template holds at this offset if it has the right numbers.
struct PossibleLiteral {
  std::uint32_t literal = 0;
  std::uint32_t start = 0;
  std::string_view text;

  [[nodiscard]] bool is_in(std::string_view line) const {
    return std::ranges::equal(text, line.substr(start, text.size()), {}, {}, to_lower);
  }
};

/// All lines that differ from one line only in their digits, and in the hex digits of its addresses.
struct LineTemplate {
  static constexpr std::size_t kShortest = kVectorSize;
  static constexpr std::size_t kLongest = 2048;

  std::string lowest;  // the lowest value allowed at each byte
  std::string spread;  // how far above that the byte may be
  std::string hex;     // all ones where it may also be a to f; empty without an address

  // The scanner's result for these lines.
  std::uint32_t prefix_size = 0;
  std::uint32_t traits = 0;
  bool prefix_has_time = false;
  bool is_bare = false;      // It needs no repair, and only its neighbours can show that it was wrapped.
  bool starts_line = false;  // It is never the rest of a wrapped line.
  StampReader stamp;         // in the body
  NcclLayout nccl;           // in the body
  std::vector<std::uint32_t> rule_literals;  // that all of the lines hold
  std::vector<PossibleLiteral> possible_literals;

  LineTemplate* successor = nullptr;  // of the line that came next, last time
  LineTemplate* same_hash = nullptr;

  explicit LineTemplate(std::string_view line);

  [[nodiscard, gnu::always_inline]] bool fits(std::string_view line) const {
    if (line.size() != lowest.size()) return false;
    ByteVector bad{};
    const auto out_of_range = [&](std::size_t at) {
      const ByteVector above = load_vector(line.data() + at) - load_vector(lowest.data() + at);
      return where(above > load_vector(spread.data() + at));
    };
    if (hex.empty()) {
      for_each_vector(line.size(), [&](std::size_t at) { bad |= out_of_range(at); });
    } else {
      for_each_vector(line.size(), [&](std::size_t at) {
        bad |= out_of_range(at) &
               ~(where_hex_letter(load_vector(line.data() + at)) & load_vector(hex.data() + at));
      });
    }
    return !any_set(bad);
  }

  [[nodiscard]] bool varies_at(std::size_t at) const { return at < spread.size() && spread[at] != 0; }
  [[nodiscard]] bool is_hex_at(std::size_t at) const { return at < hex.size() && hex[at] != 0; }
  /// The line with every number set to 1, which is within any range that a parser allows.
  [[nodiscard]] std::string with_ones() const;
};

class LineTemplateTable {
 public:
  /// The template that followed the last one the time before, if there is one. Most often it does again.
  [[nodiscard]] LineTemplate* expected() const { return last_ == nullptr ? nullptr : last_->successor; }
  void note_expected() { last_ = last_->successor; }

  /// Null if the line fits no template. If such lines have been frequent, it joins `to_learn`.
  LineTemplate* find(std::string_view line, std::vector<std::string>& to_learn) {
    if (expected() != nullptr && expected()->fits(line)) return last_ = expected();
    return look_up(line, to_learn);
  }
  LineTemplate* look_up(std::string_view line, std::vector<std::string>& to_learn);

  [[nodiscard]] bool has_one_for(std::string_view line) const;
  void add(LineTemplate line_template);
  /// Invalidates all pointers to templates.
  void start_afresh_if_full();

 private:
  struct Sightings {
    std::uint16_t tag = 0;
    std::uint16_t count = 0;
  };

  std::deque<LineTemplate> templates_;
  std::size_t bytes_ = 0;
  tsl::robin_map<std::uint64_t, LineTemplate*> by_hash_;
  std::vector<Sightings> sightings_;  // of lines without a template, by their hash
  std::size_t misses_ = 0;
  LineTemplate* last_ = nullptr;
};

/// Finds the literals that may or may not occur in a line of a template, depending on its numbers.
class LiteralsAcrossNumbers {
 public:
  explicit LiteralsAcrossNumbers(std::vector<std::string> literals);

  /// The result points into this object.
  [[nodiscard]] std::vector<PossibleLiteral> find(const LineTemplate& line_template) const;

 private:
  /// A place within a literal at which a number of the line may start or end.
  struct Anchor {
    std::uint32_t literal;
    std::uint32_t offset;
  };
  using AnchorsByByte = std::array<std::vector<Anchor>, 256>;

  std::vector<std::string> literals_;
  AnchorsByByte starts_;  // by the byte before the number
  AnchorsByByte ends_;    // of a number in which the literal begins; by the byte after it
  std::vector<Anchor> all_hex_;
};

}  // namespace culprit
