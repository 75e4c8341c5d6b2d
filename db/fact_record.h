// The facts of a job without loss, so that whoever gets a bundle can analyse them again.
#pragma once

#include "db/sqlite.h"
#include "model/facts.h"

namespace culprit {

struct FactRecord {
  Facts facts;
  std::vector<std::string> rules;  // The hits hold indexes into these ids.
};

void write_record(Connection& connection, std::int64_t job, FactRecord& record);

/// From the bytes of a database, which may be a stranger's. Throws Error if they are not sound.
FactRecord read_record(const std::string& name, std::string_view database);

}  // namespace culprit
