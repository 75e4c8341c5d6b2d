#include <nlohmann/json.hpp>

#include "api/bug_report/bug_report.h"
#include "api/stored_facts.h"
#include "db/sqlite.h"
#include "report/json.h"
#include "tests/support/scenarios.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

Verdict through_bundle(const Scenario& scenario, bool redact) {
  const BugReport report = compile_bug_report(engine(), scenario.inputs(), scenario.options(),
                                              {.redact = redact, .for_bundle = true});
  return diagnose_texts({{"bundle.tar.gz", to_bundle(engine(), report)}}).verdict;
}

std::string start_up(const std::string& host, int rank) {
  const auto prefix =
      host + ":" + std::to_string(700 + rank) + ":700 [" + std::to_string(rank) + "] NCCL INFO ";
  return prefix + "Bootstrap : Using eth0:192.0.2." + std::to_string(40 + rank) + "<0>\n" + prefix +
         "Channel 00 of rank " + std::to_string(rank) + " is up\n" + prefix + "comm 0x5a rank " +
         std::to_string(rank) + " nranks 4 cudaDev 0 busId 1b000 - Init COMPLETE\n";
}

}  // namespace

TEST(Bundle, EveryScenarioKeepsItsVerdict) {
  for (const Scenario& scenario : scenarios()) {
    SCOPED_TRACE(scenario.name);
    Verdict original = diagnose(engine(), scenario.inputs(), scenario.options()).verdict;
    std::erase_if(original.gaps, [](const auto& gap) { return gap.second.starts_with("skipped: "); });
    // Shows that no field of the facts is lost on the way.
    EXPECT_EQ(to_json(through_bundle(scenario, false)), to_json(original));
    const Verdict redacted = through_bundle(scenario, true);
    EXPECT_EQ(std::tuple(redacted.cause, redacted.ranks, redacted.confidence, redacted.hosts.size()),
              std::tuple(original.cause, original.ranks, original.confidence, original.hosts.size()));
  }
}

class BundleFile : public testing::Test {
 protected:
  BundleFile() {
    std::string log = "HF_TOKEN=hunter2hunter2 in /home/mholt/run, mail m.holt@lab.example.org\n";
    for (int rank = 0; rank < 4; ++rank) log += start_up("kestrel0" + std::to_string(rank), rank);
    log += "[rank3]: retrying with hunter2hunter2\n" + kOutOfMemory +
           "[rank1]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.43]:4000\n";
    scratch.write("mholt-kestrel03/kestrel03.log", log);
  }
  Scratch scratch;
};

TEST_F(BundleFile, HoldsItsPartsAndNoSecret) {
  const Ran ran = scratch.run(
      "culprit bundle mholt-kestrel03/kestrel03.log -o b.tar.gz --mapping map && tar xf b.tar.gz");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.err,
              HasSubstr("1 secret, 1 e-mail address, 1 user name, 4 host names and 4 network addresses"));
  EXPECT_THAT(scratch.run("tar tf b.tar.gz").out,
              testing::AllOf(HasSubstr("report.md"), HasSubstr("report.html"), HasSubstr("verdict.json"),
                             HasSubstr("facts.db"), HasSubstr("logs/peer-rank1.log"),
                             HasSubstr("logs/healthy-rank0.log")));
  EXPECT_THAT(read_file(scratch.path("culprit-bundle/logs/culprit-rank3.log")),
              testing::AllOf(HasSubstr("Channel 00 of rank 3"), HasSubstr("CUDA out of memory"),
                             Not(HasSubstr("of rank 2"))));
  const auto everything = scratch.run("gzip -dc b.tar.gz").out;
  for (const char* planted : {"hunter2", "holt", "kestrel", "192.0.2.", "lab.example"})
    EXPECT_THAT(everything, Not(HasSubstr(planted)));
  EXPECT_THAT(read_file(scratch.path("map")),
              testing::AllOf(HasSubstr("host\thost0004\tkestrel03\n"), Not(HasSubstr("hunter2"))));
  EXPECT_EQ(scratch.run("stat -c %a map").out, "600\n");
  for (const char* form : {"culprit b.tar.gz", "culprit < b.tar.gz", "culprit culprit-bundle"})
    EXPECT_THAT(scratch.run(form).out,
                HasSubstr("memory.gpu-oom (high confidence)\nculprit   rank 3 on host0004\n"))
        << form;
}

TEST_F(BundleFile, IsTheSameEachTimeAndCanKeepTheNames) {
  EXPECT_EQ(scratch
                .run("cat */*.log | culprit bundle -o a.tar.gz; cat */*.log | culprit bundle -o b.tar.gz; "
                     "cmp a.tar.gz b.tar.gz")
                .status,
            0);
  EXPECT_THAT(scratch.run("culprit bundle */*.log --no-redact -o c.tar.gz; culprit c.tar.gz").out,
              HasSubstr("rank 3 on kestrel03"));
}

TEST_F(BundleFile, ADamagedOneIsRefusedByName) {
  scratch.run("culprit bundle */*.log -o b.tar.gz; tar xf b.tar.gz; head -c -2000 b.tar.gz > cut.tar.gz");
  EXPECT_THAT(scratch.run("culprit cut.tar.gz").err,
              testing::AllOf(HasSubstr("cut.tar.gz"), HasSubstr("cut off")));
  Connection(scratch.path("culprit-bundle/facts.db")).execute("DELETE FROM frames");
  const Ran ran = scratch.run("culprit culprit-bundle");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("facts.db: a damaged bundle: a fact refers to one that is missing"));
}

TEST_F(BundleFile, ASiteRulesVerdictReachesSomeoneWithoutTheRule) {
  const auto page = read_file(CULPRIT_SOURCE "/docs/writing-rules.md");
  const std::string rule(before(after(page, "```yaml\n"), "```"));
  scratch.write("rules/site-scratch-read-only.yaml", rule);
  const YAML::Node fields = YAML::Load(rule);
  scratch.write("site.log", fields["examples"]["positive"][0]["log"].Scalar() + "\n");
  const auto verdict = nlohmann::json::parse(
      scratch.run("culprit bundle site.log --rules rules -o b.tar.gz; culprit b.tar.gz --json").out);
  EXPECT_EQ(verdict["cause"], fields["cause"].Scalar());
  EXPECT_THAT(verdict["gaps"].dump(), HasSubstr("site-scratch-read-only"));
}

TEST_F(BundleFile, AFailedWriteLeavesWhatWasThere) {
  scratch.write("b.tar.gz", "earlier");
  const Ran ran = scratch.run("ulimit -f 4; culprit bundle */*.log -o b.tar.gz");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("b.tar.gz: cannot be written"));
  EXPECT_EQ(scratch.run("cat b.tar.gz*").out, "earlier");
  EXPECT_THAT(scratch.run("culprit report */*.log -o */*.log").err, HasSubstr("one of the inputs"));
  for (const std::string flags : {"--mapping */*.log", "-o same --mapping same", "-o */*.log"})
    EXPECT_EQ(scratch.run("culprit report mholt-kestrel03 " + flags).status, 2) << flags;
}

TEST(Bundle, QuotesARankWhoseLabelIsPaddedWithZeros) {
  const Scratch scratch;
  std::string log = "007: warming up\n";
  for (int step = 0; step < 30'000; ++step) log += "000: step 77 of the training\n";
  scratch.write("job.log", log + "007: RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n");
  const Ran ran =
      scratch.run("culprit bundle job.log -o b.tgz && tar xOf b.tgz --wildcards '*/logs/culprit-*'");
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("007: warming up"), Not(HasSubstr("step 77"))));
}

TEST(Bundle, ItsListsOfRanksAreLimitedLikeALogs) {
  Facts facts = read_facts(engine(), {{"job.log", "srun: error: n1: tasks 0-3: Killed\n"}});
  for (auto& [name, list] : facts.events.at(0).chain.at(0).hits.at(0).captures) {
    if (name == "tasks") list = "0-1999999";
  }
  facts.events.resize(500, facts.events.front());
  for (Event& event : facts.events) event.chain[0].hits[0].rule = 0;
  const Facts opened = restore_facts(engine(), {facts, {"slurm-task-killed"}, engine().digest()}, "b.tar.gz",
                                     StoredText::redacted);
  EXPECT_EQ(std::ranges::count_if(opened.events,
                                  [](const Event& event) {
                                    return !capture(event.chain[0].hits[0].captures, "tasks").empty();
                                  }),
            1);
  EXPECT_THAT(opened.gaps.at(0).why, HasSubstr("more than 2 million ranks"));
}

TEST(Bundle, ThoseOfEarlierReleasesStillOpen) {
  for (const auto& file : std::filesystem::directory_iterator(CULPRIT_SOURCE "/tests/stored/bundles")) {
    const Verdict verdict = diagnose(engine(), {{file.path()}}).verdict;
    EXPECT_EQ(verdict.cause, "collective.mismatch") << file;
    EXPECT_THAT(verdict.ranks, ElementsAre(2)) << file;
  }
}

}  // namespace culprit
