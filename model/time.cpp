#include "model/time.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>

#include "model/strings.h"

namespace culprit {
namespace {

namespace chrono = std::chrono;

chrono::local_seconds time_point_in(int year, Time time) {
  // A day that the month lacks, as in "02-30", runs over into the next month.
  return chrono::local_days{chrono::year{year} / time.month / time.day} + chrono::seconds{time.second};
}

std::int32_t second_of_day(int hour, int minute, int second) {
  return static_cast<std::int32_t>(
      (chrono::hours{hour} + chrono::minutes{minute} + chrono::seconds{second}).count());
}

Time split_up(std::time_t seconds, std::tm* (*in_zone)(const std::time_t*, std::tm*)) {
  std::tm parts{};
  if (in_zone(&seconds, &parts) == nullptr) return {};
  return {static_cast<std::uint16_t>(parts.tm_year + 1900), static_cast<std::uint8_t>(parts.tm_mon + 1),
          static_cast<std::uint8_t>(parts.tm_mday), second_of_day(parts.tm_hour, parts.tm_min, parts.tm_sec)};
}

}  // namespace

std::int64_t seconds_between(Time from, Time to) {
  if (from.year != 0 && to.year != 0)
    return (time_point_in(to.year, to) - time_point_in(from.year, from)).count();
  constexpr int kLeapYear = 2024;
  const int year = from.year + to.year != 0 ? from.year + to.year : kLeapYear;
  const int months = to.month - from.month;
  const int wrap = static_cast<int>(months < -6) - static_cast<int>(months > 6);
  return (time_point_in(year + wrap, to) - time_point_in(year, from)).count();
}

bool is_later(Time late, Time early, std::int64_t margin) {
  return late && early && seconds_between(early, late) > margin;
}

std::string to_string(Time time) {
  const chrono::hh_mm_ss clock{chrono::seconds{time.second}};
  return fmt::format("{}{:02}-{:02} {:02}:{:02}:{:02}", time.year != 0 ? fmt::format("{}-", time.year) : "",
                     time.month, time.day, clock.hours().count(), clock.minutes().count(),
                     clock.seconds().count());
}

// libstdc++ has chrono::parse only from GCC 14 on.
Time time_from_string(std::string_view text) {
  auto rest = text;
  const auto field = [&](std::string_view separator) {
    const int value = eat_int(rest);
    eat(rest, separator);
    return value;
  };
  const int year = std::ranges::count(text, '-') == 2 ? field("-") : 0;
  const int month = field("-");
  const int day = field(" ");
  const int hour = field(":");
  const int minute = field(":");
  const int second = field("");
  // Hour 24 is how to_string() writes a leap second, "23:59:60".
  if (month < 1 || month > 12 || day < 1 || day > 31 || hour < 0 || hour > 24 || minute < 0 || minute > 59 ||
      second < 0)
    return {};
  const Time time{static_cast<std::uint16_t>(year), static_cast<std::uint8_t>(month),
                  static_cast<std::uint8_t>(day), second_of_day(hour, minute, second)};
  return to_string(time) == text ? time : Time{};
}

// libstdc++ has time zones only from GCC 13 on.
Time local_time(std::int64_t since_1970) { return split_up(since_1970, localtime_r); }
Time utc_time(std::int64_t since_1970) { return split_up(since_1970, gmtime_r); }

Time with_year(Time time, Time reference) {
  if (!time || time.year != 0 || reference.year == 0) return time;
  time.year = reference.year;
  if (is_later(time, reference, chrono::seconds{chrono::days{2}}.count())) --time.year;
  return time;
}

std::string describe_duration(std::int64_t seconds) {
  const chrono::seconds duration{seconds};
  if (duration < chrono::minutes{2}) return fmt::format("{} s", seconds);
  if (duration < chrono::hours{2})
    return fmt::format("{} min", chrono::floor<chrono::minutes>(duration).count());
  if (duration < chrono::days{2})
    return fmt::format("{:.1f} h", chrono::duration<double, chrono::hours::period>{duration}.count());
  return fmt::format("{} days", chrono::floor<chrono::days>(duration).count());
}

}  // namespace culprit
