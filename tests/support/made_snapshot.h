// Snapshots of running jobs, put together by hand.
#pragma once

#include "api/job.h"
#include "parsers/snapshot/snapshot_file.h"

namespace culprit {

/// A rank with one thread, which was watched for 12 s.
struct MadeRank {
  Watch watch{.leads = true, .watched_ms = 12'000, .still_ms = 12'000};
  int line = 10;  // of train.py
  Frame inside;   // the library's function that it has called there

  [[nodiscard]] MadeRank at(int other_line) const { return {watch, other_line, inside}; }

  template <class Value>
  [[nodiscard]] MadeRank with(Value Watch::*member, std::type_identity_t<Value> value) const {
    MadeRank changed = *this;
    changed.watch.*member = std::move(value);
    return changed;
  }

  [[nodiscard]] MadeRank since(std::int64_t ms) const {
    return with(&Watch::still_ms, ms).with(&Watch::watched_ms, std::min(ms, watch.watched_ms));
  }
};

inline MadeRank blocked(Blocker blocker) { return MadeRank().at(20).with(&Watch::blocker, blocker); }

inline MadeRank waiting(std::string function = "all_reduce") {
  return {blocked(Blocker::futex).watch,
          10,
          {.file = "/env/site-packages/torch/distributed/distributed_c10d.py",
           .line = 1,
           .function = std::move(function)}};
}

inline MadeRank in_backward() {
  return {
      blocked(Blocker::collective).watch,
      8,
      {.file = "/env/site-packages/torch/autograd/graph.py", .line = 1, .function = "_engine_run_backward"}};
}

inline MadeRank stepping() { return waiting().with(&Watch::still_ms, 0); }
inline MadeRank computing() { return blocked(Blocker::none).with(&Watch::cpu_percent, 100); }

/// Of host n1. The world is as large as the list, unless it is given.
inline InputSpec made_snapshot(const std::vector<MadeRank>& ranks, int world_size = 0) {
  HostSnapshot snapshot{.host = "n1", .taken_at = 1'741'960'000};
  for (int rank = 0; const MadeRank& made : ranks) {
    WatchedThread thread{
        .watch = made.watch,
        .frames = {{.file = "/srv/train.py", .line = made.line, .function = "train", .code = "work()"}}};
    thread.watch.thread = 100 + rank;
    if (!made.inside.file.empty()) thread.frames.push_back(made.inside);
    for (Frame& frame : thread.frames) frame.recovered = Recovered::python;
    snapshot.processes.push_back({.who = {.rank = Rank(rank), .pid = Pid(100 + rank)},
                                  .world_size = std::max(world_size, static_cast<int>(ranks.size())),
                                  .threads = {thread}});
    ++rank;
  }
  return {"n1/" + std::string(kSnapshotFile), write_snapshot(snapshot)};
}

}  // namespace culprit
