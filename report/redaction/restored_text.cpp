#include "report/redaction/restored_text.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "model/strings.h"
#include "report/redaction/layout.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

using View = std::string_view;

// Rich's log handler ends a message's first line with its source, such as "train.py:12".
View without_source_column(View content) {
  const auto last = content.substr(content.rfind(' ') + 1);
  const bool is_source = last.size() < content.size() && leading_int(after(last, ".py:")) != kUnknown;
  return is_source ? trim_right(content.substr(0, content.size() - last.size())) : content;
}

std::optional<char> eat_code(View& text, View mark, std::size_t digits) {
  auto rest = text;
  unsigned code = 0;
  if (!eat(rest, mark) || rest.size() < digits ||
      std::from_chars(rest.data(), rest.data() + digits, code, 16).ptr != rest.data() + digits || code > '~')
    return std::nullopt;
  text = rest.substr(digits);
  return static_cast<char>(code);
}

std::optional<char> eat_escape(View& text) {
  constexpr std::pair<View, char> kEscapes[] = {
      {"\\n", '\n'},  {"\\r", ' '},   {"\\t", '\t'},   {"\\/", '/'},    {"\\\"", '"'},   {"\\'", '\''},
      {"\\\\", '\\'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&#39;", '\''}, {"&#x27;", '\''}};
  if (!starts_with_any(text, {"\\", "&", "%"})) return std::nullopt;
  for (const auto& [escape, meaning] : kEscapes) {
    if (eat(text, escape)) return meaning;
  }
  if (const auto code = eat_code(text, "%", 2)) return code;
  if (const auto code = eat_code(text, "\\x", 2)) return code;
  return eat_code(text, "\\u", 4);
}

}  // namespace

RestoredText::Origin RestoredText::origin(std::size_t at) const {
  const auto place = static_cast<std::uint32_t>(at);
  return origins_.empty() ? Origin{place, place + 1} : origins_[at];
}

bool RestoredText::unwrap() {
  constexpr std::size_t kNarrowest = 38;
  if (!contains(text_, "\n")) return false;
  std::string text;
  std::vector<Origin> origins;
  const auto keep = [&](const char* begin, const char* end) {
    text.append(begin, end);
    for (; begin < end; ++begin) origins.push_back(origin(static_cast<std::size_t>(begin - text_.data())));
  };
  const char* kept = text_.data();
  for (View rest = text_; !rest.empty();) {
    const auto line = eat_line(rest);
    const auto next = without_frame(before(rest, "\n"));
    auto content = without_source_column(without_frame(line));
    if (content.ends_with('\\')) content.remove_suffix(1);
    if (columns_of(line) < kNarrowest || content.empty() || next.empty()) continue;
    keep(kept, content.end() +
                   (line.ends_with(' ') && !line.ends_with("  ") && content.end() + 1 == line.end() ? 1 : 0));
    kept = next.data();
  }
  if (kept == text_.data()) return false;
  keep(kept, text_.data() + text_.size());
  text_ = std::move(text);
  origins_ = std::move(origins);
  return true;
}

bool RestoredText::unescape() {
  if (!contains_any(text_, {"\\", "%", "&", "\x1b"})) return false;
  std::string text;
  std::vector<Origin> origins;
  for (View rest = text_; !rest.empty();) {
    const auto first = text_.size() - rest.size();
    if (eat(rest, "\x1b[")) {
      eat_while(rest, [](char c) { return is_digit(c) || c == ';'; });
      eat(rest, "m");
      continue;
    }
    const auto escaped = eat_escape(rest);
    text += escaped.value_or(text_[first]);
    if (!escaped) rest.remove_prefix(1);
    origins.push_back({origin(first).begin, origin(text_.size() - rest.size() - 1).end});
  }
  if (text.size() == text_.size()) return false;
  text_ = std::move(text);
  origins_ = std::move(origins);
  return true;
}

std::vector<View> RestoredText::pieces_of(View part) const {
  std::vector<View> pieces;
  const auto first = static_cast<std::size_t>(part.data() - text_.data());
  for (auto at = first; at < first + part.size(); ++at) {
    const auto [begin, end] = origin(at);
    const View byte = original_.substr(begin, end - begin);
    if (pieces.empty() || contains({pieces.back().end(), byte.begin()}, "\n")) pieces.push_back(byte);
    pieces.back() = {pieces.back().begin(), byte.end()};
  }
  return pieces;
}

bool continues_line_above(View text, View piece) {
  const auto lead = line_before(text, piece);
  auto above = text.substr(0, static_cast<std::size_t>(lead.data() - text.data()));
  above = last_bytes(above.substr(0, above.size() - (above.empty() ? 0 : 1)), 2000);
  above = above.substr(above.rfind('\n') + 1);
  auto line = before(View(piece.begin(), text.end()), "\n");
  // "Traceback", "wandb:", "[rank0]:", "LR=1", "2025-03-01" or "node1:12:12" begin lines of their own.
  const auto word = eat_while(line, is_host_char);
  const bool is_sentence =
      word.size() > 3 && is_upper(word[0]) && std::ranges::all_of(word.substr(1), is_lower);
  const bool is_label =
      line.starts_with(':') ||
      (line.starts_with('=') && !starts_with_any(line, {"==", "= ", "='", "=\""}) && line.size() > 1) ||
      (word.size() == 10 && word[4] == '-' && word[7] == '-') ||
      (starts_with_any(line, {" = ", " ..", "=\"", "='"}) && is_ordinary(word));
  if (starts_with_any(piece, {"[", "+ ", "$ ", "# ", "--", "==", "**", "╰"}) ||
      (is_ordinary(word) && (is_sentence || is_label)))
    return false;
  const auto width = columns_of(above);
  const bool fills_terminal = width == 80 || width == 100 || width == 120 || width == 132 || width == 160;
  const bool is_prose = is_ordinary(word) && line.size() > 1 && line[0] == ' ' && is_alnum(line[1]) &&
                        !contains(before(line.substr(1), " "), "=");
  return !is_prose || fills_terminal;
}

}  // namespace culprit
