#include "tests/parsers/old_reader/line_templates.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "model/strings.h"

namespace culprit::old {
namespace {

constexpr std::size_t kSlots = 4096;
constexpr std::size_t kLongest = 1024;
constexpr std::uint32_t kFrequent = 48;  // Learning a template costs as much as scanning this many lines.

// The compiler's own vectors, which serve x86 and Arm alike.
using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Halves = std::uint64_t __attribute__((vector_size(16)));
constexpr std::size_t kStep = sizeof(Bytes);

Bytes load(const char* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, kStep);
  return bytes;
}

// The last step overlaps the one before it.
[[gnu::always_inline]] inline void for_each_step(std::size_t size, auto visit) {
  for (std::size_t at = 0; at + kStep < size; at += kStep) visit(at);
  visit(size - kStep);
}

bool is_hex_letter(char c) { return c >= 'a' && c <= 'f'; }

// Lines that differ only in digits hash alike. So do a few others, so compare after a hit.
std::uint64_t hash_without_digits(std::string_view line) {
  Halves sum{line.size(), 0};
  for_each_step(line.size(), [&](std::size_t at) {
    const Bytes bytes = load(line.data() + at);
    const auto varies = reinterpret_cast<Bytes>((bytes - '0' <= 9) | (bytes - 'a' <= 5));
    sum = (sum << 5 | sum >> 59) + reinterpret_cast<Halves>(bytes & ~varies);
  });
  return hash_number(static_cast<std::int64_t>(sum[1]), hash_number(static_cast<std::int64_t>(sum[0]), 0));
}

bool may_hold(const LineTemplate& line_template, std::size_t start, std::string_view literal) {
  if (start + literal.size() > line_template.lowest.size()) return false;
  for (std::size_t at = start; const char c : literal) {
    if (line_template.spread[at] == 0 ? to_lower(line_template.lowest[at]) != c
                                      : !is_digit(c) && (line_template.hex[at] == 0 || !is_hex_letter(c)))
      return false;
    ++at;
  }
  return true;
}

}  // namespace

LineTemplate::LineTemplate(std::string_view line)
    : lowest(line), spread(line.size(), 0), hex(line.size(), 0) {
  for (auto rest = line; !rest.empty();) {
    auto at = line.size() - rest.size();
    auto word = eat_while(rest, is_alnum);
    if (word.empty()) rest.remove_prefix(1);
    const bool marked = eat(word, "0x");
    at += marked ? 2 : 0;
    const bool address = (marked || line.substr(0, at).ends_with("opCount ")) &&
                         std::ranges::all_of(word, [](char c) { return is_digit(c) || is_hex_letter(c); });
    for (const char c : word) {
      if (address || is_digit(c)) {
        lowest[at] = '0';
        spread[at] = 9;
        hex[at] = static_cast<char>(address ? 0xff : 0);
      }
      ++at;
    }
  }
}

bool LineTemplate::fits(std::string_view line) const {
  if (line.size() != lowest.size()) return false;
  Bytes good = ~Bytes{};
  for_each_step(line.size(), [&](std::size_t at) {
    const Bytes bytes = load(line.data() + at);
    good &= reinterpret_cast<Bytes>(bytes - load(lowest.data() + at) <= load(spread.data() + at)) |
            (reinterpret_cast<Bytes>(bytes - 'a' <= 5) & load(hex.data() + at));
  });
  const auto halves = reinterpret_cast<Halves>(good);
  return (halves[0] & halves[1]) == ~std::uint64_t{0};
}

std::string LineTemplate::with_ones() const {
  std::string line = lowest;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (spread[at] != 0 && spread[at + 1] == 0) line[at] = '1';
  }
  return line;
}

LineTemplateTable::LineTemplateTable(std::function<std::vector<std::string>()> literals)
    : all_literals_(std::move(literals)), slots_(kSlots) {}

void LineTemplateTable::index_literals() {
  literals_ = all_literals_();
  for (std::uint32_t literal = 0; literal < literals_.size(); ++literal) {
    const std::string& text = literals_[literal];
    for (std::uint32_t at = 0; at < text.size(); ++at) {
      // A literal can overlap an address only from its own start, or after a "0x" or a blank within it.
      if (is_hex_letter(text[at]) && (at == 0 || text[at - 1] == 'x' || text[at - 1] == ' '))
        hex_letters_.push_back({literal, at});
      if (is_digit(text[at])) digits_.push_back({literal, at});
    }
  }
}

const LineTemplate* LineTemplateTable::find(std::string_view line, bool& worth_learning) {
  if (last_ != nullptr && last_->fits(line)) return last_;
  if (line.size() < kStep || line.size() > kLongest) return nullptr;
  const auto hash = hash_without_digits(line);
  Slot& slot = slots_[hash % kSlots];
  if (slot.line_template && slot.line_template->fits(line)) return last_ = slot.line_template.get();
  if (const auto mark = static_cast<std::uint32_t>(hash >> 32U); std::exchange(slot.hash, mark) != mark)
    slot.seen = 0;
  // Retry at doubling intervals, since some lines never give a usable template.
  ++slot.seen;
  worth_learning = slot.seen % kFrequent == 0 && std::has_single_bit(slot.seen / kFrequent);
  return nullptr;
}

std::vector<std::uint32_t> LineTemplateTable::literals_across_numbers(const LineTemplate& line_template) {
  if (literals_.empty()) index_literals();
  std::vector<std::uint32_t> found;
  const auto try_at = [&](std::size_t at, const std::vector<Anchor>& anchors) {
    // Each match is tried once, at the first byte of it that varies.
    const bool starts_number = at == 0 || line_template.spread[at - 1] == 0;
    for (const auto& [literal, offset] : anchors) {
      if ((offset == 0 || (starts_number && offset <= at)) &&
          may_hold(line_template, at - offset, literals_[literal]))
        found.push_back(literal);
    }
  };
  for (std::size_t at = 0; at < line_template.lowest.size(); ++at) {
    if (line_template.spread[at] != 0) try_at(at, digits_);
    if (line_template.hex[at] != 0) try_at(at, hex_letters_);
  }
  return found;
}

void LineTemplateTable::add(std::string_view line, LineTemplate line_template) {
  slots_[hash_without_digits(line) % kSlots].line_template =
      std::make_unique<LineTemplate>(std::move(line_template));
  last_ = nullptr;
}

}  // namespace culprit::old
