#include "model/frames.h"

#include <algorithm>

#include "model/versions.h"

namespace culprit {

bool is_runtime(const Frame& frame) {
  return starts_with_any(base_name(frame.module), {"libc.so", "libstdc++", "python", "libpython"}) ||
         contains(frame.module, "/lib-dynload/");
}

bool is_own(const Frame& frame) {
  return !frame.file.empty() && !is_any(frame.file, {"threading.py", "queue.py", "selectors.py"}) &&
         !is_runtime(frame) && !(contains(frame.file, "/bin/") && !frame.file.ends_with(".py")) &&
         !frame.file.ends_with(".pyx") && !starts_with_any(frame.file, {"torch/", "ray/"}) &&
         package_of(frame.file).empty() &&
         !contains_any(frame.file,
                       {"site-packages", "dist-packages/", "/lib/python", "<frozen", "/torch/", "\\lib\\",
                        "\\Lib\\", "<string>", "/torchinductor_", "<eval_with_key>", "python/ray/"});
}

const Frame* innermost_own(std::span<const Frame> frames) {
  const auto own = std::find_if(frames.rbegin(), frames.rend(), is_own);
  return own != frames.rend() ? &*own : nullptr;
}

const Frame* innermost_python(std::span<const Frame> frames) {
  const auto python = std::find_if(frames.rbegin(), frames.rend(),
                                   [](const Frame& frame) { return frame.recovered == Recovered::python; });
  return python != frames.rend() ? &*python : nullptr;
}

bool is_collective(const Frame& frame) {
  if (frame.file.ends_with("distributed_c10d.py"))
    return !frame.function.starts_with('_') && !contains(frame.function, "wrapper");
  return starts_with_any(frame.function, {"ncclAll", "ncclReduce", "ncclBroadcast", "ncclSend", "ncclRecv",
                                          "ncclGroupEnd", "ncclComm", "MPI_", "PMPI_"}) ||
         contains_any(frame.function,
                      {"c10d::Work::wait", "WorkNCCL::wait", "c10d::Reducer::finalize_backward"});
}

bool joins_rendezvous(const Frame& frame) {
  return contains(frame.file, "/elastic/rendezvous/") && frame.function.ends_with("next_rendezvous");
}

bool serves_ray(const Frame& frame) {
  return frame.file.ends_with("ray/_private/worker.py") && frame.function.ends_with("main_loop");
}

bool trains_for_ray(const Frame& frame) {
  return contains(frame.file, "ray/train/") && frame.function.ends_with("train_fn");
}

bool only_waits(const Frame& frame) {
  return !is_own(frame) &&
         (is_any(base_name(frame.file),
                 {"threading.py", "queue.py", "selectors.py", "subprocess.py", "socket.py", "ssl.py",
                  "dataloader.py", "distributed_c10d.py", "c10d_logger.py", "shm_broadcast.py"}) ||
          contains_any(frame.file, {"/multiprocessing/", "/concurrent/futures/"}) || polls_for_lock(frame));
}

bool polls_for_lock(const Frame& frame) {
  return (contains(frame.file, "/filelock/") && frame.function.ends_with("acquire")) ||
         (frame.file.ends_with("/file_baton.py") && frame.function.ends_with("wait"));
}

}  // namespace culprit
