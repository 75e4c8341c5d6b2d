#pragma once

#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <vector>

#include "model/time.h"

namespace culprit::old {

/// What the scanner noticed in a line, so that the later stage opens only the lines that matter.
enum Trait : std::uint32_t {
  kNccl = 1U << 0U,
  kTag = 1U << 1U,  // "[rank", or another label that may stand in mid-line
  kTracebackHeader = 1U << 2U,
  kPythonFrame = 1U << 3U,
  kNativeFrame = 1U << 4U,
  kAlarm = 1U << 5U,
  kWatchdog = 1U << 6U,
  kLauncher = 1U << 7U,
  kWorkerExit = 1U << 8U,
  kRas = 1U << 9U,
  kHiddenRepeats = 1U << 10U,
  kCallSite = 1U << 11U,
  kProgress = 1U << 12U,
  kMatched = 1U << 13U,
  kKernel = 1U << 14U,
  kStackDump = 1U << 15U,
  kSecretName = 1U << 16U,  // or what a secret begins with; only a reason to look closer
  kNonFinite = 1U << 17U,   // a loss that is NaN or infinite
};

/// A line as its program printed it. One line of a file may hold several, or only a piece of one.
struct Line {
  std::string_view text;
  std::uint32_t number = 0;      // from 0, within the block
  std::uint32_t body_start = 0;  // after the launchers' prefixes
  std::uint64_t stream = 0;      // equal for equal prefixes
  Time time;
  std::uint32_t traits = 0;
  std::int32_t detail = -1;     // index of what the scanner parsed
  bool continues = false;       // follows a part of the same line of the file, whose prefix it shares
  bool collector_time = false;  // The time is a log collector's, not the program's.

  [[nodiscard]] std::string_view body() const { return text.substr(body_start); }
};

/// Holds repaired text for as long as its block lives.
class TextArena {
 public:
  std::string_view keep(std::string_view text) {
    auto* copy = static_cast<char*>(memory_.allocate(text.size() + 1, 1));
    copy[text.copy(copy, text.size())] = '\n';
    return {copy, text.size()};
  }
  void clear() { memory_.release(); }

 private:
  std::pmr::monotonic_buffer_resource memory_;
};

}  // namespace culprit::old
