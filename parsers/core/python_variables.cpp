// The numbers are offsetof() of the fields in each version's internal headers.
#include "parsers/core/python_variables.h"

#include <algorithm>

namespace culprit {
namespace {

constexpr std::uint64_t kMostVariables = 1000;
constexpr std::uint64_t kType = 8;
constexpr std::uint64_t kSize = 16;
constexpr std::uint64_t kItems = 24;  // of a tuple, and the digits of an integer

// 3.14 keeps flags in the low bits of a frame's references.
std::uint64_t reference_at(const ProcessImage& image, std::uint64_t address) {
  return image.word(address) & ~std::uint64_t{3};
}

struct Locals {
  std::uint64_t names;
  std::uint64_t values;
  std::uint64_t count;
};

Locals locals_of(const ProcessImage& image, const PythonLayout& layout, std::uint64_t frame) {
  const auto code = reference_at(image, frame + layout.code);
  const auto names = image.word(code + layout.file - (layout.minor <= 10 ? 32 : 16));
  const std::uint64_t values = layout.minor == 9 ? 360 : layout.minor == 10 ? 352 : layout.owner / 8 * 8 + 8;
  // From 3.14 a tuple keeps its hash before its items.
  return {names + kItems + (layout.minor >= 14 ? 8 : 0), frame + values,
          std::min(image.word(names + kSize), kMostVariables)};
}

struct Slots {
  std::uint64_t first;
  std::uint64_t stride;
  std::uint64_t count;
};

// A dictionary's keys object is a header, a table of indexes, and then the entries, each ending in its value.
Slots globals_of(const ProcessImage& image, const PythonLayout& layout, std::uint64_t frame) {
  const auto keys = image.word(image.word(frame + (layout.minor <= 10   ? 48
                                                   : layout.minor == 11 ? 8
                                                                        : 24)) +
                               32);
  if (layout.minor <= 10) {
    const auto size = image.word(keys + 8);
    return {keys + 40 +
                size * (size <= 0xff     ? 1
                        : size <= 0xffff ? 2
                                         : 4) +
                16,
            24, std::min(image.word(keys + 32), kMostVariables)};
  }
  const auto header = image.word(keys + 8);
  const std::uint64_t stride = (header >> 16U & 255U) == 0 ? 24 : 16;
  return {keys + 32 + (std::uint64_t{1} << (header >> 8U & 31U)) + stride - 8, stride,
          std::min(image.word(keys + 24), kMostVariables)};
}

int small_int(const ProcessImage& image, const PythonRuntime& python, std::uint64_t object) {
  if (image.word(object + kType) != python.int_type) return kUnknown;
  const auto size = image.word(object + kSize);
  const bool is_tagged = python.layout.minor >= 12;  // the number of digits, a flag, and 1 for zero
  if (is_tagged ? (size & 3U) == 1 : size == 0) return 0;
  return (is_tagged ? (size & ~std::uint64_t{4}) == 8 : size == 1) ? image.integer(object + kItems)
                                                                   : kUnknown;
}

std::uint64_t find_local(const ProcessImage& image, const PythonLayout& layout, std::uint64_t frame,
                         std::string_view name) {
  const Locals locals = locals_of(image, layout, frame);
  for (std::uint64_t index = 0; index < locals.count; ++index) {
    if (read_python_name(image, layout, image.word(locals.names + 8 * index)) == name)
      return reference_at(image, locals.values + 8 * index);
  }
  return 0;
}

}  // namespace

std::uint64_t hash_variables(const ProcessImage& image, const PythonRuntime& python, std::uint64_t frame,
                             bool is_module) {
  const Locals locals = locals_of(image, python.layout, frame);
  const Slots slots =
      is_module ? globals_of(image, python.layout, frame) : Slots{locals.values, 8, locals.count};
  std::uint64_t hash = 0;
  for (std::uint64_t index = 0; index < slots.count; ++index) {
    const auto object = reference_at(image, slots.first + index * slots.stride);
    hash = hash_number(static_cast<std::int64_t>(object), hash);
    // A counter's new value often gets the memory of an earlier one.
    if (object != 0) hash = hash_number(small_int(image, python, object), hash);
  }
  return hash;
}

int int_variable(const ProcessImage& image, const PythonRuntime& python, std::uint64_t frame,
                 std::string_view name) {
  const auto object = find_local(image, python.layout, frame, name);
  if (object == 0) return kUnknown;
  const int value = small_int(image, python, object);
  // A variable that an inner function uses lies in a cell.
  return value != kUnknown ? value : small_int(image, python, image.word(object + kSize));
}

std::string string_variable(const ProcessImage& image, const PythonRuntime& python, std::uint64_t frame,
                            std::string_view name) {
  constexpr std::uint64_t kNameOfType = 24;
  const auto object = find_local(image, python.layout, frame, name);
  if (object == 0 || image.c_string(image.word(image.word(object + kType) + kNameOfType), 8) != "str")
    return {};
  return read_python_name(image, python.layout, object);
}

}  // namespace culprit
