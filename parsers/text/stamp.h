#pragma once

#include <string>
#include <string_view>

#include "model/byte_vector.h"
#include "model/time.h"

namespace culprit {

/// The first date and time whose clock starts within `reach` bytes, in any of the usual loggers' forms.
Time find_stamp(std::string_view text, std::size_t reach);

/// Does what find_stamp() does, for texts that differ from one another only in their digits. It parses a
/// stamp only if its bytes have changed.
class StampReader {
 public:
  StampReader() = default;
  StampReader(std::string_view example, std::size_t reach);

  Time read(std::string_view text) {
    if (bytes_.size() < kVectorSize ? !bytes_.empty() && text.substr(start_, bytes_.size()) != bytes_
                                    : differs(text.data() + start_))
      parse(text);
    return time_;
  }

 private:
  [[nodiscard]] bool differs(const char* stamp) const {
    const auto last = bytes_.size() - kVectorSize;
    return any_set((load_vector(stamp) ^ load_vector(bytes_.data())) |
                   (load_vector(stamp + last) ^ load_vector(bytes_.data() + last)));
  }
  void parse(std::string_view text);

  std::size_t clock_ = 0;
  std::size_t start_ = 0;
  std::string bytes_;
  Time time_;
};

/// Takes an RFC 3339 time with its fraction and zone off the front, if one is there.
Time eat_rfc3339(std::string_view& text);

/// 1 to 12 for a text that starts with "Jan" to "Dec", else 0.
int month_number(std::string_view text);

}  // namespace culprit
