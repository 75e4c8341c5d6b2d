#include <nlohmann/json.hpp>

#include "db/sqlite.h"
#include "report/json.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

const std::string kVictim =
    "[rank1]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.43]:4000\n";

Verdict with_accounting(const std::string& log, const std::string& state, const std::string& exit_code) {
  Job job(engine());
  job.add({{"slurm-7.out", log}});
  job.observations().accounting = {{.id = "7", .state = state, .exit_code = exit_code}};
  return job.analyze().verdict;
}

}  // namespace

TEST(Job, ReadsEachPieceOnceAndGivesTheVerdictOfAllTogether) {
  int sources_read = 0;
  Job job(engine(),
          {.reading = {.on_lines = [&](const auto& /*lines*/, bool last) { sources_read += last ? 1 : 0; }}});
  job.add({{"b.log", kVictim}});
  EXPECT_EQ(job.analyze().verdict.cause, "collective.peer-lost");
  job.add({{"a.log", kOutOfMemory}});
  EXPECT_EQ(to_json(job.analyze().verdict),
            to_json(diagnose_texts({{"a.log", kOutOfMemory}, {"b.log", kVictim}}).verdict));
  job.remove([](const InputSpec& input) { return input.path == "a.log"; });
  EXPECT_EQ(job.analyze().verdict.cause, "collective.peer-lost");
  EXPECT_EQ(sources_read, 2);
}

TEST(Job, ReadsAFileAgainOnlyOnceItHasChangedAndNeverTwice) {
  const Scratch scratch;
  Job job(engine(), {.watch_files = true});
  job.add({{scratch.write("job.log", "step 1 loss 2.0\n")}});
  const auto facts = job.facts();
  job.read_new();
  EXPECT_EQ(job.facts(), facts);
  scratch.write("job.log", "step 1 loss 2.0\n" + kOutOfMemory);
  job.read_new();
  EXPECT_EQ(job.analyze().verdict.cause, "memory.gpu-oom");
  job.add({{scratch.path()}});
  job.add({{scratch.path("job.log")}});
  EXPECT_EQ(job.facts()->sources.size(), 1U);
}

TEST(Job, AccountingAndAReplayAreEvidence) {
  EXPECT_EQ(with_accounting("step 1 loss 2.0\n", "TIMEOUT", "0:0").cause, "scheduler.time-limit");
  EXPECT_EQ(with_accounting("Training completed\n", "FAILED", "0:9").cause, "program.killed");
  EXPECT_EQ(with_accounting("step 1 loss 2.0\n", "COMPLETED", "0:0").job.state, "completed");
  // The script's last command may have succeeded.
  EXPECT_EQ(with_accounting(kOutOfMemory, "COMPLETED", "0:0").cause, "memory.gpu-oom");
  EXPECT_EQ(with_accounting(kOutOfMemory, "CANCELLED", "0:15").cause, "memory.gpu-oom");

  Job job(engine());
  job.add({{"job.log", kOutOfMemory}});
  job.observations().confirmed_fingerprint = job.analyze().verdict.fingerprint;
  EXPECT_EQ(job.analyze().verdict.confidence, Confidence::confirmed);
}

TEST(Job, TheCommandLineTakesAnExitCodeAndShowsWhy) {
  const Scratch scratch;
  scratch.write("empty.log", "");
  scratch.write("job.log", kVictim + kOutOfMemory);
  EXPECT_THAT(scratch.run("culprit empty.log --exit-code 137").out, HasSubstr("program.killed"));
  EXPECT_THAT(scratch.run("culprit empty.log --exit-code -11").out, HasSubstr("program.native-crash"));
  EXPECT_EQ(scratch.run("culprit job.log --exit-code 300").status, 2);
  EXPECT_THAT(scratch.run("culprit job.log --why").out,
              testing::AllOf(HasSubstr("collective.peer-lost"), HasSubstr("[lower-tier:")));
  const auto reasoning = nlohmann::json::parse(scratch.run("culprit job.log --json").out)["reasoning"];
  EXPECT_EQ(reasoning[0]["chosen"], true);
  EXPECT_EQ(reasoning[1]["principle"], "lower-tier");
  EXPECT_EQ(reasoning[1]["by"], reasoning[0]["rule"]);
}

class Reanalyze : public testing::Test {
 protected:
  Reanalyze() {
    scratch.write("rules/site-rule.yaml", kSiteRule);
    scratch.write("logs/slurm-1.out", "[rank0]: RuntimeError: scratch on n7 is read-only\n");
    scratch.write("logs/slurm-2.out", "step 1 loss 2.0\nprolog: scratch on n8 is read-only\n");
    scratch.write("logs/slurm-3.out", kOutOfMemory);
  }

  [[nodiscard]] std::string causes() const {
    return scratch
        .run(
            "culprit query 'SELECT cause FROM job_list ORDER BY id' --csv --db jobs.db | tr -d '\\r' | xargs")
        .out;
  }

  Scratch scratch;
};

TEST_F(Reanalyze, MatchesNewRulesAgainstStoredMessagesAfterTheLogsAreGone) {
  ASSERT_EQ(scratch.run("culprit batch logs --facts --db jobs.db && rm -r logs").status, 0);
  const auto before_it = causes();
  EXPECT_EQ(before_it, "cause program.exception none memory.gpu-oom\n");
  EXPECT_EQ(scratch.run("culprit reanalyze --db jobs.db").out,
            "3 jobs: 3 analysed again, 0 changed, 0 without stored facts\n");

  EXPECT_THAT(scratch.run("culprit reanalyze --db jobs.db --rules rules").out,
              testing::AllOf(HasSubstr("-> storage.io-error (high), n7"),
                             HasSubstr("-> storage.io-error (high), n8"), HasSubstr("2 changed")));
  EXPECT_EQ(
      Connection(scratch.path("jobs.db")).number("SELECT count(*) FROM findings WHERE rule = 'site-rule'"),
      2);

  scratch.run("culprit reanalyze --db jobs.db");
  EXPECT_THAT(causes(), testing::StartsWith("cause program.exception "));
  scratch.run("culprit reanalyze --db jobs.db --rules rules");
  EXPECT_EQ(causes(), "cause storage.io-error storage.io-error memory.gpu-oom\n");
}

TEST_F(Reanalyze, AnEditedRuleCapturesAnew) {
  scratch.write("one.log", "RuntimeError: scratch on n7_a is read-only\n");
  ASSERT_THAT(scratch.run("culprit one.log --rules rules --db jobs.db").out, HasSubstr("n7_a failed"));
  scratch.run(R"(sed -i 's/<host>.w+)/<host>[a-z0-9]+)\\w*/' rules/site-rule.yaml)");
  EXPECT_THAT(scratch.run("culprit reanalyze --db jobs.db --rules rules").out,
              HasSubstr("-> storage.io-error (high), n7\n"));
}

TEST_F(Reanalyze, KeepsWhatWasGivenWithTheLogs) {
  scratch.write("sacct.txt", "JobID|State|ExitCode\n2|TIMEOUT|0:0\n");
  scratch.write("quiet.log", "step 1 loss 2.0\n");
  ASSERT_EQ(scratch
                .run("culprit batch logs --facts --accounting sacct.txt --db jobs.db && culprit quiet.log "
                     "--exit-code 137 --db jobs.db && "
                     "culprit triage --db jobs.db < quiet.log")
                .status,
            0);
  const auto rows = [&] {
    return scratch
        .run(
            "for t in attempts verdicts pieces events; do culprit query \"SELECT * FROM $t ORDER BY 1\" "
            "--csv --db jobs.db; done")
        .out;
  };
  const auto stored = rows();
  EXPECT_THAT(stored, testing::AllOf(HasSubstr("scheduler.time-limit"), HasSubstr("program.killed")));
  EXPECT_THAT(scratch.run("culprit reanalyze --db jobs.db").out, HasSubstr("5 analysed again, 0 changed"));
  EXPECT_EQ(rows(), stored);
}

TEST_F(Reanalyze, LeavesJobsWithoutFactsOrWithDamagedOnesAsTheyAre) {
  EXPECT_THAT(scratch.run("culprit reanalyze --db jobs.db").err, HasSubstr("no such database"));
  scratch.run(
      "gzip -dc " CULPRIT_SOURCE
      "/tests/stored/databases/version-2.db.gz > jobs.db; culprit batch logs --db jobs.db; "
      "culprit logs/slurm-3.out --db jobs.db; cp logs/slurm-3.out other.log; culprit other.log --db jobs.db");
  Connection(scratch.path("jobs.db")).execute("DELETE FROM frames WHERE job_id = 6");
  const auto stored = causes();
  const Ran ran = scratch.run("culprit reanalyze --db jobs.db --rules rules");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("the facts of job 6 are damaged"));
  EXPECT_EQ(ran.out, "6 jobs: 1 analysed again, 0 changed, 4 without stored facts, 1 damaged\n");
  EXPECT_EQ(causes(), stored);
}

}  // namespace culprit
