// Holds the reader of segments to the facts of the reader that it replaces.
#include <fstream>

#include "parsers/input/input_queue.h"
#include "parsers/input/path_clues.h"
#include "tests/parsers/old_reader/log_assembler.h"
#include "tests/support/random_logs.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

// Each log is one block, since the old reader's plain lines depend on where its blocks end.
Facts read_with_old_reader(const std::vector<InputSpec>& inputs) {
  Facts facts;
  old::FactBuilder builder(facts);
  std::vector<Gap> skipped;
  InputQueue queue(inputs, skipped);
  while (const auto input = queue.next()) {
    const auto text = read_all(*input->bytes, input->name);
    read_path_clues(facts.sources.emplace_back(Source{.name = input->name}));
    old::BlockScanner scanner(engine().prefilter(), engine().catalog(), false);
    old::LogAssembler assembler(builder, SourceId(static_cast<int>(facts.sources.size() - 1)));
    assembler.add(scanner.scan({.own = text, .last = true}));
    assembler.finish();
  }
  builder.finish();
  facts.gaps.insert(facts.gaps.begin(), skipped.begin(), skipped.end());
  return facts;
}

}  // namespace

TEST(OldReader, GivesTheSameFactsForAnySegmentSizeAndThreads) {
  const char* seeds = std::getenv("CULPRIT_SEEDS");
  for (int seed = seeds == nullptr ? 1 : leading_int(seeds);
       seed <= (seeds == nullptr ? 100 : leading_int(after(seeds, "-"))); ++seed) {
    std::minstd_rand random(seed * 7919);
    const Scratch scratch;
    for (auto rank = random() % 3 + 1; rank > 0; --rank)
      scratch.write("rank" + std::to_string(rank) + ".log",
                    random_log(random, 1 + static_cast<int>(random() % 60)));
    const ReadOptions cut{.threads = 1 + static_cast<unsigned>(random() % 4),
                          .segment_size = 200 + random() % (std::size_t{1} << (10 + random() % 11))};
    const Facts facts = read_job({{scratch.path()}}, engine().prefilter(), engine().catalog(), cut).facts;
    EXPECT_EQ(first_difference(read_with_old_reader({{scratch.path()}}), facts), "") << "seed " << seed;
  }
}

// The file that CULPRIT_LOGS names lists further logs, one on each line.
TEST(OldReader, GivesTheSameFactsForGivenLogs) {
  const char* list = std::getenv("CULPRIT_LOGS");
  if (list == nullptr) GTEST_SKIP();
  std::ifstream paths(list);
  std::minstd_rand random(1);
  for (std::string path; std::getline(paths, path);) {
    const ReadOptions cut{.threads = 2, .segment_size = 4000 + random() % 200'000};
    const Facts facts = read_job({{path}}, engine().prefilter(), engine().catalog(), cut).facts;
    if (facts.sources.size() != 1 || facts.sources.front().kind != SourceKind::log) continue;
    EXPECT_EQ(first_difference(read_with_old_reader({{path}}), facts), "") << path;
  }
}

}  // namespace culprit
