// The parsers' limits, at a small scale. bench/bad_input.py measures them at full size.
#include <fmt/format.h>
#include <sys/fsuid.h>
#include <sys/stat.h>

#include <random>

#include "api/store.h"
#include "db/fact_loader.h"
#include "model/counters.h"
#include "model/notation.h"
#include "parsers/core/image.h"
#include "parsers/core/read_core.h"
#include "parsers/core/unpack.h"
#include "parsers/flight_recorder/dump.h"
#include "parsers/input/archive.h"
#include "parsers/text/demangle.h"
#include "tests/support/made_core.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

using namespace std::string_literals;
using testing::Contains;
using testing::Pair;

const std::string kPickle = "\x80\x02}X\x07\0\0\0entries"s;

std::string times(std::size_t count, const std::string& text) {
  std::string out;
  while (count-- > 0) out += text;
  return out;
}

std::string dump_with_groups(int count, const std::string& ranks) {
  std::string groups;
  for (int name = 0; name < count; ++name)
    groups += (name == 0 ? "\"" : ", \"") + std::to_string(name) + R"(": {"ranks": ")" + ranks + "\"}";
  return R"({"pg_config": {)" + groups + "}}";
}

void expect_refused(const std::string& bytes, const std::string& why) {
  const Verdict verdict = diagnose_texts({{"bad", bytes}, {"job.log", kOutOfMemory}}).verdict;
  EXPECT_EQ(verdict.cause, "memory.gpu-oom") << why;
  EXPECT_THAT(verdict.gaps, ElementsAre(Pair(testing::StartsWith("bad"), HasSubstr(why))));
}

}  // namespace

TEST(Limits, ABadFileIsListedAndTheOthersAreRead) {
  std::string noise(100'000, '\0');
  std::ranges::generate(noise, std::mt19937(1));
  expect_refused(noise, "binary data");
  expect_refused(kPickle + "cbuiltins\nprint\n)Rs.", "may ask to run code");
  expect_refused(R"({"pg_config": )" + times(2000, "[") + times(2000, "]") + "}", "more than 1,024 deep");
  expect_refused(dump_with_groups(4097, "0"), "more than 4,096 groups");
  expect_refused(core_with({}).substr(0, 2100), "cut off");
}

TEST(Limits, APickleCannotRepeatALargeValueWithoutEnd) {
  const auto name = "X\0\0\x10\0"s + std::string(1U << 20U, 'n');
  const auto entry = "}q\0X\x0d\0\0\0process_group"s + name + "\x85s";
  expect_refused(kPickle + "](" + entry + times(300, "h\0"s) + "es.", "repeats large values");
}

TEST(Limits, JsonIsCountedBeforeItIsParsed) {
  expect_refused(R"({"pg_config": )" + times(16'000, std::string(1000, ',')), "more than 16 million values");
}

TEST(Limits, ArchivesThatHoldNothingOrNestTooDeeply) {
  const Scratch scratch;
  const auto made_by = [&](const std::string& command) {
    EXPECT_EQ(scratch.run(command).status, 0);
    return read_file(scratch.path("x"));
  };
  expect_refused(made_by("head -c 100000 /dev/zero | gzip > x"), "empty");
  expect_refused(made_by("echo up > x; for n in 1 2 3 4 5 6; do tar czf y x; mv y x; done"),
                 "more than 5 deep");
}

TEST(Limits, AnArchiveInAnArchiveSharesItsAllowance) {
  const Scratch scratch;
  ASSERT_EQ(
      scratch.run("yes | head -c 9000000 > y; zstd -q y; tar cf - y.zst | xz > x; tar cJf skipped y").err,
      "");
  Archive outer(open_file(scratch.path("x")), nullptr, Expansion(10'000));
  Archive inner(std::move(outer.next().value().bytes), &outer);
  const Stream text = std::move(inner.next().value().bytes);
  EXPECT_LT(text->peek(9'000'000).size(), 1'000'000U);
  EXPECT_THAT(text->fault(), HasSubstr("500 times its size"));
  EXPECT_THAT(error_of([&] { outer.next(); }), HasSubstr("500 times its size"));

  Archive skipping(open_file(scratch.path("skipped")), nullptr, Expansion(10'000));
  EXPECT_TRUE(skipping.next());
  EXPECT_THAT(error_of([&] { skipping.next(); }), HasSubstr("500 times its size"));
}

TEST(Limits, ExpansionIsChargedByTheWorkItMakes) {
  const auto refuses = [](std::size_t packed, const std::string& bytes) {
    Expansion expansion(10'000);
    expansion.add_packed(packed);
    return !error_of([&] { expansion.add_read(bytes); }).empty();
  };
  EXPECT_FALSE(refuses(100, std::string(50'000, '\n')));
  EXPECT_FALSE(refuses(1, std::string(9000, 'x')));
  EXPECT_TRUE(refuses(1, std::string(11'000, 'x')));
  EXPECT_FALSE(refuses(1, std::string(100'000, '\0')));
  for (const auto& line : {"y\n"s, "y\r"s, "y\0"s}) EXPECT_TRUE(refuses(1, times(400, line)));
}

TEST(Limits, ALargeCompressedCoreLosesTheEndsOfItsLargestSegments) {
  constexpr std::size_t kMb = 1U << 20U;
  const auto bytes = core_with({{8 * kMb, 't'}, {8 * kMb, '\0'}, {kMb / 16, 's'}});
  const auto unpacked = [&](std::uint64_t room) { return unpack_core(*open_text(bytes), room); };
  EXPECT_FALSE(unpacked(12 * kMb).lost_pages) << "zeros take no room";
  EXPECT_EQ(unpacked(12 * kMb).read(0, bytes.size()), bytes);

  const CoreImage image(unpacked(4 * kMb));
  EXPECT_EQ(image.read(kSegmentSpacing, 1), "t");
  EXPECT_EQ(image.read(kSegmentSpacing + 3 * kMb, 1), "\0"s);
  EXPECT_EQ(image.read(3 * kSegmentSpacing, kMb), std::string(kMb / 16, 's'));
  EXPECT_THAT(read_core(unpacked(4 * kMb), "core", {}).gaps, Contains(HasSubstr("unpack it")));
}

TEST(Limits, EachLogHasItsOwnShareOfFacts) {
  std::string crowded;
  for (int task = 0; task < 601'000; ++task) crowded += std::to_string(task) + ": x\n";
  const Facts facts =
      read_job({{"bad", crowded}, {"good", kOutOfMemory}}, engine().prefilter(), engine().catalog(), {})
          .facts;
  ASSERT_EQ(facts.gaps.size(), 1U);
  EXPECT_THAT(facts.gaps.front().why, HasSubstr("refused after line 600001: more than 600,000"));
  EXPECT_EQ(facts.events.size(), 1U);
}

TEST(Limits, EndlessRestartsAreRefused) {
  const auto restart = "[default] Worker group FAILED. 3/9 attempts left; will restart worker group\n"s;
  const Facts facts = read_job({{"bad", times(12'000, restart)}}, engine().prefilter(), engine().catalog(),
                               {.segment_size = 9000})
                          .facts;
  EXPECT_THAT(facts.gaps.at(0).why, HasSubstr("more than 10,000 attempts"));
  EXPECT_LT(facts.parts.size(), 11'000U);
}

TEST(Limits, ShortListsCannotNameMillionsOfRanksWithoutEnd) {
  const auto killed = [](const std::string& tasks) {
    return "srun: error: n1: tasks " + tasks + ": Killed\n";
  };
  const Facts facts =
      read_job({{"bad", killed("0-99999") + killed("0-1999999") + killed("0-7")}, {"good", killed("4-7")}},
               engine().prefilter(), engine().catalog(), {})
          .facts;
  std::vector<std::string_view> lists;
  lists.reserve(facts.events.size());
  for (const Event& event : facts.events)
    lists.push_back(capture(event.chain[0].hits.at(0).captures, "tasks"));
  EXPECT_THAT(lists, ElementsAre("0-99999", "", "", "4-7"));
  EXPECT_THAT(facts.gaps.at(0).why, HasSubstr("more than 2 million ranks"));
}

TEST(Limits, CountersLeaveRoomForArithmetic) {
  const auto dump = R"({"pg_config": {}, "entries": [{"collective_seq_id": -9223372036854775808,
                        "timeout_ms": 9223372036854775807, "process_group": ["0"]}]})"s;
  const auto log =
      "[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9223372036854775807, "
      "OpType=ALLREDUCE) ran for 9223372036854775807 milliseconds before timing out.\n"s;
  const auto expect_bounded = [](const Facts& read) {
    ASSERT_EQ(read.positions.size(), 2U);
    for (const Position& position : read.positions) {
      for (const auto counter : {position.calls.at(0).sequence, position.calls.at(0).waited_ms})
        EXPECT_EQ(counter, bounded_counter(counter));
    }
  };
  expect_bounded(read_facts(engine(), {{"trace_0", dump}, {"job.log", log}}));

  Connection bundle(":memory:");
  JobStore store(bundle);
  const Analysis analysis = diagnose_texts({{"trace_0", dump}, {"job.log", log}});
  store_job(store, engine(), {.path = "job"}, &analysis);
  bundle.execute("UPDATE all_collectives SET sequence = -9223372036854775807");
  expect_bounded(load_facts(bundle, 1).value().facts);
}

TEST(Limits, ANameThatDoublesWithEachPartIsCutShort) {
  std::string type = "1a";
  for (const char part : std::string_view("_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    type = fmt::format("Fv{}S{}E", type, part == '_' ? "_" : std::string{part, '_'});
  EXPECT_THAT(demangle("_Z1f" + type),
              testing::AllOf(testing::StartsWith("f(void ("), testing::SizeIs(1027)));
  // The search for a parameter pack would print nothing, and never end.
  EXPECT_EQ(demangle("_Z1fDp" + type), "_Z1fDp" + type);
  EXPECT_EQ(demangle("_Z1fIJifEEvDpT_"), "void f<int, float>(int, float)");
}

TEST(Limits, ADeepTracebackKeepsBothEnds) {
  std::string log = "Traceback (most recent call last):\n";
  for (int line = 1; line <= 1000; ++line)
    log += "  File \"a.py\", line " + std::to_string(line) + ", in f\n";
  const auto diagnosis = diagnose_texts({{"job.log", log + "KeyError: 1\n"}});
  const auto& frames = diagnosis.facts->stacks.at(0).frames;
  EXPECT_LE(frames.size(), 400U);
  EXPECT_EQ(std::pair(frames.front().line, frames.back().line), std::pair(1, 1000));
}

TEST(Limits, BrokenUtf16LosesOnlyItsBrokenUnits) {
  const Stream text = decode_utf16(open_text("a\0\0\xdc"s + "b\0\0\xd8"s + "c\0\0\xd8"s), false);
  EXPECT_EQ(text->peek(10), "abc");
}

TEST(Limits, AListOfHostsCannotMultiplyALongName) {
  EXPECT_THAT(parse_hosts(std::string(300, 'n') + "[1-3],gpu[1-2]"), ElementsAre("gpu1", "gpu2"));
}

TEST(Limits, LinkLoopsAndUnreadableFilesAreListed) {
  const Scratch scratch;
  scratch.write("job.log", kOutOfMemory);
  ASSERT_EQ(
      scratch.run("chmod -R a+rX ..; ln -s a b; ln -s b a; echo x > file; mkdir dir; chmod 0 file dir").err,
      "");
  constexpr uid_t kNobody = 65534;
  const int user = setfsuid(kNobody);  // Root could read them; for others this does nothing.
  Verdict verdict;
  EXPECT_EQ(error_of([&] { verdict = diagnose(engine(), {{scratch.path()}}).verdict; }), "");
  setfsuid(user);
  chmod(scratch.path("dir").c_str(), S_IRWXU);
  EXPECT_EQ(verdict.cause, "memory.gpu-oom");
  for (const char* name : {"a", "b", "dir", "file"})
    EXPECT_THAT(verdict.gaps, Contains(Pair(name, HasSubstr("unreadable"))));
}

}  // namespace culprit
