// Queries on a database of many jobs.
#pragma once

#include "api/fleet/job_filter.h"
#include "db/sqlite.h"
#include "model/fleet.h"
#include "model/job_record.h"
#include "rules/catalog.h"

namespace culprit {

/// The filter as a condition on the tables attempts and jobs. Throws Error for a bad time.
std::string to_condition(const JobFilter& filter);

/// The rows of job_list of which any attempt passes the filter.
Table list_jobs(Connection& database, const JobFilter& filter);

/// By id, scheduler's id, path or the end of a path. Throws Error unless exactly one fits.
std::int64_t find_job(Connection& database, const std::string& name);

/// Throws Error for anything but one statement that only reads.
Table run_query(Connection& database, const std::string& sql);

/// Removes secrets from a result, and puts stand-ins for names, as in a bug report.
void redact_table(Connection& database, const Catalog& catalog, Table& table);

FleetSummary summarize_fleet(Connection& database, const Catalog& catalog, const JobFilter& filter);

/// What the other jobs show of the failure of `job`, and of its hosts.
History recall(Connection& database, const Catalog& catalog, std::int64_t job, const AttemptRecord& attempt);

}  // namespace culprit
