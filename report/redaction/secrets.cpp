#include "report/redaction/secrets.h"

#include <algorithm>

#include "model/strings.h"
#include "report/redaction/found_secret.h"
#include "report/redaction/layout.h"
#include "report/redaction/restored_text.h"
#include "report/redaction/shaped_text.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

using View = std::string_view;

constexpr std::size_t kShortestSought = 6;

// Past this many, as in a dump of base64, secrets are removed only where their form or name shows them.
constexpr std::size_t kMostParts = 1'000'000;
constexpr std::size_t kMostAlike = 16;

struct Secret {
  std::string value;         // with its lines joined and its escapes undone
  std::vector<View> pieces;  // as it stands in the text
  bool everywhere = false;
};

std::vector<FoundSecret> search(View text) {
  std::vector<FoundSecret> found;
  find_named_secrets(text, found);
  find_known_forms(text, found);
  find_random_strings(text, found);
  return found;
}

// Joining lines is a guess, so a value ends before a line that does not look like its rest.
void drop_other_lines(View text, std::vector<View>& pieces) {
  const auto other = std::ranges::find_if(pieces, [&](View piece) {
    return without_frame(line_before(text, piece)).empty() && !continues_line_above(text, piece);
  });
  pieces.erase(other, pieces.end());
}

bool is_long_word(View piece) {
  return piece.size() > 6 && !std::ranges::all_of(piece, is_hex) && is_ordinary(piece) &&
         randomness(piece) < -2;
}

std::vector<Secret> find_secrets(View text) {
  std::vector<Secret> secrets;
  for (const auto& found : search(text))
    secrets.push_back({std::string(found.value), {found.value}, found.everywhere});
  const auto search_restored = [&](const RestoredText& restored, bool unwrapped) {
    for (const auto& found : search(restored.text())) {
      auto pieces = restored.pieces_of(found.value);
      const auto count = pieces.size();
      if (unwrapped && !found.delimited) drop_other_lines(text, pieces);
      if (pieces.empty() || (count > 1 && pieces.size() == 1)) continue;
      // A line's last word and an id that begins the next one are not one random string.
      if (count > 1 && found.guessed && std::ranges::any_of(pieces, is_long_word)) continue;
      secrets.push_back(
          {std::string(pieces.size() == count ? found.value : View{}), pieces, found.everywhere});
    }
  };
  // JSON within JSON is escaped twice.
  const auto search_unescaped = [&](RestoredText restored, bool unwrapped) {
    for (int depth = 0; depth < 2 && restored.unescape(); ++depth) search_restored(restored, unwrapped);
  };
  search_unescaped(RestoredText(text), false);
  for (const auto breaks : {RestoredText::Breaks::possible, RestoredText::Breaks::likely}) {
    if (RestoredText restored(text); restored.unwrap(breaks)) {
      search_restored(restored, true);
      search_unescaped(restored, true);
    }
  }
  return secrets;
}

// Ranks and steps print the same texts with other numbers, which need no second search.
std::vector<Secret> find_secrets(View text, std::unordered_set<std::uint64_t>& plain_shapes) {
  constexpr std::size_t kMostShapes = 100'000;
  const auto shape = ShapedText(text).shape;
  if (plain_shapes.contains(shape)) return {};
  auto secrets = find_secrets(text);
  if (secrets.empty() && plain_shapes.size() < kMostShapes) plain_shapes.insert(shape);
  return secrets;
}

bool is_whole_word(View text, View part) {
  const auto rest = text_after(text, part);
  return (part.data() == text.data() || !is_alnum(part.data()[-1]) || !is_alnum(part.front())) &&
         (rest.empty() || !is_alnum(rest.front()) || !is_alnum(part.back()));
}

// True for a whole secret, and for a part too distinctive to match by chance, such as a cut or wrapped line
// leaves behind.
bool reveals_secret(View text, View part, View value) {
  constexpr std::size_t kLong = 8;
  if (part.size() == value.size())
    return part.size() >= kLong + 4 || !is_ordinary(part) || is_whole_word(text, part);
  const auto rest = text_after(text, part);
  if (value.starts_with(part) && is_alnum(part.front()) && (rest.empty() || rest == "...") &&
      is_whole_word(text, part))
    return true;
  auto word = part;
  eat_while(word, [](char c) { return !is_alnum(c); });
  while (!word.empty() && !is_alnum(word.back())) word.remove_suffix(1);
  return word.size() >= kLong && !is_ordinary(word);
}

View first_word_in(View text) {
  eat_while(text, [](char c) { return !is_alnum(c); });
  return eat_while(text, is_alnum);
}

}  // namespace

void Secrets::learn(View text) {
  for (const auto& [value, pieces, everywhere] : find_secrets(text, plain_shapes_)) {
    found_any_ = true;
    if (everywhere) learn_value(value);
    for (const auto piece : pieces) {
      const bool distinctive = everywhere && (pieces.size() == 1 || !is_ordinary(piece));
      if (distinctive) learn_value(piece);
      if (!distinctive || piece.size() < kShortestSought) learn_place(text, piece);
    }
  }
}

void Secrets::learn_value(View value) {
  if (value.size() < kShortestSought || parts_.size() > kMostParts || contains(value, kRemoved)) return;
  const auto [kept, added] = values_.emplace(value);
  for (std::size_t at = 0; added && at + kShortestSought <= value.size(); ++at) {
    auto& holders = parts_[View(*kept).substr(at, kShortestSought)];
    if (holders.size() < kMostAlike) holders.emplace_back(*kept, at);
  }
}

void Secrets::learn_place(View text, View piece) {
  constexpr std::size_t kContext = 8;
  const auto word = first_word_in(piece);
  const auto [first, last] = places_.equal_range(word);
  if (word.empty() || std::distance(first, last) >= static_cast<std::ptrdiff_t>(kMostAlike)) return;
  const Place place{std::string(trim_left(last_bytes(line_before(text, piece), kContext))),
                    std::string(piece),
                    std::string(trim_right(before(text_after(text, piece).substr(0, kContext), "\n")))};
  if (std::none_of(first, last, [&](const auto& known) { return known.second == place; }))
    places_.emplace(word, place);
}

void Secrets::find_values(View text, std::vector<View>& found) const {
  for (std::size_t at = 0; !parts_.empty() && at + kShortestSought <= text.size(); ++at) {
    const auto holders = parts_.find(text.substr(at, kShortestSought));
    if (holders == parts_.end()) continue;
    for (const auto& [value, offset] : holders->second) {
      if (at > 0 && offset > 0 && text[at - 1] == value[offset - 1]) continue;  // It was seen from its start.
      const auto end = std::ranges::mismatch(text.substr(at), value.substr(offset)).in1;
      if (const View part(text.begin() + at, end); reveals_secret(text, part, value)) found.push_back(part);
    }
  }
}

void Secrets::find_places(View text, std::vector<View>& found) const {
  for (auto rest = text; !places_.empty() && !rest.empty();) {
    const auto word = first_word_in(rest);
    rest = text_after(text, word);
    for (auto [known, last] = places_.equal_range(word); known != last; ++known) {
      const auto& [lead, piece, tail] = known->second;
      const auto marks = piece.find(word);
      const auto start = static_cast<std::size_t>(word.data() - text.data());
      if (start < marks || !text.substr(start - marks).starts_with(piece)) continue;
      const auto part = text.substr(start - marks, piece.size());
      const auto before_it = line_before(text, part);
      const auto after_it = line_after(text, part);
      // A piece that began or ended its line matches only in the same position, ignoring a launcher's prefix.
      const bool same_lead = !lead.empty()
                                 ? before_it.ends_with(lead)
                                 : trim(before_it).empty() || ends_with_any(trim(before_it), {":", "]", ")"});
      if (same_lead && (tail.empty() ? without_frame(after_it).empty() : after_it.starts_with(tail)))
        found.push_back(part);
    }
  }
}

std::string Secrets::clean(View text) {
  std::vector<View> found;
  for (const Secret& secret : find_secrets(text, plain_shapes_))
    found.insert(found.end(), secret.pieces.begin(), secret.pieces.end());
  find_values(text, found);
  find_places(text, found);
  for (const auto part : found) {
    const auto is_within = [&](View other) { return other.size() > part.size() && contains(other, part); };
    if (found.size() > kMostAlike || std::ranges::none_of(found, is_within)) removed_.emplace(part);
  }
  return without(text, std::move(found));
}

std::string without(View text, std::vector<View> parts) {
  std::ranges::sort(parts, {}, [](View part) { return part.data(); });
  std::string out;
  std::size_t done = 0;
  for (const auto part : parts) {
    const auto begin = static_cast<std::size_t>(part.data() - text.data());
    if (begin > done || out.empty()) out.append(text, done, begin - done).append(kRemoved);
    done = std::max(done, begin + part.size());
  }
  return out.append(text, done);
}

}  // namespace culprit
