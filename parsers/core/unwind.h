#pragma once

#include "parsers/core/modules.h"

namespace culprit {

struct ReturnAddress {
  std::uint64_t pc = 0;
  bool exact = false;  // It is the instruction that was running, not the one after a call.
  Recovered recovered = Recovered::registers;
};

struct Unwound {
  std::vector<ReturnAddress> frames;  // innermost first
  bool complete = false;
};

inline constexpr std::size_t kMostUnwound = 1024;

/// Unwinds with libdw, and asks libunwind where that stops short. `modules` serves only one of these.
class Unwinder {
 public:
  Unwinder(const ProcessImage& image, const Modules& modules, const CoreOptions& options);
  ~Unwinder();

  Unwound unwind(const ThreadState& original);

 private:
  struct Walk;
  std::unique_ptr<Walk> walk_;
  bool attached_ = false;
  std::size_t total_ = 0;
};

/// Empty for a core of another machine type than this one's.
Unwound unwind_with_libunwind(const ProcessImage& image, const Modules& modules, const ThreadState& thread);

}  // namespace culprit
