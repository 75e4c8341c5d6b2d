// How the input is cut up, shared out and filtered must not show in the result.
#include <rapidcheck.h>

#include <algorithm>
#include <random>

#include "report/json.h"
#include "tests/support/random_logs.h"
#include "tests/support/scenarios.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

std::string outcome_of(const std::string& log, const ReadOptions& reading) {
  const auto diagnosis = diagnose_texts({{"job.log", log}}, reading);
  std::string text = to_json(diagnosis.verdict);
  for (const Candidate& finding : diagnosis.candidates)
    text += finding.rule->id + ":" + std::to_string(finding.place->line) + "\n";
  return text;
}

std::string mixed_log(const std::vector<std::string>& logs, int most_pieces) {
  std::string log = "starting\n";
  for (int pieces = *rc::gen::inRange(1, most_pieces); pieces > 0; --pieces) {
    // Scenarios come first, and are the ones with tracebacks and wrapped lines.
    const auto end = *rc::gen::arbitrary<bool>() ? scenarios().size() : logs.size();
    log += logs[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, std::min(end, logs.size())))];
  }
  return log;
}

}  // namespace

TEST(Invariance, SegmentSizeAndThreadsChangeNothing) {
  const auto& logs = example_logs();
  EXPECT_TRUE(rc::check([&] {
    const auto log = mixed_log(logs, 60);
    const ReadOptions cut{.threads = *rc::gen::resize(100, rc::gen::inRange(1U, 5U)),
                          .segment_size = *rc::gen::inRange<std::size_t>(1, 3000)};
    RC_ASSERT(outcome_of(log, cut) == outcome_of(log, {.threads = 1}));
  }));
}

// The form of a line is learned from copies with other numbers, which a rule may well not match.
std::string after_similar_lines(const std::string& text, std::minstd_rand& random) {
  std::string log;
  for (int line = 0; line < 1000; ++line) log += "Short logs have no templates.\n";
  for (int copy = 0; copy < 8; ++copy) log += with_random_digits(text, random) + "\n";
  return log + text + "\n";
}

TEST(Invariance, LinesThatDifferOnlyInNumbersChangeNothing) {
  const auto& logs = example_logs();
  std::minstd_rand random(1);
  for (int round = 0; round < 30; ++round) {
    const auto log = after_similar_lines(
        logs[random() % (round % 2 == 0 ? scenarios().size() : logs.size())].substr(0, 500), random);
    EXPECT_EQ(outcome_of(log, {}), outcome_of(log, {.shortcuts = Shortcuts::only_prefilter})) << log;
  }
}

TEST(Invariance, ANumberThatCompletesARulesLiteralIsFoundThroughATemplate) {
  const auto has_digit = [](const std::string& literal) { return std::ranges::any_of(literal, is_digit); };
  std::minstd_rand random(1);
  int tried = 0;
  for (const Rule& rule : engine().catalog().rules()) {
    if (rule.match.empty() || std::ranges::none_of(rule.match.front().literals, has_digit)) continue;
    ++tried;
    const auto log = after_similar_lines(rule.positive.front().log, random);
    EXPECT_EQ(outcome_of(log, {}), outcome_of(log, {.shortcuts = Shortcuts::only_prefilter})) << rule.id;
  }
  EXPECT_GT(tried, 5);
}

TEST(Invariance, ThePrefilterLosesNoFinding) {
  const auto& logs = example_logs();
  EXPECT_TRUE(rc::check([&] {
    auto log = mixed_log(logs, 12);
    for (int flips = *rc::gen::inRange(0, 20); flips > 0; --flips) {
      log[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, log.size()))] =
          *rc::gen::elementOf(std::string("aE: \n9\xc3"));
    }
    RC_ASSERT(outcome_of(log, {.shortcuts = Shortcuts::none}) == outcome_of(log, {}));
  }));
}

}  // namespace culprit
