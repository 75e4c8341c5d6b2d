#include "model/text_hash.h"

#include <algorithm>
#include <string>

#include "model/byte_vector.h"

namespace culprit {

std::uint64_t hash_without_digits(std::string_view text) {
  thread_local std::string zeroed;
  if (zeroed.size() < text.size()) zeroed.resize(text.size());
  char* const out = zeroed.data();
  if (text.size() < kVectorSize) {
    std::ranges::replace_copy_if(text, out, is_digit, '0');
  } else {
    for_each_vector(text.size(), [&](std::size_t at) {
      ByteVector bytes = load_vector(text.data() + at);
      bytes &= ~(where_digit(bytes) & 0x0f);
      std::memcpy(out + at, &bytes, kVectorSize);
    });
  }
  return quick_hash({out, text.size()});
}

}  // namespace culprit
