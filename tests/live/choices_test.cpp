// The choices of live/ that need no process, and that a test machine could not bring about.
#include "live/access.h"
#include "live/collectors.h"
#include "live/source_lines.h"
#include "tests/support/support.h"

namespace culprit {

TEST(Refusal, HasTheRemedyForItsReason) {
  const std::pair<AccessFacts, const char*> cases[] = {
      {{.yama_scope = 1}, "under `culprit run`"},
      {{.yama_scope = 2}, "kernel.yama.ptrace_scope=0"},
      {{.is_root = true, .may_trace_all = true, .yama_scope = 3}, "reboot"},
      {{.is_root = true}, "--cap-add SYS_PTRACE"},
      {{.yama_scope = 1, .other_owner = "trainer"}, "belongs to trainer"},
      {{.is_filtered = true}, "seccomp"},
      {{}, "not dumpable"},
  };
  for (const auto& [facts, words] : cases) EXPECT_THAT(remedy_for(facts), HasSubstr(words));
  EXPECT_THAT(remedy_for({.yama_scope = 2}), Not(HasSubstr("culprit run")));
}

TEST(RasQuery, IsSentOnlyWhereItCannotCrashTheJob) {
  const auto job = [](int world_size, Blocker blocker, const char* function) {
    const WatchedThread thread{.watch = {.blocker = blocker}, .frames = {{.function = function}}};
    return HostSnapshot{.processes = {{.world_size = world_size, .threads = {thread}}}};
  };
  const struct {
    const char* version;
    HostSnapshot seen;
    bool is_safe;
  } cases[] = {
      {"2.27.2", job(1, Blocker::futex, "all_reduce"), false},
      {"2.27.3", job(1, Blocker::futex, "all_reduce"), true},
      {"2.28.9", job(2, Blocker::futex, "all_reduce"), false},
      {"2.28.9", job(1, Blocker::stopped, "all_reduce"), false},
      {"2.29.2", job(2, Blocker::stopped, "all_reduce"), true},
      {"2.30.7", job(1, Blocker::futex, "ncclCommInitRankConfig"), false},
      {"", job(1, Blocker::futex, "all_reduce"), false},
  };
  for (const auto& [version, seen, is_safe] : cases)
    EXPECT_EQ(danger_of_ras_query(version, seen).empty(), is_safe) << version;
}

TEST(SourceLines, ShowTheTestOfTheRankAndTheLoopAroundTheLastLine) {
  const struct {
    const char* code;
    const char* branch;
    const char* loop;
  } cases[] = {
      {"if rank == 0:\n    save()\n\n    # all\n    barrier()", "if rank == 0:", ""},
      {"if rank == 0:\n    save()\nbarrier()", "", ""},
      {"if dist.get_rank() != 0:\n    pass\nelse:\n    barrier()",
       "the else of if dist.get_rank() != 0:", ""},
      {"if accelerator.is_main_process: barrier()", "if accelerator.is_main_process: barrier()", ""},
      {"if step % 10 == 0:\n    barrier()", "", ""},
      {"while True:\n    if rank == 0:\n        def save():\n            barrier()", "", ""},
      {"while not done:\n    for batch in data:\n        step()", "", "while not done:"},
      {"for step in itertools.count():\n\twork()", "", "for step in itertools.count():"},
      {"while time.time() - start < 120:\n    evaluate()", "", ""},
      {"while tries:\n    load()\nfor batch in data:\n    step()", "", ""},
  };
  for (const auto& [code, branch, loop] : cases) {
    const auto lines = split(code, '\n');
    EXPECT_EQ(branch_on_rank(lines, lines.size()), branch) << code;
    EXPECT_EQ(open_ended_loop(lines, lines.size()), loop) << code;
  }
}

}  // namespace culprit
