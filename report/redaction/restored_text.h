#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace culprit {

/// A text as it may have been before it was escaped or wrapped, which knows where its bytes came from.
/// It guesses, so the text as given is searched too.
class RestoredText {
 public:
  explicit RestoredText(std::string_view original) : original_(original), text_(original) {}

  enum class Breaks : std::uint8_t {
    possible,  // after any long line; blanks around them go too
    likely,    // only where a terminal or a panel seems to have made them
  };

  /// Takes out line breaks, with Rich's borders and padding. False if there are none.
  bool unwrap(Breaks breaks);

  /// Undoes the escapes of URLs, JSON and HTML, and drops colour codes. False if there are none.
  bool unescape();

  [[nodiscard]] std::string_view text() const { return text_; }

  /// What a view into text() is in the original: one piece for each line that it stood on.
  [[nodiscard]] std::vector<std::string_view> pieces_of(std::string_view part) const;

 private:
  struct Origin {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };
  [[nodiscard]] Origin origin(std::size_t at) const;

  std::string_view original_;
  std::string text_;
  std::vector<Origin> origins_;  // empty while nothing has changed
};

/// Whether a piece at the start of a line is the rest of the word that ended the line above.
bool continues_line_above(std::string_view text, std::string_view piece);

}  // namespace culprit
