#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "parsers/text/prefilter.h"

namespace culprit {

/// The prefilter's search in a build without Vectorscan. At each byte it asks whether any literal ends in the
/// last few bytes, and only then compares. Its tables fit in the cache, and take no time to build.
class LiteralSearch {
 public:
  /// No literal may be shorter than three bytes.
  explicit LiteralSearch(const std::vector<std::string>& literals);

  /// Replaces `hits` with those in `text`, in the order of their ends. It ignores case.
  void scan(std::string_view text, std::vector<Prefilter::Hit>& hits) const;

 private:
  /// The literals that are known by their last `kBytes` bytes.
  template <unsigned kBytes>
  struct Endings {
    static constexpr unsigned kFilterBits = 17;
    static constexpr unsigned kListBits = 12;

    /// `window` holds the last eight bytes, the latest lowest.
    static std::uint64_t hash(std::uint64_t window) {
      return (window & ~std::uint64_t{0} >> (64 - 8 * kBytes)) * 0x9e3779b97f4a7c15;
    }
    [[nodiscard]] bool may_hold(std::uint64_t window) const {
      return filter[hash(window) >> (64 - kFilterBits)];
    }
    [[nodiscard]] static std::size_t list_of(std::uint64_t window) {
      return hash(window) >> (64 - kListBits);
    }
    void add(std::uint64_t window, std::uint32_t literal) {
      filter[hash(window) >> (64 - kFilterBits)] = true;
      lists[list_of(window)].push_back(literal);
    }

    std::bitset<1U << kFilterBits> filter;
    std::vector<std::vector<std::uint32_t>> lists = decltype(lists)(1U << kListBits);
  };

  void compare(std::string_view head, const std::vector<std::uint32_t>& literals,
               std::vector<Prefilter::Hit>& hits) const;

  std::vector<std::string> literals_;
  Endings<8> long_;
  Endings<3> short_;
};

}  // namespace culprit
