#pragma once

#include <optional>
#include <string>
#include <vector>

namespace culprit {

/// Follows the name of a notebook or an export in citations, whose lines then count in the text that it
/// holds.
inline constexpr std::string_view kUnpackedText = "#text";

/// What `culprit k8s` saves of the cluster's objects, beside the pods' logs.
inline constexpr std::string_view kKubernetesFile = "culprit-kubernetes.json";

/// A file, a folder or "-"; with `text`, a text that goes by that name.
struct InputSpec {
  std::string path;
  std::optional<std::string> text;
  std::string name;           // to cite a file by, if not its path
  bool follows_links = true;  // within a folder

  [[nodiscard]] const std::string& cited_as() const { return name.empty() ? path : name; }
};

inline std::vector<InputSpec> to_inputs(const std::vector<std::string>& paths, bool follow_links = true) {
  std::vector<InputSpec> inputs;
  inputs.reserve(paths.size());
  for (const auto& path : paths) inputs.push_back({.path = path, .follows_links = follow_links});
  return inputs;
}

}  // namespace culprit
