#include "live/run/output_copy.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "live/time_limit.h"
#include "model/strings.h"
#include "parsers/core/file.h"

namespace culprit {
namespace {

void append_within(std::string& text, std::string_view more, std::size_t kept) {
  if (text.append(more).size() > 2 * kept) text.erase(0, text.find('\n', text.size() - kept) + 1);
  if (text.size() > 2 * kept) text.erase(0, text.size() - kept);
}

}  // namespace

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EAGAIN && errno != EINTR) return errno;
    if (pollfd room{descriptor, POLLOUT}; written < 0) poll(&room, 1, -1);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

OutputCopy::OutputCopy(std::string path, SecretTest is_secret) {
  for (char** entry = environ; *entry != nullptr; ++entry)
    state_->secrets.learn(before(*entry, "="), after(*entry, "="), is_secret);
  state_->has_failed = path.empty();
  start_detached([state = state_, path = std::move(path)] { write_until_failure(*state, path); });
}

// The disk also holds the job's checkpoints, so at most two files of this size are kept.
void OutputCopy::write_until_failure(State& state, const std::string& path) {
  constexpr std::size_t kLargestFile = std::size_t{256} << 20U;
  File file;
  std::unique_lock lock(state.mutex);
  for (std::size_t size = 0; !state.has_failed;) {
    state.changed.wait(lock, [&] { return !state.waiting.empty(); });
    auto bytes = std::exchange(state.waiting, {});
    state.is_writing = true;
    lock.unlock();
    state.secrets.remove_from(bytes);
    if (size > kLargestFile) std::rename(path.c_str(), (path + ".1").c_str());
    if (size == 0 || size > kLargestFile) {
      file = File(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
      size = 0;
    }
    size += bytes.size();
    const bool has_failed = write_all(file.descriptor(), bytes) != 0;
    lock.lock();
    state.has_failed = has_failed;
    state.is_writing = false;
    state.changed.notify_all();
  }
}

void OutputCopy::add(std::string_view lines) {
  const std::scoped_lock lock(state_->mutex);
  if (!state_->has_failed) append_within(state_->waiting, lines, std::size_t{16} << 20U);
  append_within(state_->end, lines, std::size_t{1} << 20U);
  state_->changed.notify_all();
}

std::string OutputCopy::finish() {
  std::unique_lock lock(state_->mutex);
  const bool is_done = state_->changed.wait_for(lock, Milliseconds(5000), [&] {
    return state_->has_failed || (state_->waiting.empty() && !state_->is_writing);
  });
  return is_done && !state_->has_failed ? "" : state_->end;
}

}  // namespace culprit
