#include "parsers/exports/export.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/error.h"
#include "model/strings.h"
#include "parsers/exports/formats.h"

namespace culprit {
namespace {

constexpr std::size_t kHeadBytes = std::size_t{1} << 15U;

bool matches(std::string_view text, const LazyRE2& pattern) {
  return RE2::PartialMatch({text.data(), text.size()}, *pattern);
}

// Each value and each line takes far more memory than the byte or two that make it.
std::string_view within_limit(std::string_view all) {
  constexpr std::size_t kMostValues = 16'000'000;
  std::size_t values = 0;
  char previous = 0;
  for (const char c : all) {
    const bool breaks_line = c == '\n' || c == '\r' || (c == 'n' && previous == '\\');
    values += breaks_line || c == ',' || c == ';' || c == '\t' || c == '[' || c == '{' ? 1 : 0;
    previous = c;
  }
  if (values > kMostValues)
    throw Error("export", "an export of more than 16 million values cannot be put in order");
  return all;
}

// "2025-03-01T10:00:00Z {pod="a"} text" from logcli; Grafana's text download may have milliseconds and a tab
// first.
std::optional<LogRecord> read_stamped_line(std::string_view line) {
  static const LazyRE2 stamped = {
      R"re(^(?:\d{13}\t)?(\d{4}-\d\d-\d\dT[\d:.,]+(?:Z|[+-]\d\d:?\d\d)?)(?:[ \t]|$)(?:\{((?:\w+="[^"]*"(?:, )?)*)\} )?)re",
      RE2::Latin1};
  re2::StringPiece rest(line.data(), line.size());
  std::string time;
  std::string labels;
  if (!RE2::Consume(&rest, *stamped, &time, &labels)) return std::nullopt;
  LogRecord record{{rest.data(), rest.size()}, parse_record_time(time)};
  for (const auto label : split(labels, ','))
    record.note_field(trim(before(label, "=")), before(after(label, "\""), "\""));
  return record;
}

// A line that is no record belongs to the one before it. What stands before the first is the download's
// heading.
LogRecords read_line_records(std::string_view text) {
  LogRecords records;
  for (const auto line : split(text, '\n')) {
    if (auto record = line.starts_with('{') ? read_json_record(line) : read_stamped_line(line)) {
      keep_record(records, std::move(*record));
    } else if (!records.empty() && !trim(line).empty()) {
      records.back().text.append("\n").append(line);
    }
  }
  return records;
}

// Lines in their natural order are read as they come, which needs no memory.
bool has_newest_line_first(std::string_view head) {
  static const LazyRE2 opening = {
      R"re(^(?:(?:Common labels|Line limit|Total bytes processed): .*\n|\s*\n)*(?:\{|(?:\d{13}\t)?\d{4}-\d\d-\d\dT))re",
      RE2::Latin1};
  if (!matches(head, opening)) return false;
  const LogRecords records = read_line_records(head.substr(0, head.rfind('\n')));
  return is_newest_first(records) && records.front().nanoseconds > records.back().nanoseconds;
}

std::optional<LogRecords> read_json_export(ByteStream& bytes) {
  static const LazyRE2 holds_records = {
      R"re(^\s*(?:\[\s*[\[{]|\{\s*")(?s:.*)(?:(?:"(?:@?message|log|line|textPayload|MESSAGE)"\s*[:,])|"values"\s*:\s*\[\s*\[))re",
      RE2::Latin1};
  static const LazyRE2 line_by_line = {R"re(^.*[}\]]\r?\n\s*[\[{])re", RE2::Latin1};
  const auto head = bytes.peek(kHeadBytes);
  if (!matches(head, holds_records) || matches(head, line_by_line)) return std::nullopt;
  auto records = read_json_records(peek_whole_export(bytes));
  return records && !records->empty() ? std::move(records) : std::nullopt;
}

}  // namespace

std::string_view peek_whole_export(ByteStream& bytes) {
  for (std::size_t size = 4 * kHeadBytes; size <= 2 * kLargestExport; size *= 2) {
    if (const auto all = bytes.peek(std::min(size, kLargestExport + 1));
        all.size() < std::min(size, kLargestExport + 1))
      return within_limit(all);
  }
  throw Error("export", "an export of more than 256 MB cannot be put in order");
}

std::optional<ExportedLog> read_export(ByteStream& bytes) {
  static const LazyRE2 notebook = {
      R"re(^\s*\{\s*"(?:cells"\s*:\s*\[|nbformat"|metadata"(?s:.*)"(?:nbformat|cells)"\s*:))re", RE2::Latin1};
  const bool may_be_json =
      starts_with_any(trim_left(bytes.peek(kHeadBytes)), {"{", "[{", "[[", "[\n", "[\r", "[ "});
  if (may_be_json && matches(bytes.peek(kHeadBytes), notebook))
    return ExportedLog{read_notebook(peek_whole_export(bytes))};
  if (const auto layout = find_csv_layout(bytes.peek(kHeadBytes)))
    return read_csv_export(peek_whole_export(bytes), *layout);
  auto records = may_be_json ? read_json_export(bytes) : std::nullopt;
  if (!records && has_newest_line_first(bytes.peek(kHeadBytes)))
    records = read_line_records(peek_whole_export(bytes));
  if (!records) return std::nullopt;
  sort_oldest_first(*records);
  return ExportedLog{to_log_text(*records)};
}

}  // namespace culprit
