// Every kind of piece goes through the reader's threads at once. CI also runs this under ThreadSanitizer.
#include "parsers/open_logs.h"
#include "tests/support/made_core.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

// The examples of many rules, so that threads meet the same pattern before it has been compiled.
std::string many_messages() {
  std::string log;
  const auto& rules = engine().catalog().rules();
  for (std::size_t index = 0; index < rules.size(); index += 8) {
    for (int copy = 0; copy < 3 && !rules[index].positive.empty(); ++copy)
      log += rules[index].positive.front().log + "\n{\"log\": \"x\"}\n";
  }
  return log;
}

std::string outline(const Facts& facts) {
  std::string text;
  for (const Source& source : facts.sources) text += source.name + ":" + std::to_string(source.lines) + "\n";
  for (const Event& event : facts.events)
    text += std::to_string(event.shape) + ":" + std::to_string(event.last_line) + "\n";
  for (const Gap& gap : facts.gaps) text += gap.file + ": " + gap.why + "\n";
  return text + std::to_string(facts.positions.size());
}

Facts read(const std::vector<InputSpec>& inputs, const ReadOptions& options) {
  return read_job(inputs, engine().prefilter(), engine().catalog(), options).facts;
}

}  // namespace

TEST(Threads, AllKindsOfInputGiveTheFactsOfOneThread) {
  const Scratch scratch;
  scratch.write("job.log", many_messages());
  scratch.write("broken_dump", "{\"pg_config\": {");
  for (const char* name : {"core.1", "core.2", "core.3"}) scratch.write(name, core_with({{8192, 'x'}}));
  ASSERT_EQ(scratch.run("tar czf all.tgz * && gzip -c job.log | head -c 3000 > cut.gz").status, 0);
  const std::vector<InputSpec> inputs{{scratch.path()}, {CULPRIT_SOURCE "/examples/mismatch-with-dumps"}};
  std::uint64_t progress = 0;
  const Facts shared = read(
      inputs, {.threads = 4, .segment_size = 2000, .on_progress = [&](auto bytes) { progress = bytes; }});
  EXPECT_EQ(outline(shared), outline(read(inputs, {.threads = 1})));
  EXPECT_GT(progress, 0U);
}

TEST(Threads, LogsThatStayOpenOrAreWatchedGiveTheSameFacts) {
  const Scratch scratch;
  for (const char* name : {"rank0.log", "rank1.log", "rank2.log"}) scratch.write(name, many_messages());
  const std::vector<InputSpec> inputs{{scratch.path()}};
  const auto expected = outline(read(inputs, {.threads = 1}));
  OpenLogs open;
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(outline(read(inputs, {.threads = 4, .segment_size = 3000, .open_logs = &open})), expected);
  int ended = 0;
  const auto count_ends = [&](const Segment& /*segment*/, bool last) { ended += last ? 1 : 0; };
  EXPECT_EQ(outline(read(inputs, {.threads = 4, .segment_size = 3000, .on_lines = count_ends})), expected);
  EXPECT_EQ(ended, 3);
}

TEST(Threads, ASegmentThatIsHeldForItsLastLinesIsNotUsedMeanwhile) {
  std::string log;
  for (int line = 0; line < 5000; ++line)
    log += std::to_string(line % 20) + ": step " + std::to_string(line / 20) + " loss 2.5\n";
  const Facts facts = read({{"job.log", log}}, {.threads = 4, .segment_size = 2000});
  ASSERT_EQ(facts.writers.size(), 20U);
  for (const Writer& writer : facts.writers) EXPECT_EQ(writer.last_lines.at(0).text, "step 247 loss 2.5");
}

TEST(Threads, AFailureInOneEndsThemAll) {
  const auto fail_later = [](std::uint64_t bytes) {
    if (bytes > 10'000) throw std::runtime_error("stopped");
  };
  EXPECT_EQ(
      error_of([&] {
        read({{"job.log", many_messages()}}, {.threads = 4, .segment_size = 500, .on_progress = fail_later});
      }),
      "stopped");
}

}  // namespace culprit
