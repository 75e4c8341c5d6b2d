#include "parsers/text/last_lines.h"

#include <algorithm>
#include <span>

namespace culprit {

void LastLines::add(const Segment& segment, std::uint64_t first_line, std::vector<int> writers,
                    Facts& facts) {
  const auto& active = segment.counts.active();
  replaced_.resize(facts.writers.size());
  for (const auto index : active) {
    const auto& count = segment.counts.of(index);
    Writer& writer = facts.writers[writers[index]];
    writer.lines += count.lines;
    writer.progress_lines += count.progress_lines;
    replaced_[writers[index]] = count.lines >= LineCounts::kRecent;
  }
  std::erase_if(unsettled_, [&](std::uint32_t index) -> bool { return replaced_[writers_[index]]; });
  for (const auto index : active) replaced_[writers[index]] = false;
  settle(facts);
  segment_ = &segment;
  first_line_ = first_line;
  writers_ = std::move(writers);
  unsettled_ = active;
}

void LastLines::settle(Facts& facts) {
  // Each writer misses the cache. In a loop of their own, the misses overlap.
  constexpr std::size_t kFetchedAtOnce = 32;
  for (std::span<const std::uint32_t> left = unsettled_; !left.empty();) {
    const auto some = left.first(std::min(left.size(), kFetchedAtOnce));
    for (const auto index : some) prefetch(index, facts);
    for (const auto index : some) copy(index, facts);
    left = left.subspan(some.size());
  }
  unsettled_.clear();
}

void LastLines::prefetch(std::uint32_t index, const Facts& facts) const {
  const auto fetch = [](std::string_view text) {
    __builtin_prefetch(text.data());
    __builtin_prefetch(text.data() + text.size());
  };
  for (const Place& place : facts.writers[writers_[index]].last_lines) fetch(place.text);
  for (const auto line : segment_->counts.of(index).recent) {
    if (line != kNoLine) fetch(kept_of(segment_->lines[line]));
  }
}

void LastLines::copy(std::uint32_t index, Facts& facts) const {
  constexpr auto kRecent = LineCounts::kRecent;
  const auto& count = segment_->counts.of(index);
  Writer& writer = facts.writers[writers_[index]];

  // The oldest places move to the end, where their memory is used again.
  auto& kept = writer.last_lines;
  const auto added = std::min<std::size_t>(count.lines, kRecent);
  const auto size = std::min(kept.size() + added, kRecent);
  std::rotate(kept.begin(), kept.end() - static_cast<std::ptrdiff_t>(size - added), kept.end());
  kept.reserve(size);
  kept.resize(size);
  for (std::size_t back = 1; back <= added; ++back) {
    const Line& line = segment_->lines[count.recent.at(kRecent - back)];
    Place& place = kept[size - back];
    place.source = facts.parts[writer.part].source;
    place.line = first_line_ + line.number;
    place.time = line.collector_time ? Time{} : line.time;
    // A string that grows by assignment doubles its memory.
    if (const auto text = kept_of(line); text.size() > place.text.capacity()) {
      place.text = std::string(text);
    } else {
      place.text.assign(text);
    }
  }
}

}  // namespace culprit
