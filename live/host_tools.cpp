#include <ctime>

#include "live/collectors.h"
#include "live/command.h"

namespace culprit {

Collected collect_kernel_log(std::int64_t since) {
  constexpr std::int64_t kDrift = 30;  // of the kernel's clock from the wall's
  constexpr std::size_t kMostBytes = std::size_t{1} << 20U;
  const CommandResult dmesg = run_command({"env", "LC_ALL=C", "dmesg", "-T"}, Milliseconds(5000));
  if (!dmesg.succeeded()) {
    const bool refused = contains(dmesg.errors, "not permitted");
    return {.gaps = {{"dmesg", refused ? "only root may read it, unless kernel.dmesg_restrict is 0"
                                       : dmesg.describe_failure()}}};
  }
  // "[Thu Mar 12 10:00:00 2026] NVRM: Xid ..."
  for (const auto line : split(last_bytes(dmesg.output, kMostBytes), '\n')) {
    std::tm time{.tm_isdst = -1};
    if (strptime(std::string(line.substr(0, 30)).c_str(), "[%a %b %d %T %Y]", &time) != nullptr &&
        mktime(&time) >= since - kDrift)
      return {
          {{"dmesg.txt", dmesg.output.substr(static_cast<std::size_t>(line.data() - dmesg.output.data()))}}};
  }
  return {};
}

// NVML's calls hang in the driver when a GPU has failed, so they are left to a process of their own.
Collected collect_gpu_state() {
  const CommandResult smi = run_command({"nvidia-smi", "-q"}, Milliseconds(10'000));
  Collected collected;
  if (!smi.succeeded()) collected.gaps.push_back({"NVML", smi.describe_failure()});
  if (!smi.output.empty()) collected.files["nvidia-smi.txt"] = smi.output;
  return collected;
}

}  // namespace culprit
