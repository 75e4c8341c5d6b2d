#pragma once

#include <string>

namespace culprit {

/// What to do so that the kernel shows this process's memory.
std::string remedy_for_refusal(int pid);

/// What decides whether it does.
struct AccessFacts {
  bool is_root = false;
  bool may_trace_all = false;  // CAP_SYS_PTRACE
  int yama_scope = 0;
  bool is_filtered = false;  // by seccomp
  std::string other_owner;   // empty if the process is this user's
};

std::string remedy_for(const AccessFacts& facts);

}  // namespace culprit
