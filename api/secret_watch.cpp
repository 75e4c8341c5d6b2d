#include "api/secret_watch.h"

#include <algorithm>

#include "model/strings.h"
#include "report/redaction/layout.h"
#include "report/redaction/secret_name.h"

namespace culprit {
namespace {

// The scanner misses a name that was wrapped, as "API_K" and "EY=...", and has no cue for a random string.
bool may_hold_split_secret(std::string_view above, std::string_view line) {
  constexpr std::size_t kNarrowest = 38;
  constexpr std::size_t kReach = 24;
  if (above.size() < kNarrowest || line.starts_with('[')) return false;
  const auto is_in_word = [](char c) { return is_word(c) || c == '+' || c == '/' || c == '-'; };
  above = last_bytes(without_frame(above), kReach);
  line = without_frame(line).substr(0, kReach);
  const auto head =
      above.substr(std::find_if_not(above.rbegin(), above.rend(), is_in_word).base() - above.begin());
  const auto tail = eat_while(line, is_in_word);
  if (head.empty() || tail.empty()) return false;
  return head.size() + tail.size() >= kReach || may_name_secret(std::string(head).append(tail));
}

// An item of a list, a row of a table, or a line of a key.
bool may_go_on(std::string_view body) {
  return starts_with_any(body, {" ", "-", "'", "\"", "|", "│", "┡", "├"}) || !contains(body, " ");
}

}  // namespace

void append_without_prefix(std::string& text, std::string_view line, std::size_t prefix_size) {
  // "s3-key1: value" reads like pdsh's prefix.
  if (may_name_secret(line.substr(0, prefix_size)) && !line.starts_with('[')) prefix_size = 0;
  text.append(prefix_size, ' ').append(line.substr(prefix_size)).append("\n");
}

void SecretWatch::see(const Segment& segment, bool last) {
  const Line* previous = &previous_;
  for (const Line& line : segment.lines) {
    // What follows a carriage return may be another process's, like any line without a prefix.
    const auto stream = line.body_start == 0 ? 0 : segment.writers[line.stream].key;
    if ((line.traits & kSecretName) != 0 || line.body_start == 0 || !open_.empty())
      see(line, stream, *previous, previous_stream_);
    previous = &line;
    previous_stream_ = stream;
  }
  previous_text_ = std::string(previous->text);
  previous_ = *previous;
  previous_.text = previous_text_;
  if (!last) return;
  for (const Stretch& stretch : open_) secrets_.learn(stretch.text);
  open_.clear();
  previous_ = {};
  previous_stream_ = 0;
}

void SecretWatch::see(const Line& line, std::uint64_t stream, const Line& previous,
                      std::uint64_t previous_stream) {
  constexpr int kLinesAfterName = 2;
  constexpr int kLongestList = 60;
  constexpr std::size_t kMostOpen = 64;
  constexpr std::size_t kLongestStretch = std::size_t{1} << 16U;
  const bool has_name = (line.traits & kSecretName) != 0 ||
                        (line.body_start == 0 && may_hold_split_secret(previous.text, line.text));
  if (!has_name && open_.empty()) return;

  // The rest of a line that a terminal wrapped has no prefix.
  auto stretch = stream == 0 && previous_in_front_ && !open_.empty()
                     ? open_.begin()
                     : std::ranges::find(open_, stream, &Stretch::stream);
  const bool holds_previous = previous_in_front_ && stretch == open_.begin();
  previous_in_front_ = has_name || stretch != open_.end();
  if (!previous_in_front_) return;
  if (stretch == open_.end()) {
    open_.push_front({stream});
  } else {
    std::rotate(open_.begin(), stretch, stretch + 1);
  }
  if (has_name && !holds_previous && (previous_stream == stream || stream == 0))
    append_without_prefix(open_.front().text, previous.text, previous.body_start);
  Stretch& own = open_.front();
  append_without_prefix(own.text, line.text, line.body_start);
  own.lines_since_name = has_name ? 0 : own.lines_since_name + 1;
  if (own.lines_since_name >= (may_go_on(line.body()) ? kLongestList : kLinesAfterName)) {
    secrets_.learn(own.text);
    open_.pop_front();
    previous_in_front_ = false;
  } else if (own.text.size() > kLongestStretch) {
    secrets_.learn(own.text);
    own.text.erase(0, own.text.find('\n', own.text.size() - kLongestStretch / 16) + 1);
  } else if (open_.size() > kMostOpen) {
    secrets_.learn(open_.back().text);
    open_.pop_back();
  }
}

}  // namespace culprit
