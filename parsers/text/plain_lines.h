#pragma once

#include <array>

#include "model/facts.h"
#include "parsers/text/line.h"

namespace culprit {

/// Keeps what a program said last before each error of one log, and before the log's end.
class PlainLines {
 public:
  /// How many lines it looks back: enough for eight ranks that all say the same.
  static constexpr std::size_t kReach = 32;

  static bool may_keep(const Line& line) {
    constexpr std::size_t kShortest = 6;
    return (line.traits & (kProgress | kNccl | kKernel | kLauncher)) == 0 && line.body().size() >= kShortest;
  }

  /// The text is copied only if the line is still among the last when its segment ends.
  void note(const Line& line, int writer, std::uint64_t progress, std::uint64_t number, Time time) {
    if (!may_keep(line)) return;
    Noted& noted = noted_[count_++ % kReach];
    noted.borrowed = line.body();
    noted.writer = writer;
    noted.progress = progress;
    noted.line = number;
    noted.time = time;
  }
  void end_segment();
  /// Something went wrong, so the lines noted so far stay, unless much progress has been made since.
  void keep(const Part& part);
  void finish_part(const Part& part, Facts& facts);

 private:
  struct Noted {
    std::string_view borrowed;  // from the segment
    std::string copied;
    int writer = 0;
    std::uint64_t progress = 0;
    std::uint64_t line = 0;
    Time time;

    [[nodiscard]] std::string_view text() const { return borrowed.empty() ? copied : borrowed; }
  };

  std::vector<const Noted*> take_last_without_repeats();

  std::array<Noted, kReach> noted_{};  // a ring, since the last error
  std::size_t count_ = 0;
  std::vector<PlainLine> kept_;
};

}  // namespace culprit
