#include "live/run/relay.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <cstdlib>

#include "model/strings.h"

namespace culprit {
namespace {

bool are_one_file(int a, int b) {
  struct stat first {};
  struct stat second {};
  return fstat(a, &first) == 0 && fstat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

// The command keeps the real terminal as its input and for Ctrl-C, and only writes to this one.
bool open_terminal_like(int real, File& ours, File& theirs) {
  termios settings{};
  if (tcgetattr(real, &settings) != 0) return false;
  ours = File(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  if (!ours || unlockpt(ours.descriptor()) != 0) return false;
  theirs = File(open(ptsname(ours.descriptor()), O_RDWR | O_NOCTTY | O_CLOEXEC));
  settings.c_oflag &= ~static_cast<tcflag_t>(OPOST);  // The real one ends the lines.
  return theirs && tcsetattr(theirs.descriptor(), TCSANOW, &settings) == 0;
}

// From PyTorch's watchdog, Gloo, and PyTorch's blocking wait and monitored barrier.
bool tells_of_timeout(std::string_view text) {
  return contains_any(text, {"collective operation timeout", "ms for recv operation", "ms for send operation",
                             "milliseconds before timing out", "pass monitoredBarrier"});
}

}  // namespace

Relay::Relay() : stop_(eventfd(0, EFD_CLOEXEC)) {
  const auto lists = are_one_file(STDOUT_FILENO, STDERR_FILENO)
                         ? std::vector<std::vector<int>>{{STDOUT_FILENO, STDERR_FILENO}}
                         : std::vector<std::vector<int>>{{STDOUT_FILENO}, {STDERR_FILENO}};
  for (const auto& targets : lists) {
    Stream stream{targets};
    if (!open_terminal_like(targets.front(), stream.ours, stream.theirs)) {
      std::array<int, 2> ends{};
      if (pipe2(ends.data(), O_CLOEXEC) != 0) continue;
      stream.ours = File(ends[0]);
      stream.theirs = File(ends[1]);
    }
    streams_.push_back(std::move(stream));
  }
  copy_window_size();
}

void Relay::redirect() const {
  for (const Stream& stream : streams_) {
    for (const int target : stream.targets) dup2(stream.theirs.descriptor(), target);
  }
}

void Relay::copy_window_size() const {
  for (const Stream& stream : streams_) {
    if (winsize size{}; ioctl(stream.targets.front(), TIOCGWINSZ, &size) == 0)
      ioctl(stream.ours.descriptor(), TIOCSWINSZ, &size);
  }
}

// If our reader leaves, the command loses its reader too, as it would without us.
bool Relay::pass_on(Stream& stream, std::string& piece) {
  std::array<char, 65536> buffer;
  const auto got = read(stream.ours.descriptor(), buffer.data(), buffer.size());
  piece.assign(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
  return got > 0 && write_all(stream.targets.front(), piece) != EPIPE;
}

void Relay::pump(Stream& stream, SharedState& shared, OutputCopy& copy) {
  constexpr std::size_t kLongestLine = 65536;
  constexpr std::size_t kMostBuffered = std::size_t{1}
                                        << 20U;  // Beyond that, it is no longer the command that writes.
  std::array ready{pollfd{stream.ours.descriptor(), POLLIN}, pollfd{stop_.descriptor(), POLLIN}};
  std::string piece;
  std::string& text = stream.unfinished_line;
  for (std::size_t after_end = 0; stream.ours && after_end < kMostBuffered;) {
    if (poll(ready.data(), ready.size(), -1) < 0) continue;
    if (ready[0].revents == 0) break;
    if (!pass_on(stream, piece)) stream.ours = {};
    if (ready[1].revents != 0) after_end += piece.size();
    shared.last_output = Clock::now();
    text += piece;
    // The streams share one file, so each adds whole lines.
    const auto whole = text.size() > kLongestLine
                           ? std::max(text.find_last_of("\r\n") + 1, text.size() - kLongestLine / 2)
                           : text.find_last_of("\r\n") + 1;
    const auto lines = std::string_view(text).substr(0, whole);
    if (tells_of_timeout(lines)) shared.last_timeout = Clock::now();
    if (!shared.killed_job) copy.add(lines);
    text.erase(0, whole);
  }
  if (!text.empty() && !shared.killed_job) copy.add(text + "\n");
}

void Relay::start(SharedState& shared, OutputCopy& copy) {
  for (Stream& stream : streams_) {
    stream.theirs = {};
    pumps_.emplace_back([&] { pump(stream, shared, copy); });
  }
}

void Relay::finish() {
  eventfd_write(stop_.descriptor(), 1);
  for (auto& pump : pumps_) pump.join();
  // What the command left running in the background still needs a reader.
  for (Stream& stream : streams_) {
    std::string piece;
    piece.reserve(65536);
    if (!stream.ours || fork() != 0) continue;
    ::close(STDIN_FILENO);
    ::close(stream.targets.size() > 1 ? -1 : STDOUT_FILENO + STDERR_FILENO - stream.targets.front());
    while (pass_on(stream, piece)) {
    }
    _exit(0);
  }
}

}  // namespace culprit
