#pragma once

#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <vector>

#include "model/time.h"

namespace culprit {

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
  kNonFinite = 1U << 17U,   // a loss that may be NaN or infinite
  kFromNccl = 1U << 18U,    // NCCL printed it, whereas kNccl may be a mention
  kNcclWarning = 1U << 19U,
};

/// The traits that make a line worth a closer look, wherever it stands.
inline constexpr std::uint32_t kNotable = ~(kProgress | kTag | kNccl | kFromNccl | kSecretName | kNonFinite);

inline constexpr std::uint32_t kNoLine = ~0U;

/// A line as its program printed it. One line of a file may hold several, or only a piece of one.
struct Line {
  std::string_view text;
  Time time;
  std::uint32_t number = 0;      // from 0, within the block or segment
  std::uint32_t body_start = 0;  // after the launchers' prefixes
  std::uint32_t traits = 0;
  std::uint32_t stream = 0;     // among the segment's writers: the one that its prefix names
  std::uint32_t speaker = 0;    // the same, or one that the line itself names more exactly
  bool continues = false;       // follows a part of the same line of the file, whose prefix it shares
  bool collector_time = false;  // The time is a log collector's, not the program's.
  bool is_ascii = false;        // for certain

  [[nodiscard]] std::string_view body() const { return {text.data() + body_start, text.size() - body_start}; }
  [[nodiscard]] bool has_body() const { return text.size() > body_start; }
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

}  // namespace culprit
