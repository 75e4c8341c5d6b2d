#include "report/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <vector>

#include "model/error.h"

namespace culprit {
namespace {

namespace fs = std::filesystem;

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// Gives 0 or the error's number.
int write_and_close(int file, std::string_view bytes, bool flush) {
  if (file < 0) return errno;
  int error = 0;
  while (!bytes.empty() && error == 0) {
    const auto written = write(file, bytes.data(), bytes.size());
    if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    if (written < 0 && errno != EINTR) error = errno;
  }
  // A network file system reports a full disk only now.
  if (error == 0 && flush && fsync(file) != 0 && errno != EINVAL) error = errno;
  return close(file) != 0 && error == 0 ? errno : error;
}

/// A new folder beside a path, in which its content is written before it is renamed into place. Files that
/// are created in it get their modes from the umask and default ACLs, whereas mkstemp always gives 0600.
class StagingFolder {
 public:
  explicit StagingFolder(const std::string& beside) : path_(beside + ".partial-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) {
      error_ = errno;
    } else if (access(path_.c_str(), R_OK | W_OK | X_OK) != 0) {
      chmod(path_.c_str(), S_IRWXU);  // A umask such as 0177 leaves a folder that its owner cannot enter.
    }
  }
  StagingFolder(const StagingFolder&) = delete;
  StagingFolder& operator=(const StagingFolder&) = delete;
  ~StagingFolder() {
    std::error_code ignored;
    if (error_ == 0) fs::remove_all(path_, ignored);
  }

  /// 0, or the errno value if the folder could not be made.
  [[nodiscard]] int error() const { return error_; }
  [[nodiscard]] fs::path content() const { return fs::path(path_) / "content"; }
  [[nodiscard]] int rename_content_to(const fs::path& target) const {
    return rename(content().c_str(), target.c_str()) == 0 ? 0 : errno;
  }

 private:
  std::string path_;
  int error_ = 0;
};

int create_file(const std::string& path, std::string_view bytes, mode_t mode) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  const int error = write_and_close(file, bytes, true);
  if (error != 0 && file >= 0) unlink(path.c_str());
  return error;
}

int replace_file(const std::string& path, std::string_view bytes, mode_t mode) {
  const SignalsDeferred deferred;
  const StagingFolder staging(path);
  if (staging.error() != 0) return staging.error();
  const int error = create_file(staging.content(), bytes, mode);
  return error != 0 ? error : staging.rename_content_to(path);
}

// On failure, removes the files that it had written.
int fill_folder(const fs::path& folder, const std::map<std::string, std::string>& files) {
  std::vector<fs::path> written;
  for (const auto& [name, bytes] : files) {
    if (const auto parent = (folder / name).parent_path(); mkdir(parent.c_str(), 0777) == 0)
      written.push_back(parent);
    if (const int error = create_file(folder / name, bytes, 0666); error != 0) {
      for (auto path = written.rbegin(); path != written.rend(); ++path) std::remove(path->c_str());
      return error;
    }
    written.push_back(folder / name);
  }
  return 0;
}

// Also creates missing parents. All of them appear at once, by one rename.
int create_folder(const fs::path& target, const std::map<std::string, std::string>& files) {
  std::error_code error;
  auto first_new = target;
  while (!fs::exists(first_new.parent_path(), error) && !error) first_new = first_new.parent_path();
  const StagingFolder staging(first_new);
  if (staging.error() != 0) return staging.error();
  const auto folder = staging.content() / target.lexically_relative(first_new);
  fs::create_directories(folder, error);
  const int failure = error ? error.value() : fill_folder(folder, files);
  return failure != 0 ? failure : staging.rename_content_to(first_new);
}

void throw_if_failed(const std::string& path, int error) {
  if (error != 0) throw Error(path, "cannot be written: " + std::generic_category().message(error));
}

}  // namespace

SignalsDeferred::SignalsDeferred() {
  sigset_t deferred;
  sigemptyset(&deferred);
  for (const int signal : kEndingSignals) sigaddset(&deferred, signal);
  pthread_sigmask(SIG_BLOCK, &deferred, &before_);
}

SignalsDeferred::~SignalsDeferred() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

bool is_signal_waiting() {
  sigset_t waiting;
  return sigpending(&waiting) == 0 &&
         std::ranges::any_of(kEndingSignals, [&](int signal) { return sigismember(&waiting, signal) == 1; });
}

TemporaryFolder::TemporaryFolder() : path_(fs::temp_directory_path() / "culprit-XXXXXX") {
  throw_if_failed(path_, mkdtemp(path_.data()) == nullptr ? errno : 0);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void save_file(const std::string& path, std::string_view bytes, bool only_for_owner) {
  std::error_code ignored;
  const auto status = fs::status(path, ignored);
  // A device or a pipe cannot be replaced, and a link should stay one.
  const int error = fs::exists(status) && (!fs::is_regular_file(status) || path.starts_with("/dev/std"))
                        ? write_and_close(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), bytes, false)
                        : replace_file(fs::exists(status) ? fs::canonical(path).string() : path, bytes,
                                       only_for_owner ? 0600 : 0666);
  throw_if_failed(path, error);
}

void check_new_folder(const std::string& path) {
  std::error_code error;
  if (!fs::exists(path, error)) return;
  if (!fs::is_directory(path)) throw Error(path, "is not a folder", "give a new folder");
  if (!fs::is_empty(path)) throw Error(path, "already holds files", "give a new folder");
}

void save_folder(const std::string& path, const std::map<std::string, std::string>& files) {
  check_new_folder(path);
  const SignalsDeferred deferred;
  std::error_code error;
  auto target = fs::weakly_canonical(fs::absolute(path), error);
  if (!target.has_filename()) target = target.parent_path();
  const bool exists = fs::exists(target, error);
  // An empty folder is filled in place, since it may be a mount or someone's working folder.
  throw_if_failed(path, exists ? fill_folder(target, files) : create_folder(target, files));
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    throw Error("standard output", std::generic_category().message(errno));
}

void print_or_save(const std::string& path, std::string_view bytes) {
  if (path.empty() || path == "-") return print(bytes);
  save_file(path, bytes);
}

}  // namespace culprit
