#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <vector>

namespace culprit {

/// Finds a segment's writers by the hash of a text that names them, so that the text is parsed only once.
class WriterCache {
 public:
  /// `parse` gives the writer of a new text.
  [[gnu::always_inline]] std::uint32_t find(std::uint64_t hash, auto parse) {
    // Ranks mostly print in the same order at each step, and a lookup among thousands misses the cache.
    const auto expected = known_[last_].successor;
    last_ = known_[expected].hash == hash && expected != 0 ? expected : look_up(hash, parse);
    return known_[last_].writer;
  }

  void clear() {
    index_ = decltype(index_)(2 * known_.size());
    known_.assign(1, {});
    last_ = 0;
  }

 private:
  struct Known {
    std::uint64_t hash = 0;
    std::uint32_t writer = 0;
    std::uint32_t successor = 0;  // the text that came next, last time
  };

  std::uint32_t look_up(std::uint64_t hash, auto parse) {
    const auto [found, added] = index_.try_emplace(hash, static_cast<std::uint32_t>(known_.size()));
    if (added) known_.push_back({hash, parse()});
    return known_[last_].successor = found->second;
  }

  std::vector<Known> known_ = std::vector<Known>(1);  // The first stands for none.
  tsl::robin_map<std::uint64_t, std::uint32_t> index_;
  std::uint32_t last_ = 0;
};

}  // namespace culprit
