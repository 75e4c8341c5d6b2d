// Most lines of a large log repeat an earlier one with other numbers, as "step 11 loss 2.31" and "step 12
// loss 2.29" do. A template stores the scanner's result for such lines, so they are not scanned again.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace culprit::old {

/// All lines that differ from one line only in their digits, and in the hex digits of its addresses.
struct LineTemplate {
  std::string lowest;  // the lowest value allowed at each byte
  std::string spread;  // how far above that the byte may be
  std::string hex;     // all ones where it may also be a to f

  // The scanner's result for these lines.
  std::uint32_t prefix_size = 0;
  std::uint32_t traits = 0;
  bool has_clock = false;
  std::vector<std::uint32_t> rule_literals;

  explicit LineTemplate(std::string_view line);
  [[nodiscard]] bool fits(std::string_view line) const;

  /// The line with every number set to 1, which is within any range that a parser allows.
  [[nodiscard]] std::string with_ones() const;
};

class LineTemplateTable {
 public:
  /// `literals` is called only when the first template is learned, so a short input does not pay for it.
  explicit LineTemplateTable(std::function<std::vector<std::string>()> literals);

  /// Null if the line fits no template. Then `worth_learning` says whether such lines have been frequent.
  const LineTemplate* find(std::string_view line, bool& worth_learning);

  /// The literals that may or may not occur in a line of this template, depending on its numbers.
  std::vector<std::uint32_t> literals_across_numbers(const LineTemplate& line_template);

  /// May evict another template, which invalidates the pointers that find() has given.
  void add(std::string_view line, LineTemplate line_template);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t seen = 0;
    std::unique_ptr<LineTemplate> line_template;
  };
  struct Anchor {
    std::uint32_t literal;
    std::uint32_t offset;
  };

  void index_literals();

  std::function<std::vector<std::string>()> all_literals_;
  std::vector<std::string> literals_;
  std::vector<Anchor> digits_;  // within the literals
  std::vector<Anchor> hex_letters_;
  std::vector<Slot> slots_;
  const LineTemplate* last_ = nullptr;
};

}  // namespace culprit::old
