#include "live/source_lines.h"

#include <re2/re2.h>

#include "live/proc.h"
#include "model/frames.h"
#include "parsers/core/file.h"

namespace culprit {
namespace {

std::size_t indent_of(std::string_view line) { return line.size() - trim_left(line).size(); }

bool begins_scope(std::string_view code) { return starts_with_any(code, {"def ", "async def ", "class "}); }

}  // namespace

std::string path_within(int pid, std::string_view path) {
  return proc_path(pid, path.starts_with('/') ? "root" : "cwd/") + std::string(path);
}

std::string branch_on_rank(const std::vector<std::string_view>& lines, std::size_t line) {
  static const LazyRE2 on_rank = {
      R"((?i)^(?:el)?if\b.*(?:rank(?:\(\))? *(?:[=!<>%:]|(?:not )?in )|is_\w*(?:main|master|zero|rank)|(?:main|master)_proc))"};

  if (RE2::PartialMatch(std::string(trim(lines[line - 1])), *on_rank))
    return clip(trim(lines[line - 1]), 200);
  auto indent = indent_of(lines[line - 1]);
  bool in_else = false;
  for (auto at = line - 1; at-- > 0 && (indent > 0 || in_else);) {
    const auto code = trim(lines[at]);
    if (code.empty() || code.starts_with('#') || indent_of(lines[at]) >= indent + (in_else ? 1 : 0)) continue;
    if (begins_scope(code)) break;
    if (RE2::PartialMatch(std::string(code), *on_rank))
      return (in_else ? "the else of " : "") + clip(code, 200);
    indent = indent_of(lines[at]);
    in_else = starts_with_any(code, {"else:", "elif "});
  }
  return {};
}

std::string open_ended_loop(const std::vector<std::string_view>& lines, std::size_t line) {
  static const LazyRE2 open_ended = {R"(^(?:while\b|for .* in (?:itertools\.)?(?:count|cycle|repeat)\())"};
  static const LazyRE2 has_deadline = {R"(\b(?:time|monotonic|perf_counter|now)\(\).*<)"};
  for (auto at = line, indent = npos; at-- > 0 && indent > 0;) {
    const auto code = trim(lines[at]);
    if (code.empty() || code.starts_with('#') || indent_of(lines[at]) >= indent) continue;
    if (begins_scope(code)) break;
    if (RE2::PartialMatch(std::string(code), *open_ended) &&
        !RE2::PartialMatch(std::string(code), *has_deadline))
      return clip(code, 200);
    indent = indent_of(lines[at]);
  }
  return {};
}

void add_source_lines(int pid, WatchedThread& thread) {
  constexpr std::size_t kLargestSource = std::size_t{4} << 20U;
  for (Frame& frame : thread.frames) {
    // A frame may name any file, and the reader may be root.
    if (frame.recovered != Recovered::python || !is_own(frame) || !frame.file.ends_with(".py")) continue;
    const File file = File::open_regular(path_within(pid, frame.file));
    if (!file || file.size() > kLargestSource ||
        !read_link("/proc/self/fd/" + std::to_string(file.descriptor())).ends_with(".py"))
      continue;
    auto text = file.read(0, file.size());
    std::erase(text, '\r');
    const auto lines = split(text, '\n');
    if (frame.line <= 0 || frame.line > std::ssize(lines)) continue;
    frame.code = clip(trim(lines[frame.line - 1]), 300);
    if (auto branch = branch_on_rank(lines, frame.line); !branch.empty())
      thread.watch.branch = std::move(branch);
    if (auto loop = open_ended_loop(lines, frame.line); !loop.empty()) thread.watch.loop = std::move(loop);
  }
}

}  // namespace culprit
