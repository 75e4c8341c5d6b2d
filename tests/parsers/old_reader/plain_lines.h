#pragma once

#include <array>

#include "model/facts.h"
#include "tests/parsers/old_reader/line.h"

namespace culprit::old {

/// Keeps what a program said last before each error of one log, and before the log's end.
class PlainLines {
 public:
  struct Noted {
    std::string_view text;
    int writer = 0;
    std::uint64_t progress = 0;
    SourceId source;
    std::uint64_t line = 0;
    Time time;
  };

  explicit PlainLines(Facts& facts) : facts_(facts) {}

  /// The text is copied only if the line is still among the last when its block ends.
  void note(const Line& line, Noted noted) {
    constexpr std::size_t kShortest = 6;
    noted.text = line.body();
    if ((line.traits & (kProgress | kNccl | kKernel | kLauncher)) == 0 && noted.text.size() >= kShortest)
      noted_[count_++ % noted_.size()] = noted;
  }
  void end_block();
  /// Something went wrong, so the lines noted so far stay, unless much progress has been made since.
  void keep(std::uint64_t progress);
  void finish_part(std::uint64_t progress);

 private:
  Facts& facts_;
  std::array<Noted, 32> noted_{};  // a ring, with room for eight ranks that all say the same
  std::size_t count_ = 0;
  std::vector<PlainLine> last_;  // since the last error, without repeats
  std::vector<PlainLine> kept_;
};

}  // namespace culprit::old
