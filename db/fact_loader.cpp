#include "db/fact_loader.h"

#include <fmt/format.h>

#include <algorithm>

#include "db/fact_check.h"
#include "db/fact_tables.h"
#include "db/json_fields.h"
#include "db/schema.h"
#include "model/error.h"

namespace culprit {
namespace {

using stored::require;

// Only real tables are read: a crafted bundle could hold a view whose query never ends.
bool has_table(Connection& connection, std::string_view name) {
  Statement found(connection,
                  "SELECT 1 FROM sqlite_master WHERE name = ? AND type = 'table' AND rootpage > 0");
  return found.with(name).step();
}

Statement select_rows(Connection& connection, std::int64_t job, const char* table,
                      const std::vector<std::string>& columns) {
  require(has_table(connection, table), "a table is missing");
  return {connection, fmt::format("SELECT {} FROM {} WHERE job_id = {} ORDER BY {}", fmt::join(columns, ","),
                                  table, job, columns.front() == "id" ? "id" : "rowid")};
}

class TableLoader {
 public:
  TableLoader(Connection& connection, std::int64_t job, StoredFacts& into)
      : connection_(connection), job_(job), into_(into) {
    for (Statement row = select_rows(connection, job, "places", {"id", "source_id", "line", "time", "text"});
         row.step();) {
      require(row.number(0) == std::ssize(places_) && std::in_range<int>(row.number(1)),
              "a place is missing");
      places_.push_back({SourceId(static_cast<int>(row.number(1))), static_cast<std::uint64_t>(row.number(2)),
                         std::string(row.text(4)), time_from_string(row.text(3))});
    }
  }

  static bool wants(const char* /*name*/) { return true; }

  template <class Items>
  void table(const char* name, Items& items, auto columns) {
    using Item = decltype(blank_item(items));
    // A bundle's database is never migrated, and older versions had no such tables.
    constexpr bool kCameLater =
        std::is_same_v<Item, PlainLine> || std::is_same_v<Item, Watch> || std::is_same_v<Item, Container>;
    if (kCameLater && !has_table(connection_, name)) return;
    const auto all_columns = [&](auto& row, Item& item) {
      columns(row, item);
      if constexpr (HasWriter<Item>) row("writer", item.writer);
    };
    Item blank{};
    ColumnNames header;
    all_columns(header, blank);
    for (Statement result = select_rows(connection_, job_, name, header.names); result.step();) {
      Item item{};
      Row row{*this, result, items.size()};
      all_columns(row, item);
      items.insert(items.end(), std::move(item));
    }
  }

  template <class Parent, class Item>
  void children(const char* name, const char* key, auto& parents, std::vector<Item> Parent::*member,
                auto columns) {
    Item blank{};
    ColumnNames header{{key}};
    columns(header, blank);
    for (Statement result = select_rows(connection_, job_, name, header.names); result.step();) {
      const auto id = static_cast<std::size_t>(result.number(0));
      // A stack is nothing but its frames.
      if constexpr (std::is_same_v<Parent, Stack>) {
        if (id == parents.size()) parents.emplace_back();
      }
      require(id < parents.size(), "a fact refers to one that is missing");
      auto& siblings = static_cast<Parent&>(parents[id]).*member;
      Row row{*this, result, siblings.size(), 1};
      columns(row, siblings.emplace_back());
    }
  }

 private:
  template <class T>
  static T blank_item(const std::vector<T>& items);
  template <class Key, class T>
  static std::pair<Key, T> blank_item(const std::map<Key, T>& items);

  /// Reads the columns of one row, in their order.
  struct Row {
    template <class T>
    void operator()(const char* /*name*/, T& field) {
      const int at = column++;
      if constexpr (std::is_same_v<T, std::string>) {
        field = result.text(at);
      } else if constexpr (std::is_same_v<T, Place>) {
        field = loader.take_place(result.number_or_unknown(at));
      } else if constexpr (std::is_same_v<T, Time>) {
        field = time_from_string(result.text(at));
      } else if constexpr (std::is_enum_v<T>) {
        const auto& names = stored::names_of(field);
        const auto* found = std::ranges::find(names, result.text(at));
        require(found != names.end(), "a kind of fact is unknown");
        field = static_cast<T>(found - names.begin());
      } else if constexpr (std::is_unsigned_v<T>) {
        field = static_cast<T>(result.number(at));
      } else if constexpr (std::is_same_v<T, std::int64_t>) {
        field = bounded_counter(result.number_or_unknown(at));
      } else if constexpr (std::is_convertible_v<T, int>) {
        require(std::in_range<int>(result.number_or_unknown(at)), "a number is out of range");
        field = T(static_cast<int>(result.number_or_unknown(at)));
      } else {
        stored::decode(stored::parse(result.text(at)), field);
      }
    }
    void exact(const char* name, auto& field) { (*this)(name, field); }
    void rule(const char* /*name*/, int& field) { field = loader.index_of_rule(result.text(column++)); }
    void index(const char* /*name*/) {
      require(static_cast<std::size_t>(result.number(column++)) == position,
              "a fact refers to one that is missing");
    }
    void derived(const char* /*name*/, const auto& /*of_run*/) { ++column; }

    TableLoader& loader;
    const Statement& result;
    std::size_t position;
    int column = 0;
  };

  // Each place belongs to one fact, so a long text that many rows cite cannot fill the memory.
  Place take_place(std::int64_t id) {
    if (id == kUnknown) return {};
    require(static_cast<std::size_t>(id) < places_.size(), "a fact refers to one that is missing");
    return std::exchange(places_[static_cast<std::size_t>(id)], {});
  }

  int index_of_rule(std::string_view id) {
    const auto [known, added] = rule_indexes_.try_emplace(std::string(id), into_.rules.size());
    if (added) into_.rules.emplace_back(id);
    return known->second;
  }

  Connection& connection_;
  std::int64_t job_;
  StoredFacts& into_;
  std::vector<Place> places_;
  std::map<std::string, int> rule_indexes_;
};

bool load_tables(Connection& connection, std::int64_t job, StoredFacts& into) {
  if (!has_table(connection, "all_options")) return false;
  for (Statement row = select_rows(connection, job, "all_options", {"name", "json"}); row.step();) {
    const auto take = [&](const char* name, auto& value) {
      if (row.text(0) == name) stored::decode(stored::parse(row.text(1)), value);
    };
    take(kRulesRow, into.rules_digest);
    describe_options(into.facts, take);
  }
  if (into.rules_digest.empty()) return false;
  TableLoader loader(connection, job, into);
  describe_fact_tables(loader, into.facts);
  return true;
}

// Bundles of format 1 hold each fact as one row of JSON.
bool load_records(Connection& connection, std::int64_t job, StoredFacts& into) {
  if (!has_table(connection, "records")) return false;
  bool found = false;
  for (Statement row = select_rows(connection, job, "records", {"kind", "json"}); row.step(); found = true) {
    const auto json = stored::parse(row.text(1));
    const auto take = [&]<class T>(const char* kind, T& field) {
      if (row.text(0) != kind) return;
      if constexpr (IsList<T>) {
        stored::decode(json, field.emplace_back());
      } else {
        stored::decode(json, field);
      }
    };
    for_each_field(into.facts, take);
    take("rules", into.rules);
  }
  // They did not record this. Only a summary gives a worker's global rank.
  for (WorkerExit& exit : into.facts.exits) exit.in_summary = exit.worker.rank.known();
  return found;
}

std::optional<StoredFacts> load(Connection& connection, std::int64_t job, const std::string& what) try {
  StoredFacts loaded;
  if (!load_tables(connection, job, loaded) && !load_records(connection, job, loaded)) return std::nullopt;
  check_facts(loaded.facts, loaded.rules.size());
  return loaded;
} catch (const std::invalid_argument& error) {
  throw Error(connection.path(), what + ": " + error.what());
} catch (const stored::Json::exception&) {
  throw Error(connection.path(), what + ": a fact is not the JSON that it should be");
}

}  // namespace

std::optional<StoredFacts> load_facts(Connection& connection, std::int64_t job) {
  return load(connection, job, fmt::format("the facts of job {} are damaged", job));
}

StoredFacts load_bundle_facts(const std::string& name, std::string_view database) {
  Connection connection = Connection::from_bytes(name, database);
  check_version(connection);
  auto loaded = load(connection, 1, "a damaged bundle");
  if (!loaded || loaded->facts.writers.empty()) throw Error(name, "a damaged bundle: it holds no job");
  return std::move(*loaded);
}

}  // namespace culprit
