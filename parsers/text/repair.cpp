#include "parsers/text/repair.h"
#include "model/host_snapshot.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <string>

#include "model/byte_vector.h"
#include "model/strings.h"
#include "parsers/input/zeros.h"
#include "parsers/text/json_line.h"
#include "parsers/text/stamp.h"
#include "parsers/text/unwrap.h"

namespace culprit {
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

// The first backslash, control character or byte outside ASCII; the size of the text if there is none.
std::size_t find_odd_byte(std::string_view text, std::size_t at) {
  const auto where_odd = [](ByteVector bytes) {
    return (where(bytes - ' ' > '~' - ' ') & where(bytes - '\t' > '\n' - '\t')) | where(bytes == '\\');
  };
  for (constexpr std::size_t kStep = 4 * kVectorSize; at + kStep <= text.size(); at += kStep) {
    ByteVector odd{};
#pragma GCC unroll 4
    for (std::size_t part = 0; part < kStep; part += kVectorSize)
      odd |= where_odd(load_vector(text.data() + at + part));
    if (any_set(odd)) break;
  }
  while (at + kVectorSize <= text.size() && !any_set(where_odd(load_vector(text.data() + at))))
    at += kVectorSize;
  const auto is_plain = [](char c) { return (c >= ' ' && c <= '~' && c != '\\') || c == '\t' || c == '\n'; };
  while (at < text.size() && is_plain(text[at])) ++at;
  return at;
}

// The verdict that `culprit run` prints quotes errors, which must not count twice.
std::size_t find_own_prefix(std::string_view line) {
  constexpr std::size_t kLongestLabel = 64;
  const auto bar = line.substr(0, kLongestLabel).find('|');
  return bar == npos ? npos : line.substr(0, kLongestLabel).find(kOwnLinePrefix);
}

// A quick test for what peel_envelope() and may_be_json() look for.
bool may_have_envelope(std::string_view line) {
  const auto head = trim_left(line);
  if (head.empty()) return false;
  if (line.size() > 13 && (line[10] == 'T' || line[13] == ',')) return true;
  if (find_own_prefix(line) != npos) return true;
  const char first = head.front();
  if (first == '[')
    return has_head(head, "[{") || has_head(line, "[pod/") || contains(line.substr(0, 37), "{");
  return first == '>' || first == '|' || first == '{' || first == '"';
}

// Which kinds of damage a text can hold at all.
struct Damage {
  Damage() = default;
  explicit Damage(std::string_view text)
      : escapes(text.find('\x1b') != npos),
        breaks(text.find('\r') != npos || text.find('\0') != npos),
        backslashes(text.find('\\') != npos),
        no_break_spaces(contains(text, kNoBreakSpace)) {}
  bool escapes = false;
  bool breaks = false;
  bool backslashes = false;
  bool no_break_spaces = false;
};

class Repairer {
 public:
  Repairer(TextArena& arena, std::vector<Line>& lines) : arena_(arena), lines_(lines) {}

  /// Gives the number of line breaks.
  std::uint32_t add_text(std::string_view text, std::uint32_t first_number = 0) {
    std::uint32_t number = first_number;
    std::size_t odd = find_odd_byte(text, 0);
    for (std::size_t start = 0; start < text.size();) {
      const auto end = std::min(text.find('\n', start), text.size());
      const std::string_view line(text.data() + start, end - start);
      if (odd >= end && partial_.empty() && !may_have_envelope(line)) {
        lines_.push_back({.text = line, .number = number, .is_ascii = true});
      } else {
        line_ = {.number = number};
        add(line, odd < end ? Damage(line) : Damage(), 0);
        if (odd < end) odd = find_odd_byte(text, end);
      }
      if (end < text.size()) ++number;
      start = end + 1;
    }
    return number - first_number;
  }

  /// A line that a collector split belongs to the block in which it ends, unless its first pieces are
  /// too long for that block's margin.
  void end_text(bool last) {
    constexpr std::size_t kLongestCarried = 8192;
    if (partial_.size() > kLongestCarried || (last && !partial_.empty())) add_whole({}, {}, 0);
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
    line_.text = text.substr(0, find_own_prefix(text));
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
    if (text[0] == '[') return peel_airflow(text) || (!line_.collector_time && peel_stamp_after_pod(text));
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

  // "[pod/gpt-0/trainer] 2025-03-01T10:00:00.1Z ", from `kubectl logs --prefix --timestamps`. The prefix
  // stays.
  bool peel_stamp_after_pod(std::string_view& text) {
    if (!text.starts_with("[pod/")) return false;
    auto rest = after(text, "] ");
    const auto prefix = text.substr(0, text.size() - rest.size());
    const Time time = eat_rfc3339(rest);
    if (!time) return false;
    eat(rest, " ");
    line_.time = time;
    line_.collector_time = true;
    text = arena_.keep(std::string(prefix).append(rest));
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

bool is_bare(std::string_view line) {
  return !may_have_envelope(line) && find_odd_byte(line, 0) == line.size();
}

RepairedLines repair_lines(const Block& block, TextArena& arena, std::vector<Line>& storage,
                           std::uint32_t first_number) {
  storage.clear();
  Repairer repairer(arena, storage);
  repairer.add_text(block.margin_before);
  repairer.end_text(false);
  const auto own_begin = storage.size();
  const auto breaks = repairer.add_text(block.own, first_number);
  repairer.end_text(block.last);
  const auto own_end = storage.size();
  repairer.add_text(block.margin_after, first_number + breaks);
  return {unwrap_lines(storage, own_begin, own_end, arena), breaks};
}

}  // namespace culprit
