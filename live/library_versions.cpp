// pip's libraries have no version in their names.
#include <elf.h>

#include <algorithm>

#include "live/collectors.h"
#include "live/source_lines.h"

namespace culprit {
namespace {

std::string leading_version(std::string_view text) {
  return std::string(eat_while(text, [](char c) { return is_digit(c) || c == '.'; }));
}

// NCCL has hundreds of megabytes of GPU code, and a few of text.
std::string read_constants(const File& binary) {
  constexpr std::uint64_t kMostBytes = std::uint64_t{64} << 20U;
  const auto header = number_at<Elf64_Ehdr>(binary.read(0, sizeof(Elf64_Ehdr)), 0);
  const auto table = binary.read(header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr));
  const auto names = number_at<Elf64_Shdr>(table, header.e_shstrndx * sizeof(Elf64_Shdr));
  for (std::size_t at = 0; at < table.size(); at += sizeof(Elf64_Shdr)) {
    const auto section = number_at<Elf64_Shdr>(table, at);
    if (binary.read(names.sh_offset + section.sh_name, 8) == std::string_view(".rodata\0", 8))
      return binary.read(section.sh_offset, std::min(section.sh_size, kMostBytes));
  }
  return {};
}

std::string find_binary(const ProcessProfile& process, std::string_view name) {
  const auto found = std::ranges::find_if(
      process.binaries, [&](const auto& path) { return base_name(path).starts_with(name); });
  return found != process.binaries.end() ? *found : "";
}

}  // namespace

std::string nccl_version_of(const ProcessProfile& process) {
  auto path = find_binary(process, "libnccl.so");
  // PyTorch may be built with NCCL inside.
  if (path.empty()) path = find_binary(process, "libtorch_cuda.so");
  if (path.empty()) return {};
  // A library that was replaced since is not the one that runs.
  if (contains(read_whole_file(proc_path(process.stat.id, "maps")), path + " (deleted)")) return {};
  const auto constants = read_constants(File::open_regular(path_within(process.stat.id, path)));
  for (std::string_view rest = constants; !(rest = after(rest, "NCCL version ")).empty();) {
    if (auto version = leading_version(rest); std::ranges::count(version, '.') == 2) return version;
  }
  const auto named = leading_version(after(base_name(path), "libnccl.so."));
  return std::ranges::count(named, '.') == 2 ? named : "";
}

Collected collect_versions(const LiveJob& job) {
  const ProcessProfile& rank = *job.processes.front().profile;
  Collected collected;
  if (auto nccl = nccl_version_of(rank); !nccl.empty()) collected.versions["nccl"] = std::move(nccl);
  if (const auto torch = find_binary(rank, "libtorch_python"); contains(torch, "/torch/lib/")) {
    const auto path = std::string(before(torch, "/torch/lib/")) + "/torch/version.py";
    const auto text = File::open_regular(path_within(rank.stat.id, path)).read(0, 4096);
    if (auto version = leading_version(after(text, "__version__ = '")); !version.empty())
      collected.versions["torch"] = std::move(version);
  }
  return collected;
}

}  // namespace culprit
