#include "analyzer/waits/stacks.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/frames.h"
#include "model/notation.h"

namespace culprit {
namespace {

struct Activity {
  enum class Kind : std::uint8_t { other, collective, may_wait };
  std::string name;
  Kind kind = Kind::other;
};

std::string short_name(std::string_view function) {
  return clip(before(before(function, "("), "<").empty() ? function : before(function, "("), 80);
}

// Waiting primitives and the interpreter say nothing about what is being waited for.
bool is_plumbing(const Frame& frame) {
  return frame.function.empty() ||
         ends_with_any(frame.file,
                       {"/threading.py", "/queue.py", "/selectors.py", "/connection.py", "/queues.py"}) ||
         is_any(frame.file, {"threading.py", "queue.py", "selectors.py"}) ||
         starts_with_any(base_name(frame.module),
                         {"libc.so", "libc-", "libpthread", "libstdc++", "[vdso]"}) ||
         frame.function.starts_with("__");
}

Activity classify(const std::vector<Frame>& frames) {
  if (const auto call = std::ranges::find_if(frames, is_collective); call != frames.end())
    return {short_name(call->function), Activity::Kind::collective};
  for (const Frame& frame : frames) {
    if (frame.file.ends_with("dataloader.py") && frame.function.ends_with("__next__"))
      return {"DataLoader.__next__"};
    // NCCL's calls return at once, so a rank waits for them wherever it next needs the GPU.
    if (contains(frame.file, "torch/autograd/") && contains(frame.function, "backward"))
      return {"backward", Activity::Kind::may_wait};
    if (contains_any(frame.function, {"StreamSynchronize", "DeviceSynchronize", "CtxSynchronize"}) ||
        frame.function == "synchronize") {
      return {"a wait for the GPU", Activity::Kind::may_wait};
    }
  }
  const bool python =
      std::ranges::any_of(frames, [](const Frame& frame) { return frame.recovered == Recovered::python; });
  const auto telling = std::find_if(frames.rbegin(), frames.rend(), [&](const Frame& frame) {
    return python ? frame.recovered == Recovered::python &&
                        (frame.function.starts_with("__") || !is_plumbing(frame))
                  : !is_plumbing(frame);
  });
  if (telling == frames.rend()) return {"unknown code"};
  return {python ? fmt::format("{} ({}:{})", telling->function, base_name(telling->file), telling->line)
                 : short_name(telling->function)};
}

struct SameStack {
  Activity activity;
  const Snapshot* example = nullptr;
  std::vector<int> ranks;
  std::size_t processes = 0;
};

// A stack that the job went on after, or that is a crash's, shows no wait.
std::vector<SameStack> group_by_activity(const Run& run) {
  std::map<int, std::pair<const Snapshot*, Activity>> by_process;
  std::map<int, Activity> by_stack;
  for (const Snapshot& snapshot : run.snapshots) {
    if (snapshot.stack == kUnknown || run.progress_after(snapshot) > 2) continue;
    const auto [activity, added] = by_stack.try_emplace(snapshot.stack);
    if (added) activity->second = classify(run.facts.stacks[snapshot.stack].frames);
    auto& [chosen, doing] = by_process[run.process_by_writer[snapshot.writer]];
    const auto merit = [](const Snapshot& thread, const Activity& what) {
      return std::pair(thread.main && what.name != "unknown code", what.kind == Activity::Kind::collective);
    };
    if (chosen == nullptr || merit(snapshot, activity->second) >= merit(*chosen, doing)) {
      chosen = &snapshot;
      doing = activity->second;
    }
  }
  std::map<std::string, SameStack> groups;
  for (const auto& [process, entry] : by_process) {
    SameStack& group =
        groups.try_emplace(entry.second.name, SameStack{entry.second, entry.first}).first->second;
    if (const int rank = run.processes[process].identity.rank; rank != kUnknown) group.ranks.push_back(rank);
    ++group.processes;
  }
  std::vector<SameStack> sorted;
  for (auto& [name, group] : groups) {
    std::ranges::sort(group.ranks);
    sorted.push_back(std::move(group));
  }
  std::ranges::stable_sort(
      sorted, {}, [](const SameStack& group) { return std::pair(group.processes, group.activity.kind); });
  return sorted;
}

std::string describe(const SameStack& group) {
  return describe_stack_group({group.activity.name, group.ranks, group.processes});
}

}  // namespace

std::vector<StackGroup> group_stacks(const Run& run) {
  constexpr std::size_t kMostGroups = 50;
  std::vector<StackGroup> groups;
  for (SameStack& group : group_by_activity(run))
    groups.push_back({group.activity.name, std::move(group.ranks), group.processes, group.example->stack});
  if (groups.size() > kMostGroups) groups.erase(groups.begin() + kMostGroups - 1, groups.end() - 1);
  return groups;
}

std::optional<WaitResult> compare_stacks(const Run& run, const RankStatus& status) {
  const auto groups = group_by_activity(run);
  if (groups.empty() ||
      (status.failed && status.timed_out.empty() && std::ranges::any_of(run.snapshots, &Snapshot::faulted)))
    return std::nullopt;
  const SameStack& most = groups.back();
  const auto cite = [](const SameStack& group) {
    Place place = group.example->place;
    if (place.text.empty())
      place.text = fmt::format("thread {} in {}", group.example->thread, group.activity.name);
    return Citation{std::move(place), describe(group)};
  };
  WaitResult result{.pattern = "undetermined",
                    .confidence = Confidence::low,
                    .waiting = describe(most),
                    .evidence = {cite(most)},
                    .call_site = most.example->stack,
                    .shows_failure = true};
  const auto waits = [](const SameStack& group) { return group.activity.kind != Activity::Kind::other; };
  if (std::ranges::none_of(groups, waits)) {
    if (status.failed) return std::nullopt;
    result.pattern = "stalled";
    result.finding = "no stack shows a collective. If the job was not making progress, it stalled there.";
    return result;
  }
  result.finding = "no stack shows a rank that is holding the others up.";
  if (!waits(most) || groups.size() == 1) return result;

  std::size_t seen = 0;
  std::vector<const SameStack*> elsewhere;
  for (const SameStack& group : groups) {
    seen += group.processes;
    if (!waits(group)) elsewhere.push_back(&group);
  }
  if (elsewhere.empty()) return result;
  const SameStack& odd = *elsewhere.front();
  result.confidence = Confidence::medium;
  result.call_site = odd.example->stack;
  result.evidence.insert(result.evidence.begin(), cite(odd));
  // Python cannot show that a line such as loss.item() is waiting for the GPU, so only a lone rank,
  // seen against the whole job, is named.
  const bool whole_job = run.world_size == kUnknown ? seen >= 3 : static_cast<int>(seen) >= run.world_size;
  if (elsewhere.size() == 1 && odd.processes == 1 && odd.ranks.size() == 1 && whole_job &&
      !status.waited(odd.ranks.front())) {
    result.pattern = "never-arrived";
    result.culprits = odd.ranks;
    result.finding = fmt::format("{{who}} in {}.", odd.activity.name);
    return result;
  }
  result.finding = describe(odd) + ".";
  for (const SameStack* group : elsewhere) {
    for (const int rank : group->ranks)
      result.suspects.push_back({.rank = rank, .why = "in " + group->activity.name + " while others wait"});
  }
  return result;
}

}  // namespace culprit
