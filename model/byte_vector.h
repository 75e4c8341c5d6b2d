// Sixteen bytes at a time, with the compiler's own vectors, which serve x86 and Arm alike.
#pragma once

#include <cstdint>
#include <cstring>

namespace culprit {

using ByteVector = std::uint8_t __attribute__((vector_size(16)));
using VectorHalves = std::uint64_t __attribute__((vector_size(16)));
inline constexpr std::size_t kVectorSize = sizeof(ByteVector);

inline ByteVector load_vector(const char* from) {
  ByteVector bytes;
  std::memcpy(&bytes, from, kVectorSize);
  return bytes;
}

/// All ones in each byte for which a comparison holds.
inline ByteVector where(auto comparison) { return reinterpret_cast<ByteVector>(comparison); }
inline ByteVector where_digit(ByteVector bytes) { return where(bytes - '0' <= 9); }
inline ByteVector where_hex_letter(ByteVector bytes) { return where(bytes - 'a' <= 5); }

inline VectorHalves halves_of(ByteVector bytes) { return reinterpret_cast<VectorHalves>(bytes); }
inline bool any_set(ByteVector bytes) { return (halves_of(bytes)[0] | halves_of(bytes)[1]) != 0; }

/// Visits the offsets of vectors that cover at least kVectorSize bytes. The last overlaps the one before it.
[[gnu::always_inline]] inline void for_each_vector(std::size_t size, auto visit) {
  for (std::size_t at = 0; at + kVectorSize < size; at += kVectorSize) visit(at);
  visit(size - kVectorSize);
}

}  // namespace culprit
