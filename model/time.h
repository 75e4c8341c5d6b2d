#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace culprit {

// In seconds.
constexpr std::int64_t kMinute = 60;
constexpr std::int64_t kHour = 60 * kMinute;
constexpr std::int64_t kDay = 24 * kHour;

/// How long a rank may outlive the failure of another: NCCL's watchdog waits for up to half an hour.
constexpr std::int64_t kLongestWait = 35 * kMinute;

/// A time as a log prints it: local, in whole seconds (PyTorch's fractions come from another clock),
/// and often without a year.
struct Time {
  std::uint16_t year = 0;  // 0: not printed
  std::uint8_t month = 0;  // 0: there is no time at all
  std::uint8_t day = 0;
  std::int32_t second = 0;  // of the day

  explicit operator bool() const { return month != 0; }
  bool operator==(const Time&) const = default;
};

/// Seconds from `from` to `to`. A missing year is taken to be the one that brings them closest.
std::int64_t seconds_between(Time from, Time to);

/// True if both are known and `late` is more than `margin` seconds after `early`.
bool is_later(Time late, Time early, std::int64_t margin = 0);

/// "2025-03-01 10:00:00", or "03-01 10:00:00" without a year.
std::string to_string(Time time);

/// The inverse of to_string(). Gives an empty Time for any text that to_string() would not write.
Time time_from_string(std::string_view text);

/// In this machine's time zone.
Time local_time(std::int64_t since_1970);
Time utc_time(std::int64_t since_1970);

/// Gives a time without a year the last one that does not put it more than two days after `reference`.
Time with_year(Time time, Time reference);

/// "45 s", "12 min", "3.5 h".
std::string describe_duration(std::int64_t seconds);

}  // namespace culprit
