#include "live/run/relay.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <cstdlib>

#include "live/proc.h"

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

void replace_with_null(int descriptor) {
  dup2(File(open("/dev/null", O_RDWR | O_CLOEXEC)).descriptor(), descriptor);
}

Relay::Relay() : stop_(eventfd(0, EFD_CLOEXEC)) {
  const auto lists = are_one_file(STDOUT_FILENO, STDERR_FILENO)
                         ? std::vector<std::vector<int>>{{STDOUT_FILENO, STDERR_FILENO}}
                         : std::vector<std::vector<int>>{{STDOUT_FILENO}, {STDERR_FILENO}};
  for (const auto& targets : lists) {
    if ((fcntl(targets.front(), F_GETFD) & FD_CLOEXEC) != 0) continue;  // It stays closed.
    Stream stream{targets};
    if (!open_terminal_like(targets.front(), stream.ours, stream.theirs)) {
      std::array<int, 2> ends{};
      if (pipe2(ends.data(), O_CLOEXEC) != 0) continue;
      stream.ours = File(ends[0]);
      stream.theirs = File(ends[1]);
    }
    if (termios settings{}; tcgetattr(stream.ours.descriptor(), &settings) == 0)
      stream.modes = {settings.c_lflag, settings.c_iflag};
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

// curses sets the terminal's modes through its output.
void Relay::copy_modes(Stream& stream) {
  termios inner{};
  termios real{};
  if (!stream.modes || tcgetattr(stream.ours.descriptor(), &inner) != 0) return;
  const std::pair modes{inner.c_lflag, inner.c_iflag};
  if (std::exchange(*stream.modes, modes) == modes || tcgetattr(stream.targets.front(), &real) != 0) return;
  inner.c_oflag = real.c_oflag;
  tcsetattr(stream.targets.front(), TCSANOW, &inner);
}

// If our reader leaves, the command loses its reader too, as it would without us.
bool Relay::pass_on(Stream& stream, std::string& piece, SharedState& shared) {
  std::array<char, 65536> buffer;
  const auto got = read(stream.ours.descriptor(), buffer.data(), buffer.size());
  piece.assign(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
  copy_modes(stream);
  ++shared.blocked_writes;
  const int error = write_all(stream.targets.front(), piece);
  if (got > 0) shared.last_output = Clock::now();
  --shared.blocked_writes;
  if (error != 0 && error != EPIPE) shared.output_error = error;
  return got > 0 && error != EPIPE;
}

void Relay::pump(Stream& stream, SharedState& shared, OutputCopy& copy) {
  constexpr std::size_t kLongestLine = 65536;
  constexpr std::size_t kMostBuffered = std::size_t{1}
                                        << 20U;  // Beyond that, it is no longer the command that writes.
  std::array ready{pollfd{stream.ours.descriptor(), POLLIN}, pollfd{stop_.descriptor(), POLLIN},
                   pollfd{stream.targets.front(), 0}};
  std::string piece;
  std::string& text = stream.unfinished_line;
  for (std::size_t after_end = 0; stream.ours && after_end < kMostBuffered;) {
    if (poll(ready.data(), ready.size(), -1) < 0) continue;
    if (ready[0].revents == 0) {
      if (ready[2].revents != 0) stream.ours = {};
      break;
    }
    if (!pass_on(stream, piece, shared)) stream.ours = {};
    if (ready[1].revents != 0) after_end += piece.size();
    text += piece;
    // The streams share one file, so each adds whole lines.
    const auto whole = text.size() > kLongestLine
                           ? std::max(text.find_last_of("\r\n") + 1, text.size() - kLongestLine / 2)
                           : text.find_last_of("\r\n") + 1;
    const auto lines = std::string_view(text).substr(0, whole);
    if (tells_of_timeout(lines)) shared.last_timeout = Clock::now();
    if (!shared.killed_job) copy.add(lines);
    text.erase(0, whole);
    // Waking for each short write would take the job's processor time. A flood gives long pieces.
    if (constexpr int kGatherMs = 10; piece.size() < 1024) poll(&ready[1], 1, kGatherMs);
  }
  if (!text.empty() && !shared.killed_job) copy.add(text + "\n");
  copy_modes(stream);
  // Standard error is still needed for the verdict.
  if (!stream.ours && stream.targets == std::vector{STDOUT_FILENO}) replace_with_null(STDOUT_FILENO);
}

void Relay::start(SharedState& shared, OutputCopy& copy) {
  for (Stream& stream : streams_) {
    stream.theirs = {};
    pumps_.emplace_back([&] { pump(stream, shared, copy); });
  }
}

void Relay::finish(SharedState& shared) {
  eventfd_write(stop_.descriptor(), 1);
  for (auto& pump : pumps_) pump.join();
  // What the command left running in the background still needs a reader.
  for (Stream& stream : streams_) {
    std::string piece;
    piece.reserve(65536);
    if (!stream.ours || fork() != 0) continue;
    for (const int descriptor : list_numbers("/proc/self/fd")) {
      if (descriptor != stream.ours.descriptor() && descriptor != stream.targets.front()) ::close(descriptor);
    }
    while (pass_on(stream, piece, shared)) {
    }
    _exit(0);
  }
}

}  // namespace culprit
