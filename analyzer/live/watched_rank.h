// What each rank of a running job was doing, from the threads that `culprit snapshot` watched.
#pragma once

#include <span>

#include "model/run.h"

namespace culprit {

/// Healthy ranks wait for each other for seconds, so a shorter wait proves nothing by itself.
inline constexpr std::int64_t kLongWaitMs = 10'000;
/// A sleep that ends sooner is waited for.
inline constexpr std::int64_t kShortSleepMs = 30'000;

struct SeenThread {
  const Watch* watch = nullptr;
  std::span<const Frame> frames;
  int stack = kUnknown;
  bool holds_gil = false;

  [[nodiscard]] bool moved() const { return watch->moved_within(kLongWaitMs); }
};

struct WatchedRank {
  enum class Kind : std::uint8_t { own_work, collective, awaits_gpu, unread };

  Identity who;
  Kind kind = Kind::own_work;
  std::string call;  // that it waits in for the others
  SeenThread lead;
  SeenThread stuck;            // the last on the way to `end` that runs the user's code
  SeenThread end;              // the thread, also of a child, that the lead waits for; or else the lead
  std::string doing;           // "waits for a lock on data.lock, which pid 7 (python) holds"
  std::string blocker;         // picks the advice
  int lock_holder = kUnknown;  // the index of the rank whose lock it awaits
  bool cannot_go_on = false;   // stopped, deadlocked or asleep for long: no watching would change that
  bool is_busy = false;        // It, or the child that it waits for, uses the CPU.
  bool moves_data = false;

  [[nodiscard]] bool waits_for_others() const { return kind == Kind::collective || kind == Kind::awaits_gpu; }
  /// It runs a loop of Python in which no variable changes.
  [[nodiscard]] bool spins() const;
  /// "train.py:41", or empty.
  [[nodiscard]] std::string line() const;
};

/// In the order of their ranks. Of a rank that was watched twice the later snapshot counts.
std::vector<WatchedRank> read_watched_ranks(const Run& run);

}  // namespace culprit
