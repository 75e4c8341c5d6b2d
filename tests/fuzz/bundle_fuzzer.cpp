// A bundle's facts, restored and then analysed. The input is the rows of its tables, each a line of the
// table's name, a blank and a JSON array: mutated pages of a database would test only SQLite.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "api/stored_facts.h"
#include "db/schema.h"
#include "tests/fuzz/support.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace culprit::fuzz {
namespace {

std::string to_database(std::string_view rows) {
  Connection connection = Connection::in_one_block();
  migrate(connection);
  connection.execute("BEGIN");
  for (const auto row : split(trim(rows), '\n')) {
    const auto table = before(row, " ");
    const auto values = nlohmann::json::parse(after(row, " "), nullptr, false);
    if (!values.is_array() || !std::ranges::all_of(table, is_word)) continue;
    Statement insert(connection, fmt::format("INSERT INTO {} VALUES ({})", table,
                                             fmt::join(std::vector<char>(values.size(), '?'), ",")));
    for (int column = 1; const auto& value : values) {
      if (value.is_number_integer()) insert.bind(column, value.get<std::int64_t>());
      if (value.is_string()) insert.bind_copy(column, value.get<std::string>());
      ++column;
    }
    insert.run();
  }
  connection.execute("COMMIT");
  return std::string(connection.bytes());
}

// Changes a number, or drops or repeats a row. The JSON stays valid, so the analyzer is reached.
void mutate_rows(std::string& rows, std::minstd_rand& random) {
  const auto at = random() % rows.size();
  if (random() % 4 == 0) {
    const auto start = rows.rfind('\n', at) + 1;
    const auto row = rows.substr(start, rows.find('\n', start) - start + 1);
    rows.replace(start, row.size(), random() % 2 == 0 ? "" : row + row);
    return;
  }
  const Words numbers{"-1",
                      "0",
                      "0",
                      "1",
                      "1",
                      "2",
                      "3",
                      "-2",
                      "4096",
                      "9223372036854775807",
                      "1000",
                      "2147483647",
                      "-2147483648",
                      "-9223372036854775808",
                      "18446744073709551615"};
  const auto start = rows.find_first_of("-0123456789", at);
  if (start != npos)
    rows.replace(start, rows.find_first_not_of("-0123456789", start) - start,
                 numbers.begin()[random() % numbers.size()]);
}

}  // namespace

void run(std::string_view input) {
  const std::string database = to_database(input);
  Facts facts =
      restore_facts(engine(), load_bundle_facts("bundle", database), "bundle", StoredText::redacted);
  write_reports(Job(engine(), std::make_shared<Facts>(std::move(facts))).analyze());
}

}  // namespace culprit::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  std::minstd_rand random(seed);
  std::string rows(data, data + size);
  if (rows.empty() || random() % 4 == 0) return LLVMFuzzerMutate(data, size, room);
  culprit::fuzz::mutate_rows(rows, random);
  return rows.copy(reinterpret_cast<char*>(data), room);
}
