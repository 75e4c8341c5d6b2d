#include "live/proc.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <map>

#include "parsers/core/file.h"

namespace culprit {
namespace {

// "12 (a b) S 1 ...": the name may hold anything.
std::optional<TaskStat> parse_stat(std::string_view text) {
  const auto open = text.find('(');
  const auto close = text.rfind(')');
  if (open == npos || close == npos) return std::nullopt;
  const auto fields = words_in(text.substr(close + 1));
  if (fields.size() < 37) return std::nullopt;
  return TaskStat{.id = leading_int(text),
                  .name = std::string(text.substr(open + 1, close - open - 1)),
                  .state = fields[0].front(),
                  .parent = leading_int(fields[1]),
                  .cpu_ticks = to_number(fields[11]) + to_number(fields[12]) + to_number(fields[13]) +
                               to_number(fields[14]),
                  .start_ticks = to_number(fields[19]),
                  .processor = leading_int(fields[36])};
}

}  // namespace

std::string proc_path(int pid, std::string_view name) { return fmt::format("/proc/{}/{}", pid, name); }

std::string read_whole_file(const std::string& path) {
  const File file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 8192> buffer;
  for (ssize_t got = 0; file && (got = read(file.descriptor(), buffer.data(), buffer.size())) > 0;)
    text.append(buffer.data(), static_cast<std::size_t>(got));
  return text;
}

std::string read_link(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::read_symlink(path, ignored);
}

std::vector<int> list_numbers(const std::string& folder) {
  std::vector<int> numbers;
  std::error_code error;
  for (std::filesystem::directory_iterator it(folder, error); !error && it != std::filesystem::end(it);
       it.increment(error)) {
    if (const int number = leading_int(it->path().filename().native()); number != kUnknown)
      numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::uint64_t to_number(std::string_view digits, int base) {
  if (base == 16) eat(digits, "0x");
  std::uint64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  return number;
}

std::vector<std::string_view> words_in(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = trim(line); !line.empty(); line = trim_left(line))
    words.push_back(eat_while(line, [](char c) { return !is_blank(c); }));
  return words;
}

std::string_view field_of(std::string_view text, std::string_view name) {
  for (const auto line : split(text, '\n')) {
    if (trim(before(line, ":")) == name) return trim(after(line, ":"));
  }
  return {};
}

std::string this_host() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

std::optional<TaskStat> read_stat(int pid) { return parse_stat(read_whole_file(proc_path(pid, "stat"))); }

std::optional<TaskStat> read_stat(int pid, int thread) {
  return parse_stat(read_whole_file(fmt::format("/proc/{}/task/{}/stat", pid, thread)));
}

std::vector<TaskStat> list_processes() {
  std::vector<TaskStat> processes;
  for (const int pid : list_numbers("/proc")) {
    if (auto stat = read_stat(pid)) processes.push_back(std::move(*stat));
  }
  return processes;
}

uid_t user_of(int pid) {
  const auto status = read_whole_file(proc_path(pid, "status"));
  return static_cast<uid_t>(status.empty() ? -1 : to_number(field_of(status, "Uid")));
}

// "running", "-1 SP PC", or the call's number, its six arguments, SP and PC.
std::optional<SystemCall> read_system_call(int pid, int thread) {
  const auto text = read_whole_file(fmt::format("/proc/{}/task/{}/syscall", pid, thread));
  const auto fields = words_in(text);
  if (fields.size() < 3) return std::nullopt;
  SystemCall call{.number = leading_int(fields.front()),
                  .sp = to_number(fields[fields.size() - 2], 16),
                  .pc = to_number(fields.back(), 16)};
  for (std::size_t at = 0; at < call.arguments.size() && at + 3 < fields.size(); ++at)
    call.arguments.at(at) = to_number(fields[at + 1], 16);
  return call;
}

// 1: FLOCK  ADVISORY  WRITE 812 fe:00:1337 0 EOF
// 1: -> FLOCK  ADVISORY  WRITE 815 fe:00:1337 0 EOF
std::vector<LockWait> list_lock_waits() {
  const auto text = read_whole_file("/proc/locks");
  std::map<std::string_view, int> holders;
  std::vector<LockWait> waits;
  for (const auto line : split(text, '\n')) {
    const auto fields = words_in(line);
    if (fields.size() < 8) continue;
    const int pid = leading_int(fields[fields.size() - 4]);
    // A holder in another pid namespace shows as 0.
    if (fields[1] != "->") {
      holders[fields[0]] = pid > 0 ? pid : kUnknown;
    } else if (holders.contains(fields[0])) {
      waits.push_back({pid, holders[fields[0]]});
    }
  }
  return waits;
}

int holder_of_lock(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return kUnknown;
  const auto file =
      fmt::format("{:02x}:{:02x}:{}", major(status.st_dev), minor(status.st_dev), status.st_ino);
  const auto text = read_whole_file("/proc/locks");
  for (const auto line : split(text, '\n')) {
    const auto fields = words_in(line);
    if (fields.size() == 8 && fields[5] == file && leading_int(fields[4]) > 0) return leading_int(fields[4]);
  }
  return kUnknown;
}

}  // namespace culprit
