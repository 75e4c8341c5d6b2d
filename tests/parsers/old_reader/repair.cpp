#include "tests/parsers/old_reader/repair.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <string>

#include "model/strings.h"
#include "parsers/input/zeros.h"
#include "parsers/text/json_line.h"
#include "tests/parsers/old_reader/stamp.h"
#include "tests/parsers/old_reader/unwrap.h"

namespace culprit::old {
namespace {

constexpr int kDeepestEnvelope = 4;

// Colours, cursor movements and window titles.
std::string without_escapes(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  for (auto at = text.find('\x1b'); at != npos; at = text.find('\x1b')) {
    out += text.substr(0, at);
    text.remove_prefix(at + 1);
    if (eat(text, "]")) {
      eat_while(text, [](char c) { return c != '\a' && c != '\x1b'; });
      eat(text, "\a");
      continue;
    }
    if (eat(text, "[") || eat(text, "(")) eat_while(text, [](char c) { return c >= ' ' && c <= '?'; });
    if (!text.empty() && text.front() >= '@' && text.front() <= '~') text.remove_prefix(1);
  }
  return out.append(text);
}

// Mail programs and web pages put these in the place of blanks.
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

// A traceback inside a repr() or a broken JSON string. Other "\n" are left alone: they are as likely
// to be a chat template or a Windows path.
bool is_escaped_error(std::string_view text) {
  return contains(text, "\\n") &&
         contains_any(text, {"Traceback (most", "\\n  File ", "\\nLast error", "Error: "});
}

// By hand, because the text is a repr() or a JSON string that was cut off, which a JSON parser refuses.
std::string unescaped(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    if (eat(text, "\\n")) {
      out += '\n';
    } else {
      if (starts_with_any(text, {"\\\"", "\\'", "\\\\"})) text.remove_prefix(1);
      out += text.front();
      text.remove_prefix(1);
    }
  }
  return out;
}

// Which kinds of damage a text can hold at all, so that clean blocks skip the checks for each line.
struct Damage {
  explicit Damage(std::string_view text)
      : escapes(text.find('\x1b') != npos),
        breaks(text.find('\r') != npos || text.find('\0') != npos),
        backslashes(text.find('\\') != npos),
        no_break_spaces(contains(text, kNoBreakSpace)) {}
  bool escapes;
  bool breaks;
  bool backslashes;
  bool no_break_spaces;
};

class Repairer {
 public:
  Repairer(TextArena& arena, std::vector<Line>& lines) : arena_(arena), lines_(lines) {}

  std::uint32_t add_text(std::string_view text) {
    const Damage damage(text);
    std::uint32_t breaks = 0;
    while (!text.empty()) {
      const auto end = text.find('\n');
      line_ = {.number = breaks};
      add(text.substr(0, end), damage, 0);
      if (end == npos) break;
      text.remove_prefix(end + 1);
      ++breaks;
    }
    return breaks;
  }

  /// A line that a collector split belongs to the block in which it ends, unless its first pieces are
  /// too long for that block's margin.
  void end_text(bool last) {
    constexpr std::size_t kLongestCarried = 8192;
    if (partial_.size() > kLongestCarried || (last && !partial_.empty())) add_whole({}, Damage(partial_), 0);
  }

 private:
  void add(std::string_view text, const Damage& damage, int depth) {
    if (damage.escapes && text.find('\x1b') != npos) text = arena_.keep(without_escapes(text));
    if (damage.no_break_spaces && contains(text, kNoBreakSpace))
      text = arena_.keep(boost::replace_all_copy(std::string(text), kNoBreakSpace, " "));
    while (text.ends_with('\r')) text.remove_suffix(1);
    bool partial = false;
    while (peel_envelope(text, partial)) {
    }
    if (partial) {
      partial_ += text;
    } else {
      add_whole(text, damage, depth);
    }
  }

  void add_whole(std::string_view text, const Damage& damage, int depth) {
    if (!partial_.empty()) {
      const auto joined = arena_.keep(partial_.append(text));
      partial_.clear();
      add_whole(joined, Damage(joined), depth);
      return;
    }
    if (depth < kDeepestEnvelope && may_be_json(text)) {
      if (const auto json = text_of_json_line(text)) {
        if (json->partial) {
          partial_ += json->text;
          return;
        }
        return add_inner(json->text, depth + 1);
      }
    }
    if (damage.backslashes && depth < kDeepestEnvelope && is_escaped_error(text)) {
      return add_inner(unescaped(text), kDeepestEnvelope);
    }
    if (damage.breaks) return add_overwritten(text);
    emit(text);
  }

  static bool may_be_json(std::string_view text) {
    const auto head = trim_left(text);
    return !head.empty() && (head[0] == '{' || head[0] == '"' || head.starts_with("[{"));
  }

  void add_inner(std::string_view inner, int depth) {
    const auto text = arena_.keep(inner);
    const Damage damage(text);
    for (const auto piece : split(text, '\n')) add(piece, damage, depth);
  }

  // Splits at carriage returns and runs of NULs. Text that a progress bar overwrote on the terminal may hold
  // an error, so every piece is kept.
  void add_overwritten(std::string_view text) {
    std::size_t at = 0;
    auto next_return = std::min(text.find('\r'), text.size());
    do {
      if (next_return < at) next_return = std::min(text.find('\r', at), text.size());
      const auto end = std::min(text.substr(0, next_return).find('\0', at), next_return);
      emit(text.substr(at, end - at));
      if (end < next_return) line_.continues = false;
      at = end + leading_zeros(text.substr(end));
      while (at < text.size() && (text[at] == '\r' || text[at] == '\0')) ++at;
    } while (at < text.size());
  }

  void emit(std::string_view text) {
    line_.text = text;
    lines_.push_back(line_);
    line_.continues = true;
  }

  bool peel_envelope(std::string_view& text, bool& partial) {
    if (text.empty()) return false;
    if (text[0] == '>') {
      if (text.size() > 1 && text[1] != ' ' && !text.starts_with(">> ")) return false;
      text.remove_prefix(text.starts_with("> ") ? 2 : 1);
      return true;
    }
    // A copied table cell, a CI viewer's margin, or the frame of an exception group.
    if (auto rest = trim_left(text); eat(rest, "| ") || rest == "|") {
      text = rest == "|" ? std::string_view{} : rest;
      return true;
    }
    // Rows that were pasted from CloudWatch's CSV export: milliseconds, then the message.
    if (constexpr std::size_t kDigits = 13; text.size() > kDigits && text[kDigits] == ',' &&
                                            std::ranges::all_of(text.substr(0, kDigits), is_digit)) {
      text.remove_prefix(kDigits + 1);
      if (text.size() > 1 && text.starts_with('"') && text.ends_with('"'))
        text =
            arena_.keep(boost::replace_all_copy(std::string(text.substr(1, text.size() - 2)), "\"\"", "\""));
      return true;
    }
    if (text[0] == '[' && peel_airflow(text)) return true;
    const Time time = eat_rfc3339(text);
    if (!time) return false;
    line_.time = time;
    line_.collector_time = true;
    if (!text.empty()) text.remove_prefix(1);
    if (auto rest = text;
        (eat(rest, "stdout ") || eat(rest, "stderr ")) && starts_with_any(rest, {"F", "P"})) {
      partial = rest[0] == 'P';
      text = rest.substr(std::min<std::size_t>(2, rest.size()));
    }
    return true;
  }

  // "[2025-03-01, 10:00:00 UTC] {pod_manager.py:418} INFO - [base] ", around what a pod or a subprocess
  // printed.
  bool peel_airflow(std::string_view& text) {
    constexpr std::size_t kLongestStamp = 36;
    const auto end = text.substr(0, kLongestStamp).find("] {");
    if (end == npos || !is_digit(text[1])) return false;
    auto rest = text.substr(end + 3);
    const auto file = eat_while(rest, is_host_char);
    if (!file.ends_with(".py") || !eat(rest, ":") || eat_int(rest) == kUnknown || !eat(rest, "} "))
      return false;
    const auto with_level = rest;
    const auto level = eat_while(rest, is_upper);
    if (!eat(rest, " -")) return false;
    eat(rest, " ");
    if (auto inner = rest; file == "pod_manager.py" && eat(inner, "[") &&
                           !eat_while(inner, is_host_char).empty() && eat(inner, "]") &&
                           (inner.empty() || eat(inner, " ")))
      rest = inner;
    line_.time = find_stamp(boost::replace_first_copy(std::string(text.substr(0, end)), ", ", " "), end);
    line_.collector_time = true;
    text = is_any(level, {"ERROR", "CRITICAL"}) && file != "pod_manager.py" ? with_level : rest;
    return true;
  }

  TextArena& arena_;
  std::vector<Line>& lines_;
  Line line_;
  std::string partial_;
};

}  // namespace

std::uint32_t repair_lines(const Block& block, TextArena& arena, std::vector<Line>& lines) {
  lines.clear();
  Repairer repairer(arena, lines);
  repairer.add_text(block.margin_before);
  repairer.end_text(false);
  const auto own_begin = lines.size();
  const auto breaks = repairer.add_text(block.own);
  repairer.end_text(block.last);
  const auto own_end = lines.size();
  repairer.add_text(block.margin_after);
  unwrap_lines(lines, own_begin, own_end, arena);
  return breaks;
}

}  // namespace culprit::old
