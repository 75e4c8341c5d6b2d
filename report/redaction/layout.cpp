#include "report/redaction/layout.h"

#include <algorithm>

#include "model/strings.h"

namespace culprit {

std::string_view line_before(std::string_view text, std::string_view place) {
  constexpr std::size_t kReach = 400;
  const auto near = last_bytes(text.substr(0, static_cast<std::size_t>(place.data() - text.data())), kReach);
  return near.substr(near.rfind('\n') + 1);
}

std::string_view text_after(std::string_view text, std::string_view place) {
  return text.substr(static_cast<std::size_t>(place.data() - text.data()) + place.size());
}

std::string_view eat_line(std::string_view& text) {
  const auto line = before(text, "\n");
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

bool eat_border(std::string_view& text) {
  return eat(text, "|") || eat(text, "│") || eat(text, "┃") || eat(text, "║");
}

std::string_view without_frame(std::string_view line) {
  for (line = trim(line); eat_border(line);) line = trim(line);
  while (ends_with_any(line, {"|", "│", "┃", "║", "\r"}))
    line = trim(line.substr(0, line.size() - (is_utf8_tail(line.back()) ? 3 : 1)));
  return line;
}

std::vector<std::string_view> cells_of(std::string_view line) {
  std::vector<std::string_view> cells;
  for (const char* start = line.data();;) {
    const std::string_view cell(start, line.data());
    if (line.empty() || eat_border(line)) {
      cells.push_back(trim(cell));
      if (cell.end() == line.end()) return cells;
      start = line.data();
    } else {
      line.remove_prefix(1);
    }
  }
}

std::size_t columns_of(std::string_view line) {
  return line.size() - static_cast<std::size_t>(std::ranges::count_if(line, is_utf8_tail));
}

}  // namespace culprit
