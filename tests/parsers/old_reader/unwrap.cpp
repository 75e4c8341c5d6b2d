// A terminal breaks every long line at one width, in mid-word if need be. So a line was broken if
// others near it have just the same width, hardly any is wider, and what follows them does not look
// like the start of a line. Only near lines count, because a paste may mix terminals and prose.
#include "tests/parsers/old_reader/unwrap.h"

#include <algorithm>
#include <string>

#include "model/strings.h"

namespace culprit::old {
namespace {

constexpr std::size_t kNarrowest = 60;
constexpr std::size_t kWidest = 400;
constexpr std::size_t kReach = 14;

std::size_t width_of(std::string_view text) {
  if (text.size() > 4 * kWidest) return text.size();
  std::uint16_t tails = 0;
  for (const char c : text) tails += static_cast<std::uint16_t>(is_utf8_tail(c));
  return text.size() - tails;
}

// Two lines with one prefix: the same letters and marks, whatever the numbers.
bool start_alike(std::string_view a, std::string_view b) {
  constexpr std::size_t kCompared = 7;
  if (b.size() < kCompared) return false;
  if (a.substr(0, kCompared) == b.substr(0, kCompared)) return true;
  const auto kind = [](char c) { return is_digit(c) || c == ' ' ? '0' : c; };
  return std::equal(a.begin(), a.begin() + kCompared, b.begin(),
                    [&](char x, char y) { return kind(x) == kind(y); });
}

bool starts_a_line(std::string_view text) {
  if (text.empty() || text.starts_with("  ")) return true;
  auto rest = trim_left(text);
  if (rest.empty()) return true;
  if (rest[0] == '[' && rest.size() > 1 && rest[1] != '\'' && contains(rest.substr(0, 80), "]")) return true;
  const auto word = eat_while(rest, is_host_char);
  if (rest.starts_with(": ") && !word.empty() && (is_digit(word[0]) || contains(word, "Error"))) return true;
  if (rest.size() > 1 && word.size() > 1 && rest[0] == ':' && is_digit(rest[1]) && contains(rest, " NCCL ")) {
    return true;
  }
  if (word.size() >= 5 && rest.size() > 3 && rest[3] == ':' && is_digit(word.back())) return true;  // a stamp
  return starts_with_any(text, {"File \"", "Traceback (", "frame #",       "Exception",   "terminate called",
                                "During ", "The above",   "ERROR",         "WARNING",     "INFO",
                                "srun:",   "slurmstepd",  "Last error",    "nccl",        "NCCL ",
                                "Aborted", "Killed",      "Segmentation",  "```",         "│",
                                "╰",       "╭",           "For debugging", "CUDA kernel", "Compile with"});
}

class Wrapping {
 public:
  explicit Wrapping(const std::vector<Line>& lines) : lines_(lines), widths_(lines.size(), 0) {}

  /// What joins line `at` to the next: "" or a blank that the copy dropped; null if it is not broken.
  const char* separator_after(std::size_t at) {
    if (!runs_on(at)) return nullptr;
    const auto width = this->width(at);
    if (count_broken_at(at, width) >= 2) return "";
    return count_broken_at(at, width + 1) >= 2 ? " " : nullptr;
  }

 private:
  std::size_t width(std::size_t at) {
    if (widths_[at] == 0) widths_[at] = static_cast<std::uint32_t>(width_of(lines_[at].text));
    return widths_[at];
  }

  bool runs_on(std::size_t at) {
    const auto text = lines_[at].text;
    if (text.size() < kNarrowest || at + 1 == lines_.size()) return false;
    const Line& next = lines_[at + 1];
    // A table's rule is as wide as its heading and its rows.
    if (text.ends_with("-----") || next.text.starts_with("------")) return false;
    return !next.continues && !start_alike(text, next.text) && width(at) >= kNarrowest &&
           width(at) <= kWidest && width(at + 1) <= width(at) + 1 && !starts_a_line(next.text);
  }

  // Counts the lines near `at` that were broken at column `edge`. Gives 0 if too many are wider.
  int count_broken_at(std::size_t at, std::size_t edge) {
    int broken = 0;
    int wider = 0;
    bool mid_sentence = false;
    const auto last = std::min(at + kReach, lines_.size() - 1);
    for (auto near = at > kReach ? at - kReach : 0; near <= last; ++near) {
      const auto text = lines_[near].text;
      if (text.size() < edge) continue;
      if (width(near) > edge) {
        ++wider;
      } else if (width(near) == edge && runs_on(near) && (near == at || text != lines_[at].text)) {
        ++broken;
        mid_sentence = mid_sentence || !ends_with_any(text, {".", ")", "]", "|", "-", "=", "*", "'", "\""});
      }
    }
    return mid_sentence && wider < broken ? broken : 0;
  }

  const std::vector<Line>& lines_;
  std::vector<std::uint32_t> widths_;
};

}  // namespace

void unwrap_lines(std::vector<Line>& lines, std::size_t begin, std::size_t end, TextArena& arena) {
  std::vector<const char*> separators(lines.size(), nullptr);
  Wrapping wrapping(lines);
  for (auto at = begin > 0 ? begin - 1 : 0; at < lines.size(); ++at) {
    separators[at] = wrapping.separator_after(at);
    if (at + 1 >= end && separators[at] == nullptr) break;
  }
  auto at = begin;
  // These were joined to a line of the previous block.
  while (at > 0 && at < end && separators[at - 1] != nullptr) ++at;
  std::size_t kept = 0;
  for (; at < end; ++at) {
    Line line = lines[at];
    if (separators[at] != nullptr) {
      std::string whole(line.text);
      for (; separators[at] != nullptr; ++at) whole.append(separators[at]).append(lines[at + 1].text);
      line.text = arena.keep(whole);
    }
    lines[kept++] = line;
  }
  lines.resize(kept);
}

}  // namespace culprit::old
