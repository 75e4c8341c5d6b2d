#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "model/rule.h"

namespace culprit {

/// The words of the field, which name nobody.
class Vocabulary {
 public:
  /// The rules' patterns and advice hold most of them.
  explicit Vocabulary(const std::vector<Rule>& rules);

  /// Whether a name is made of such words and of numbers, as "global_step100" is.
  [[nodiscard]] bool covers(std::string_view name) const;

 private:
  std::unordered_set<std::string> words_;
};

/// A folder under which clusters keep one for each user: "scratch", "home2" or "j".
bool is_storage_folder(std::string_view folder);

/// "petrelfs" or "capstor". A login such as "nestor" may end alike.
bool may_be_file_system(std::string_view folder);

/// Made only of the few words that any project gives its folders: "checkpoints", "run_3", "miniconda3".
bool is_common_folder(std::string_view folder);

/// A library or a family of models.
bool is_public_project(std::string_view word);

}  // namespace culprit
