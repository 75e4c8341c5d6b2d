#include "db/schema.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <filesystem>

#include "model/error.h"

namespace culprit {
namespace {

constexpr std::int64_t kApplicationId = 0x43554c50;  // "CULP"

// docs/database.md describes each table.
constexpr std::string_view kVersion1 = R"sql(
CREATE TABLE jobs (id INTEGER PRIMARY KEY, inputs TEXT, stored_at TEXT NOT NULL DEFAULT (datetime('now')));
CREATE TABLE sources (job_id INTEGER NOT NULL, id INTEGER NOT NULL, name TEXT, kind TEXT, bytes INTEGER,
  lines INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE places (job_id INTEGER NOT NULL, id INTEGER NOT NULL, source_id INTEGER NOT NULL, line INTEGER,
  time TEXT, text TEXT, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE processes (job_id INTEGER NOT NULL, id INTEGER NOT NULL, rank INTEGER, local_rank INTEGER,
  host TEXT, pid INTEGER, device INTEGER, gpu TEXT, mixed INTEGER, lines INTEGER, last_place INTEGER,
  PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE events (job_id INTEGER NOT NULL, id INTEGER NOT NULL, link INTEGER NOT NULL, process INTEGER,
  kind TEXT, type TEXT, message TEXT, count INTEGER, first_line INTEGER, last_line INTEGER, uncaught INTEGER,
  stack_id INTEGER, native_stack_id INTEGER, nccl_trail TEXT, place INTEGER);
CREATE TABLE frames (job_id INTEGER NOT NULL, stack_id INTEGER NOT NULL, depth INTEGER NOT NULL, file TEXT,
  line INTEGER, function TEXT, code TEXT, module TEXT, recovered TEXT);
CREATE TABLE threads (job_id INTEGER NOT NULL, process INTEGER, thread INTEGER, main INTEGER, faulted INTEGER,
  holds_gil INTEGER, stack_id INTEGER, place INTEGER);
CREATE TABLE replays (job_id INTEGER NOT NULL, experiment TEXT, backend TEXT, outcome TEXT, confidence TEXT,
  json TEXT);
CREATE TABLE settings (job_id INTEGER NOT NULL, host TEXT, name TEXT, value TEXT, place INTEGER);
CREATE TABLE versions (job_id INTEGER NOT NULL, host TEXT, name TEXT, value TEXT, place INTEGER);
CREATE TABLE transports (job_id INTEGER NOT NULL, host TEXT, name TEXT, place INTEGER);
CREATE TABLE interfaces (job_id INTEGER NOT NULL, host TEXT, use TEXT, position INTEGER, name TEXT,
  address TEXT, place INTEGER);
CREATE TABLE communicators (job_id INTEGER NOT NULL, process INTEGER, comm_id TEXT, rank INTEGER,
  size INTEGER, gpu TEXT, complete INTEGER, place INTEGER);
CREATE TABLE exits (job_id INTEGER NOT NULL, rank INTEGER, local_rank INTEGER, host TEXT, pid INTEGER,
  code INTEGER, first INTEGER, stopped INTEGER, launcher INTEGER, place INTEGER);
CREATE TABLE groups (job_id INTEGER NOT NULL, name TEXT, description TEXT, ranks TEXT);
CREATE TABLE positions (job_id INTEGER NOT NULL, id INTEGER NOT NULL, process INTEGER, witness TEXT,
  group_name TEXT, group_rank INTEGER, enqueued INTEGER, completed INTEGER, timed_out_in INTEGER,
  place INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE collectives (job_id INTEGER NOT NULL, position_id INTEGER NOT NULL, sequence INTEGER, op TEXT,
  input TEXT, output TEXT, type TEXT, peer INTEGER, pending INTEGER, stack_id INTEGER, line INTEGER);
CREATE TABLE findings (job_id INTEGER NOT NULL, id INTEGER NOT NULL, rule TEXT, cause TEXT, role TEXT,
  fate TEXT, process INTEGER, place INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE captures (job_id INTEGER NOT NULL, finding_id INTEGER NOT NULL, name TEXT, value TEXT);
CREATE TABLE gaps (job_id INTEGER NOT NULL, file TEXT, why TEXT);
CREATE TABLE verdicts (job_id INTEGER PRIMARY KEY, cause TEXT, confidence TEXT, summary TEXT, action TEXT,
  fingerprint TEXT, json TEXT);
)sql";

constexpr std::string_view kVersion2 = R"sql(
ALTER TABLE jobs ADD path TEXT;
ALTER TABLE jobs ADD stamp TEXT;
ALTER TABLE jobs ADD basis TEXT;
ALTER TABLE jobs ADD error TEXT;
ALTER TABLE jobs ADD scheduler_id TEXT;
ALTER TABLE jobs ADD name TEXT;
ALTER TABLE jobs ADD user TEXT;
ALTER TABLE jobs ADD scheduler_state TEXT;
ALTER TABLE jobs ADD exit_code TEXT;
ALTER TABLE jobs ADD accounting TEXT;
ALTER TABLE jobs ADD elapsed INTEGER;
UPDATE jobs SET path = inputs, stamp = stored_at || ' ' || id;
CREATE INDEX jobs_by_path ON jobs (path);

CREATE TABLE attempts (job_id INTEGER NOT NULL, attempt INTEGER NOT NULL, diagnosed INTEGER, state TEXT,
  cause TEXT, confidence TEXT, action TEXT, fingerprint TEXT, started TEXT, ended TEXT, gpus INTEGER,
  lost_seconds INTEGER, upper_bound INTEGER, ranks TEXT, hosts TEXT, gpu TEXT, all_hosts TEXT, pattern TEXT,
  summary TEXT);
INSERT INTO attempts (job_id, attempt, diagnosed, state, cause, confidence, action, fingerprint, ended, gpus,
  upper_bound, ranks, hosts, all_hosts, summary)
SELECT job_id, coalesce((SELECT json_extract(value, '$.attempt') FROM json_each(verdicts.json, '$.attempts')
                         WHERE json_extract(value, '$.diagnosed')), 1),
  1, json_extract(json, '$.job.state'), cause, confidence, action, fingerprint,
  iif(length(json_extract(json, '$.when.end.time')) = 19, json_extract(json, '$.when.end.time'), stored_at),
  json_extract(json, '$.job.world_size'), 0, json_extract(json, '$.ranks'), json_extract(json, '$.hosts'),
  json_extract(json, '$.job.hosts'), summary
FROM verdicts JOIN jobs ON jobs.id = job_id;

CREATE TABLE records (job_id INTEGER NOT NULL, kind TEXT, json TEXT);
CREATE TABLE pieces (job_id INTEGER NOT NULL, position INTEGER, name TEXT, text TEXT, held INTEGER);

CREATE INDEX attempts_by_job ON attempts (job_id);
CREATE INDEX captures_by_job ON captures (job_id);
CREATE INDEX collectives_by_job ON collectives (job_id);
CREATE INDEX communicators_by_job ON communicators (job_id);
CREATE INDEX events_by_job ON events (job_id);
CREATE INDEX exits_by_job ON exits (job_id);
CREATE INDEX frames_by_job ON frames (job_id);
CREATE INDEX gaps_by_job ON gaps (job_id);
CREATE INDEX groups_by_job ON groups (job_id);
CREATE INDEX interfaces_by_job ON interfaces (job_id);
CREATE INDEX replays_by_job ON replays (job_id);
CREATE INDEX settings_by_job ON settings (job_id);
CREATE INDEX threads_by_job ON threads (job_id);
CREATE INDEX transports_by_job ON transports (job_id);
CREATE INDEX versions_by_job ON versions (job_id);

CREATE VIEW job_list AS
SELECT id, path, scheduler_id, name, user, scheduler_state, exit_code, elapsed, gpus, started, ended,
  (SELECT count(*) FROM attempts WHERE job_id = id) AS attempts, state, cause, confidence, action, ranks, hosts,
  all_hosts, fingerprint,
  (SELECT round(sum(gpus * lost_seconds) / 3600.0, 2) FROM attempts WHERE job_id = id) AS gpu_hours_lost,
  summary, error
FROM jobs LEFT JOIN attempts ON job_id = id AND diagnosed;
CREATE VIEW failures AS
SELECT job_id, attempt, path, user, ended, cause, confidence, action, ranks, hosts, gpu, fingerprint, gpus,
  round(gpus * lost_seconds / 3600.0, 2) AS gpu_hours_lost, upper_bound, summary
FROM attempts JOIN jobs ON id = job_id WHERE cause != 'none';
CREATE VIEW host_attempts AS
SELECT host.value AS host, job_id, attempt, ended, cause,
  instr(hosts, '"' || host.value || '"') > 0 AS blamed
FROM attempts, json_each(all_hosts) AS host;
)sql";

constexpr std::array kMigrations = {kVersion1, kVersion2};

// SQLite reads "file:" as a URI, and ":memory:" as no file at all.
std::string as_file(const std::string& path) {
  return path.starts_with("file:") || path.starts_with(':') ? "./" + path : path;
}

}  // namespace

std::span<const std::string_view> migrations() { return kMigrations; }

// No later step has changed them.
std::string_view fact_tables() { return kVersion1; }

std::size_t check_version(Connection& connection, std::span<const std::string_view> steps) {
  const auto version = connection.number("PRAGMA user_version");
  const auto owner = connection.number("PRAGMA application_id");
  const bool blank =
      owner == 0 && version == 0 && connection.number("SELECT count(*) FROM sqlite_master") == 0;
  if (!blank && (owner != kApplicationId || version < 1)) {
    throw Error(connection.path(), "this SQLite database was not made by culprit", "give another path");
  }
  if (version > std::ssize(steps)) {
    throw Error(
        connection.path(),
        fmt::format("its schema version is {}, and this culprit knows only {}", version, steps.size()),
        "upgrade culprit");
  }
  return static_cast<std::size_t>(version);
}

void migrate(Connection& connection, std::span<const std::string_view> steps) {
  const auto version = check_version(connection, steps);
  if (version == steps.size()) return;
  for (const auto step : steps.subspan(version)) connection.execute(std::string(step));
  connection.execute(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, steps.size()));
}

void check_pages(Connection& connection) {
  Statement check(connection, "PRAGMA quick_check(1)");
  if (check.step() && check.text(0) == "ok") return;
  throw Error(connection.path(), "the database is corrupt", "save what can be read with sqlite3's .recover");
}

// The default rollback journal is kept: WAL does not work on NFS or Lustre.
Connection open_to_write(const std::string& path, Check check) {
  constexpr std::int64_t kQuicklyChecked = std::int64_t{256} << 20U;
  // SQLite would make it readable by all. It gives a journal the mode of its database.
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) {
    if (const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600); file >= 0) close(file);
  } else if (std::filesystem::is_regular_file(path, ignored) && std::filesystem::is_empty(path, ignored)) {
    chmod(path.c_str(), 0600);
  }
  Connection connection(as_file(path));
  check_version(connection);
  connection.execute("PRAGMA secure_delete = ON");  // What a job's new reading replaces leaves no trace.
  if (check == Check::always ||
      connection.number("PRAGMA page_count") * connection.number("PRAGMA page_size") < kQuicklyChecked)
    check_pages(connection);
  return connection;
}

// Not opened read-only: only a writer can roll back what a killed one left half done.
Connection open_to_read(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::exists(path, error))
    throw Error(path, "there is no such database", "make one with `culprit batch DIR --db " + path + "`");
  Connection connection(as_file(path), false);
  if (check_version(connection) < migrations().size()) {
    connection = connection.copy();
    migrate(connection);
  }
  connection.execute("PRAGMA query_only = ON");
  return connection;
}

}  // namespace culprit
