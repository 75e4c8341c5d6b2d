#include "live/command.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "model/strings.h"
#include "parsers/core/file.h"

namespace culprit {
namespace {

int spawn(const std::vector<std::string>& arguments, int output, int errors, pid_t& child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  const int error = posix_spawnp(&child, arguments.front().c_str(), &actions, &attributes,
                                 pointers_to(arguments).data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

using TakeOutput = std::function<void(std::string& output, std::string_view more)>;

// Its pipes may outlive it, as with ssh's master connection, so its end is what counts.
bool read_until_exit(pid_t child, std::array<pollfd, 2>& pipes, Clock::time_point deadline,
                     CommandResult& result, const TakeOutput& take, std::string_view last_words = {}) {
  constexpr std::size_t kMostBytes = std::size_t{256} << 20U;
  std::array<char, 65536> buffer;
  for (bool has_ended = false; Clock::now() < deadline && !result.said_too_much;) {
    if (poll(pipes.data(), pipes.size(), has_ended ? 0 : 5) <= 0) {
      if (has_ended) return true;
      if (!last_words.empty() && result.output.ends_with(last_words))
        deadline = std::min(deadline, Clock::now() + Milliseconds(1000));
      int status = 0;
      has_ended = waitpid(child, &status, WNOHANG) != 0;
      result.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
      continue;
    }
    for (pollfd& pipe : pipes) {
      if (pipe.revents == 0) continue;
      const auto got = read(pipe.fd, buffer.data(), buffer.size());
      if (got <= 0)
        pipe.fd = -1;
      else if (&pipe == pipes.data())
        take(result.output, {buffer.data(), static_cast<std::size_t>(got)});
      else
        result.errors.append(buffer.data(), static_cast<std::size_t>(got));
    }
    result.said_too_much = result.output.size() + result.errors.size() >= kMostBytes;
  }
  return false;
}

CommandResult run(const std::vector<std::string>& arguments, Milliseconds limit, const TakeOutput& take,
                  std::string_view last_words = {}) {
  std::array<int, 2> output{-1, -1};
  std::array<int, 2> errors{-1, -1};
  int error = pipe2(output.data(), O_CLOEXEC) == 0 && pipe2(errors.data(), O_CLOEXEC) == 0 ? 0 : errno;
  const std::array ours{File(output[0]), File(errors[0])};
  pid_t child = 0;
  if (const std::array theirs{File(output[1]), File(errors[1])}; error == 0)
    error = spawn(arguments, output[1], errors[1], child);
  if (error != 0) {
    return {.status = CommandResult::kNotFound,
            .errors = error == ENOENT ? arguments.front() + " is not installed"
                                      : arguments.front() + ": " + std::strerror(error)};
  }
  CommandResult result;
  std::array pipes{pollfd{output[0], POLLIN}, pollfd{errors[0], POLLIN}};
  if (read_until_exit(child, pipes, Clock::now() + limit, result, take, last_words)) return result;
  result.timed_out = !result.said_too_much;
  // srun needs SIGTERM to end its step.
  for (const int signal : {SIGTERM, SIGKILL}) {
    if (waitpid(child, nullptr, WNOHANG) != 0) break;
    kill(child, signal);
    if (read_until_exit(child, pipes, Clock::now() + Milliseconds(500), result, take)) break;
  }
  return result;
}

}  // namespace

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const auto& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::string CommandResult::describe_failure() const {
  if (timed_out) return "no answer in time";
  if (said_too_much) return "its answer is over 256 MB";
  auto said = std::string(trim(errors));
  std::erase(said, '\r');
  std::ranges::replace(said, '\n', ' ');
  return said.empty() ? fmt::format("it ended with status {}", status) : std::string(last_bytes(said, 400));
}

CommandResult run_command(const std::vector<std::string>& arguments, Milliseconds limit,
                          std::string_view last_words) {
  return run(
      arguments, limit, [](std::string& output, std::string_view more) { output += more; }, last_words);
}

CommandResult stream_command(const std::vector<std::string>& arguments, Milliseconds limit,
                             const std::function<void(std::string)>& on_lines) {
  CommandResult result = run(arguments, limit, [&](std::string& unfinished, std::string_view more) {
    const auto whole = more.rfind('\n') + 1;
    if (whole > 0) on_lines(std::exchange(unfinished, {}).append(more.substr(0, whole)));
    unfinished += more.substr(whole);
  });
  if (!result.output.empty()) on_lines(std::exchange(result.output, {}));
  return result;
}

}  // namespace culprit
