// What /proc tells of processes and threads. Whatever is gone or refused reads as empty.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/strings.h"

namespace culprit {

/// "/proc/PID/NAME"
std::string proc_path(int pid, std::string_view name);
std::string read_whole_file(const std::string& path);
std::string read_link(const std::string& path);
/// The entries of a folder whose names are numbers, in their order.
std::vector<int> list_numbers(const std::string& folder);

std::uint64_t to_number(std::string_view digits, int base = 10);
std::vector<std::string_view> words_in(std::string_view line);
/// What follows "NAME:" at the start of a line.
std::string_view field_of(std::string_view text, std::string_view name);

std::string this_host();

struct TaskStat {
  int id = 0;
  std::string name;
  char state = '?';
  int parent = 0;
  std::uint64_t cpu_ticks = 0;    // with those of the children that it has waited for
  std::uint64_t start_ticks = 0;  // Tells a process from a later one with its pid.
  int processor = 0;

  [[nodiscard]] bool is_stopped() const { return state == 'T' || state == 't'; }
  [[nodiscard]] bool is_dead() const { return state == 'Z' || state == 'X'; }
};

std::optional<TaskStat> read_stat(int pid);
std::optional<TaskStat> read_stat(int pid, int thread);
std::vector<TaskStat> list_processes();
/// -1 if the process is gone.
uid_t user_of(int pid);

/// Where a thread that is not running entered the kernel.
struct SystemCall {
  long number = -1;  // -1: by no call
  std::array<std::uint64_t, 6> arguments{};
  std::uint64_t sp = 0;
  std::uint64_t pc = 0;

  bool operator==(const SystemCall&) const = default;
};

std::optional<SystemCall> read_system_call(int pid, int thread);

/// A process that waits for a file's lock.
struct LockWait {
  int waiter = 0;
  int holder = kUnknown;
};

std::vector<LockWait> list_lock_waits();
/// The process of this host that has locked the file, or kUnknown.
int holder_of_lock(const std::string& path);

}  // namespace culprit
