#include "tests/parsers/old_reader/stamp.h"

#include "model/strings.h"

namespace culprit::old {
namespace {

constexpr std::size_t kClockSize = 8;

// In a shape '0' stands for any digit.
[[gnu::always_inline]] inline bool has_shape(std::string_view text, std::string_view shape) {
  if (text.size() < shape.size()) return false;
#pragma GCC unroll 20
  for (std::size_t at = 0; at < shape.size(); ++at) {
    if (shape[at] == '0' ? !is_digit(text[at]) : text[at] != shape[at]) return false;
  }
  return true;
}

int two_digits(std::string_view text, std::size_t at) { return (text[at] - '0') * 10 + (text[at + 1] - '0'); }
int four_digits(std::string_view text, std::size_t at) {
  return two_digits(text, at) * 100 + two_digits(text, at + 2);
}

Time make_time(int year, int month, int day, std::string_view clock) {
  const int hour = two_digits(clock, 0);
  if (month < 1 || month > 12 || day < 1 || day > 31 || hour > 23) return {};
  return {.year = static_cast<std::uint16_t>(year),
          .month = static_cast<std::uint8_t>(month),
          .day = static_cast<std::uint8_t>(day),
          .second = hour * 3600 + two_digits(clock, 3) * 60 + two_digits(clock, 6)};
}

// `date` ends where the separator before the clock begins.
Time with_date(std::string_view date, std::string_view clock) {
  if (const auto d = last_bytes(date, 10); has_shape(d, "0000-00-00") || has_shape(d, "0000/00/00")) {
    return make_time(four_digits(d, 0), two_digits(d, 5), two_digits(d, 8), clock);
  } else if (has_shape(d, "00/00/0000")) {
    return make_time(four_digits(d, 6), two_digits(d, 0), two_digits(d, 3), clock);
  }
  if (const auto d = last_bytes(date, 5); has_shape(d, "00-00") || has_shape(d, "00/00")) {
    return make_time(0, two_digits(d, 0), two_digits(d, 3), clock);
  }
  // glog writes the level, then month and day; PyTorch's C++ leaves out the month's zero.
  const auto level = date.find_last_not_of("0123456789");
  if (level == npos) return {};
  const auto digits = date.substr(level + 1);
  if (contains("IWEF", date.substr(level, 1)) && (digits.size() == 3 || digits.size() == 4)) {
    return make_time(0, leading_int(digits) / 100, leading_int(digits) % 100, clock);
  }
  // "Mar  3", as syslog and dmesg -T write it; the latter puts the year after the clock.
  const auto year = clock.substr(kClockSize);
  return make_time(has_shape(year, " 0000]") ? four_digits(year, 1) : 0,
                   month_number(last_bytes(trim_right(date.substr(0, level + 1)), 3)), leading_int(digits),
                   clock);
}

}  // namespace

int month_number(std::string_view text) {
  const auto at = std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find(text.substr(0, 3));
  return text.size() >= 3 && at != npos && at % 3 == 0 ? static_cast<int>(at / 3 + 1) : 0;
}

Time find_stamp(std::string_view text, std::size_t reach) {
  constexpr std::size_t kShortestDate = 5;
  const auto head = text.substr(0, reach);
  for (auto colon = head.find(':', kShortestDate + 2); colon != npos; colon = head.find(':', colon + 1)) {
    const auto clock = text.substr(colon - 2);
    if (has_shape(clock, "00:00:00")) return with_date(text.substr(0, colon - 3), clock);
  }
  return {};
}

Time eat_rfc3339(std::string_view& text) {
  constexpr std::string_view kShape = "0000-00-00T00:00:00";
  if (text.size() < kShape.size() || text[10] != 'T' || !has_shape(text, kShape)) return {};
  const Time time = with_date(text.substr(0, 10), text.substr(11));
  auto rest = text.substr(kShape.size());
  eat_while(rest,
            [](char c) { return is_digit(c) || c == '.' || c == ',' || c == ':' || c == '+' || c == '-'; });
  eat(rest, "Z");
  if (!time || (!rest.empty() && !is_blank(rest.front()))) return {};
  text = rest;
  return time;
}

}  // namespace culprit::old
