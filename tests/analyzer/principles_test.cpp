// One small log for each principle of decide(): it rules out one candidate, and another wins.
#include <algorithm>

#include "analyzer/decide/decide.h"
#include "tests/support/made_snapshot.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

struct Sample {
  std::string principle;
  std::string log;
  std::string loser;  // a cause
  std::string verdict;
  std::optional<int> exit_code;
  std::vector<MadeRank> watched;  // as the log was copied

  friend std::ostream& operator<<(std::ostream& out, const Sample& sample) { return out << sample.principle; }
};

std::string raised(int rank, const std::string& error) {
  const auto tag = "[rank" + std::to_string(rank) + "]: ";
  return tag + "Traceback (most recent call last):\n" + tag +
         "  File \"/srv/train.py\", line 9, in <module>\n" + tag + "    main()\n" + tag + error + "\n";
}

std::string timed_out(int rank) {
  const auto number = std::to_string(rank);
  return "[rank" + number + "]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank " + number +
         "] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, "
         "NumelOut=8, "
         "Timeout(ms)=600000) ran for 600001 milliseconds before timing out.\n";
}

std::string lines(int count, const std::string& before_number, const std::string& after_number = "") {
  std::string text;
  for (int number = 10; number < 10 + count; ++number)
    text.append(before_number).append(std::to_string(number)).append(after_number).append("\n");
  return text;
}

std::vector<Sample> samples() {
  const std::string key_error = "KeyError: 'labels'";
  const std::string disk_full = "OSError: [Errno 28] No space left on device";
  const std::string logged_io_error = "ERROR reading shard 7: OSError: [Errno 5] Input/output error\n";
  const std::string peer_lost = "RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000";
  const std::string time_limit =
      "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-14T13:47:09 DUE TO TIME LIMIT ***\n";
  return {
      {"harmless",
       "n1:71:71 [0] NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot "
       "open shared object file: No such file or directory\n" +
           kOutOfMemory,
       "none", "memory.gpu-oom"},
      {"survived", logged_io_error + lines(30, "step ", " loss 2.1") + raised(0, key_error),
       "storage.io-error", "program.exception"},
      {"nothing-failed", "ERROR: the preview could not be drawn\n" + lines(30, "loading shard "), "unknown",
       "none"},
      {"progress-followed", logged_io_error + lines(4, "step ", " loss 2.1") + raised(0, key_error),
       "storage.io-error", "program.exception"},
      {"long-before-the-crash",
       "ModuleNotFoundError: No module named 'apex'\nINFO: going on\n" + lines(200, "loading shard ") +
           raised(0, key_error),
       "install.missing-module", "program.exception"},
      {"status-says-less", kOutOfMemory, "program.native-crash", "memory.gpu-oom", 134},
      {"side-script",
       "Traceback (most recent call last):\n  File \"/srv/show_gpus.py\", line 2, in <module>\n" + disk_full +
           "\n" + raised(0, key_error),
       "storage.full", "program.exception"},
      {"wraps-another", raised(0, "PoolError: the worker raised:") + raised(0, disk_full),
       "program.exception", "storage.full"},
      {"after-timeout", timed_out(1) + raised(1, key_error), "program.exception", "collective.timeout"},
      {"after-own-death", raised(2, key_error) + raised(2, disk_full), "storage.full", "program.exception"},
      {"failed-before-scheduler", kOutOfMemory + time_limit, "scheduler.time-limit", "memory.gpu-oom"},
      {"after-scheduler", time_limit + raised(0, key_error), "program.exception", "scheduler.time-limit"},
      {"abort-follows-error", kOutOfMemory + "Aborted (core dumped)\n", "program.native-crash",
       "memory.gpu-oom"},
      {"killed-by-launcher",
       "srun: error: n1: task 0: Exited with exit code 1\nsrun: Terminating StepId=7.0\nsrun: error: n2: "
       "tasks 8-15: Killed\n",
       "program.killed", "unknown"},
      {"explained-by-another",
       raised(0, "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm`") +
           raised(1, "RuntimeError: CUDA error: device-side assert triggered"),
       "kernel.library", "kernel.device-assert"},
      {"earlier-failure", raised(2, key_error) + kOutOfMemory, "memory.gpu-oom", "program.exception"},
      {"positions-say-more", timed_out(0) + timed_out(2), "collective.timeout", "collective.timeout"},
      {"stops-at-known-line", "Using /tmp/extensions as PyTorch extensions root...\n" + time_limit,
       "scheduler.time-limit", "program.stalled"},
      {"stalled-before-limit", lines(9, "2025-03-14 10:00:", " step 7 loss 2.1") + time_limit,
       "scheduler.time-limit", "program.stalled"},
      {"still-running", kOutOfMemory, "memory.gpu-oom", "none", {}, {stepping(), stepping()}},
      {"seen-hanging",
       time_limit,
       "scheduler.time-limit",
       "collective.timeout",
       {},
       {waiting(), blocked(Blocker::file_lock)}},
      {"lower-tier", raised(1, peer_lost) + kOutOfMemory, "collective.peer-lost", "memory.gpu-oom"},
      {"less-specific",
       "Traceback (most recent call last):\n  File \"/srv/log.py\", line 3, in write\n    out.write(row)\n" +
           disk_full + "\n" + kOutOfMemory,
       "storage.full", "memory.gpu-oom"},
      {"came-later", kOutOfMemory + raised(1, disk_full), "storage.full", "memory.gpu-oom"},
      {"agrees", raised(1, disk_full) + raised(2, disk_full), "storage.full", "storage.full"},
  };
}

bool rules_out(const Analysis& analysis, std::string_view principle, std::string_view cause) {
  return std::ranges::any_of(analysis.decision.eliminations, [&](const Elimination& entry) {
    return entry.principle.name == principle && entry.loser->cause() == cause;
  });
}

}  // namespace

class Principles : public testing::TestWithParam<Sample> {};

TEST_P(Principles, RuleOutTheirSample) {
  const Sample& sample = GetParam();
  std::vector<InputSpec> files{{"n1/job.log", sample.log}};
  if (!sample.watched.empty()) files.push_back(made_snapshot(sample.watched));
  const Analysis analysis = diagnose(engine(), files, {.exit_code = sample.exit_code});
  EXPECT_EQ(analysis.verdict.cause, sample.verdict);
  EXPECT_TRUE(rules_out(analysis, sample.principle, sample.loser)) << sample.log;
  EXPECT_EQ(analysis.decision.eliminations.size() + (analysis.decision.winner != nullptr ? 1 : 0),
            analysis.candidates.size());
}

INSTANTIATE_TEST_SUITE_P(All, Principles, testing::ValuesIn(samples()), [](const auto& test) {
  std::string name = test.param.principle;
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Principle, ATieIsReportedAndDoesNotDependOnTheFilesNames) {
  const auto disk_full = raised(1, "OSError: [Errno 28] No space left on device");
  for (const auto& [first, second] :
       {std::pair{kOutOfMemory, disk_full}, std::pair{disk_full, kOutOfMemory}}) {
    const Analysis analysis = diagnose_texts({{"a.log", first}, {"b.log", second}});
    EXPECT_TRUE(rules_out(analysis, "tie", "storage.full"));
    EXPECT_EQ(analysis.verdict.cause, "memory.gpu-oom");
    EXPECT_EQ(analysis.verdict.confidence, Confidence::medium);
    EXPECT_EQ(analysis.verdict.alternatives.at(0).cause, "storage.full");
  }
}

TEST(Principle, TheSendersEvidenceIsNotListedAgainAsAnotherError) {
  const std::string line = "RuntimeError: scratch is read-only";
  Facts facts = read_facts(engine(), {{"job.log", line + "\n"}});
  facts.senders_verdict = {.rule = "site-scratch",
                           .cause = "storage.io-error",
                           .confidence = "high",
                           .place = {SourceId(0), 1, line}};
  const Verdict verdict = Job(engine(), std::make_shared<Facts>(facts)).analyze().verdict;
  EXPECT_EQ(verdict.cause, "storage.io-error");
  EXPECT_THAT(verdict.harmless, testing::IsEmpty());
  EXPECT_THAT(verdict.consequences, testing::IsEmpty());
}

TEST(Principle, TheSendersRuleWinsWithItsOwnEvidence) {
  Facts facts = read_facts(engine(), {{"job.log", "prolog: scratch is read-only\n" + kOutOfMemory}});
  facts.senders_verdict = {.rule = "site-scratch",
                           .cause = "storage.io-error",
                           .confidence = "high",
                           .summary = "The {disk} failed.",
                           .fixes = {"Exclude it."},
                           .place = {SourceId(0), 1, "prolog: scratch is read-only"}};
  const Analysis analysis = Job(engine(), std::make_shared<Facts>(facts)).analyze();
  EXPECT_TRUE(rules_out(analysis, "senders-rule", "memory.gpu-oom"));
  EXPECT_EQ(analysis.verdict.confidence, Confidence::medium);
  EXPECT_THAT(analysis.verdict.summary, testing::StartsWith("The {disk} failed. This is the sender's"));
  EXPECT_THAT(analysis.verdict.fixes, ElementsAre("Exclude it."));
  ASSERT_EQ(analysis.verdict.evidence.size(), 1U);
  EXPECT_EQ(analysis.verdict.evidence[0].line, 1U);
  EXPECT_EQ(analysis.verdict.when.first_fault.line, 1U);
}

TEST(Principle, ACtrlCIsSurvivedIfMoreStepsFollowThanABufferHolds) {
  const auto cause_with = [](int steps) {
    const std::string log =
        "Traceback (most recent call last):\n  File \"/srv/train.py\", line 9, in <module>\n    main()\n"
        "KeyboardInterrupt\n" +
        lines(steps, "step ", " loss 2.5");
    return diagnose(engine(), {{"job.log", log}}).verdict.cause;
  };
  EXPECT_EQ(cause_with(600), "none");
  EXPECT_EQ(cause_with(60), "scheduler.cancelled");
}

TEST(Principle, ASuccessDoesNotCountWhileALaterTrainingIsUnderWay) {
  const auto state_of = [](const std::string& total) {
    const auto log = "Training completed\n" + lines(300, "step ", "/" + total + " loss 2.5");
    return diagnose(engine(), {{"job.log", log}}).verdict.job.state;
  };
  EXPECT_EQ(state_of("9000"), "no-end-seen");
  EXPECT_EQ(state_of("309"), "completed");
}

TEST(Principle, EachHasATestAndIsInTheManual) {
  const auto page = read_file(CULPRIT_SOURCE "/docs/reasoning.md");
  for (const Principle& principle : all_principles()) {
    EXPECT_TRUE(is_any(principle.name, {"tie", "senders-rule"}) ||
                std::ranges::count(samples(), principle.name, &Sample::principle) == 1)
        << principle.name;
    EXPECT_THAT(page, HasSubstr("`" + std::string(principle.name) + "`"));
  }
}

}  // namespace culprit
