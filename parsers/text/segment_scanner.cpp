#include "parsers/text/segment_scanner.h"

#include <algorithm>
#include <numeric>

#include "model/text_hash.h"
#include "parsers/text/log_level.h"
#include "parsers/text/mention_filter.h"
#include "parsers/text/repair.h"
#include "parsers/text/unwrap.h"

namespace culprit {
namespace {

constexpr std::size_t kStampReach = 56;

void set_time(Line& line, Time time) {
  if (!time) return;
  line.time = time;
  line.collector_time = false;
}

SpeakerClues clues_in(const NcclLine& nccl) {
  return {.host = nccl.host, .pid = nccl.pid, .device = nccl.device};
}

// An error such as "RuntimeError: loss is NaN at step 120" does not count as progress.
bool only_looks_like_progress(const Line& line) {
  if ((line.traits & kProgress) == 0 || (line.traits & (kAlarm | kPythonFrame | kNccl)) == 0) return false;
  return (line.traits & kAlarm) == 0 || (line.traits & kMatched) != 0 ||
         level_of(line.body()) >= Level::error || contains(line.body(), "Error");
}

bool lies_in(std::string_view memory, const Line& line) {
  const auto address = [](const char* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
  return address(line.text.data()) - address(memory.data()) < memory.size();
}

// A segment is larger than the cache, and the processor does not see the pattern in time.
void prefetch_ahead(std::string_view text, std::size_t at) {
  constexpr std::size_t kAhead = 1024;
  if (at + 2 * kAhead >= text.size()) return;
  __builtin_prefetch(text.data() + at + kAhead);
  __builtin_prefetch(text.data() + at + kAhead + 64);
}

// A bare line after a collector's piece of a line would be joined to that, so the one before it counts too.
std::optional<std::string_view> last_line_if_bare(std::string_view margin) {
  std::array<std::string_view, 2> lines;
  for (auto& line : lines) {
    if (margin.empty()) break;
    margin.remove_suffix(1);
    line = margin.substr(margin.rfind('\n') + 1);
    margin.remove_suffix(line.size());
  }
  return std::ranges::all_of(lines, is_bare) ? std::optional(lines.front()) : std::nullopt;
}

}  // namespace

SegmentScanner::SegmentScanner(const Prefilter& prefilter, const LineMatcher& rules, Shortcuts shortcuts)
    : prefilter_(prefilter), rules_(rules), shortcuts_(shortcuts) {}

void SegmentScanner::scan(Block& block, Segment& segment) {
  segment_ = &segment;
  builder_.begin(segment, shortcuts_ != Shortcuts::all);
  // What a growing list leaves behind stays with the process, whereas room that is never used costs nothing.
  if (constexpr std::size_t kLarge = 1U << 20U; block.own.size() > kLarge) {
    segment.lines.reserve(Segment::kMostLines);
    segment.details.reserve(Segment::kMostDetails);
  }
  waiting_.clear();
  streams_.clear();
  nccl_speakers_.clear();
  templates_.start_afresh_if_full();
  segment.bytes = block.own.size();
  while (!block.own.empty() && !segment.is_full()) {
    if (shortcuts_ == Shortcuts::all) take_bare_lines(block);
    if (!block.own.empty()) take_with_repairs(block);
  }
  segment.bytes -= block.own.size();
  builder_.finish();
}

// Gives kNoLine if the numbers make the text no prefix after all.
std::uint32_t SegmentScanner::parse_stream(std::string_view text, Time& time) {
  const Prefix prefix = parse_prefix(text);
  time = prefix.time;
  return prefix.size == text.size() ? builder_.stream_of(prefix, text) : kNoLine;
}

[[gnu::always_inline]] inline bool SegmentScanner::add_by_template(const Line& found,
                                                                   LineTemplate& line_template) {
  const std::string_view prefix(found.text.data(), line_template.prefix_size);
  Time time;
  const auto parse = [&] { return parse_stream(prefix, time); };
  const auto stream = line_template.prefix_has_time ? parse() : streams_.find(quick_hash(prefix), parse);
  if (stream == kNoLine) return false;
  Line& line = builder_.begin_line(found, stream);
  line.body_start = line_template.prefix_size;
  line.traits = line_template.traits;
  set_time(line, time ? time : line_template.stamp.read(line.body()));
  const auto is_held = [&](const PossibleLiteral& possible) { return possible.is_in(line.text); };
  if (std::ranges::any_of(line_template.possible_literals, is_held)) {
    end_with_possible_literals(line, line_template);
  } else if ((line_template.traits & ~(kProgress | kSecretName)) == 0 &&
             line_template.rule_literals.empty()) {
    builder_.end_line();
  } else {
    end_with_detail(line, read_nccl(line, line_template.nccl), line_template.rule_literals);
  }
  return true;
}

[[gnu::always_inline]] inline void SegmentScanner::add(const Line& line, LineTemplate* fitting) {
  constexpr std::size_t kMostWaiting = 64;
  if (!waiting_.empty() && (fitting != nullptr || waiting_.size() == kMostWaiting)) scan_waiting_lines();
  if (fitting == nullptr || !add_by_template(line, *fitting)) waiting_.push_back(line);
}

// The loop for a log as its program wrote it. It ends at the first line that may need a repair. A line is
// added only once the next one is known not to be its rest.
void SegmentScanner::take_bare_lines(Block& block) {
  const std::string_view text(block.own.data(), block.own.size() + block.margin_after.size());
  auto previous = last_line_if_bare(block.margin_before);
  if (!previous) return;
  LineTemplate* previous_template = nullptr;
  std::size_t taken = 0;
  for (std::size_t start = 0; taken < block.own.size() && !segment_->is_full();) {
    prefetch_ahead(text, start);
    LineTemplate* fitting = templates_.expected();
    std::string_view line(text.data() + start, fitting == nullptr ? 0 : fitting->lowest.size());
    if (fitting != nullptr && start + line.size() < text.size() && text[start + line.size()] == '\n' &&
        fitting->fits(line)) {
      templates_.note_expected();
    } else if (const auto end = text.find('\n', start); end != npos) {
      line = text.substr(start, end - start);
      fitting = templates_.look_up(line, to_learn_);
    } else {
      break;
    }
    const bool is_known = fitting != nullptr && fitting->is_bare;
    if (!is_known && !is_bare(line)) break;
    if (!(is_known && (fitting->starts_line || fitting == previous_template)) &&
        may_be_one_line(*previous, line))
      break;
    if (start > 0) add({.text = *previous, .number = segment_->line_breaks++}, previous_template);
    if (start > 0 && fitting == previous_template && is_known && waiting_.empty() && builder_.may_repeat()) {
      const auto rest = text.substr(start, block.own.size() - std::min(start, block.own.size()));
      start += take_repeats(rest, *fitting);
      line = text.substr(start, line.size());
    }
    taken = start;
    previous = line;
    previous_template = fitting;
    start += line.size() + 1;
  }
  scan_waiting_lines();
  if (taken > 0) block.take_front(taken);
}

// Ranks report a step in the same words, one after the other. `text` starts with a line of the template, as
// the last that was added is. Gives the bytes taken; the line after them fits the template too.
std::size_t SegmentScanner::take_repeats(std::string_view text, LineTemplate& line_template) {
  if (line_template.traits != kProgress || line_template.prefix_has_time || !line_template.hex.empty() ||
      !line_template.rule_literals.empty() || !line_template.possible_literals.empty())
    return 0;
  const auto size = line_template.lowest.size();
  const Line model = segment_->lines.back();
  std::size_t start = 0;
  for (; start + 2 * size + 1 < text.size() && !segment_->is_full(); start += size + 1) {
    prefetch_ahead(text, start);
    const std::string_view line(text.data() + start, size);
    const std::string_view next(line.data() + size + 1, size);
    const std::string_view prefix(line.data(), model.body_start);
    if (text[start + 2 * size + 1] != '\n' || !line_template.fits(next) ||
        line_template.stamp.read({prefix.end(), line.end()}) != model.time)
      break;
    Time none;
    const auto stream = streams_.find(quick_hash(prefix), [&] { return parse_stream(prefix, none); });
    if (stream == kNoLine || !builder_.repeat(model, line, stream)) break;
  }
  return start;
}

void SegmentScanner::take_with_repairs(Block& block) {
  // Its margins are repaired too, so it must be much longer than they are.
  constexpr std::size_t kStretch = 8 * Block::kMargin;
  const Block front = block.take_front(kStretch);
  const auto [lines, breaks] = repair_lines(front, segment_->arena, repaired_, segment_->line_breaks);
  for (const Line& line : lines) {
    if (!waiting_.empty() && !(lies_in(front.own, line) && lies_in(front.own, waiting_.back())))
      scan_waiting_lines();
    add(line, shortcuts_ == Shortcuts::all ? templates_.find(line.text, to_learn_) : nullptr);
  }
  scan_waiting_lines();
  segment_->line_breaks += breaks;
  segment_->ends_in_mid_line = !front.own.ends_with('\n');
}

void SegmentScanner::scan_waiting_lines() {
  if (waiting_.empty()) return;
  const std::vector<Line>& lines = waiting_;
  const char* origin = lines.front().text.data();
  const auto end_of = [&](const Line& line) {
    return static_cast<std::size_t>(line.text.data() - origin) + line.text.size();
  };
  prefilter_.scan({origin, end_of(lines.back())}, hits_);
  auto hit = hits_.cbegin();
  for (const Line& line : lines) {
    const auto begin = hit;
    while (hit != hits_.cend() && hit->end <= end_of(line)) ++hit;
    const Hits own{origin, {begin, hit}};
    find_glued_lines(line.text, own, glued_);
    glued_.push_back(line.text.size());
    Line piece = line;
    for (std::size_t start = 0; const auto end : glued_) {
      piece.text = line.text.substr(start, end - start);
      add_piece(piece, own);
      piece.continues = true;
      start = end;
    }
  }
  waiting_.clear();
  for (; !to_learn_.empty(); to_learn_.pop_back()) learn_template(to_learn_.back());
}

void SegmentScanner::add_piece(const Line& piece, Hits hits) {
  const Prefix prefix = parse_prefix(piece.text);
  Line& line = builder_.begin_line(piece, builder_.stream_of(prefix, piece.text));
  line.body_start = static_cast<std::uint32_t>(prefix.size);
  set_time(line, prefix.time ? prefix.time : find_stamp(line.body(), kStampReach));
  line.traits = traits_of(line.body(), hits, rule_literals_) | (prefix.from_kernel ? kKernel : 0U);
  if (shortcuts_ == Shortcuts::none) {
    rule_literals_.resize(rules_.literals().size());
    std::iota(rule_literals_.begin(), rule_literals_.end(), 0U);
  }
  end_with_detail(line, read_nccl(line, {}), rule_literals_);
}

void SegmentScanner::end_with_possible_literals(Line& line, const LineTemplate& line_template) {
  rule_literals_ = line_template.rule_literals;
  for (const PossibleLiteral& possible : line_template.possible_literals) {
    if (possible.is_in(line.text)) rule_literals_.push_back(possible.literal);
  }
  end_with_detail(line, read_nccl(line, line_template.nccl), rule_literals_);
}

// Sets the line's speaker, and gives what the merge or the rules still need of an NCCL line.
std::optional<NcclLine> SegmentScanner::read_nccl(Line& line, const NcclLayout& layout) {
  if ((line.traits & kNccl) == 0) return std::nullopt;
  const auto body = line.body();
  if (!layout) {
    auto nccl = parse_nccl_line(body);
    if (!nccl || (nccl->pid == kUnknown && is_mention(body, body.find(" NCCL ") + 1))) return std::nullopt;
    line.traits |= kFromNccl | (nccl->warning ? kNcclWarning : 0U);
    if (nccl->pid != kUnknown) line.speaker = builder_.speaker_of(line.stream, clues_in(*nccl));
    return nccl;
  }
  line.traits |= kFromNccl;
  const auto origin = layout.origin_in(body);
  line.speaker = nccl_speakers_.find(quick_hash(origin, line.stream + 1), [&] {
    return builder_.speaker_of(line.stream, clues_in(parse_nccl_origin(origin)));
  });
  const SegmentWriter& speaker = segment_->writers[line.speaker];
  if (layout.says == NcclLayout::Says::nothing ||
      (layout.says == NcclLayout::Says::rank && speaker.has_rank_hint))
    return std::nullopt;
  std::optional<NcclLine> nccl(std::in_place);
  nccl->pid = speaker.clues.pid;
  layout.read_message(body, *nccl);
  return nccl;
}

void SegmentScanner::end_with_detail(Line& line, std::optional<NcclLine>&& nccl,
                                     std::span<const std::uint32_t> rule_literals) {
  const auto body = line.body();
  const bool from_nccl = (line.traits & kFromNccl) != 0;
  if ((line.traits & kTag) != 0 && !from_nccl && !segment_->writers[line.stream].has_rank) {
    if (const int said_rank = rank_in_tag(body); said_rank != kUnknown)
      line.speaker = builder_.speaker_of(line.stream, {.said_rank = said_rank});
  }
  matches_.clear();
  if (!rule_literals.empty()) {
    rules_.match(body, rule_literals, from_nccl && (line.traits & kNcclWarning) == 0, matches_);
    std::erase_if(matches_, [&](const Match& match) { return !from_nccl && is_mention(body, match.begin); });
    if (!matches_.empty()) line.traits |= kMatched;
  }
  if (only_looks_like_progress(line)) line.traits &= ~kProgress;

  int detail_index = kUnknown;
  if ((line.traits & kNotable) != 0) {
    if (segment_->detail_count == segment_->details.size()) segment_->details.emplace_back();
    detail_index = static_cast<int>(segment_->detail_count++);
    LineDetail& detail = segment_->details[detail_index];
    detail.clear();
    detail.matches.swap(matches_);
    if (nccl && nccl->warning) detail.nccl_warning = nccl->message;
    detail.prepare(line);
  }
  bool has_fact = nccl && !std::holds_alternative<std::monostate>(nccl->fact);
  // Only a writer's first hint counts.
  if (has_fact && std::holds_alternative<NcclRankHint>(nccl->fact))
    has_fact = nccl->pid != kUnknown && !std::exchange(segment_->writers[line.speaker].has_rank_hint, true);
  if (has_fact) segment_->nccl.push_back(std::move(*nccl));
  builder_.end_line(has_fact ? static_cast<int>(segment_->nccl.size() - 1) : kUnknown, detail_index);
}

// Whether text counts as a prefix can depend on its numbers: "[host:3]:" is a rank, but a large number there
// is a pid. So the line is scanned as it is and with every number set to 1, and the template is kept only if
// both scans agree.
void SegmentScanner::learn_template(std::string_view text) {
  if (templates_.has_one_for(text)) return;
  LineTemplate learned(text);
  const auto ones = learned.with_ones();
  const Prefix prefix = parse_prefix(text);
  for (const std::string_view instance : {std::string_view(ones), text}) {
    const Prefix in_line = parse_prefix(instance);
    const Prefix alone = parse_prefix(instance.substr(0, prefix.size));
    if (in_line.size != prefix.size || alone.size != prefix.size || alone.key() != in_line.key()) return;
    prefilter_.scan(instance, hits_);
    find_glued_lines(instance, {instance.data(), hits_}, glued_);
    if (!glued_.empty()) return;
    learned.prefix_has_time = learned.prefix_has_time || alone.time || alone.from_kernel;
  }
  const auto body = text.substr(prefix.size);
  learned.prefix_size = static_cast<std::uint32_t>(prefix.size);
  learned.traits =
      traits_of(body, {text.data(), hits_}, learned.rule_literals) | (prefix.from_kernel ? kKernel : 0U);
  // Beside this, a loss of exactly 0.0 stands for NaN, so the trait depends on the digits.
  if (contains(body, "'grad_norm': nan")) learned.traits |= kNonFinite;
  // Whether lines were wrapped is judged by how they start, and there a hex digit is not like another.
  constexpr std::size_t kStart = 8;
  const auto start_size = std::max(kStart, text.size() - after(trim_left(text), " ").size());
  learned.is_bare = is_bare(text) && learned.hex.find_first_not_of('\0') >= start_size;
  learned.starts_line = starts_a_line(text);
  learned.stamp = StampReader(body, kStampReach);
  if ((learned.traits & kNccl) != 0) learned.nccl = NcclLayout(std::string_view(ones).substr(prefix.size));

  if (!across_numbers_) across_numbers_.emplace(all_literals(rules_));
  learned.possible_literals = across_numbers_->find(learned);
  for (PossibleLiteral& possible : learned.possible_literals) {
    if (possible.literal < first_rule_literal()) return;
    possible.literal -= static_cast<std::uint32_t>(first_rule_literal());
    const auto held = std::ranges::find(learned.rule_literals, possible.literal);
    if (possible.start >= prefix.size && possible.is_in(text) && held != learned.rule_literals.end())
      learned.rule_literals.erase(held);
  }
  templates_.add(std::move(learned));
}

}  // namespace culprit
