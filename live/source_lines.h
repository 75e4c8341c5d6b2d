#pragma once

#include "model/host_snapshot.h"

namespace culprit {

/// Gives the user's own Python frames their source lines, and the thread the test of the rank and the
/// loop that they stand under. The files are the process's, also in a container.
void add_source_lines(int pid, WatchedThread& thread);

/// The `if`, `elif` or `else` on the rank around this line, which counts from 1. Empty without one.
std::string branch_on_rank(const std::vector<std::string_view>& lines, std::size_t line);

/// The innermost `while` with no deadline, or `for` over an endless iterator, around this line. Empty without
/// one.
std::string open_ended_loop(const std::vector<std::string_view>& lines, std::size_t line);

/// How this process reaches a path of another one.
std::string path_within(int pid, std::string_view path);

}  // namespace culprit
