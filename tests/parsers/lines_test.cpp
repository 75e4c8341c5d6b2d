#include "parsers/text/c10d_line.h"
#include "parsers/text/nccl_line.h"
#include "parsers/text/prefix.h"
#include "parsers/text/stack_line.h"
#include "parsers/text/stamp.h"
#include "tests/support/support.h"

namespace culprit {

TEST(Prefix, TakesOffEachKind) {
  const struct {
    std::string_view line;
    int rank, local_rank, task, pid;
    std::string_view host;
  } cases[] = {
      {"  12: text", -1, -1, 12, -1, ""},
      {"P1  3: text", -1, -1, 3, -1, ""},
      {"1: [default2]:[rank10]: text", 10, 2, 1, -1, ""},
      {"[gpu7:2]:text", -1, 2, -1, -1, "gpu7"},
      {"[1,5]<stderr>:text", -1, -1, 5, -1, ""},
      {"[1,5][gpu7:4100]<stdout>:text", -1, -1, 5, 4100, "gpu7"},
      {"(Worker pid=77, ip=10.0.0.2) text", -1, -1, -1, 77, "10.0.0.2"},
      {"(VllmWorker rank=1 pid=77) text", 1, -1, -1, 77, ""},
      {"gpu7: [rank3]: text", 3, -1, -1, -1, "gpu7"},
      {"[pod/train-0/main] text", -1, -1, -1, -1, "train-0"},
      {"Mar  3 04:44:24 gpu7 kernel: [ 1843.308145] text", -1, -1, -1, -1, "gpu7"},
  };
  for (const auto& want : cases) {
    const Prefix got = parse_prefix(want.line);
    EXPECT_EQ(want.line.substr(got.size), "text") << want.line;
    EXPECT_EQ(std::tie(got.rank, got.local_rank, got.task, got.pid, got.host),
              std::tie(want.rank, want.local_rank, want.task, want.pid, want.host))
        << want.line;
  }
}

TEST(Prefix, LeavesOrdinaryStartsAlone) {
  for (const std::string_view line :
       {"python3: can't open file", "srun: error: x", "RuntimeError: x", "[2025-03-01 10:00:00] x",
        "[gpu7:41000] x", "[Rank 1] x", "12:30:01 x", "train_v2.py: error: x", "mlx5_0: up"}) {
    EXPECT_EQ(parse_prefix(line).size, 0U) << line;
  }
}

TEST(Stamp, ReadsEachLoggersForm) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"2025-03-01 10:00:07,123 INFO", "2025-03-01 10:00:07"},
      {"[E301 10:00:07.5 a.cpp:1]", "03-01 10:00:07"},
      {"W1225 10:00:07.1 7 a.py:1]", "12-25 10:00:07"},
      {"INFO 03-01 10:00:07 [a.py:1]", "03-01 10:00:07"},
      {"03/01/2025 10:00:07 - INFO", "2025-03-01 10:00:07"},
      {"[Sat Mar  1 10:00:07 2025] x", "2025-03-01 10:00:07"},
  };
  for (const auto& [line, want] : cases) EXPECT_EQ(to_string(find_stamp(line, 56)), want) << line;
  EXPECT_FALSE(find_stamp("epoch 3, eta 10:00:07", 56));
}

TEST(NcclLine, ReadsInitLinesOfEachEra) {
  for (const std::string_view message :
       {"comm 0x5 rank 3 nranks 8 cudaDev 3 busId 1b000 - Init COMPLETE",
        "ncclCommInitRank comm 0x5 rank 3 nranks 8 cudaDev 3 nvmlDev 3 busId 1b000 commId 0xab - Init START",
        "[Rank 3] ncclCommInitRankConfig comm 0x5 rank 3 nranks 8 cudaDev 3 nvmlDev 3 busId 1b000 commId "
        "0xab - Init START"}) {
    const std::string text = "[2025-03-01 10:00:00] n1:71:72 [3] NCCL INFO " + std::string(message);
    const auto line = parse_nccl_line(text).value();
    EXPECT_EQ(std::tie(line.host, line.pid, line.device), std::tuple("n1", 71, 3));
    const auto& init = std::get<NcclInit>(line.fact);
    EXPECT_EQ(std::tie(init.rank, init.size, init.bus_id), std::tuple(3, 8, 0x1b000U)) << message;
  }
}

TEST(NcclLine, ANumberAtTheCutDoesNotCount) {
  EXPECT_EQ(std::get<NcclInit>(
                parse_nccl_line("n1:1:1 [0] NCCL INFO comm 0x5 rank 3 nranks 8 cudaDev 3 busId 1b0")->fact)
                .bus_id,
            0U);
  EXPECT_FALSE(parse_nccl_line("my config: rank 3 nranks 8 busId 1b000"));
}

TEST(NcclLine, ReadsInterfacesSettingsAndChains) {
  const auto list = std::get<std::vector<NcclInterface>>(
      parse_nccl_line("n1:1:1 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB/SHARP [1]mlx5_1:1/RoCE [RO]; OOB "
                      "eth0:10.0.0.1<0>")
          ->fact);
  ASSERT_EQ(list.size(), 3U);
  EXPECT_EQ(std::tie(list[1].name, list[1].address), std::tuple("mlx5_1", "RoCE"));
  EXPECT_EQ(std::tie(list[2].use, list[2].address), std::tuple("oob", "10.0.0.1"));
  EXPECT_EQ(std::get<NcclValue>(
                parse_nccl_line("n1:1:1 [0] NCCL INFO NCCL_IB_DISABLE set by environment to 1.")->fact)
                .value,
            "1");
  EXPECT_EQ(std::get<NcclTrail>(parse_nccl_line("n1:1:1 [0] NCCL INFO init.cc:9 (f) -> 2")->fact).step,
            "init.cc:9 (f) -> 2");
}

TEST(WatchdogLine, ReadsWorkAndCounters) {
  const auto work =
      parse_watchdog_line(
          "[Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=81, OpType=ALLREDUCE, "
          "NumelIn=4, NumelOut=4, Timeout(ms)=600000) ran for 600012 milliseconds")
          .value();
  EXPECT_EQ(std::tie(work.group_rank, work.sequence, work.op, work.input, work.waited_ms),
            std::tuple(2, 81, "ALLREDUCE", "4", 600012));
  const auto counters =
      parse_watchdog_line(
          "[PG ID 2 PG GUID 9(tp) Rank 1] Timeout at NCCL work: 1, last enqueued NCCL work: 3, "
          "last completed NCCL work: 76280750235782912.")
          .value();
  EXPECT_EQ(std::tie(counters.group_name, counters.group_rank, counters.enqueued, counters.completed),
            std::tuple("9", 1, 3, 0));
}

TEST(StackLine, TellsExceptionsFromOtherStacks) {
  EXPECT_EQ(parse_python_frame("  File \"a.py\", line 3, in f")->frame.function, "f");
  EXPECT_FALSE(parse_python_frame("  File \"a.py\", line 3 in f")) << "faulthandler";
  EXPECT_EQ(
      parse_native_frame("frame #2: c10d::Work::wait(int) + 0x1a0 (0x7f47 in /lib/libtorch.so)")->function,
      "c10d::Work::wait(int)");
  EXPECT_EQ(parse_exception_line("RuntimeErrorRuntimeError: : boom")->type, "RuntimeError");
  EXPECT_FALSE(parse_exception_line("error: boom"));
}

TEST(Strings, ALongTextIsSearchedAsTheStandardLibraryDoes) {
  const std::string text = "abab" + std::string(40, 'a') + "b a long way off: abc";
  for (std::size_t start = 0; start < text.size(); ++start) {
    for (const std::size_t size : {2, 3, 17, 40, 70}) {
      const auto part = text.substr(start, size);
      EXPECT_EQ(find_in(text, part), text.find(part)) << part;
      EXPECT_EQ(find_in(text, part + "?"), npos) << part;
    }
  }
}

}  // namespace culprit
