#pragma once

#include <map>

#include "live/live_image.h"
#include "live/proc.h"

namespace culprit {

/// What the threads of one process share.
struct BlockerContext {
  int pid;
  const LiveImage& image;
  std::uint64_t gil;                     // its address, or 0
  const std::map<int, int>& thread_ids;  // ours, by those that the process knows in its container
  const std::vector<LockWait>& lock_waits;
};

/// Fills in `blocker`, `object`, `holder` and `sleeps_ms`.
void find_blocker(const BlockerContext& process, const TaskStat& thread,
                  const std::optional<SystemCall>& call, Watch& watch);

/// "10.0.0.7 port 443", if the call waits on a TCP connection. Reading a host's connections is slow.
std::string peer_of_socket(int pid, const LiveImage& image, const SystemCall& call);

/// Whether only an event ends this call, not a time limit. A thread that wakes from it has gone on.
bool waits_without_limit(const SystemCall& call);

}  // namespace culprit
