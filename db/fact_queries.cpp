#include "db/fact_queries.h"

#include <sqlite3.h>

#include <algorithm>
#include <utility>

#include "db/fact_writer.h"
#include "db/schema.h"
#include "model/error.h"

namespace culprit {
namespace {

constexpr int kStepsPerCheck = 1'000'000;
constexpr int kMostChecks = 50;

int allow_only_reading(void* tables, int action, const char* table, const char* /*column*/,
                       const char* /*database*/, const char* /*trigger*/) {
  if (action == SQLITE_READ && table != nullptr) static_cast<std::set<std::string>*>(tables)->insert(table);
  const bool reads = action == SQLITE_READ || action == SQLITE_SELECT || action == SQLITE_FUNCTION ||
                     action == SQLITE_RECURSIVE;
  return reads ? SQLITE_OK : SQLITE_DENY;
}

struct Query {
  std::set<std::string> tables;
  std::vector<std::string> columns;
  std::optional<Statement> statement;
};

/// Making the tables and compiling the queries takes longer than a small job, so the next job on the same
/// thread gets them again, emptied.
struct Workspace {
  Workspace() { connection.execute("PRAGMA temp_store = MEMORY"); }

  static std::unique_ptr<Workspace> with_all_tables() {
    auto workspace = std::make_unique<Workspace>();
    for (const auto& [name, sql] : std::exchange(workspace->missing, {})) workspace->connection.execute(sql);
    workspace->is_lasting = true;
    return workspace;
  }

  void make_tables_named_in(std::string_view sql) {
    const auto lowered = lower(sql);
    const auto named =
        std::ranges::find_if(missing, [&](const auto& table) { return contains(lowered, table.first); });
    if (named == missing.end()) return;
    const auto definition = std::move(named->second);
    missing.erase(named);
    connection.execute(definition);
    make_tables_named_in(lowered + definition);  // A view names further tables.
  }

  // Compiling the query under the authorizer both guards it and tells which tables it needs.
  Query& compile(const std::string& sql) {
    if (const auto known = queries.find(sql); known != queries.end()) return known->second;
    make_tables_named_in(sql);
    const std::unique_ptr<sqlite3,
                          decltype([](sqlite3* db) { sqlite3_set_authorizer(db, nullptr, nullptr); })>
        guard(connection.handle());
    Query query;
    sqlite3_set_authorizer(connection.handle(), allow_only_reading, &query.tables);
    const Statement& statement = query.statement.emplace(connection, sql);
    for (int column = 0; column < statement.columns(); ++column)
      query.columns.emplace_back(statement.column_name(column));
    if (query.columns.empty()) throw Error("sql", "not a SELECT");
    return queries.emplace(sql, std::move(query)).first->second;
  }

  Connection connection{":memory:"};
  std::map<std::string, Query> queries;
  std::map<std::string_view, std::string> missing = fact_tables();
  bool is_lasting = false;  // Otherwise its tables are made as queries name them, and go with their rows.
};

thread_local std::unique_ptr<Workspace> spare;

// Making all tables would take an eighth of the time for a pasted log.
std::unique_ptr<Workspace> take_workspace() {
  thread_local bool is_first = true;
  if (spare) return std::move(spare);
  return std::exchange(is_first, false) ? std::make_unique<Workspace>() : Workspace::with_all_tables();
}

}  // namespace

struct FactQueries::Impl {
  Impl(const Run& run, const Candidates& candidates, const std::vector<Rule>& rules)
      : workspace(take_workspace()), writer(workspace->connection, 1, run, candidates, rules) {
    workspace->connection.execute("BEGIN");
  }
  Impl(const Impl&) = delete;
  Impl& operator=(const Impl&) = delete;
  ~Impl() {
    for (auto& entry : workspace->queries) entry.second.statement->reset();
    if (workspace->is_lasting &&
        sqlite3_exec(workspace->connection.handle(), "ROLLBACK", nullptr, nullptr, nullptr) == SQLITE_OK)
      spare = std::move(workspace);
  }

  std::unique_ptr<Workspace> workspace;
  FactWriter writer;
};

FactQueries::FactQueries(const Run& run, const Candidates& candidates, const std::vector<Rule>& rules)
    : impl_(std::make_unique<Impl>(run, candidates, rules)) {}

FactQueries::~FactQueries() = default;

std::vector<std::string> columns_of_query(const std::string& sql) {
  if (!spare) spare = Workspace::with_all_tables();
  return spare->compile(sql).columns;
}

std::vector<FactQueries::Row> FactQueries::select(const std::string& sql) {
  Query& query = impl_->workspace->compile(sql);
  impl_->writer.write_for_query(query.tables);

  int checks = 0;
  const std::unique_ptr<sqlite3,
                        decltype([](sqlite3* db) { sqlite3_progress_handler(db, 0, nullptr, nullptr); })>
      guard(impl_->workspace->connection.handle());
  sqlite3_progress_handler(
      guard.get(), kStepsPerCheck,
      [](void* count) { return static_cast<int>(++*static_cast<int*>(count) >= kMostChecks); }, &checks);
  constexpr std::size_t kMostRows = 200'000;
  std::vector<Row> rows;
  try {
    for (Statement& result = query.statement->with(); rows.size() < kMostRows && result.step();) {
      Row& row = rows.emplace_back();
      for (int column = 0; const auto& name : query.columns) {
        if (name == "place" && !result.text(column).empty())
          row.place = impl_->writer.place(result.number(column));
        row.columns.emplace_back(name, result.text(column++));
      }
    }
  } catch (const Error&) {
    if (checks >= kMostChecks)
      throw Error("sql", "stopped after 50 million steps; group rows rather than pair them");
    throw;
  }
  return rows;
}

}  // namespace culprit
