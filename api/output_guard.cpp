#include "api/output_guard.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include "model/bundle.h"
#include "model/error.h"
#include "model/strings.h"
#include "parsers/input/file_stamp.h"

namespace culprit {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const Output& output, const std::string& why) {
  throw Error(output.path, why, "choose another name");
}

bool names_file(const Output& output) { return !output.path.empty() && output.path != "-"; }

// A device or a pipe is written to, not replaced.
bool would_replace(const Output& output) {
  std::error_code ignored;
  return names_file(output) && fs::is_regular_file(output.path, ignored) &&
         !is_any(output.path, {"/dev/stdout", "/dev/stderr"});
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

// Also through links whose targets are yet to be written.
fs::path final_name(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return full_path(path);
}

bool holds_earlier_output(const Output& output) {
  // What an unpacked bundle holds is its sender's.
  if (fs::exists(final_name(output.path).replace_filename(kBundleManifest))) return false;
  std::string head(1024, '\0');
  head.resize(static_cast<std::size_t>(
      std::ifstream(output.path, std::ios::binary).read(head.data(), std::ssize(head)).gcount()));
  switch (output.kind) {
    case Output::Kind::report:
      return (head.starts_with("## ") && after(head, "\n").starts_with("\n**Summary:** ")) ||
             (head.starts_with("<!doctype html>") && contains(head, "<title>culprit: "));
    case Output::Kind::mapping:
      return head.empty() || starts_with_any(head, {"host\thost", "host\texample\t", "user\tuser",
                                                    "name\tname", "address\t"});
    case Output::Kind::database:
      return head.starts_with("SQLite format 3") ||
             (head.empty() && ends_with_any(output.path, {".db", ".sqlite"}));
  }
  return false;
}

// Links are followed, as when the folder is read.
bool lies_in(const fs::path& folder, const fs::path& file, std::set<std::string>& visited) {
  std::error_code error;
  if (!fs::is_directory(folder, error) || !visited.insert(full_path(folder)).second) return false;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (is_same_file(entry->path(), file) || lies_in(entry->path(), file, visited)) return true;
  }
  return false;
}

void check_output(const Output& output, const std::vector<std::string>& inputs) {
  if (!would_replace(output)) return;
  if (is_same_file(output.path, "/dev/stdin")) refuse(output, "it is the file on standard input");
  const bool is_earlier = holds_earlier_output(output);
  std::set<std::string> visited;
  for (const auto& input : inputs) {
    if (is_same_file(output.path, input) || (!is_earlier && lies_in(input, output.path, visited)))
      refuse(output, "it is one of the inputs");
  }
  if (output.kind == Output::Kind::mapping && !is_earlier)
    refuse(output, "the mapping would replace another file");
}

}  // namespace

void check_outputs(const std::vector<Output>& outputs, const std::vector<std::string>& inputs) {
  std::set<std::string> paths;
  for (const Output& output : outputs) {
    if (names_file(output) && !paths.insert(final_name(output.path)).second)
      refuse(output, "two outputs have this name");
    check_output(output, inputs);
  }
}

void check_not_piped(const std::vector<Output>& outputs, const std::string& copy) {
  using Bytes = std::istreambuf_iterator<char>;
  for (const Output& output : outputs) {
    if (!would_replace(output) || fs::file_size(output.path) != fs::file_size(copy)) continue;
    std::ifstream old(output.path, std::ios::binary);
    std::ifstream piped(copy, std::ios::binary);
    if (std::equal(Bytes(old), Bytes(), Bytes(piped), Bytes())) refuse(output, "it is what was piped in");
  }
}

}  // namespace culprit
