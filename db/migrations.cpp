// The schema, as the steps that made it. A released step is never edited. docs/database.md lists each
// table and column. To change the schema, append a step here and add a database to tests/stored/.
//
// Columns that neither the manual nor model/job_record.h explains:
//   jobs        inputs: the paths, one a line. path: the job's own folder, or else its main log.
//               stored_at: in UTC.
//   attempts    started, ended: on the log's or Slurm's clock. fix: the first advice.
//   job_logs    size, hash (of its ends): tell whether the log has grown or been written over.
//   outlines    json: a file's times, ranks and hosts, without any of its lines.
//   sources     named: who its path names, as JSON. launcher_folder, attempt_folder: torchrun's.
//   events      count, first_line, last_line: of its repeats. nccl_trail: NCCL's chain of errors.
//   frames      code: the source line. module: the binary. recovered: how the frame came to be known.
//   interfaces  position: in NCCL's list. address: for rdma, the link layer.
//   communicators  comm_id: in hex. rank: within it. complete: its set-up finished.
//   pieces      held: set aside.
//
// The all_* tables hold the facts as the parsers left them. A part is a stretch of a file, up to where a run
// might begin, and a writer is a prefix or another set of clues in a part. all_plain_lines has ordinary lines
// from shortly before an error or the end, and all_watches the threads that a snapshot watched.
// all_hits.message counts through the job's all_messages from 0. process, host, gpu, comm_id, launcher and an
// exit's rank are filled only where diagnosed is 1.
#include <array>

#include "db/schema.h"
#include "model/strings.h"

namespace culprit {
namespace {

// Version 1 is these tables and the next ones, which version 3 replaces.
constexpr std::string_view kLastingTables = R"sql(
CREATE TABLE jobs (id INTEGER PRIMARY KEY, inputs TEXT, stored_at TEXT NOT NULL DEFAULT (datetime('now')));
CREATE TABLE sources (job_id INTEGER NOT NULL, id INTEGER NOT NULL, name TEXT, kind TEXT, bytes INTEGER,
  lines INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE places (job_id INTEGER NOT NULL, id INTEGER NOT NULL, source_id INTEGER NOT NULL, line INTEGER,
  time TEXT, text TEXT, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE processes (job_id INTEGER NOT NULL, id INTEGER NOT NULL, rank INTEGER, local_rank INTEGER,
  host TEXT, pid INTEGER, device INTEGER, gpu TEXT, mixed INTEGER, lines INTEGER, last_place INTEGER,
  PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE frames (job_id INTEGER NOT NULL, stack_id INTEGER NOT NULL, depth INTEGER NOT NULL, file TEXT,
  line INTEGER, function TEXT, code TEXT, module TEXT, recovered TEXT);
CREATE TABLE replays (job_id INTEGER NOT NULL, experiment TEXT, backend TEXT, outcome TEXT, confidence TEXT,
  json TEXT);
CREATE TABLE groups (job_id INTEGER NOT NULL, name TEXT, description TEXT, ranks TEXT);
CREATE TABLE findings (job_id INTEGER NOT NULL, id INTEGER NOT NULL, rule TEXT, cause TEXT, role TEXT,
  fate TEXT, process INTEGER, place INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE captures (job_id INTEGER NOT NULL, finding_id INTEGER NOT NULL, name TEXT, value TEXT);
CREATE TABLE gaps (job_id INTEGER NOT NULL, file TEXT, why TEXT);
CREATE TABLE verdicts (job_id INTEGER PRIMARY KEY, cause TEXT, confidence TEXT, summary TEXT, action TEXT,
  fingerprint TEXT, json TEXT);
)sql";

constexpr std::string_view kTablesOfOneAttempt = R"sql(
CREATE TABLE events (job_id INTEGER NOT NULL, id INTEGER NOT NULL, link INTEGER NOT NULL, process INTEGER,
  kind TEXT, type TEXT, message TEXT, count INTEGER, first_line INTEGER, last_line INTEGER, uncaught INTEGER,
  stack_id INTEGER, native_stack_id INTEGER, nccl_trail TEXT, place INTEGER);
CREATE TABLE threads (job_id INTEGER NOT NULL, process INTEGER, thread INTEGER, main INTEGER, faulted INTEGER,
  holds_gil INTEGER, stack_id INTEGER, place INTEGER);
CREATE TABLE settings (job_id INTEGER NOT NULL, host TEXT, name TEXT, value TEXT, place INTEGER);
CREATE TABLE versions (job_id INTEGER NOT NULL, host TEXT, name TEXT, value TEXT, place INTEGER);
CREATE TABLE transports (job_id INTEGER NOT NULL, host TEXT, name TEXT, place INTEGER);
CREATE TABLE interfaces (job_id INTEGER NOT NULL, host TEXT, use TEXT, position INTEGER, name TEXT,
  address TEXT, place INTEGER);
CREATE TABLE communicators (job_id INTEGER NOT NULL, process INTEGER, comm_id TEXT, rank INTEGER,
  size INTEGER, gpu TEXT, complete INTEGER, place INTEGER);
CREATE TABLE exits (job_id INTEGER NOT NULL, rank INTEGER, local_rank INTEGER, host TEXT, pid INTEGER,
  code INTEGER, first INTEGER, stopped INTEGER, launcher INTEGER, place INTEGER);
CREATE TABLE positions (job_id INTEGER NOT NULL, id INTEGER NOT NULL, process INTEGER, witness TEXT,
  group_name TEXT, group_rank INTEGER, enqueued INTEGER, completed INTEGER, timed_out_in INTEGER,
  place INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE collectives (job_id INTEGER NOT NULL, position_id INTEGER NOT NULL, sequence INTEGER, op TEXT,
  input TEXT, output TEXT, type TEXT, peer INTEGER, pending INTEGER, stack_id INTEGER, line INTEGER);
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

// Version 3 holds the facts of all attempts, whole, so that they can be loaded again. Views show those of the
// diagnosed attempt under the names that the tables had.
constexpr std::string_view kTablesOfAllAttempts = R"sql(
ALTER TABLE sources ADD named TEXT;
ALTER TABLE sources ADD attempt_folder INTEGER;
ALTER TABLE sources ADD launcher_folder TEXT;
ALTER TABLE frames ADD address INTEGER;
CREATE TABLE all_parts (job_id INTEGER NOT NULL, id INTEGER NOT NULL, source_id INTEGER, first_line INTEGER,
  last_line INTEGER, first_time TEXT, last_time TEXT, scheduler_job TEXT, progress_lines INTEGER,
  progress_since TEXT, longest_gap INTEGER, first_progress TEXT, last_progress INTEGER, repeats_first_line INTEGER,
  newest_first INTEGER, has_kernel_lines INTEGER, hides_repeats INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE all_marks (job_id INTEGER NOT NULL, part_id INTEGER NOT NULL, mark TEXT, place INTEGER);
CREATE TABLE all_writers (job_id INTEGER NOT NULL, id INTEGER NOT NULL, part_id INTEGER, rank INTEGER,
  said_rank INTEGER, local_rank INTEGER, task INTEGER, pid INTEGER, device INTEGER, host TEXT, label TEXT,
  lines INTEGER, progress_lines INTEGER, runs_launcher INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE all_last_lines (job_id INTEGER NOT NULL, writer INTEGER NOT NULL, place INTEGER);
CREATE TABLE all_events (job_id INTEGER NOT NULL, id INTEGER NOT NULL, process INTEGER, kind TEXT, count INTEGER,
  first_line INTEGER, last_line INTEGER, uncaught INTEGER, nccl_trail TEXT, diagnosed INTEGER, writer INTEGER,
  level TEXT, shape INTEGER, traceback_line INTEGER, next_time TEXT, uptime INTEGER, progress_before INTEGER,
  from_kernel INTEGER, caught INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE all_messages (job_id INTEGER NOT NULL, event_id INTEGER NOT NULL, link INTEGER NOT NULL, type TEXT,
  message TEXT, stack_id INTEGER, native_stack_id INTEGER, place INTEGER, wraps_previous INTEGER);
CREATE TABLE all_hits (job_id INTEGER NOT NULL, message INTEGER NOT NULL, rule TEXT, captures TEXT, length INTEGER,
  names_others INTEGER, place INTEGER);
CREATE TABLE all_threads (job_id INTEGER NOT NULL, process INTEGER, thread INTEGER, main INTEGER, faulted INTEGER,
  holds_gil INTEGER, stack_id INTEGER, place INTEGER, diagnosed INTEGER, writer INTEGER, progress_before INTEGER);
CREATE TABLE all_values (job_id INTEGER NOT NULL, host TEXT, name TEXT, value TEXT, place INTEGER,
  diagnosed INTEGER, writer INTEGER);
CREATE TABLE all_interfaces (job_id INTEGER NOT NULL, host TEXT, use TEXT, position INTEGER, name TEXT,
  address TEXT, place INTEGER, diagnosed INTEGER, writer INTEGER);
CREATE TABLE all_communicators (job_id INTEGER NOT NULL, process INTEGER, comm_id TEXT, rank INTEGER,
  size INTEGER, gpu TEXT, complete INTEGER, place INTEGER, diagnosed INTEGER, writer INTEGER, unique_id INTEGER,
  pointer INTEGER, bus_id INTEGER, split INTEGER);
CREATE TABLE all_exits (job_id INTEGER NOT NULL, rank INTEGER, local_rank INTEGER, host TEXT, pid INTEGER,
  code INTEGER, first INTEGER, stopped INTEGER, launcher INTEGER, place INTEGER, diagnosed INTEGER,
  writer INTEGER, reported_rank INTEGER, reported_host TEXT, in_summary INTEGER, launcher_pid INTEGER, time TEXT);
CREATE TABLE all_positions (job_id INTEGER NOT NULL, id INTEGER NOT NULL, process INTEGER, witness TEXT,
  group_name TEXT, group_rank INTEGER, enqueued INTEGER, completed INTEGER, timed_out_in INTEGER, place INTEGER,
  diagnosed INTEGER, writer INTEGER, group_size INTEGER, counts_sends INTEGER, pointer INTEGER,
  unresponsive INTEGER, PRIMARY KEY (job_id, id)) WITHOUT ROWID;
CREATE TABLE all_collectives (job_id INTEGER NOT NULL, position_id INTEGER NOT NULL, sequence INTEGER, op TEXT,
  input TEXT, output TEXT, type TEXT, peer INTEGER, pending INTEGER, stack_id INTEGER, line INTEGER,
  call_order INTEGER, point_to_point INTEGER, started INTEGER, waited_ms INTEGER, created_ms INTEGER,
  source_id INTEGER, time TEXT, text TEXT);
CREATE TABLE all_options (job_id INTEGER NOT NULL, name TEXT, json TEXT);
)sql";

constexpr std::string_view kMoveToAllAttempts = R"sql(
INSERT INTO all_events (job_id, id, process, kind, count, first_line, last_line, uncaught, nccl_trail, diagnosed)
SELECT job_id, id, process, kind, count, first_line, last_line, uncaught, nccl_trail, 1 FROM events GROUP BY job_id, id;
INSERT INTO all_messages SELECT job_id, id, link, type, message, stack_id, native_stack_id, place, NULL FROM events;
INSERT INTO all_threads SELECT job_id, process, thread, main, faulted, holds_gil, stack_id, place, 1, NULL, NULL
FROM threads;
INSERT INTO all_values SELECT job_id, host, 'setting.' || name, value, place, 1, NULL FROM settings;
INSERT INTO all_values SELECT job_id, host, 'version.' || name, value, place, 1, NULL FROM versions;
INSERT INTO all_values SELECT job_id, host, 'transport', name, place, 1, NULL FROM transports;
INSERT INTO all_interfaces SELECT job_id, host, use, position, name, address, place, 1, NULL FROM interfaces;
INSERT INTO all_communicators (job_id, process, comm_id, rank, size, gpu, complete, place, diagnosed)
SELECT job_id, process, comm_id, rank, size, gpu, complete, place, 1 FROM communicators;
INSERT INTO all_exits (job_id, rank, local_rank, host, pid, code, first, stopped, launcher, place, diagnosed)
SELECT job_id, rank, local_rank, host, pid, code, first, stopped, launcher, place, 1 FROM exits;
INSERT INTO all_positions (job_id, id, process, witness, group_name, group_rank, enqueued, completed, timed_out_in,
  place, diagnosed)
SELECT job_id, id, process, witness, group_name, group_rank, enqueued, completed, timed_out_in, place, 1 FROM positions;
INSERT INTO all_collectives (job_id, position_id, sequence, op, input, output, type, peer, pending, stack_id, line)
SELECT job_id, position_id, sequence, op, input, output, type, peer, pending, stack_id, line FROM collectives;
DROP TABLE events;
DROP TABLE threads;
DROP TABLE settings;
DROP TABLE versions;
DROP TABLE transports;
DROP TABLE interfaces;
DROP TABLE communicators;
DROP TABLE exits;
DROP TABLE positions;
DROP TABLE collectives;
CREATE INDEX all_marks_by_job ON all_marks (job_id);
CREATE INDEX all_last_lines_by_job ON all_last_lines (job_id);
CREATE INDEX all_hits_by_job ON all_hits (job_id);
CREATE INDEX all_threads_by_job ON all_threads (job_id);
CREATE INDEX all_values_by_job ON all_values (job_id);
CREATE INDEX all_interfaces_by_job ON all_interfaces (job_id);
CREATE INDEX all_communicators_by_job ON all_communicators (job_id);
CREATE INDEX all_exits_by_job ON all_exits (job_id);
CREATE INDEX all_collectives_by_job ON all_collectives (job_id);
CREATE INDEX all_options_by_job ON all_options (job_id);
CREATE INDEX records_by_job ON records (job_id);
CREATE INDEX all_messages_by_event ON all_messages (job_id, event_id);
)sql";

constexpr std::string_view kViewsOfDiagnosedAttempt = R"sql(
CREATE VIEW events AS
SELECT e.job_id AS job_id, id, link, process, kind, type, message, count, first_line, last_line, uncaught, stack_id,
  native_stack_id, nccl_trail, place
FROM all_messages m JOIN all_events e ON (e.job_id, e.id) = (m.job_id, m.event_id) WHERE diagnosed;
CREATE VIEW threads AS
SELECT job_id, process, thread, main, faulted, holds_gil, stack_id, place FROM all_threads WHERE diagnosed;
CREATE VIEW settings AS
SELECT job_id, host, substr(name, 9) AS name, value, place FROM all_values WHERE diagnosed AND name GLOB 'setting.*';
CREATE VIEW versions AS
SELECT job_id, host, substr(name, 9) AS name, value, place FROM all_values WHERE diagnosed AND name GLOB 'version.*';
CREATE VIEW transports AS
SELECT job_id, host, value AS name, place FROM all_values WHERE diagnosed AND all_values.name = 'transport';
CREATE VIEW interfaces AS
SELECT job_id, host, use, position, name, address, place FROM all_interfaces WHERE diagnosed;
CREATE VIEW communicators AS
SELECT job_id, process, comm_id, rank, size, gpu, complete, place FROM all_communicators WHERE diagnosed;
CREATE VIEW exits AS
SELECT job_id, rank, local_rank, host, pid, code, first, stopped, launcher, place FROM all_exits WHERE diagnosed;
CREATE VIEW positions AS
SELECT job_id, id, process, witness, group_name, group_rank, enqueued, completed, timed_out_in, place
FROM all_positions WHERE diagnosed;
CREATE VIEW collectives AS
SELECT c.job_id AS job_id, position_id, sequence, op, input, output, type, peer, pending, stack_id, line
FROM all_collectives c JOIN all_positions p ON (p.job_id, p.id) = (c.job_id, c.position_id) WHERE diagnosed;
)sql";

constexpr std::string_view kVersion4 = R"sql(
CREATE TABLE all_plain_lines (job_id INTEGER NOT NULL, writer INTEGER, diagnosed INTEGER, progress_before INTEGER,
  place INTEGER);
CREATE INDEX all_plain_lines_by_job ON all_plain_lines (job_id);
)sql";

constexpr std::string_view kVersion5 = R"sql(
ALTER TABLE attempts ADD estimated INTEGER;
ALTER TABLE attempts ADD program TEXT;
ALTER TABLE attempts ADD fix TEXT;
ALTER TABLE attempts ADD incident TEXT;
UPDATE attempts SET estimated = (SELECT elapsed IS NULL FROM jobs WHERE id = job_id);
UPDATE attempts SET (fix, incident) = (
  SELECT coalesce(json_extract(json, '$.fixes[0]'), json_extract(json, '$.next_checks[0]')),
    coalesce(json_extract(json, '$.evidence[0].time'), json_extract(json, '$.when.last_progress.time'),
             json_extract(json, '$.evidence[0].line')) || ' ' || json_extract(json, '$.evidence[0].text')
  FROM verdicts v WHERE v.job_id = attempts.job_id AND json_valid(json))
WHERE diagnosed;
CREATE INDEX attempts_by_incident ON attempts (incident);

CREATE TABLE job_logs (job_id INTEGER NOT NULL, path TEXT NOT NULL, size INTEGER, hash INTEGER,
  UNIQUE (job_id, path));
CREATE INDEX job_logs_by_path ON job_logs (path);
INSERT INTO job_logs (job_id, path)
SELECT id, iif(basis IS NULL OR inputs NOT GLOB '/*', path, substr(inputs, 1, instr(inputs || char(10), char(10)) - 1)) FROM jobs
WHERE path GLOB '/*' AND inputs NOT NULL ORDER BY stored_at, id;

CREATE TABLE unlogged_runs (scheduler_id TEXT NOT NULL, attempt INTEGER NOT NULL, name TEXT, user TEXT,
  ended TEXT, cause TEXT, confidence TEXT, fingerprint TEXT, hosts TEXT, all_hosts TEXT,
  PRIMARY KEY (scheduler_id, attempt)) WITHOUT ROWID;
CREATE TABLE outlines (path TEXT PRIMARY KEY, stamp TEXT, json TEXT) WITHOUT ROWID;

CREATE INDEX jobs_by_scheduler_id ON jobs (scheduler_id);
CREATE INDEX jobs_by_stamp ON jobs (stamp);
CREATE INDEX attempts_by_start ON attempts (started);

-- An incident without a time counts only for inputs of one length. Equal pipes replace each other.
CREATE VIEW repeats AS
SELECT piped.id AS job_id, other.id AS same_as
FROM jobs AS piped
CROSS JOIN attempts AS own ON own.job_id = piped.id AND own.diagnosed
CROSS JOIN attempts AS theirs ON theirs.job_id != piped.id AND (theirs.incident = own.incident
  OR (theirs.started = own.started AND own.cause = 'none' AND own.state = 'no-end-seen' AND theirs.ended >= own.ended))
CROSS JOIN jobs AS other ON other.id = theirs.job_id
WHERE (piped.path = '-' OR piped.path GLOB 'triage:*')
  AND (other.id > piped.id OR NOT (other.path = '-' OR other.path GLOB 'triage:*'))
  AND coalesce(piped.scheduler_id = other.scheduler_id, 1)
  AND (other.accounting NOT NULL OR '[]' IN (own.all_hosts, theirs.all_hosts) OR own.all_hosts = theirs.all_hosts)
  AND (instr(own.incident, '-') IN (3, 5) AND instr(own.incident, ' ') IN (6, 11) OR theirs.started = own.started
    OR (NOT (piped.path = '-' AND other.path = '-') AND own.fingerprint = theirs.fingerprint
      AND (SELECT sum(bytes) FROM sources WHERE job_id = piped.id) = coalesce(
        (SELECT sum(bytes) FROM sources WHERE job_id = other.id), (SELECT sum(size) FROM job_logs WHERE job_id = other.id))));

DROP VIEW job_list;
DROP VIEW failures;
DROP VIEW host_attempts;
CREATE VIEW job_list AS
SELECT id, path, scheduler_id, name, user, scheduler_state, exit_code, elapsed, gpus, started, ended,
  (SELECT count(*) FROM attempts WHERE job_id = id) AS attempts, state, cause, confidence, action, ranks, hosts,
  all_hosts, fingerprint,
  (SELECT round(sum(gpus * lost_seconds) / 3600.0, 2) FROM attempts WHERE job_id = id) AS gpu_hours_lost,
  summary, error
FROM jobs LEFT JOIN attempts ON job_id = id AND diagnosed WHERE id NOT IN (SELECT job_id FROM repeats);
CREATE VIEW failures AS
SELECT job_id, attempt, path, user, ended, cause, confidence, action, ranks, hosts, gpu, fingerprint, gpus,
  round(gpus * lost_seconds / 3600.0, 2) AS gpu_hours_lost, upper_bound, summary
FROM attempts JOIN jobs ON id = job_id WHERE cause != 'none' AND id NOT IN (SELECT job_id FROM repeats);
CREATE VIEW host_attempts AS
SELECT host.value AS host, job_id, attempt, ended, cause,
  instr(hosts, '"' || host.value || '"') > 0 AS blamed
FROM attempts, json_each(all_hosts) AS host WHERE job_id NOT IN (SELECT job_id FROM repeats);
)sql";

constexpr std::string_view kVersion6 = R"sql(
CREATE TABLE all_watches (job_id INTEGER NOT NULL, writer INTEGER, diagnosed INTEGER, process INTEGER, pid INTEGER,
  thread INTEGER, name TEXT, leads INTEGER, outside_job INTEGER, blocker TEXT, object TEXT, holder INTEGER,
  taken_at INTEGER, watched_ms INTEGER, still_ms INTEGER, sleeps_ms INTEGER, wakes INTEGER, branch TEXT, loop TEXT,
  cpu_percent INTEGER, io_per_second INTEGER, printed INTEGER, remedy TEXT, place INTEGER);
CREATE INDEX all_watches_by_job ON all_watches (job_id);
)sql";

constexpr std::string_view kVersion7 = R"sql(
CREATE TABLE all_containers (job_id INTEGER NOT NULL, writer INTEGER, diagnosed INTEGER, pod TEXT, hostname TEXT,
  address TEXT, member INTEGER, first_rank INTEGER, ranks INTEGER, ranks_guessed INTEGER, restarts INTEGER,
  exit_code INTEGER, reason TEXT, started TEXT, finished TEXT);
CREATE INDEX all_containers_by_job ON all_containers (job_id);
)sql";

std::string joined(Words pieces) {
  std::string sql;
  for (const auto piece : pieces) sql += piece;
  return sql;
}

}  // namespace

std::span<const std::string_view> migrations() {
  static const std::string version1 = joined({kLastingTables, kTablesOfOneAttempt});
  static const std::string version3 =
      joined({kTablesOfAllAttempts, kMoveToAllAttempts, kViewsOfDiagnosedAttempt});
  static const std::array<std::string_view, 7> steps{version1,  kVersion2, version3, kVersion4,
                                                     kVersion5, kVersion6, kVersion7};
  return steps;
}

std::map<std::string_view, std::string> fact_tables() {
  std::map<std::string_view, std::string> tables;
  for (const auto script :
       {kLastingTables, kTablesOfAllAttempts, kViewsOfDiagnosedAttempt, kVersion4, kVersion6, kVersion7}) {
    for (const auto statement : split(script, ';')) {
      const auto name = before(after(after(statement, " "), " "), " ");
      // These tables hold one job.
      if (!name.empty() && !contains(statement, "CREATE INDEX")) tables[name].append(statement).append(";");
    }
  }
  return tables;
}

}  // namespace culprit
