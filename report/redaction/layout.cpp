#include "report/redaction/layout.h"

#include <algorithm>

#include "model/strings.h"

namespace culprit {
namespace {

constexpr std::size_t kReach = 400;

std::vector<std::string_view> fields_of(std::string_view row) {
  if (contains(row, "|")) return cells_of(row);
  std::vector<std::string_view> fields;
  for (row = trim(row); !row.empty(); row = trim_left(row))
    fields.push_back(eat_while(row, [](char c) { return !is_blank(c); }));
  return fields;
}

}  // namespace

std::string_view line_before(std::string_view text, std::string_view place) {
  const auto near = last_bytes(text.substr(0, static_cast<std::size_t>(place.data() - text.data())), kReach);
  return near.substr(near.rfind('\n') + 1);
}

std::string_view text_after(std::string_view text, std::string_view place) {
  return text.substr(static_cast<std::size_t>(place.data() - text.data()) + place.size());
}

std::string_view line_after(std::string_view text, std::string_view place) {
  return before(text_after(text, place).substr(0, kReach), "\n");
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
  for (line = trim(line); eat_border(line) || eat(line, "├── ") || eat(line, "└── ");) line = trim(line);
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

std::vector<std::string_view> column_under(std::string_view text, std::string_view heading) {
  constexpr int kMostRows = 200;
  constexpr std::size_t kWidest = 400;
  auto rest = std::string_view(line_before(text, heading).begin(), text.end()).substr(0, kMostRows * kWidest);
  // What ended without a line break may stand before squeue's heading.
  if (const auto job = line_before(text, heading).rfind("JOBID");
      job != npos && !trim(rest.substr(0, job)).empty())
    rest.remove_prefix(job);
  const auto head = before(rest.substr(0, kWidest + 1), "\n");
  if (head.size() > kWidest || contains_any(head, {"=", ": "}) || std::ranges::any_of(head, is_digit))
    return {};
  eat_line(rest);
  const auto names = fields_of(head);
  const auto column = std::ranges::find(names, heading.data(), &std::string_view::data) - names.begin();
  const auto start = static_cast<std::size_t>(heading.data() - head.data());
  std::vector<std::string_view> values;
  for (int rows = 0; rows < kMostRows && column < std::ssize(names); ++rows) {
    const auto row = eat_line(rest);
    const auto fields = fields_of(row);
    if (contains(row, "---")) continue;
    if (fields.size() < 2 || std::ranges::none_of(row, is_digit)) break;
    // A row with an empty field, or a blank within one, is read by where its fields stand.
    for (int at = 0; const auto field : fields) {
      const auto from = static_cast<std::size_t>(field.data() - row.data());
      const bool is_under = from < start + heading.size() && start < from + field.size();
      if (at++ == column ? fields.size() == names.size() || is_under
                         : fields.size() != names.size() && is_under)
        values.push_back(field);
    }
  }
  return values;
}

std::size_t columns_of(std::string_view line) {
  return line.size() - static_cast<std::size_t>(std::ranges::count_if(line, is_utf8_tail));
}

}  // namespace culprit
