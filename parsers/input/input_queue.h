#pragma once

#include <deque>
#include <optional>
#include <set>
#include <vector>

#include "model/facts.h"
#include "model/input_spec.h"
#include "parsers/input/archive.h"
#include "parsers/input/sniff.h"
#include "parsers/kubernetes/objects.h"

namespace culprit {

struct Input {
  std::string name;
  Format format = Format::text;  // Encodings and compression are already undone.
  Stream bytes;                  // valid until the next call of next()
  bool found_in_folder = false;  // The user did not name it.
  kubernetes::Objects objects;   // in place of the bytes, for that format
};

/// Walks folders and archives in a fixed order, and notes what it leaves out.
class InputQueue {
 public:
  /// Throws Error for a path that does not exist.
  InputQueue(const std::vector<InputSpec>& specs, std::vector<Gap>& gaps);

  std::optional<Input> next();

 private:
  struct Waiting {
    InputSpec spec;
    std::string name;
    bool in_folder = false;
  };
  struct OpenArchive {
    std::string name;
    std::unique_ptr<Archive> archive;
  };

  void add_folder(const std::string& path, const std::string& name,
                  const std::vector<std::string>& confined_to);
  std::optional<Input> from_archive();
  std::optional<Input> from_waiting();
  std::optional<Input> identify(std::string name, Stream bytes);
  std::optional<Input> open_log(std::string name, Stream bytes);
  void skip_notebooks_beside_logs();
  bool skips(const std::string& name);
  bool is_new(const std::string& path);
  [[nodiscard]] bool in_bundle(const std::string& name) const;

  std::deque<Waiting> waiting_;
  std::vector<OpenArchive> archives_;  // innermost last
  std::set<std::pair<std::uint64_t, std::uint64_t>> seen_;
  std::set<std::string> bundles_;  // their folders
  std::vector<Gap>& gaps_;
  bool one_file_ = false;   // There is no other input.
  bool in_folder_ = false;  // said of the file that is being read
};

}  // namespace culprit
