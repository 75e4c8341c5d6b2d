// Where segments end, which thread takes them and which lines the merge skips must not show in the facts.
#include <fmt/format.h>

#include <fstream>

#include "parsers/open_logs.h"
#include "parsers/text/segment.h"
#include "report/json.h"
#include "tests/support/random_logs.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

Facts facts_of(const std::vector<InputSpec>& inputs, const ReadOptions& options = {}) {
  return read_job(inputs, engine().prefilter(), engine().catalog(), options).facts;
}

// CULPRIT_SEEDS=1-5000 runs others.
void for_each_seed(int count, auto check) {
  const char* seeds = std::getenv("CULPRIT_SEEDS");
  const int last = seeds == nullptr ? count : leading_int(after(seeds, "-"));
  for (int seed = seeds == nullptr ? 1 : leading_int(seeds); seed <= last; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::minstd_rand random(seed * 7919);
    check(random);
  }
}

ReadOptions random_cuts(std::minstd_rand& random) {
  const auto threads = 1 + static_cast<unsigned>(random() % 4);
  const auto largest = std::size_t{1} << (10 + random() % 11);
  return {.threads = threads, .segment_size = 200 + random() % largest};
}

void append(const std::string& path, std::string_view text) {
  std::ofstream(path, std::ios::binary | std::ios::app) << text;
}

std::string steps(int count) {
  std::string log;
  for (int step = 0; step < count; ++step)
    log +=
        std::to_string(step % 8) + ": the loss of step " + std::to_string(10'000 + step / 8) + " is known\n";
  return log;
}

}  // namespace

TEST(Segments, GiveTheFactsOfReadingLineByLine) {
  for_each_seed(60, [](std::minstd_rand& random) {
    const Scratch scratch;
    std::vector<InputSpec> streams;
    for (auto rank = random() % 3 + 1; rank > 0; --rank) {
      const auto& [name, text] = std::pair("rank" + std::to_string(rank) + ".log",
                                           random_log(random, 1 + static_cast<int>(random() % 60)));
      scratch.write(name, text);
      streams.push_back({name, text});
    }
    const Facts expected =
        facts_of(streams, {.threads = 1, .segment_size = 1U << 30U, .shortcuts = Shortcuts::only_prefilter});
    EXPECT_EQ(first_difference(expected, facts_of({{scratch.path()}}, random_cuts(random))), "");
    EXPECT_EQ(first_difference(expected, facts_of(streams, random_cuts(random))), "");
  });
}

TEST(Segments, TheMergeSeesOnlyAFewOfTheOrdinaryLines) {
  std::size_t stops = 0;
  const Facts facts =
      facts_of({{"job.log", steps(80'000)}},
               {.on_lines = [&](const Segment& segment, bool /*last*/) { stops += segment.stops.size(); }});
  EXPECT_LT(stops, 100U);
  ASSERT_EQ(facts.writers.size(), 8U);
  EXPECT_EQ(facts.writers[3].lines, 10'000U);
  EXPECT_EQ(facts.writers[3].last_lines.back().line, 79'996U);
  EXPECT_EQ(facts.parts.front().progress.lines, 80'000U);
}

TEST(Segments, HundredsOfRanksThatReportEachStepGiveTheFactsOfReadingLineByLine) {
  for_each_seed(10, [](std::minstd_rand& random) {
    std::string log;
    for (unsigned line = 0, ranks = 300; line < 20'000; ++line) {
      if (random() % 1000 == 0) ranks = 1 + random() % 400;
      const auto label = fmt::format("{:3}: ", random() % 8 == 0 ? random() % ranks : line % ranks);
      if (random() % 4000 == 0) log += label + "Last error:\n";
      log += fmt::format("{}2025-03-01 10:00:{:02} step {:03} loss 2.{:02}\n", label, line / 700, line / 300,
                         random() % 100);
      if (random() % 4000 == 0) log += label + "RuntimeError: the shard is damaged\n";
    }
    EXPECT_EQ(first_difference(facts_of({{"job.log", log}}, {.shortcuts = Shortcuts::only_prefilter}),
                               facts_of({{"job.log", log}}, random_cuts(random))),
              "");
  });
}

TEST(Segments, OneOfVeryShortLinesIsMergedInPieces) {
  std::size_t most_lines = 0;
  std::string log;
  for (int line = 0; line < 1'000'000; ++line) log += "x\n";
  const Facts facts =
      facts_of({{"job.log", log + kOutOfMemory}}, {.on_lines = [&](const Segment& segment, bool /*last*/) {
                 most_lines = std::max(most_lines, segment.lines.size());
               }});
  EXPECT_LT(most_lines, 400'000U);
  EXPECT_EQ(facts.writers.front().lines, 1'000'000U);
  EXPECT_EQ(facts.events.at(0).last_line, 1'000'004U);
}

TEST(Segments, AProgressBarWithoutLineBreaksIsCutBetweenItsStates) {
  std::string log;
  for (int step = 0; step < 90'000; ++step)
    log += " 40%|####      | " + std::to_string(step) + "/90000 [00:01<00:20, 3.10it/s]\r";
  EXPECT_EQ(facts_of({{"job.err", log}}).writers.at(0).lines, 90'000U);
}

TEST(Segments, ALineAfterARestartInMidLineKeepsItsPrefix) {
  const Facts facts = facts_of(
      {{"job.log",
        "3: [default] Worker group FAILED. 3/9 attempts left; will restart worker group\rloading\n"}});
  ASSERT_EQ(facts.parts.size(), 2U);
  EXPECT_EQ(facts.writers.back().identity.task, 3);
}

TEST(Segments, LinesThatStartWithAnAddressAreJoinedAlikeWithAndWithoutATemplate) {
  std::minstd_rand random(1);
  std::string log;
  for (int line = 0; line < 3000; ++line)
    log += fmt::format("at 0x{:012x} step {:06} loss 1.0 buffer checked and found to be good\n",
                       random() * 131'071, line);
  EXPECT_EQ(first_difference(facts_of({{"job.log", log}}, {.shortcuts = Shortcuts::only_prefilter}),
                             facts_of({{"job.log", log}})),
            "");
}

TEST(Segments, StandardInputIsReadToItsEndAlsoFromAFile) {
  const Scratch scratch;
  scratch.write("job.log", steps(2000));
  EXPECT_EQ(scratch.run("{ culprit diagnose - >/dev/null; wc -c; } <job.log").out, "0\n");
}

TEST(Segments, ASecretIsLearnedWhoseNameFollowsACarriageReturn) {
  const Scratch scratch;
  scratch.write("job.log", "[rank0]: loading 10%\rdb_password:\n[rank1]: hello there\n  Zq81kfLw02xPm7\n" +
                               steps(200) + "RuntimeError: cannot connect with Zq81kfLw02xPm7 today\n");
  const auto report = scratch.run("culprit report job.log").out;
  EXPECT_THAT(report, HasSubstr("cannot connect with [removed] today"));
  EXPECT_THAT(report, Not(HasSubstr("Zq81")));
}

TEST(OpenLogs, PiecesOfAnySizeEndWithTheFactsAndTheVerdictOfTheWhole) {
  for_each_seed(8, [](std::minstd_rand& random) {
    const Scratch scratch;
    std::vector<std::pair<std::string, std::string>> unwritten;
    for (const char* name : {"rank0.log", "rank1.log"})
      unwritten.emplace_back(scratch.write(name, "start\n"), random_log(random, 40));
    Job job(engine(), {.reading = random_cuts(random), .watch_files = true});
    job.add({{scratch.path()}});
    while (!unwritten[0].second.empty() || !unwritten[1].second.empty()) {
      auto& [path, text] = unwritten[random() % 2];
      const auto size = 1 + random() % (random() % 3 == 0 ? 100 : 150'000);
      append(path, text.substr(0, size));
      text.erase(0, size);
      job.read_new();
      ASSERT_EQ(first_difference(read_facts(engine(), {{scratch.path()}}), *job.facts()), "");
    }
    EXPECT_EQ(to_json(job.analyze().verdict), to_json(diagnose(engine(), {{scratch.path()}}).verdict));
  });
}

TEST(OpenLogs, OnlyTheNewBytesAreReadAndAnUnfinishedTracebackIsProvisional) {
  const Scratch scratch;
  std::uint64_t bytes_read = 0;
  Job job(engine(), {.reading = {.on_progress = [&](std::uint64_t bytes) { bytes_read = bytes; }},
                     .watch_files = true});
  const auto cut = kOutOfMemory.find("OutOfMemoryError") + 3;
  const auto path = scratch.write("job.log", steps(100'000) + kOutOfMemory.substr(0, cut));
  job.add({{path}});
  EXPECT_GT(bytes_read, 3'000'000U);
  EXPECT_NE(job.analyze().verdict.cause, "memory.gpu-oom");
  append(path, kOutOfMemory.substr(cut));
  job.read_new();
  EXPECT_LT(bytes_read, 40'000U);
  EXPECT_EQ(job.analyze().verdict.cause, "memory.gpu-oom");
  EXPECT_EQ(job.facts()->events.size(), 1U);
}

TEST(OpenLogs, AFileThatWasWrittenOverIsReadAfresh) {
  const Scratch scratch;
  OpenLogs open;
  const auto path = scratch.write("job.log", kOutOfMemory + steps(5000));
  facts_of({{path}}, {.open_logs = &open});
  for (const int count : {9000, 2000}) {
    std::ofstream(path, std::ios::binary) << steps(count);
    EXPECT_EQ(first_difference(facts_of({{path}}), facts_of({{path}}, {.open_logs = &open})), "");
  }
}

}  // namespace culprit
