// Whom a snapshot blames, and above all when it blames nobody.
#include "tests/support/made_snapshot.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

constexpr std::int64_t kTenMinutes = 600'000;
constexpr auto kLow = Confidence::low;
constexpr auto kMedium = Confidence::medium;
constexpr auto kHigh = Confidence::high;

struct Seen {
  std::string name;
  std::vector<MadeRank> ranks;
  std::string cause;
  std::vector<int> culprits;
  Confidence confidence;
  std::string words;
  int world_size = 0;

  friend std::ostream& operator<<(std::ostream& out, const Seen& seen) { return out << seen.name; }
};

MadeRank sleeping(std::int64_t ms) { return blocked(Blocker::sleep).with(&Watch::sleeps_ms, ms); }
MadeRank working() { return computing().with(&Watch::still_ms, 0); }
MadeRank looping(std::string loop) { return computing().with(&Watch::loop, std::move(loop)); }

std::vector<Seen> healthy_jobs() {
  return {
      {"all_step", {stepping(), stepping()}, "none", {}, kHigh, "is moving"},
      {"a_short_wait",
       {waiting().since(3000), blocked(Blocker::input).since(3000)},
       "none",
       {},
       kLow,
       "may just be slow"},
      {"a_sleep_that_ends_soon", {waiting(), sleeping(5000)}, "none", {}, kLow, "may just be slow"},
      {"one_evaluates",
       {working(), waiting(), waiting()},
       "none",
       {},
       kLow,
       "rank 0 goes on with work of its own"},
      {"one_writes_a_checkpoint",
       {blocked(Blocker::output).with(&Watch::io_per_second, 50'000'000), waiting()},
       "none",
       {},
       kMedium,
       "reads or writes data"},
      {"one_sleeps_while_another_works",
       {working(), sleeping(kTenMinutes)},
       "none",
       {},
       kMedium,
       "is moving"},
      {"all_work_in_the_same_while_loop",
       {waiting().with(&Watch::loop, "while step < last:"),
        working().with(&Watch::loop, "while step < last:")},
       "none",
       {},
       kLow,
       "may just be slow"},
  };
}

std::vector<Seen> hung_jobs() {
  const std::string timeout = "collective.timeout";
  const std::string mismatch = "collective.mismatch";
  const MadeRank long_wait = waiting().since(kTenMinutes);
  return {
      {"a_stopped_rank_at_once",
       {waiting().since(1000), blocked(Blocker::stopped).since(1000)},
       timeout,
       {1},
       kHigh,
       "is stopped"},
      {"a_read_for_seconds", {waiting(), blocked(Blocker::input)}, timeout, {1}, kMedium, "waits for input"},
      {"a_read_for_minutes",
       {long_wait, blocked(Blocker::input).since(kTenMinutes)},
       timeout,
       {1},
       kHigh,
       "10 min"},
      {"a_loop_of_its_own", {waiting(), looping("while True:")}, timeout, {1}, kMedium, "keeps running"},
      {"one_long_call", {waiting(), computing()}, timeout, {1}, kLow, "It may only be slow"},
      {"work_for_minutes", {long_wait, working()}, timeout, {1}, kMedium, "keeps running"},
      {"one_group_hangs_while_another_steps",
       {stepping(), stepping(), waiting(), blocked(Blocker::input)},
       timeout,
       {3},
       kMedium,
       "rank 3"},
      {"two_are_elsewhere_for_other_reasons",
       {waiting(), blocked(Blocker::input), blocked(Blocker::futex).at(30)},
       timeout,
       {},
       kLow,
       ""},
      {"all_in_one_call", {waiting(), waiting()}, timeout, {}, kMedium, "Every rank of the job waits"},
      {"the_rest_were_not_seen", {waiting(), waiting()}, timeout, {}, kLow, "could not be seen", 4},
      {"stages_of_a_pipeline",
       {waiting("recv"), waiting("recv"), waiting("send").at(30)},
       timeout,
       {},
       kMedium,
       ""},
      {"a_call_under_a_test_of_the_rank",
       {waiting("barrier").at(30).with(&Watch::branch, "if rank == 0:"), waiting()},
       mismatch,
       {0},
       kHigh,
       "under `if rank == 0:`"},
      {"one_ran_out_of_batches",
       {in_backward(), in_backward(), waiting("barrier")},
       mismatch,
       {2},
       kMedium,
       "alone waits in barrier"},
      {"one_of_two_ran_out_of_batches",
       {in_backward(), waiting("barrier")},
       mismatch,
       {1},
       kLow,
       "alone waits in barrier"},
      {"all_spin",
       {looping("while not ready:"), looping("while not ready:")},
       "program.stalled",
       {},
       kLow,
       "stand alike"},
  };
}

}  // namespace

class RunningJobs : public testing::TestWithParam<Seen> {};

TEST_P(RunningJobs, GetTheirVerdict) {
  const Seen& seen = GetParam();
  const Verdict verdict = diagnose_texts({made_snapshot(seen.ranks, seen.world_size)}).verdict;
  SCOPED_TRACE(verdict.summary);
  EXPECT_EQ(verdict.cause, seen.cause);
  EXPECT_EQ(verdict.ranks, seen.culprits);
  EXPECT_EQ(verdict.confidence, seen.confidence);
  EXPECT_THAT(verdict.summary, HasSubstr(seen.words));
}

INSTANTIATE_TEST_SUITE_P(Healthy, RunningJobs, testing::ValuesIn(healthy_jobs()),
                         [](const auto& test) { return test.param.name; });
INSTANTIATE_TEST_SUITE_P(Hung, RunningJobs, testing::ValuesIn(hung_jobs()),
                         [](const auto& test) { return test.param.name; });

TEST(AllRanksWait, TheAdviceFitsHowTheyDo) {
  const MadeRank polls = waiting().with(&Watch::blocker, Blocker::sleep);
  const std::pair<std::vector<MadeRank>, const char*> cases[] = {
      {{waiting("recv"), waiting("recv")}, "each send meets a receive"},
      {{waiting(), waiting()}, "the same group, root and tensor sizes"},
      {{polls, polls}, "NCCL_P2P_DISABLE"},
      {{waiting("barrier"), waiting().at(30), waiting().at(40)}, "wrong or no group="},
  };
  for (const auto& [ranks, words] : cases)
    EXPECT_THAT(diagnose_texts({made_snapshot(ranks)}).verdict.fixes.at(0), HasSubstr(words));
}

TEST(ARankThatWaitsForAQueue, IsToldOfAThreadThatDied) {
  const auto summary_after = [](const std::string& first_frame) {
    const auto log = "Traceback (most recent call last):\n" + first_frame +
                     "  File \"/srv/train.py\", line 5, in fetch\nKeyError: 'labels'\n";
    return diagnose_texts({made_snapshot({waiting(), blocked(Blocker::futex)}), {"n1/job.log", log}})
        .verdict.summary;
  };
  EXPECT_THAT(summary_after("  File \"/usr/lib/python3.11/threading.py\", line 9, in _bootstrap_inner\n"),
              HasSubstr("A thread died of KeyError"));
  EXPECT_THAT(summary_after(""), Not(HasSubstr("A thread died")));
}

TEST(ARankWithoutAPythonStack, IsNotSaidToMove) {
  const auto snapshot = R"({"culprit_snapshot": 1, "processes": [{"pid": 1, "rank": 0, "threads": [
      {"id": 1, "leads": true, "blocker": "none", "watched_ms": 1000}]}]})";
  const Verdict verdict = diagnose_texts({{"culprit-snapshot.json", snapshot}}).verdict;
  EXPECT_EQ(verdict.cause, "none");
  EXPECT_EQ(verdict.confidence, kLow);
}

TEST(SnapshotFile, OneThatIsNewerOrDamagedIsAGapAndTheLogIsStillRead) {
  const std::pair<const char*, const char*> files[] = {
      {R"({"culprit_snapshot": 2})", "newer"},
      {"```json\n{\"culprit_snapshot\": 1}\n```\n", "JSON"},
      {R"({"culprit_snapshot": 1, "processes": [{"pid": 1, "rank": 2000000000}]})", "out of range"},
  };
  for (const auto& [text, why] : files) {
    const Verdict verdict =
        diagnose_texts({{"culprit-snapshot.json", text}, {"job.log", kOutOfMemory}}).verdict;
    EXPECT_EQ(verdict.cause, "memory.gpu-oom");
    ASSERT_EQ(verdict.gaps.size(), 1U) << text;
    EXPECT_THAT(verdict.gaps.front().second, HasSubstr(why));
  }
}

}  // namespace culprit
