#include "api/fleet/fleet.h"
#include "report/redaction/redactor.h"

namespace culprit {

void redact_table(Connection& database, const Catalog& catalog, Table& table) {
  Redactor redactor(catalog.rules(), {});
  SharedTexts texts;
  // All of the database's names are learned, so that a host has one stand-in in the results of all queries.
  for (Statement row(
           database,
           "SELECT value FROM attempts, json_each(all_hosts) UNION SELECT value FROM attempts, "
           "json_each(hosts) "
           "UNION SELECT host FROM all_writers WHERE host NOT NULL UNION SELECT pod FROM all_containers");
       row.step();)
    texts.hosts.emplace_back(row.text(0));
  for (Statement row(database, "SELECT DISTINCT user FROM jobs WHERE user NOT NULL"); row.step();)
    redactor.names().learn_user(row.text(0));
  for (Statement row(database, "SELECT DISTINCT path FROM jobs WHERE path NOT NULL"); row.step();)
    redactor.learn_names(row.text(0));
  for (auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      auto* text = std::get_if<std::string>(&row[column]);
      if (text != nullptr)
        (is_any(table.columns[column], {"path", "inputs", "file"}) ? texts.file_names : texts.lines)
            .push_back(text);
    }
  }
  Facts none;
  redactor.redact(none, texts);
}

}  // namespace culprit
