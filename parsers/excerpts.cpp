#include "parsers/excerpts.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <set>
#include <system_error>
#include <utility>

#include "model/error.h"
#include "parsers/input/input_queue.h"
#include "parsers/text/c10d_line.h"
#include "parsers/text/nccl_line.h"
#include "parsers/text/prefix.h"
#include "parsers/text/repair.h"

namespace culprit {
namespace {

constexpr std::size_t kLongestQuoted = 2000;
constexpr std::size_t kMostStartUpLines = 20'000;
constexpr std::size_t kLastLines = 200;

// A writer's identity is its prefix, joined with what its lines say of themselves.
bool is_from(const Identity& writer, const Prefix& prefix, const NcclLine* nccl) {
  if (writer.task != prefix.task || writer.label != prefix.label) return false;
  if (nccl != nullptr) return writer.pid == nccl->pid && writer.host == nccl->host;
  return writer.rank == prefix.rank && writer.local_rank == prefix.local_rank && writer.pid == prefix.pid &&
         writer.host == prefix.host;
}

// Digits that every line of the writer holds; empty if its prefix has none.
std::string number_of(const Identity& writer) {
  for (const int number : {writer.task, int{writer.pid}, int{writer.rank}, writer.local_rank}) {
    if (number != kUnknown) return std::to_string(number);
  }
  return {};
}

// A label may be padded with zeros.
bool holds_number(std::string_view text, std::string_view number) {
  if (number.empty()) return true;
  for (std::size_t found = 0; (found = find_in(text, number)) != npos;) {
    while (found > 0 && is_digit(text[found - 1])) --found;
    text.remove_prefix(found);
    const auto digits = eat_while(text, is_digit);
    if (digits.ends_with(number) && digits.find_first_not_of('0') >= digits.size() - number.size())
      return true;
  }
  return false;
}

/// Follows one process through one source.
class Follower {
 public:
  Follower(const Run& run, SourceId source, Transcript& transcript)
      : facts_(run.facts), transcript_(transcript), start_up_{source, run.facts.sources[source].name} {
    for (const int writer : run.processes[transcript.process].writers) {
      if (facts_.part_of(writer).source != source) continue;
      writers_.push_back(writer);
      numbers_.insert(number_of(facts_.writers[writer].identity));
    }
  }

  [[nodiscard]] bool idle() const { return writers_.empty(); }

  /// A quick test, for one line or many.
  [[nodiscard]] bool may_have_printed(std::string_view text) const {
    return std::ranges::any_of(numbers_,
                               [&](const std::string& number) { return holds_number(text, number); });
  }

  void see(std::uint64_t number, std::string_view text, const Prefix& prefix, const NcclLine* nccl) {
    const auto printed_it = [&](int index) {
      const Part& part = facts_.part_of(index);
      const Identity& who = facts_.writers[index].identity;
      // "[Rank 3]" within a line tells apart the writers that share a prefix.
      return number >= part.first_line && number <= part.last_line && is_from(who, prefix, nccl) &&
             (nccl != nullptr || who.said_rank == kUnknown ||
              rank_in_tag(text.substr(prefix.size)) == who.said_rank);
    };
    if (text.size() == prefix.size || std::ranges::none_of(writers_, printed_it)) return;
    NumberedLine line{number, clip(text, kLongestQuoted)};
    if (nccl != nullptr && !contains(nccl->message, "opCount ") && start_up_.lines.size() < kMostStartUpLines)
      start_up_.lines.push_back(line);
    last_.push_back(std::move(line));
    if (last_.size() > kLastLines) last_.pop_front();
  }

  void finish() {
    if (!last_.empty())
      transcript_.last_lines.push_back({start_up_.source, start_up_.file, {last_.begin(), last_.end()}});
    if (!start_up_.lines.empty()) transcript_.start_up.push_back(std::move(start_up_));
  }

 private:
  const Facts& facts_;
  Transcript& transcript_;
  std::vector<int> writers_;
  std::set<std::string> numbers_;
  Passage start_up_;
  std::deque<NumberedLine> last_;
};

std::vector<LineRange> joined(std::vector<LineRange> ranges) {
  std::ranges::sort(ranges, {}, [](const LineRange& range) { return std::pair(range.source, range.first); });
  std::vector<LineRange> out;
  for (const LineRange& range : ranges) {
    if (!out.empty() && out.back().source == range.source && range.first <= out.back().last + 1) {
      out.back().last = std::max(out.back().last, range.last);
    } else {
      out.push_back(range);
    }
  }
  return out;
}

// One line of a file may hold many: a whole traceback, or each state of a progress bar. The last ones count.
void keep_piece(NumberedLine piece, std::vector<NumberedLine>& kept) {
  constexpr std::ptrdiff_t kMostPieces = 40;
  if (!kept.empty() && kept.back().number == piece.number) {
    if (trim(piece.text).empty()) return;
    if (trim(kept.back().text).empty() || (contains(piece.text, "%|") && contains(kept.back().text, "%|")))
      kept.pop_back();
  }
  if (std::ssize(kept) >= kMostPieces && kept.end()[-kMostPieces].number == piece.number)
    kept.erase(kept.end() - kMostPieces);
  kept.push_back(std::move(piece));
}

// In steps that a byte can count, which the compiler turns into vectors.
std::uint64_t count_line_breaks(std::string_view text) {
  constexpr std::size_t kStep = 240;
  std::uint64_t count = 0;
  for (; text.size() >= kStep; text.remove_prefix(kStep)) {
    std::uint8_t some = 0;
    for (std::size_t at = 0; at < kStep; ++at) some += text[at] == '\n' ? 1 : 0;
    count += some;
  }
  return count + static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
}

void read_source(ByteStream& bytes, const std::string& name, std::deque<LineRange> ranges,
                 std::vector<Follower>& followers, std::vector<Passage>& passages) {
  BlockReader reader(bytes);
  std::string buffer;
  TextArena arena;
  std::vector<Line> storage;
  bool open = false;
  std::uint64_t first_line = 1;
  for (bool more = true; more && !(ranges.empty() && followers.empty());) {
    const Block block = reader.next(std::size_t{1} << 18U, buffer);
    more = !block.last;
    const auto is_followed = [&](std::string_view text) {
      return std::ranges::any_of(followers,
                                 [&](const Follower& follower) { return follower.may_have_printed(text); });
    };
    const auto end_line = first_line + count_line_breaks(block.own);
    constexpr std::uint64_t kMostTakenAlong = 1000;  // lines of the next block, by a wrapped one
    if ((ranges.empty() || ranges.front().first > end_line + kMostTakenAlong) &&
        !is_followed(block.with_margins())) {
      first_line = end_line;
      continue;
    }
    arena.clear();
    for (const Line& line : repair_lines(block, arena, storage).lines) {
      const auto number = first_line + line.number;
      for (; !ranges.empty() && ranges.front().last < number; ranges.pop_front()) open = false;
      if (!ranges.empty() && ranges.front().first <= number) {
        if (!std::exchange(open, true)) passages.push_back({ranges.front().source, name});
        keep_piece({number, clip(line.text, kLongestQuoted)}, passages.back().lines);
      }
      if (!is_followed(line.text)) continue;
      const Prefix prefix = parse_prefix(line.text);
      const auto nccl =
          contains(line.text, " NCCL ") ? parse_nccl_line(line.text.substr(prefix.size)) : std::nullopt;
      for (Follower& follower : followers)
        follower.see(number, line.text, prefix, nccl && nccl->pid != kUnknown ? &*nccl : nullptr);
    }
    first_line = end_line;
  }
}

}  // namespace

std::vector<PipeCopy> make_rereadable(std::vector<InputSpec>& inputs) {
  std::vector<PipeCopy> copies;
  for (InputSpec& input : inputs) {
    std::error_code ignored;
    if (input.text || (input.path != "-" && !std::filesystem::is_fifo(input.path, ignored))) continue;
    input.name = input.path == "-" ? "stdin" : input.path;
    const Stream bytes = open_file(input.path);
    std::FILE* copy = std::tmpfile();
    copies.emplace_back().file.reset(copy);
    std::string buffer(std::size_t{1} << 20U, '\0');
    bool written = copy != nullptr;
    for (std::size_t got = 1; written && got > 0;) {
      got = bytes->read(buffer.data(), buffer.size());
      written = std::fwrite(buffer.data(), 1, got, copy) == got && std::fflush(copy) == 0;
    }
    if (!written) {
      throw Error(input.name, "no temporary copy can be kept: " + std::generic_category().message(errno),
                  "save it to a file, and give that");
    }
    input.path = copies.back().path = "/proc/self/fd/" + std::to_string(fileno(copy));
  }
  return copies;
}

Excerpts read_excerpts(const std::vector<InputSpec>& inputs, const Run& run, std::vector<LineRange> ranges,
                       const std::vector<int>& processes) {
  Excerpts excerpts;
  for (const int process : processes) excerpts.transcripts.push_back({process});
  ranges = joined(std::move(ranges));
  std::vector<Gap> already_reported;
  InputQueue queue(inputs, already_reported);
  std::multimap<std::string_view, SourceId> unread;
  for (int index = 0; const Source& source : run.facts.sources)
    unread.emplace(source.name, SourceId(index++));
  while (const auto input = unread.empty() ? std::nullopt : queue.next()) {
    const auto named = unread.lower_bound(input->name);
    if (named == unread.end() || named->first != input->name) continue;
    const SourceId source = unread.extract(named).mapped();
    std::deque<LineRange> own;
    std::ranges::copy_if(ranges, std::back_inserter(own),
                         [&](const LineRange& range) { return range.source == source; });
    std::vector<Follower> followers;
    for (Transcript& transcript : excerpts.transcripts) {
      if (Follower follower(run, source, transcript); !follower.idle())
        followers.push_back(std::move(follower));
    }
    if (input->format == Format::text)
      read_source(*input->bytes, input->name, std::move(own), followers, excerpts.passages);
    for (Follower& follower : followers) follower.finish();
  }
  return excerpts;
}

}  // namespace culprit
