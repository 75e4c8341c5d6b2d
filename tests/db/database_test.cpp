#include <fmt/format.h>

#include <array>
#include <future>

#include "db/fact_queries.h"
#include "db/schema.h"
#include "tests/support/support.h"

namespace culprit {

TEST(Database, KeepsEachJobWithItsFactsAndPlaces) {
  const Scratch scratch;
  scratch.write("job.log", kOutOfMemory);
  ASSERT_EQ(scratch.run("culprit job.log --db jobs.db && culprit --db jobs.db < job.log").status, 0);
  Connection db(scratch.path("jobs.db"));
  EXPECT_EQ(db.number("PRAGMA user_version"), std::ssize(migrations()));
  EXPECT_EQ(db.number("SELECT count(*) FROM verdicts WHERE cause = 'memory.gpu-oom' AND json_extract(json, "
                      "'$.ranks[0]') = 3"),
            2);
  Statement row(db,
                "SELECT sources.name, places.line, processes.rank, frames.function FROM events"
                " JOIN places ON (places.job_id, places.id) = (events.job_id, events.place)"
                " JOIN sources ON (sources.job_id, sources.id) = (events.job_id, places.source_id)"
                " JOIN processes ON (processes.job_id, processes.id) = (events.job_id, events.process)"
                " JOIN frames USING (job_id, stack_id) WHERE events.job_id = 2");
  ASSERT_TRUE(row.step());
  EXPECT_EQ(std::tuple(row.text(0), row.number(1), row.number(2), row.text(3)),
            std::tuple("stdin", 4, 3, "<module>"));
}

// A thread's first job makes only the tables that a query names.
TEST(Database, EverySqlRuleRunsAsTheFirstOfItsThread) {
  const Analysis analysis = diagnose_texts({{"job.log", kOutOfMemory}});
  const auto& rules = engine().catalog().rules();
  const auto rows_of = [&](const std::string& sql) {
    const auto select = [&] {
      return FactQueries(*analysis.run, analysis.candidates, rules).select(sql).size();
    };
    return std::async(std::launch::async, select).get();
  };
  EXPECT_EQ(rows_of("SELECT function FROM Events JOIN FRAMES USING (stack_id)"), 1U);
  for (const Rule& rule : rules) {
    if (rule.kind != RuleKind::relation) continue;
    EXPECT_EQ(rows_of(rule.sql), 0U) << rule.id;
  }
}

TEST(Database, AnOlderOneIsMigratedWithItsRows) {
  Connection db(":memory:");
  constexpr auto kSteps = std::to_array<std::string_view>(
      {"CREATE TABLE a (x); INSERT INTO a VALUES (7)", "ALTER TABLE a ADD y DEFAULT 1"});
  migrate(db, std::span(kSteps).first(1));
  migrate(db, kSteps);
  migrate(db, kSteps);
  EXPECT_EQ(db.number("SELECT sum(x + y) FROM a"), 8);
  EXPECT_EQ(db.number("PRAGMA user_version"), 2);
}

TEST(Database, OneOfEachEarlierVersionOpensWhole) {
  for (std::size_t version = 1; version <= migrations().size(); ++version) {
    SCOPED_TRACE(version);
    const Scratch scratch;
    scratch.write("job.log", kOutOfMemory);
    const auto stored =
        CULPRIT_SOURCE "/tests/stored/databases/version-" + std::to_string(version) + ".db.gz";
    ASSERT_EQ(scratch.run("gzip -dc " + stored + " | tee kept.db > jobs.db").status, 0);
    EXPECT_THAT(scratch.run("culprit jobs --db jobs.db").out,
                testing::ContainsRegex("collective.timeout +high +rank 1"));
    EXPECT_THAT(scratch.run("culprit show 2 --db jobs.db").out, HasSubstr("culprit   rank 2"));
    EXPECT_EQ(scratch.run("cmp kept.db jobs.db").status, 0) << "reading changes nothing";
    ASSERT_EQ(scratch.run("culprit job.log --db jobs.db && culprit merge kept.db jobs.db --db all.db").status,
              0);

    for (const char* name : {"jobs.db", "all.db"}) {
      Connection db(scratch.path(name));
      EXPECT_EQ(db.number("SELECT count(cause) FROM job_list"), 3);
      db.execute("ATTACH '" + scratch.path("kept.db") + "' AS kept");
      for (Statement table(db,
                           "SELECT m.name, group_concat('\"' || c.name || '\"') FROM kept.sqlite_master m, "
                           "pragma_table_info(m.name, 'kept') c WHERE m.type = 'table' GROUP BY m.name");
           table.step();) {
        EXPECT_EQ(db.number(fmt::format(
                      "SELECT count(*) FROM (SELECT {1} FROM kept.{0} EXCEPT SELECT {1} FROM main.{0})",
                      table.text(0), table.text(1))),
                  0)
            << name << " lost rows of " << table.text(0);
      }
    }
  }
}

TEST(Database, ANewerForeignOrCorruptOneIsRefusedAndLeftAlone) {
  const Scratch scratch;
  scratch.write("job.log", kOutOfMemory);
  scratch.run("culprit job.log --db newer.db");
  Connection(scratch.path("newer.db")).execute("PRAGMA user_version = 999");
  Connection(scratch.path("foreign.db")).execute("CREATE TABLE mine (x)");
  scratch.write("corrupt.db", std::string(5000, 'x'));
  for (const auto& [name, why] : {std::pair{"newer.db", "schema version is 999"},
                                  {"foreign.db", "not made by culprit"},
                                  {"corrupt.db", "not a database"}}) {
    const auto bytes = read_file(scratch.path(name));
    const Ran ran = scratch.run(std::string("culprit job.log --db ") + name);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr(name), HasSubstr(why)));
    EXPECT_THAT(ran.out, HasSubstr("memory.gpu-oom")) << "the verdict is not lost";
    EXPECT_EQ(read_file(scratch.path(name)), bytes);
  }
}

TEST(Database, EveryTableAndColumnIsDocumented) {
  Connection db(":memory:");
  migrate(db);
  const auto page = read_file(CULPRIT_SOURCE "/docs/database.md");
  for (Statement row(db,
                     "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name "
                     "!= 'job_id' AND m.type != 'index'");
       row.step();) {
    const auto line = before(after(page, "| `" + std::string(row.text(0)) + "` |"), "\n");
    EXPECT_THAT(std::string(line), HasSubstr("`" + std::string(row.text(1)) + "`")) << row.text(0);
  }
}

}  // namespace culprit
