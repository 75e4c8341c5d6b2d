// A thin owner of SQLite's handles. Every failure is an Error that names the database.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/table.h"

struct sqlite3;
struct sqlite3_stmt;

namespace culprit {

class Connection {
 public:
  /// ":memory:" makes a private database.
  explicit Connection(const std::string& path, bool create = true);

  /// Reads a database in memory, which must outlive the connection. Errors call it `name`.
  static Connection from_bytes(const std::string& name, std::string_view bytes);
  /// An empty database in one block of memory, which bytes() shows until the next change.
  static Connection in_one_block();
  [[nodiscard]] std::string_view bytes() const;

  /// A private copy in a temporary file.
  Connection copy();

  void execute(const std::string& sql);
  std::int64_t number(const std::string& query);
  [[nodiscard]] sqlite3* handle() const { return handle_.get(); }
  [[nodiscard]] const std::string& path() const { return path_; }
  [[noreturn]] void fail() const;

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
  };
  std::string path_;
  std::unique_ptr<sqlite3, Close> handle_;
};

/// A number that is stored as NULL when it is kUnknown.
struct Maybe {
  std::int64_t value;
};

class Statement {
 public:
  Statement(Connection& connection, const std::string& sql);

  /// Runs the statement with these values. Empty texts are stored as NULL.
  template <class... Values>
  void run(const Values&... values) {
    with(values...).step();
    reset();
  }

  /// Starts a query anew. Texts are not copied, and must outlive its last step.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return *this;
  }

  /// Binds the value of another statement's column.
  void bind_column(int index, const Statement& from, int column);
  void reset();

  /// False after the last row.
  bool step();
  [[nodiscard]] bool only_reads() const;
  [[nodiscard]] int columns() const;
  [[nodiscard]] std::string_view column_name(int column) const;
  [[nodiscard]] std::string_view text(int column) const;
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] std::int64_t number_or_unknown(int column) const;
  [[nodiscard]] Cell cell(int column) const;

  /// Parameters count from 1. A value stays bound until it is replaced.
  void bind(int index, std::int64_t value);
  void bind(int index, Maybe value);
  void bind(int index, std::string_view value);
  void bind_copy(int index, std::string_view value);

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const;
  };
  Connection& connection_;
  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
};

}  // namespace culprit
