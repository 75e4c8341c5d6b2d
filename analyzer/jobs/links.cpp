#include "analyzer/jobs/links.h"

#include <algorithm>
#include <unordered_map>

#include "model/host_snapshot.h"
#include "model/kubernetes.h"

namespace culprit {
namespace {

using IdKind = FileName::IdKind;

template <class Key>
using Buckets = std::unordered_map<Key, std::vector<FileGroup*>>;

// Standard output stands for a job, before its other files.
auto standing(const FileGroup& group) {
  const FileName& name = group.name;
  return std::tuple(name.names_its_job(), name.kind == FileName::Kind::log, !name.is_rotated, name.is_stream,
                    name.run_folder.empty() && !name.in_launcher_tree, !name.is_generic,
                    !contains_any(base_name(group.path), {"err", ".e", ".ER"}));
}

// A short number counts only after one name, as in "gpt-4711-elm01.out".
std::string scope_of_id(const FileName& name) {
  return name.id_kind == IdKind::sure || name.id.size() >= kUniqueDigits ? "" : name.before_id;
}

// Two clusters count their ids alike, and an array's task may stand apart from the id, as in
// "gpt_3_4711.out".
bool only_share_the_id(const FileGroup& a, const FileGroup& b) {
  if (a.name.id != b.name.id || a.name.id.empty()) return false;
  if (base_name(a.path) == base_name(b.path))
    return a.name.family != b.name.family && !(a.outline.first && a.outline.first == b.outline.first);
  return a.name.letters == b.name.letters && a.name.counters != b.name.counters;
}

void join_all(const std::vector<FileGroup*>& groups) {
  FileGroup* home = nullptr;
  for (FileGroup* group : groups) {
    if (group->files.empty() || group == home) continue;
    if (home == nullptr) {
      home = group;
    } else if (!only_share_the_id(*home, *group)) {
      join(*home, *group);
    }
  }
}

// Beside "slurm-12.out", "slurm-12.0.out" is a step's or a rank's, since an array has no file without a task.
void forget_false_tasks(FileGroups& groups) {
  std::set<std::string_view> whole;
  for (const FileGroup& group : groups) {
    if (group.name.task.empty() && group.name.names_its_job()) whole.insert(group.name.id);
  }
  for (FileGroup& group : groups) {
    if (whole.contains(group.name.id)) group.name.task.clear();
  }
}

// "lora_rank8.log" and "lora_rank16.log", or a study of scaling in "gpt_node2.log" and "gpt_node4.log".
bool are_sizes(const std::vector<FileGroup*>& family) {
  std::set<int> numbers;
  for (const FileGroup* group : family) {
    std::string_view member = group->name.member;
    if (member.empty() || group->name.is_rotated) continue;
    eat_while(member, [](char c) { return !is_digit(c); });
    if (group->name.is_generic || member.empty() || member.starts_with('0')) return false;
    numbers.insert(leading_int(member));
  }
  return !numbers.empty() && *numbers.rbegin() > 2 &&
         std::ranges::all_of(numbers, [](int number) { return number <= 2 || number % 4 == 0; });
}

void join_family(const std::vector<FileGroup*>& family) {
  FileGroup* home = nullptr;
  std::set<std::string> members;
  for (FileGroup* group : family) {
    // A pod that is started again has the same name, and another id.
    const std::string member = group->name.member;
    if (home == nullptr || members.contains(member) || are_separate_launches(*home, *group)) {
      home = group;
      members.clear();
    } else {
      join(*home, *group);
    }
    members.insert(member);
  }
}

// Equal files of one kind are the runs of a sweep, however alike their lines are.
int kind_of_writer(const FileGroup& group) {
  if (group.has_id()) return 0;
  if (!group.name.run_folder.empty()) return 1;
  return group.name.in_launcher_tree ? 2 : group.name.is_generic || group.name.time ? 3 : 4;
}

void join_if_of_different_kinds(const std::vector<FileGroup*>& groups) {
  std::set<int> kinds;
  std::set<std::uint64_t> sizes;
  for (const FileGroup* group : groups) {
    if (group->files.empty()) continue;
    if (!kinds.insert(kind_of_writer(*group)).second || !sizes.insert(group->outline.bytes).second) return;
  }
  join_all(groups);
}

// Hydra's launcher keeps the output of the run in "3/" as ".submitit/4711_3/4711_3_0_log.out".
void join_hydra_tasks(FileGroups& groups) {
  std::unordered_map<std::string, FileGroup*> by_folder;
  for (FileGroup& group : groups) {
    if (const auto at = group.path.find(".submitit/"); at != npos && group.name.names_its_job())
      by_folder[std::string(group.path.substr(0, at)) + (group.name.task.empty() ? "0" : group.name.task) +
                "/"] = &group;
  }
  for (FileGroup& group : groups) {
    const std::string_view path = group.path;
    for (auto end = path.find('/'); end != npos && !by_folder.empty() && !group.files.empty();
         end = path.find('/', end + 1)) {
      const auto task = by_folder.find(std::string(path.substr(0, end + 1)));
      if (task != by_folder.end() && !group.name.names_its_job()) join(*task->second, group);
    }
  }
}

}  // namespace

void join(FileGroup& group, FileGroup& other) {
  group.files.insert(group.files.end(), other.files.begin(), other.files.end());
  group.outline.add(other.outline);
  group.is_read = group.is_read && other.is_read;
  if (standing(other) > standing(group) || (standing(other) == standing(group) && other.path < group.path)) {
    group.path = other.path;
    group.name = std::move(other.name);
  }
  other = {};
}

void join_hosts_of_snapshot(FileGroups& groups) {
  std::set<std::string_view> hosts;
  for (const FileGroup& group : groups) {
    if (is_any(base_name(group.path), {kSnapshotFile, kRunFile})) hosts.insert(folder_of(group.path));
  }
  if (hosts.empty()) return;
  std::map<std::string_view, FileGroup*> jobs;
  for (FileGroup& group : groups) {
    std::string_view host;
    for (auto folder = folder_of(group.path); !folder.empty(); folder = parent_of(folder)) {
      if (hosts.contains(folder)) host = folder;
    }
    if (host.empty()) continue;
    if (const auto [job, added] = jobs.try_emplace(parent_of(host), &group); !added)
      join(*job->second, group);
  }
  drop_joined(groups);
}

void join_pods_of_job(FileGroups& groups) {
  std::map<std::string, FileGroup*, std::less<>> jobs;
  for (FileGroup& group : groups) {
    if (base_name(group.path) == kKubernetesFile) jobs.emplace(folder_of(group.path), &group);
  }
  if (jobs.empty()) return;
  for (FileGroup& group : groups) {
    if (group.files.empty() || base_name(group.path) == kKubernetesFile) continue;
    const auto job = jobs.find(parent_of(folder_of(group.path)));
    if (job != jobs.end() && job->second != &group) join(*job->second, group);
  }
  drop_joined(groups);
}

void drop_joined(FileGroups& groups) {
  std::erase_if(groups, [](const FileGroup& group) { return group.files.empty(); });
}

void sort_by_start(FileGroups& groups) {
  // Times without a year have no strict order, so all are measured from one of them.
  const auto dated = std::ranges::find_if(groups, [](const FileGroup& group) { return bool{group.start()}; });
  if (dated == groups.end()) return;
  const Time origin = dated->start();
  std::ranges::stable_sort(groups, {}, [&](const FileGroup& group) {
    return std::pair(!group.start(), group.start() ? seconds_between(origin, group.start()) : 0);
  });
}

void join_by_stem(FileGroups& groups) {
  std::unordered_map<std::string, FileGroup*> by_stem;
  for (FileGroup& group : groups) {
    const FileName& name = group.name;
    // Ray's session has one name on all its nodes.
    const auto [known, added] =
        by_stem.try_emplace(name.run_folder.empty() ? name.stem : name.run_folder, &group);
    if (!added && name.kind != FileName::Kind::archive) join(*known->second, group);
  }
  drop_joined(groups);
}

void join_by_id(FileGroups& groups) {
  forget_false_tasks(groups);
  std::set<std::string> known;
  for (const FileGroup& group : groups) {
    if (group.name.names_its_job()) known.insert(group.name.full_id());
    known.insert(group.outline.job_ids.begin(), group.outline.job_ids.end());
  }
  Buckets<std::string> by_id;
  for (FileGroup& group : groups) {
    const FileName& name = group.name;
    if (name.kind == FileName::Kind::archive) continue;
    if (name.id_kind >= IdKind::number) by_id[scope_of_id(name) + name.full_id()].push_back(&group);
    for (const auto& id : group.outline.job_ids) {
      // All tasks of an array may print its id.
      if (id != name.id) by_id[id].push_back(&group);
    }
    // "4711/trace_0" and "train_4711.log" go with "slurm-4711.out".
    if (name.names_its_job()) continue;
    if (known.contains(name.full_id())) by_id[name.full_id()].push_back(&group);
    for (const auto folder : split(folder_of(group.path), '/')) {
      if (const auto id = id_in_folder_name(folder); known.contains(id)) by_id[id].push_back(&group);
    }
  }
  // "gpt-4711.out" is listed under its name so far, but "4711/trace_0" under the bare id.
  for (FileGroup& group : groups) {
    const auto named = by_id.find(group.name.full_id());
    const auto is_no_stream = [](const FileGroup* other) { return !other->name.is_stream; };
    if (group.name.names_its_job() && named != by_id.end() &&
        std::ranges::all_of(named->second, is_no_stream))
      named->second.push_back(&group);
  }
  std::vector<std::string> ids;
  for (const auto& [id, sharing] : by_id) {
    if (sharing.size() > 1) ids.push_back(id);
  }
  std::ranges::sort(ids);
  for (const auto& id : ids) join_all(by_id[id]);
  drop_joined(groups);
}

void join_members(FileGroups& groups) {
  sort_by_start(groups);
  Buckets<std::string> families;
  for (FileGroup& group : groups) {
    if (group.name.run_folder.empty() && group.name.kind != FileName::Kind::archive)
      families[group.name.family].push_back(&group);
  }
  for (const auto& [name, family] : families) {
    if (!are_sizes(family)) join_family(family);
  }
  drop_joined(groups);
}

void join_copies(FileGroups& groups) {
  join_hydra_tasks(groups);
  Buckets<std::string> by_folder;
  for (FileGroup& group : groups) {
    if (!group.name.run_folder.empty()) by_folder[group.name.run_folder].push_back(&group);
  }
  for (FileGroup& group : groups) {
    for (const auto& folder : std::set(group.outline.run_folders)) {
      const auto found = by_folder.find(folder);
      if (found == by_folder.end() || !group.name.run_folder.empty()) continue;
      if (FileGroup& run = *found->second.front(); !run.files.empty()) join(group, run);
    }
  }
  Buckets<std::uint64_t> by_figures;
  for (FileGroup& group : groups) {
    if (group.outline.last_figures != 0) by_figures[group.outline.last_figures].push_back(&group);
  }
  for (const auto& [figures, sharing] : by_figures) join_if_of_different_kinds(sharing);
  // Hydra's log lacks the traceback, but begins with the same line.
  Buckets<std::string> by_start;
  for (FileGroup& group : groups) {
    const bool is_partial = group.name.time && group.name.run_folder.empty() && !group.outline.ended();
    if (group.outline.first && (group.has_id() || is_partial))
      by_start[to_string(group.outline.first)].push_back(&group);
  }
  for (const auto& [start, sharing] : by_start) join_if_of_different_kinds(sharing);
  drop_joined(groups);
}

}  // namespace culprit
