// Every core here is a real one, made when the test runs, except those of the GPU.
#include <algorithm>
#include <random>

#include "api/cores.h"
#include "parsers/core/python_layout.h"
#include "report/core_report.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

using testing::AllOf;
using testing::Contains;

std::vector<std::string> functions_of(const Thread& thread, Recovered only = Recovered::printed) {
  std::vector<std::string> names;
  for (const Frame& frame : thread.frames) {
    if (only == Recovered::printed || frame.recovered == only)
      names.push_back(only == Recovered::python ? frame.function + ":" + std::to_string(frame.line)
                                                : frame.function);
  }
  return names;
}

std::vector<std::uint64_t> addresses_of(const Thread& thread) {
  std::vector<std::uint64_t> addresses;
  for (auto frame = thread.frames.rbegin(); frame != thread.frames.rend(); ++frame) {
    if (frame->recovered != Recovered::inlined && frame->recovered != Recovered::python)
      addresses.push_back(frame->address);
  }
  return addresses;
}

class Cores : public testing::Test {
 protected:
  void SetUp() override {
    const auto pattern = read_file("/proc/sys/kernel/core_pattern");
    kernel_dumps_ = pattern.starts_with("core") && scratch.run("ulimit -c unlimited").status == 0;
    ASSERT_EQ(scratch.run("cp '" CULPRIT_CRASHER "' crasher").status, 0);
  }

  // Where the kernel sends cores elsewhere, gdb writes one at the fatal signal.
  void crash(const std::string& environment, const std::string& command) {
    const auto run = kernel_dumps_ ? "ulimit -c unlimited; " + environment + " " + command + "; mv core* dump"
                                   : environment + " gdb -batch -ex run -ex 'gcore dump' --args " + command;
    const Ran ran = scratch.run("ulimit -s 1024; " + run + "; test -s dump");
    ASSERT_EQ(ran.status, 0) << ran.err;
  }

  /// Waits for the program's first line, runs `action` with $pid set, and ends the program.
  Ran while_hung(const std::string& command, const std::string& action) {
    return scratch.run("mkfifo up; " + command + " > up & pid=$!; read -r < up; rm up; " + action +
                       "; kill -9 $pid");
  }

  Core read(const CoreOptions& options = {}, const std::string& name = "dump") {
    return survey_cores({scratch.path(name)}, options).cores.at(0);
  }
  Verdict verdict(const std::string& name = "dump") {
    return diagnose(engine(), {{scratch.path(name)}}).verdict;
  }

  void expect_same_as_eu_stack(const Core& core) {
    const auto listing = scratch.run("DEBUGINFOD_URLS= eu-stack -n 200 --core dump").out;
    for (const Thread& thread : core.threads) {
      std::vector<std::uint64_t> theirs;
      for (const auto line :
           split(before(after(listing, "TID " + std::to_string(thread.id) + ":\n"), "TID "), '\n')) {
        if (line.starts_with('#')) theirs.push_back(std::stoull(std::string(after(line, "0x")), nullptr, 16));
      }
      auto ours = addresses_of(thread);
      ours.resize(std::min<std::size_t>(ours.size(), 200));
      EXPECT_EQ(ours, theirs) << "thread " << thread.id;
    }
  }

  Scratch scratch;
  bool kernel_dumps_ = false;
};

}  // namespace

TEST_F(Cores, AnUncaughtExceptionInAThread) {
  crash("RANK=5 WORLD_SIZE=8 NCCL_IB_DISABLE=1 HF_TOKEN=hunter2 NCCL_TOKEN=hunter2",
        "./crasher throw hunter2");
  const Core core = read();
  EXPECT_EQ(std::tie(core.signal, core.exception_type, core.exception_text),
            std::tuple("SIGABRT", "crasher::ShardError", "shard 7 has no index"));
  ASSERT_EQ(core.threads.size(), 4U);
  EXPECT_TRUE(core.threads[0].faulted);
  EXPECT_THAT(functions_of(core.threads[0]), Contains("crasher::load_shard()"));
  EXPECT_EQ(core.environment.at("NCCL_IB_DISABLE"), "1");
  EXPECT_THAT(
      scratch
          .run("culprit core dump --all; culprit core dump --json; culprit dump --json --db x.db; cat x.db")
          .out,
      AllOf(HasSubstr("shard 7"), Not(HasSubstr("hunter2"))));
  expect_same_as_eu_stack(core);
  EXPECT_EQ(verdict().cause, "program.native-crash");
  EXPECT_THAT(verdict().ranks, ElementsAre(5));
}

TEST_F(Cores, ARethrownExceptionAndAFailedAssert) {
  crash("", "./crasher rethrow");
  EXPECT_EQ(read().exception_type + ": " + read().exception_text, "std::out_of_range: row 9");
  crash("", "./crasher enforce");
  EXPECT_EQ(read().exception_text, "[enforce fail] sizes differ");
  crash("", "./crasher assert");
  EXPECT_THAT(read().abort_message, HasSubstr("Assertion `how != \"assert\"' failed."));
  EXPECT_EQ(read().exception_type, "");
}

TEST_F(Cores, ASegfaultWithLinesAndInlinedFrames) {
  crash("", "./crasher segfault");
  const Core core = read();
  EXPECT_EQ(core.fault_address, 0x1234U);
  EXPECT_FALSE(core.stack_overflow);
  const Frame& innermost = core.threads[0].frames.back();
  EXPECT_EQ(std::tie(innermost.function, innermost.recovered),
            std::tuple("crasher::poke()", Recovered::inlined));
  EXPECT_THAT(std::string(split(read_file(innermost.file), '\n').at(innermost.line - 1)),
              HasSubstr("*wild_pointer = 1"));
  expect_same_as_eu_stack(core);
}

TEST_F(Cores, LibunwindAloneGivesTheSameAddresses) {
  crash("", "./crasher throw");
  const Core first = read();
  const Core second = read({.only_libunwind = true});
  for (std::size_t index = 0; index < first.threads.size(); ++index)
    EXPECT_EQ(addresses_of(second.threads[index]), addresses_of(first.threads[index]));
  EXPECT_THAT(functions_of(second.threads[0], Recovered::libunwind), Contains("crasher::load_shard()"));
}

TEST_F(Cores, ACallThroughANullPointerKeepsItsCallers) {
  crash("", "./crasher null-call");
  EXPECT_THAT(functions_of(read().threads[0]), AllOf(Contains("crasher::call_wild()"), Contains("main")));
}

TEST_F(Cores, AStackOverflow) {
  crash("", "./crasher overflow");
  EXPECT_TRUE(read().stack_overflow);
  expect_same_as_eu_stack(read());
  EXPECT_EQ(verdict().rule, "crash-stack-overflow");
  EXPECT_THAT(scratch.run("culprit core dump").out, HasSubstr("more of the same"));
}

TEST_F(Cores, HungRanksAreGroupedWithTheOddOneFirst) {
  for (const std::string rank : {"0", "1", "2", "3"}) {
    while_hung("RANK=" + rank + " WORLD_SIZE=4 ./crasher " + (rank == "2" ? "idle" : "collective"),
               "mkdir -p cores texts; gcore -o cores/core $pid; gdb -batch -p $pid -ex 'thread apply all bt' "
               "> texts/rank_" +
                   rank + ".txt");
  }
  for (const char* folder : {"cores", "texts"}) {
    const Verdict hang = verdict(folder);
    EXPECT_EQ(hang.cause, "collective.timeout") << folder;
    EXPECT_THAT(hang.ranks, ElementsAre(2)) << folder;
    EXPECT_THAT(hang.summary, HasSubstr("Ranks 0, 1, 3 in ncclAllReduce; rank 2 in crasher::idle")) << folder;
  }
  EXPECT_THAT(scratch.run("culprit core cores").out,
              testing::StartsWith("stacks    rank 2 in crasher::idle\n"));
}

TEST_F(Cores, ACoreBesideLogsJoinsItsProcess) {
  crash("", "./crasher segfault");
  scratch.write("job.log",
                "gpu7:" + std::to_string(read().pid) +
                    ":1 [2] NCCL INFO comm 0x5 rank 10 nranks 16 cudaDev 2 busId 1b000 - Init COMPLETE\n"
                    "[rank3]: RuntimeError: [gloo/transport/tcp/pair.cc:553] Connection closed by peer "
                    "[10.0.0.7]:8373\n");
  const Verdict joined = verdict("");
  EXPECT_EQ(joined.cause, "program.native-crash");
  EXPECT_THAT(joined.ranks, ElementsAre(10));
  EXPECT_THAT(joined.hosts, ElementsAre("gpu7"));
}

TEST_F(Cores, BinariesAreFoundByOptionAndCheckedByBuildId) {
  crash("RANK=1", "./crasher segfault");
  const auto names = [&](const CoreOptions& options) { return functions_of(read(options).threads[0]); };
  EXPECT_THAT(names({}), Contains("crasher::poke()"));
  EXPECT_THAT(names({.confined = true}), Not(Contains("crasher::poke()")));
  ASSERT_EQ(
      scratch
          .run("mkdir -p root$PWD debug && objcopy --only-keep-debug crasher debug/crasher.debug && strip "
               "crasher -o stripped &&"
               " mv crasher root$PWD/ && readelf -n stripped | sed -n 's/.*Build ID: //p' | tr -d '\\n' > id")
          .status,
      0);
  const auto build_id = read_file(scratch.path("id"));
  EXPECT_THAT(read().gaps, Contains(AllOf(HasSubstr("crasher (build id " + build_id + ") is missing"))));
  EXPECT_EQ(read().identity().rank, 1);
  scratch.run(
      "printf '#!/bin/sh\\ntouch ran\\n' > crasher; chmod +x crasher; culprit core dump; cp /bin/true "
      "crasher");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("ran")));
  EXPECT_THAT(read().gaps, Contains(HasSubstr("does not match")));
  EXPECT_THAT(names({}), Not(Contains("main")));
  EXPECT_THAT(names({.sysroot = scratch.path("root")}), Contains("crasher::poke()"));
  EXPECT_THAT(names({.executable = scratch.path("stripped")}), Not(Contains("crasher::poke()")));
  EXPECT_THAT(names({.executable = scratch.path("stripped"), .debug_folders = {scratch.path("debug")}}),
              Contains("crasher::poke()"));
}

TEST_F(Cores, CompressedOnesReadAlike) {
  crash("", "./crasher throw");
  ASSERT_EQ(scratch.run("zstd -q dump && xz -0 -k dump").status, 0);
  for (const char* name : {"dump.zst", "dump.xz"})
    EXPECT_EQ(addresses_of(read({}, name).threads[0]), addresses_of(read().threads[0])) << name;
}

TEST_F(Cores, CutOrCorruptOnesGiveWhatIsLeft) {
  crash("", "./crasher throw");
  const auto whole = read_file(scratch.path("dump"));
  if (kernel_dumps_) {  // gcore writes its notes last
    scratch.write("cut", whole.substr(0, whole.size() / 2));
    EXPECT_EQ(read({}, "cut").signal, "SIGABRT");
    EXPECT_THAT(read({}, "cut").gaps, Contains(HasSubstr("cut off")));
  }
  scratch.write("cut", whole.substr(0, 100));
  EXPECT_THAT(error_of([&] { read({}, "cut"); }), HasSubstr("cut: cut off before"));
  std::mt19937 random(1);
  int readable = 0;
  for (int round = 0; round < 30; ++round) {
    auto bytes = whole;
    for (int flips = 0; flips < 200; ++flips)
      bytes[20 + random() % (flips % 2 == 0 ? 12'000 : bytes.size() - 20)] = static_cast<char>(random());
    scratch.write("corrupt", bytes);
    readable += static_cast<int>(
        error_of([&] { to_text(survey_cores({scratch.path("corrupt")}, {}), true); }).empty());
  }
  EXPECT_GT(readable, 0);
}

// scripts/install-pythons adds more versions than the system's own.
TEST_F(Cores, PythonFramesOfEachVersionMatchTheScript) {
  scratch.write("job.py",
                "import ctypes, os, threading\n"
                "def wait(ready, never):\n    ready.release(); never.acquire()\n"
                "def übersetze():\n    yield ctypes.string_at(8)\n"
                "def step():\n    return sorted([1], key=lambda _: next(übersetze()))\n"
                "ready, never = threading.Lock(), threading.Lock(); ready.acquire(); never.acquire()\n"
                "threading.Thread(target=wait, args=(ready, never)).start(); ready.acquire()\n"
                "os.environ['RANK'] = '6'\n\n"
                "step()\n");
  std::vector<std::string> pythons{
      std::string(trim(scratch.run("python3 -c 'import sys; print(sys.executable)'").out))};
  std::error_code none;
  for (const auto& folder : std::filesystem::directory_iterator(CULPRIT_SOURCE "/build/pythons", none))
    pythons.push_back(folder.path() / "bin/python3");
  for (const auto& python : pythons) {
    SCOPED_TRACE(python);
    crash("", python + " job.py");
    const Core core = read();
    std::cout << "Python " << core.python_version << "\n";
    EXPECT_THAT(scratch.run(python + " -V").out, HasSubstr(core.python_version));
    EXPECT_THAT(functions_of(core.threads[0], Recovered::python),
                ElementsAre("<module>:12", "step:7", testing::EndsWith("<lambda>:7"), "übersetze:5",
                            testing::StartsWith("string_at:")));
    EXPECT_THAT(functions_of(core.threads.at(1), Recovered::python), Contains("wait:3"));
    EXPECT_EQ(std::tuple(core.threads[0].holds_gil, core.threads[1].holds_gil, core.threads[0].note),
              std::tuple(true, false, ""));
    expect_same_as_eu_stack(core);
    EXPECT_THAT(verdict().ranks, ElementsAre(6));
  }
}

TEST(PythonLayout, AnUnknownVersionIsNotGuessed) {
  EXPECT_FALSE(python_layout(8, ""));
  EXPECT_FALSE(python_layout(15, "xdebugpy"));
  EXPECT_FALSE(
      python_layout(13, std::string("xdebugpy") + std::string(8, '\0') + '\1' + std::string(7, '\0')))
      << "free-threaded";
}

TEST_F(Cores, AGpuDumpAroundARealCubin) {
  if (scratch.run("command -v nvcc").status != 0) GTEST_SKIP() << "needs nvcc";
  scratch.write("k.cu",
                "__global__ void innocent(int* p) { *p = 0; }\ntemplate <class T> __global__ void guilty(T* "
                "p) { p[threadIdx.x] = 1; }\n"
                "template __global__ void guilty<float>(float*);\n");
  const std::string make = "python3 '" CULPRIT_SOURCE "/tests/programs/make_gpu_core.py' k.cubin ";
  ASSERT_EQ(scratch
                .run("nvcc -cubin -arch=sm_80 k.cu && " + make + "core.cuda.gpu7.4100 lane && " + make +
                     "exited sm")
                .err,
            "");
  const GpuFault fault = read({}, "core.cuda.gpu7.4100").gpu.value();
  EXPECT_EQ(std::tie(fault.device, fault.device_name, fault.bus, fault.exception),
            std::tuple(1, "NVIDIA H100", "0000:4e:00.0", "warp illegal address"));
  EXPECT_EQ(std::tie(fault.kernel, fault.grid, fault.block_size, fault.block, fault.thread),
            std::tuple("void guilty<float>(float*)", "(320,1,1)", "(512,1,1)", "(17,0,0)", "(33,0,0)"));
  EXPECT_EQ(read({}, "exited").gpu->kernel, fault.kernel);
  EXPECT_EQ(verdict("core.cuda.gpu7.4100").cause, "kernel.illegal-access");
  EXPECT_THAT(verdict("core.cuda.gpu7.4100").hosts, ElementsAre("gpu7"));

  // 36 stands for a code of a later driver.
  ASSERT_EQ(scratch.run("for code in {17..36}; do " + make + "code-$code lane $code; done").err, "");
  for (int code = 17; code <= 36; ++code) {
    const auto name = "code-" + std::to_string(code);
    EXPECT_EQ(read({}, name).gpu->exception.starts_with("exception"), code == 36) << name;
    EXPECT_EQ(verdict(name).cause, code == 22   ? "install.driver-mismatch"
                                   : code == 32 ? "hardware.ecc"
                                                : "kernel.illegal-access")
        << name;
  }
}

}  // namespace culprit
