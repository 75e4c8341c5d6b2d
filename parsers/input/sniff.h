// What a file is, from its name and first bytes.
#pragma once

#include <cstdint>
#include <string_view>

namespace culprit {

enum class Format : std::uint8_t {
  empty,
  text,
  utf16_little,
  utf16_big,
  archive,
  recorder_pickle,
  recorder_json,
  ras_json,
  snapshot,
  kubernetes,
  core,
  bundle_facts,
  binary,
};

inline constexpr std::size_t kSniffBytes = 4096;

Format sniff(std::string_view head);

/// Whether culprit wrote it: a verdict as text or JSON, or a report as Markdown or a page.
bool is_own_report(std::string_view head);

/// Why a file in a folder or archive is not worth opening; empty if it is.
std::string_view reason_to_skip(std::string_view path);
std::string_view reason_to_skip_folder(std::string_view path);

}  // namespace culprit
