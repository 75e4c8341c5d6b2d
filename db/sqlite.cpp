#include "db/sqlite.h"

#include <sqlite3.h>

#include <limits>

#include "model/error.h"
#include "model/strings.h"

namespace culprit {

void Connection::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }
void Statement::Finalize::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Connection::Connection(const std::string& path, bool create) : path_(path) {
  // Counting its memory would make all threads of a batch share one lock.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* raw = nullptr;
  const int status = sqlite3_open_v2(
      path.c_str(), &raw, SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_NOMUTEX,
      nullptr);
  handle_.reset(raw);  // before the check: a failed open also hands back a handle
  if (status != SQLITE_OK)
    throw Error(path, sqlite3_errmsg(raw), "give --db a path in a folder that you can write to");
  constexpr int kWaitForOtherWriterMs = 30'000;
  sqlite3_busy_timeout(raw, kWaitForOtherWriterMs);
  // A database may come from a stranger, so nothing stored in it may run.
  sqlite3_db_config(raw, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(raw, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
}

Connection Connection::from_bytes(const std::string& name, std::string_view bytes) {
  Connection connection(":memory:");
  connection.path_ = name;
  const auto size = static_cast<sqlite3_int64>(bytes.size());
  auto* data = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
  if (sqlite3_deserialize(connection.handle(), "main", data, size, size, SQLITE_DESERIALIZE_READONLY) !=
      SQLITE_OK)
    connection.fail();
  return connection;
}

Connection Connection::in_one_block() {
  Connection connection(":memory:");
  if (sqlite3_deserialize(connection.handle(), "main", nullptr, 0, 0,
                          SQLITE_DESERIALIZE_RESIZEABLE | SQLITE_DESERIALIZE_FREEONCLOSE) != SQLITE_OK)
    connection.fail();
  auto no_limit = std::numeric_limits<sqlite3_int64>::max();
  sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_SIZE_LIMIT, &no_limit);
  return connection;
}

std::string_view Connection::bytes() const {
  sqlite3_int64 size = 0;
  const auto* block = sqlite3_serialize(handle(), "main", &size, SQLITE_SERIALIZE_NOCOPY);
  if (block == nullptr) fail();
  return {reinterpret_cast<const char*>(block), static_cast<std::size_t>(size)};
}

Connection Connection::copy() {
  Connection copy("");
  copy.path_ = path_;
  sqlite3_backup* backup = sqlite3_backup_init(copy.handle(), "main", handle(), "main");
  if (backup == nullptr) copy.fail();
  const int status = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  if (status != SQLITE_DONE) throw Error(path_, sqlite3_errstr(status));
  return copy;
}

void Connection::fail() const {
  if (sqlite3_errcode(handle()) == SQLITE_BUSY)
    throw Error(path_, "another process has kept it locked for 30 seconds",
                "run this again when that one has ended");
  throw Error(path_, sqlite3_errmsg(handle()));
}

void Connection::execute(const std::string& sql) {
  if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

std::int64_t Connection::number(const std::string& query) {
  Statement statement(*this, query);
  return statement.step() ? statement.number(0) : 0;
}

Statement::Statement(Connection& connection, const std::string& sql) : connection_(connection) {
  sqlite3_stmt* raw = nullptr;
  const char* rest = nullptr;
  const int status = sqlite3_prepare_v2(connection.handle(), sql.c_str(), -1, &raw, &rest);
  statement_.reset(raw);
  if (status != SQLITE_OK) connection.fail();
  if (raw == nullptr || !trim_right(rest).empty())
    throw Error(connection.path(), "expected exactly one statement");
}

bool Statement::step() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) connection_.fail();
  return status == SQLITE_ROW;
}

void Statement::reset() { sqlite3_reset(statement_.get()); }
bool Statement::only_reads() const { return sqlite3_stmt_readonly(statement_.get()) != 0; }
int Statement::columns() const { return sqlite3_column_count(statement_.get()); }
std::string_view Statement::column_name(int column) const {
  return sqlite3_column_name(statement_.get(), column);
}
std::int64_t Statement::number(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::int64_t Statement::number_or_unknown(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL ? kUnknown : number(column);
}

Cell Statement::cell(int column) const {
  switch (sqlite3_column_type(statement_.get(), column)) {
    case SQLITE_NULL: return {};
    case SQLITE_INTEGER: return number(column);
    case SQLITE_FLOAT: return sqlite3_column_double(statement_.get(), column);
    default: return std::string(text(column));
  }
}

void Statement::bind_column(int index, const Statement& from, int column) {
  sqlite3_bind_value(statement_.get(), index, sqlite3_column_value(from.statement_.get(), column));
}

std::string_view Statement::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::bind(int index, std::int64_t value) { sqlite3_bind_int64(statement_.get(), index, value); }

void Statement::bind(int index, Maybe value) {
  if (value.value == kUnknown) {
    sqlite3_bind_null(statement_.get(), index);
  } else {
    bind(index, value.value);
  }
}

void Statement::bind(int index, std::string_view value) {
  // No copy is needed: run() steps before the value goes away, and binds every parameter anew.
  sqlite3_bind_text(statement_.get(), index, value.empty() ? nullptr : value.data(),
                    static_cast<int>(value.size()), nullptr);
}

void Statement::bind_copy(int index, std::string_view value) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
  sqlite3_bind_text(statement_.get(), index, value.empty() ? nullptr : value.data(),
                    static_cast<int>(value.size()), SQLITE_TRANSIENT);
}

}  // namespace culprit
