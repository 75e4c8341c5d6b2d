#include "live/access.h"

#include <fmt/format.h>
#include <linux/capability.h>
#include <unistd.h>

#include "live/proc.h"

namespace culprit {
namespace {

// Not getpwuid, which may ask a directory server and wait for it.
std::string name_of_user(uid_t user) {
  const auto users = read_whole_file("/etc/passwd");
  for (const auto line : split(users, '\n')) {
    if (const auto fields = split(line, ':'); fields.size() > 2 && fields[2] == std::to_string(user))
      return std::string(fields[0]);
  }
  return fmt::format("user {}", user);
}

}  // namespace

std::string remedy_for(const AccessFacts& facts) {
  const char* in_container =
      "start the container with `--cap-add SYS_PTRACE` (in Kubernetes, add it to "
      "securityContext.capabilities), "
      "or run `culprit snapshot` as root on its host.";
  if (facts.yama_scope == 3)
    return "kernel.yama.ptrace_scope is 3, which forbids reading any process, so lower it in /etc/sysctl.d "
           "and reboot.";
  if (facts.is_root && !facts.may_trace_all)
    return fmt::format("Root lacks CAP_SYS_PTRACE here, so {}", in_container);
  if (!facts.other_owner.empty() && !facts.may_trace_all)
    return fmt::format(
        "The job belongs to {0}, so run `sudo culprit snapshot` with its pid, or run it as {0}.",
        facts.other_owner);
  if (facts.yama_scope > 0 && !facts.may_trace_all) {
    return fmt::format(
        "kernel.yama.ptrace_scope is {}, so run `sudo culprit snapshot` or `sudo sysctl "
        "kernel.yama.ptrace_scope=0`{}.",
        facts.yama_scope,
        facts.yama_scope == 1 ? "; without root, start the job under `culprit run` next time" : "");
  }
  if (facts.is_filtered)
    return fmt::format("A seccomp filter may forbid reading other processes, so {}", in_container);
  return "The process is not dumpable, has another group, or is guarded by SELinux or AppArmor, so run `sudo "
         "culprit snapshot`.";
}

std::string remedy_for_refusal(int pid) {
  const auto own = read_whole_file("/proc/self/status");
  const uid_t owner = user_of(pid);
  return remedy_for(
      {.is_root = geteuid() == 0,
       .may_trace_all = (to_number(field_of(own, "CapEff"), 16) >> CAP_SYS_PTRACE & 1U) != 0,
       .yama_scope = static_cast<int>(to_number(read_whole_file("/proc/sys/kernel/yama/ptrace_scope"))),
       .is_filtered = field_of(own, "Seccomp") == "2",
       .other_owner = owner == geteuid() ? "" : name_of_user(owner)});
}

}  // namespace culprit
