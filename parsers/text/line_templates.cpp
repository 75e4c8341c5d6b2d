#include "parsers/text/line_templates.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "model/strings.h"

namespace culprit {
namespace {

constexpr std::string_view kBeforeBareAddress = "opCount ";  // NCCL prints this counter in hex, without "0x".

bool is_hex_letter(char c) { return c >= 'a' && c <= 'f'; }
bool is_hex_digit(char c) { return is_digit(c) || is_hex_letter(c); }
std::size_t as_index(char c) { return static_cast<unsigned char>(to_lower(c)); }

// Lines that differ only in digits hash alike. So do a few others, so compare after a hit.
std::uint64_t hash_without_hex_digits(std::string_view line) {
  VectorHalves sum{line.size(), 0};
  for_each_vector(line.size(), [&](std::size_t at) {
    const ByteVector bytes = load_vector(line.data() + at);
    sum = (sum << 5 | sum >> 59) + halves_of(bytes & ~(where_digit(bytes) | where_hex_letter(bytes)));
  });
  return hash_number(static_cast<std::int64_t>(sum[1]), hash_number(static_cast<std::int64_t>(sum[0]), 0));
}

bool may_hold(const LineTemplate& line_template, std::size_t start, std::string_view literal) {
  if (start + literal.size() > line_template.lowest.size()) return false;
  for (std::size_t at = start; const char c : literal) {
    if (line_template.varies_at(at) ? !is_digit(c) && !(line_template.is_hex_at(at) && is_hex_letter(c))
                                    : to_lower(line_template.lowest[at]) != c)
      return false;
    ++at;
  }
  return true;
}

}  // namespace

LineTemplate::LineTemplate(std::string_view line) : lowest(line), spread(line.size(), 0) {
  for (auto rest = line; !rest.empty();) {
    auto at = line.size() - rest.size();
    auto word = eat_while(rest, is_alnum);
    if (word.empty()) rest.remove_prefix(1);
    const bool marked = eat(word, "0x");
    at += marked ? 2 : 0;
    // Before a colon, its digits might be those of a clock.
    const bool address = (marked || line.substr(0, at).ends_with(kBeforeBareAddress)) &&
                         std::ranges::all_of(word, is_hex_digit) && !rest.starts_with(':');
    if (address) hex.resize(line.size());
    for (const char c : word) {
      if (address || is_digit(c)) {
        lowest[at] = '0';
        spread[at] = 9;
      }
      if (address) hex[at] = static_cast<char>(0xff);
      ++at;
    }
  }
}

std::string LineTemplate::with_ones() const {
  std::string line = lowest;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (varies_at(at) && !varies_at(at + 1)) line[at] = '1';
  }
  return line;
}

LineTemplate* LineTemplateTable::look_up(std::string_view line, std::vector<std::string>& to_learn) {
  constexpr std::size_t kSightings = 1U << 16U;
  constexpr std::size_t kLinesOfAPaste = 1000;
  constexpr unsigned kFrequent = 4;  // Learning a template costs about as much as scanning this many lines.
  constexpr int kMostWithOneHash = 16;
  if (line.size() < LineTemplate::kShortest || line.size() > LineTemplate::kLongest) return nullptr;
  const auto hash = hash_without_hex_digits(line);
  int tried = 0;
  if (const auto first = by_hash_.find(hash); first != by_hash_.end()) {
    for (LineTemplate* known = first->second; known != nullptr; known = known->same_hash, ++tried) {
      if (!known->fits(line)) continue;
      if (last_ != nullptr) last_->successor = known;
      return last_ = known;
    }
  }
  if (++misses_ < kLinesOfAPaste || tried >= kMostWithOneHash) return nullptr;
  sightings_.resize(kSightings);
  Sightings& seen = sightings_[hash % kSightings];
  if (const auto tag = static_cast<std::uint16_t>(hash >> 48U); seen.tag != tag) seen = {tag};
  // Retry at doubling intervals, since some lines never give a usable template.
  if (++seen.count >= kFrequent && std::has_single_bit(seen.count)) to_learn.emplace_back(line);
  return nullptr;
}

bool LineTemplateTable::has_one_for(std::string_view line) const {
  const auto first = by_hash_.find(hash_without_hex_digits(line));
  const LineTemplate* known = first == by_hash_.end() ? nullptr : first->second;
  while (known != nullptr && !known->fits(line)) known = known->same_hash;
  return known != nullptr;
}

void LineTemplateTable::add(LineTemplate line_template) {
  bytes_ += sizeof line_template + 2 * line_template.lowest.size() + line_template.hex.size();
  LineTemplate& added = templates_.emplace_back(std::move(line_template));
  added.same_hash = std::exchange(by_hash_[hash_without_hex_digits(added.lowest)], &added);
}

void LineTemplateTable::start_afresh_if_full() {
  constexpr std::size_t kMostBytes = std::size_t{12} << 20U;
  if (bytes_ > kMostBytes) *this = {};
}

LiteralsAcrossNumbers::LiteralsAcrossNumbers(std::vector<std::string> literals)
    : literals_(std::move(literals)) {
  const auto bare = lower(kBeforeBareAddress);
  for (std::uint32_t literal = 0; literal < literals_.size(); ++literal) {
    const std::string_view text = literals_[literal];
    bool only_hex_so_far = true;
    for (std::uint32_t at = 1; at <= text.size(); ++at) {
      only_hex_so_far = only_hex_so_far && is_hex_digit(text[at - 1]);
      if (only_hex_so_far)
        (at == text.size() ? all_hex_ : ends_[as_index(text[at])]).push_back({literal, at});
      if (at == text.size()) break;
      const bool may_start_address =
          text[at - 1] == 'x' || bare.ends_with(last_bytes(text.substr(0, at), bare.size()));
      if (is_digit(text[at]) || (may_start_address && is_hex_letter(text[at])))
        starts_[as_index(text[at - 1])].push_back({literal, at});
    }
  }
}

std::vector<PossibleLiteral> LiteralsAcrossNumbers::find(const LineTemplate& line_template) const {
  std::vector<PossibleLiteral> found;
  const auto try_at = [&](std::size_t at, const std::vector<Anchor>& anchors) {
    for (const auto& [literal, offset] : anchors) {
      if (offset <= at && may_hold(line_template, at - offset, literals_[literal]))
        found.push_back({literal, static_cast<std::uint32_t>(at - offset), literals_[literal]});
    }
  };
  const std::string& line = line_template.lowest;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!line_template.varies_at(at)) continue;
    if (at > 0 && !line_template.varies_at(at - 1)) try_at(at, starts_[as_index(line[at - 1])]);
    if (at + 1 < line.size() && !line_template.varies_at(at + 1))
      try_at(at + 1, ends_[as_index(line[at + 1])]);
    try_at(at + 1, all_hex_);
  }
  const auto place = [](const PossibleLiteral& possible) {
    return std::pair(possible.literal, possible.start);
  };
  std::ranges::sort(found, {}, place);
  found.erase(std::unique(found.begin(), found.end(), [&](auto& a, auto& b) { return place(a) == place(b); }),
              found.end());
  return found;
}

}  // namespace culprit
