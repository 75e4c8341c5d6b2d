#pragma once

#include <csignal>
#include <map>
#include <string>
#include <string_view>

namespace culprit {

/// Blocks Ctrl-C and similar signals until a partly written file is complete or removed.
class SignalsDeferred {
 public:
  SignalsDeferred();
  SignalsDeferred(const SignalsDeferred&) = delete;
  SignalsDeferred& operator=(const SignalsDeferred&) = delete;
  ~SignalsDeferred();

 private:
  sigset_t before_{};
};

/// Whether such a signal has come, and will end the program.
bool is_signal_waiting();

/// Only its owner can enter it. It is removed before a Ctrl-C takes effect.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  SignalsDeferred deferred_;
  std::string path_;
};

/// Writes all of it or, with an Error or after Ctrl-C, leaves the path as it was.
void save_file(const std::string& path, std::string_view bytes, bool only_for_owner = false);

/// Throws Error unless there is nothing at the path, or an empty folder.
void check_new_folder(const std::string& path);

/// Like save_file, for a new or empty folder. A name may have one folder in it.
void save_folder(const std::string& path, const std::map<std::string, std::string>& files);

/// Writes to standard output. Throws Error if that fails.
void print(std::string_view text);

/// To standard output if the path is empty or "-".
void print_or_save(const std::string& path, std::string_view bytes);

}  // namespace culprit
