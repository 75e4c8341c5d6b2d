// What the commands write: never over an input, whole or not at all, and to a database without secrets.
#include <fmt/format.h>

#include "apps/triage/case_file.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

class Outputs : public testing::Test {
 protected:
  Outputs() {
    scratch.write("run/job.log", read_file(CULPRIT_SOURCE "/examples/hung-rank.log"));
    scratch.write("run/README.md", "## Notes\n");
    scratch.write("run/job.err", "");
    scratch.write("good.log", "step 1 loss 2.5\n");
  }

  Scratch scratch;
};

// The name stands far from the lines that are kept, and the value recurs in them with no sign of what it is.
std::string log_with_secrets() {
  std::string log =
      "[rank3]: \x1b[33m--db-pass\x1b[0m Velvet9Otter\n[rank3]: ['train.py', '--token',\n[rank1]: "
      "ready\n[rank3]:  'heron']\n";
  for (int line = 0; line < 100; ++line) log += "[rank1]: waiting\n";
  return log +
         "[rank3]: Traceback (most recent call last):\n[rank3]:   File \"a.py\", line 1, in <module>\n" +
         "[rank3]: ValueError: the server refused Velvet9Otter\n";
}

}  // namespace

TEST_F(Outputs, NoneReplacesAnInputUnderAnyName) {
  scratch.run(
      "culprit run --db jobs.db; culprit replay run --json --plan >replay.json; mkdir rules; echo x "
      ">rules/a.txt;"
      "ln -s run/job.log soft; ln run/job.log hard; ln jobs.db hard.db; ln -s ../good.log run/link; ln -s "
      "new.md to-new;"
      "culprit bundle run -o b.tgz; tar xf b.tgz");
  const std::string sums = "find . -type f | sort | xargs md5sum";
  const auto before_all = scratch.run(sums).out;
  for (const std::string command : {"report run/job.log -o soft",
                                    "report soft -o hard",
                                    "bundle run -o hard",
                                    "report run -o run/README.md",
                                    "report run -o good.log",
                                    "report soft --baseline good.log -o ./good.log",
                                    "report soft --db jobs.db -o hard.db",
                                    "report soft --replay replay.json -o replay.json",
                                    "report soft --rules rules -o rules/a.txt",
                                    "report -o hard <soft",
                                    "report -o hard < <(cat soft)",
                                    "report run --mapping run/job.log",
                                    "report soft --mapping good.log",
                                    "report soft -o new.md --mapping to-new",
                                    "summary --db jobs.db -o hard.db",
                                    "summary --db jobs.db -o soft",
                                    "run --db run/job.err",
                                    "batch run --db run/job.err",
                                    "triage run --db run/job.err",
                                    "culprit-bundle --db culprit-bundle/facts.db",
                                    "report culprit-bundle -o culprit-bundle/report.md"}) {
    const Ran ran = scratch.run("culprit " + command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("choose another name")) << command;
  }
  EXPECT_EQ(scratch.run(sums).out, before_all);
}

TEST_F(Outputs, EarlierOnesInTheJobsFolderMayBeReplaced) {
  for (const std::string command :
       {"report run -o run/r.md", "report run -o run/r.html", "run --db run/jobs.db",
        "report run --mapping run/names", "report run -o /dev/stdout >run/out.md"}) {
    for (int round = 0; round < 2; ++round) EXPECT_EQ(scratch.run("culprit " + command).status, 0) << command;
  }
}

TEST_F(Outputs, AnExportIsWholeOrAbsent) {
  for (const std::string folder : {"a/b/out", "empty"}) {
    const Ran ran = scratch.run("mkdir -p empty; ulimit -f 2; culprit replay run --plan --export " + folder +
                                " >/dev/null");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr(folder + ": cannot be written"));
    EXPECT_EQ(scratch.run("ls . empty | xargs").out, ".: empty good.log run empty:\n");
  }
  for (const std::string folder : {"a/b/out/", "empty", "new"})
    EXPECT_THAT(
        scratch.run(fmt::format("culprit replay run --plan --export {0} >/dev/null; ls {0}", folder)).out,
        HasSubstr("plan.txt"));
}

TEST_F(Outputs, ASaveThatFailsGivesStatusTwo) {
  for (const std::string command :
       {"triage --db a.db <run/job.log", "run --db b.db", "batch run --db c.db"}) {
    const Ran ran = scratch.run("set -o pipefail; (ulimit -f 8; culprit " + command + ") | cat");
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr(".db: ")) << command;
  }
}

TEST_F(Outputs, ADatabaseHoldsNoSecretAndIsItsOwnersAlone) {
  scratch.write("jobs/1/job.log", log_with_secrets());
  scratch.write("jobs/1/.env", "SERVICE=heron\n");
  for (const std::string command :
       {"culprit jobs/1 --db x.db", "touch x.db; culprit replay jobs/1 --db x.db",
        "culprit batch jobs --db x.db", "culprit batch jobs --facts --db x.db",
        "culprit triage jobs/1 --db x.db", "culprit triage --db x.db <jobs/1/job.log",
        "iconv -t UTF-16 jobs/1/job.log | gzip | culprit triage --db x.db"}) {
    EXPECT_EQ(scratch.run("umask 022; rm -f x.db; (" + command + ") >/dev/null && stat -c %a x.db").out,
              "600\n")
        << command;
    EXPECT_THAT(read_file(scratch.path("x.db")),
                testing::AllOf(HasSubstr("the server refused [removed]"), Not(HasSubstr("Otter")),
                               Not(HasSubstr("heron"))))
        << command;
  }
  std::string replay;
  const Verdict resumed = diagnose_texts(load_last_case(scratch.path("x.db"), replay).pieces).verdict;
  const Verdict original = verdict_of(log_with_secrets());
  EXPECT_EQ(std::tuple(resumed.fingerprint, resumed.ranks, resumed.evidence.at(0).line),
            std::tuple(original.fingerprint, original.ranks, original.evidence.at(0).line));
  EXPECT_EQ(scratch.run("chmod 640 x.db; culprit run --db x.db >/dev/null; stat -c %a x.db").out, "640\n");
}

TEST_F(Outputs, AReportQuotesTheLinesThatAreAskedFor) {
  scratch.write("zebrafish.log", log_with_secrets());
  EXPECT_THAT(scratch.run("culprit report zebrafish.log --format json").out, Not(HasSubstr("ready")));
  for (const char* name : {"zebrafish.log", "name1.log"}) {
    const Ran ran =
        scratch.run(fmt::format("culprit report zebrafish.log --format json --quote {}:1-3", name));
    EXPECT_THAT(std::string(after(ran.out, "\"excerpts\"")),
                testing::AllOf(HasSubstr("ready"), HasSubstr("[removed]"), Not(HasSubstr("Velvet")),
                               Not(HasSubstr("waiting"))));
  }
  EXPECT_THAT(scratch.run("culprit report zebrafish.log --quote good.log:1").err,
              HasSubstr("no log of this job"));
  EXPECT_THAT(scratch.run("culprit report zebrafish.log --quote zebrafish.log:9-2").err,
              HasSubstr("job.log:120-160"));
}

TEST_F(Outputs, ASavedVerdictIsShownAsItsReport) {
  EXPECT_EQ(scratch.run("culprit run/job.log --json > saved.json && culprit show saved.json").out,
            scratch.run("culprit run/job.log").out);
  const Ran ran = scratch.run("culprit show good.log");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("good.log"));
  EXPECT_THAT(scratch.run("culprit show 7").err, HasSubstr("--db FILE"));
}

}  // namespace culprit
