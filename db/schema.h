#pragma once

#include <map>
#include <span>
#include <string_view>

#include "db/sqlite.h"

namespace culprit {

/// Step N takes a database from version N to N + 1. A released step is never edited: add another.
std::span<const std::string_view> migrations();

/// The SQL that makes each table or view that SQL rules read, without the indexes that only many jobs need.
std::map<std::string_view, std::string> fact_tables();

/// 0 for an empty database. Throws Error for one that is newer or not ours.
std::size_t check_version(Connection& connection, std::span<const std::string_view> steps = migrations());

/// Reads the whole file. Throws Error if it is corrupt.
void check_pages(Connection& connection);

/// Brings an empty or older database to the last version, inside the caller's transaction.
void migrate(Connection& connection, std::span<const std::string_view> steps = migrations());

enum class Check : std::uint8_t { if_small, always };

/// Creates the file if need be, for its owner alone, and changes nothing else.
/// Throws Error if it is newer, foreign or corrupt.
Connection open_to_write(const std::string& path, Check check = Check::if_small);

/// Gives the last version of the schema; an older database is migrated in a private copy.
Connection open_to_read(const std::string& path);

}  // namespace culprit
