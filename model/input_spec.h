#pragma once

#include <optional>
#include <string>
#include <vector>

namespace culprit {

/// Follows the name of a notebook or an export in citations, whose lines then count in the text that it
/// holds.
inline constexpr std::string_view kUnpackedText = "#text";

/// A file, a folder or "-"; with `text`, a text that goes by that name.
struct InputSpec {
  std::string path;
  std::optional<std::string> text;
  std::string name;  // to cite a file by, if not its path
  std::vector<std::string>
      confined_to;  // If given, a link in a folder is followed only to below one of these.

  [[nodiscard]] const std::string& cited_as() const { return name.empty() ? path : name; }
};

inline std::vector<InputSpec> to_inputs(const std::vector<std::string>& paths,
                                        const std::vector<std::string>& confined_to = {}) {
  std::vector<InputSpec> inputs;
  inputs.reserve(paths.size());
  for (const auto& path : paths) inputs.push_back({.path = path, .confined_to = confined_to});
  return inputs;
}

}  // namespace culprit
