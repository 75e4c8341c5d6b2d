#include "parsers/input/sniff.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/host_snapshot.h"
#include "model/strings.h"
#include "parsers/input/decompress.h"

namespace culprit {
namespace {

using namespace std::string_view_literals;

bool is_archive(std::string_view head) {
  constexpr std::size_t kTarMagicAt = 257;
  return is_compressed(head) || head.starts_with("PK\x03\x04") ||
         (head.size() > kTarMagicAt && head.substr(kTarMagicAt).starts_with("ustar") &&
          contains(head, "\0"sv));
}

// Mostly-ASCII UTF-16 has a NUL in every other byte, and only there.
bool has_nul_at_every_other(std::string_view head, std::size_t parity) {
  std::size_t there = 0;
  std::size_t elsewhere = 0;
  for (std::size_t at = 0; at < head.size(); ++at) {
    if (head[at] == '\0') ++(at % 2 == parity ? there : elsewhere);
  }
  return there >= 4 && there * 3 > head.size() && elsewhere * 20 < there;
}

// A run of NULs is a hole that a crashed file system left in a log; scattered ones mean binary data.
bool looks_binary(std::string_view head) {
  std::size_t odd = 0;
  std::size_t seen = 0;
  char previous = ' ';
  for (const char c : head) {
    if (c == '\0' && previous == '\0') continue;
    const auto byte = static_cast<unsigned char>(c);
    ++seen;
    if (byte < '\a' || (byte > '\r' && byte < ' ' && byte != '\x1b')) ++odd;
    previous = c;
  }
  return odd >= 4 && odd * 25 > seen;
}

}  // namespace

Format sniff(std::string_view head) {
  if (head.empty()) return Format::empty;
  if (is_archive(head)) return Format::archive;
  if (head.starts_with("\177ELF"))
    return head.size() > 17 && head.substr(16, 2) == "\4\0"sv ? Format::core : Format::binary;
  if (head.starts_with("\xff\xfe") || has_nul_at_every_other(head, 1)) return Format::utf16_little;
  if (head.starts_with("\xfe\xff") || has_nul_at_every_other(head, 0)) return Format::utf16_big;
  if (head.size() > 1 && head[0] == '\x80' && head[1] >= 2 && head[1] <= 5) {
    const bool dump =
        contains_any(head, {"pg_config", "pg_status", "record_id", "entries", "nccl_comm_state"});
    return dump ? Format::recorder_pickle : Format::binary;
  }
  if (trim_left(head).starts_with('{')) {
    if (contains(head, "\"culprit_snapshot\"")) return Format::snapshot;
    if (head.starts_with("{\"dump_error\":")) return Format::recorder_json;
    if (contains_any(head,
                     {"\"collective_seq_id\"", "\"pg_config\"", "\"pg_status\"", "\"profiling_name\""})) {
      return Format::recorder_json;
    }
    if (contains(head, "\"communicators_count\"")) return Format::ras_json;
  }
  return looks_binary(head) ? Format::binary : Format::text;
}

bool is_own_report(std::string_view head) {
  static const LazyRE2 opening = {
      R"(^(?:cause {5}(?:[^:]{1,80}:\s+)?[\w.-]+\s+\(\w+\s+confidence\)\r?\n|## .{1,80}\r?\n\r?\n\*\*Summary:\*\* |)"
      R"(\{\s*"schema": ?\d+,\s*"cause": ?"|<!doctype html>\n(?:<.*\n){2,8}<title>culprit))"};
  return starts_with_any(head, {"cause ", "## ", "{", "<!doctype"}) &&
         RE2::PartialMatch(std::string(head), *opening);
}

std::string_view reason_to_skip(std::string_view path) {
  const auto name = lower(base_name(path));
  if (ends_with_any(name, {".pt", ".pth", ".ckpt", ".safetensors", ".distcp", ".nemo", ".bin", ".npy", ".npz",
                           ".h5", ".onnx", ".gguf", ".parquet", ".arrow", ".idx", ".tfrecord"})) {
    return "skipped: a checkpoint or data file";
  }
  if (ends_with_any(name, {".py", ".pyc", ".c", ".cc", ".cpp", ".cu", ".cuh", ".h", ".hpp", ".sh", ".sbatch",
                           ".toml", ".so", ".whl", ".jar"})) {
    return "skipped: program code, not its output";
  }
  // Its pins need not be what was installed. W&B's files/requirements.txt is the output of `pip freeze`.
  if (starts_with_any(name, {"requirements", "constraints"}) && name.ends_with(".txt") &&
      !path.ends_with("files/requirements.txt")) {
    return "skipped: versions that were asked for, not those installed";
  }
  return {};
}

std::string_view reason_to_skip_folder(std::string_view path) {
  if (auto name = base_name(path); eat(name, kOutdatedFolder) && eat_int(name) != kUnknown && name.empty())
    return "skipped: the job has since gone on or started again; name the folder to have it read";
  return is_any(base_name(path), {".git", ".venv", "site-packages", "__pycache__", ".ipynb_checkpoints"})
             ? "skipped: program code, not its output"
             : "";
}

}  // namespace culprit
