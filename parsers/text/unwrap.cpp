// A terminal breaks every long line at one width, in mid-word if need be. So a line was broken if
// others near it have just the same width, hardly any is wider, and what follows them does not look
// like the start of a line. Only near lines count, because a paste may mix terminals and prose.
#include "parsers/text/unwrap.h"

#include <algorithm>
#include <string>

#include "model/byte_vector.h"
#include "model/strings.h"

namespace culprit {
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
  const auto kinds_in = [](std::string_view text) {
    std::uint32_t head = 0;
    std::uint32_t tail = 0;
    std::memcpy(&head, text.data(), sizeof head);
    std::memcpy(&tail, text.data() + kCompared - sizeof tail, sizeof tail);
    const auto bytes = reinterpret_cast<ByteVector>(VectorHalves{std::uint64_t{head} << 32U | tail, 0});
    const ByteVector numeric = where_digit(bytes) | where(bytes == ' ');
    return halves_of((bytes & ~numeric) | (numeric & '0'))[0];
  };
  return kinds_in(a) == kinds_in(b);
}

// All that looks at two lines alone, given their widths.
bool fills_terminal(std::string_view line, std::size_t width, std::string_view next, std::size_t next_width) {
  // A table's rule is as wide as its heading and its rows.
  return width >= kNarrowest && width <= kWidest && next_width <= width + 1 && !line.ends_with("-----") &&
         !has_head(next, "------") && !start_alike(line, next) && !starts_a_line(next);
}

class Wrapping {
 public:
  explicit Wrapping(const std::vector<Line>& lines) : lines_(lines) {}

  /// What joins line `at` to the next: "" or a blank that the copy dropped; null if it is not broken.
  const char* separator_after(std::size_t at) {
    if (!runs_on(at)) return nullptr;
    const auto width = this->width(at);
    if (count_broken_at(at, width) >= 2) return "";
    return count_broken_at(at, width + 1) >= 2 ? " " : nullptr;
  }

 private:
  std::size_t width(std::size_t at) {
    if (lines_[at].is_ascii) return lines_[at].text.size();
    widths_.resize(lines_.size());
    if (widths_[at] == 0) widths_[at] = static_cast<std::uint32_t>(width_of(lines_[at].text));
    return widths_[at];
  }

  bool runs_on(std::size_t at) {
    const auto text = lines_[at].text;
    if (text.size() < kNarrowest || at + 1 == lines_.size() || lines_[at + 1].continues) return false;
    return fills_terminal(text, width(at), lines_[at + 1].text, width(at + 1));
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

bool may_be_one_line(std::string_view line, std::string_view next) {
  return fills_terminal(line, line.size(), next, next.size());
}

std::span<Line> unwrap_lines(std::vector<Line>& lines, std::size_t begin, std::size_t end, TextArena& arena) {
  std::vector<std::pair<std::size_t, const char*>> breaks;  // a line, and what joins it to the next
  Wrapping wrapping(lines);
  // A block takes along all that is joined to its last line, with the other pieces of those lines of the
  // file.
  auto reached = begin > 0 ? begin - 1 : 0;
  for (; reached < lines.size(); ++reached) {
    const char* separator = wrapping.separator_after(reached);
    if (separator != nullptr) breaks.emplace_back(reached, separator);
    if (reached + 1 >= end && separator == nullptr &&
        (reached + 1 == lines.size() || !lines[reached + 1].continues))
      break;
  }
  auto next = breaks.begin();
  const auto is_broken = [&](std::size_t at) { return next != breaks.end() && next->first == at; };
  for (; begin > 0 && begin < end && (is_broken(begin - 1) || lines[begin].continues); ++begin) {
    if (is_broken(begin - 1)) ++next;
  }
  if (begin == end) return {};
  end = reached + 1;
  if (next == breaks.end()) return std::span(lines).subspan(begin, end - begin);
  auto kept = begin;
  for (auto at = begin; at < end; ++at) {
    Line line = lines[at];
    if (is_broken(at)) {
      std::string whole(line.text);
      for (; is_broken(at); ++next) whole.append(next->second).append(lines[++at].text);
      line.text = arena.keep(whole);
    }
    lines[kept++] = line;
  }
  return std::span(lines).subspan(begin, kept - begin);
}

}  // namespace culprit
