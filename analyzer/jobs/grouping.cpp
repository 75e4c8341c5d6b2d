// Names and ids join files first. Then each folder, from the deepest up, is one job unless two of its logs
// show themselves to be of different ones. Dumps and the like go to the jobs last.
//
// Logs are of different jobs if their ids differ, if each has its own start and end, or if their names differ
// in a time, a seed or another setting. Each task of an array is a job, unless the tasks are the ranks of one
// training. So two launches in one submission are two jobs if their names hold no id.
#include "analyzer/jobs/grouping.h"

#include <algorithm>
#include <utility>

#include "analyzer/jobs/links.h"
#include "analyzer/jobs/log_finder.h"

namespace culprit {
namespace {

using Kind = FileName::Kind;

/// A log is compared with this many before it, so that a folder of many takes no quadratic time.
constexpr std::size_t kMostCompared = 64;

// "debug.log" or "rank3.txt" with nothing in it that a job would print.
bool is_side_log(const FileGroup& group) {
  return group.name.is_generic && !group.has_id() && !group.outline.shows_a_job() &&
         group.name.run_folder.empty() && group.name.kind != Kind::archive;
}

// In a folder of many jobs: its path says that it is a part of the folder's own job.
bool is_part_of_top(const FileGroup& group) {
  auto folders = split(folder_of(group.path), '/');
  if (group.name.in_launcher_tree) {
    folders.erase(std::ranges::find_if(folders, [](auto name) { return name.starts_with("attempt_"); }),
                  folders.end());
    if (!folders.empty() && !group.name.member.empty()) folders.pop_back();
  }
  return (group.name.is_generic || group.name.kind == Kind::dump || group.outline.is_dump) &&
         std::ranges::all_of(folders, [&](std::string_view folder) {
           return is_part_folder(folder) || group.outline.hosts.contains(std::string(folder));
         });
}

void join_agreeing(FileGroups& groups) {
  std::vector<FileGroup*> jobs;
  for (FileGroup& group : groups) {
    const auto oldest = jobs.rbegin() + static_cast<std::ptrdiff_t>(std::min(jobs.size(), kMostCompared));
    const auto home =
        !group.is_read ? oldest : std::find_if(jobs.rbegin(), oldest, [&](const FileGroup* job) {
          return relate(*job, group) == Relation::same;
        });
    if (home != oldest) {
      join(**home, group);
    } else {
      jobs.push_back(&group);
    }
  }
  drop_joined(groups);
}

bool any_apart(const FileGroups& groups) {
  for (std::size_t later = 1; later < groups.size(); ++later) {
    for (std::size_t at = later - std::min(later, kMostCompared); at < later; ++at) {
      if (relate(groups[at], groups[later]) == Relation::apart) return true;
    }
  }
  return false;
}

void join_if(FileGroups& groups, const auto& test) {
  FileGroup* home = nullptr;
  for (FileGroup& group : groups) {
    if (!test(group)) continue;
    if (home == nullptr) {
      home = &group;
    } else {
      join(*home, group);
    }
  }
  drop_joined(groups);
}

void join_victims(FileGroups& groups) {
  const auto has_own_error = [](const FileGroup& group) { return group.outline.has_own_error; };
  if (std::ranges::count_if(groups, has_own_error) != 1) return;
  const FileGroup cause = *std::ranges::find_if(groups, has_own_error);
  join_if(groups, [&](const FileGroup& group) {
    return has_own_error(group) ||
           (folder_of(group.path) == folder_of(cause.path) && may_share_a_failure(cause, group));
  });
}

class Grouper {
 public:
  Grouper(std::span<const std::string> paths, TopFolder top, const OutlineReader& read)
      : paths_(paths), top_(top), read_(read) {}

  Grouping run() {
    FileGroups groups = group_by_names();
    read_what_names_leave_open(groups);
    join_by_id(groups);
    join_members(groups);
    set_aside_all_but_logs(groups);
    join_copies(groups);
    settle_folders(std::move(groups));
    place_dumps();
    return std::move(result_);
  }

 private:
  /// The jobs that a folder and those below it have come to.
  struct Folder {
    FileGroups candidates;  // Each may yet be a part of one job with the others.
    bool holds_several = false;
  };

  FileGroups group_by_names() {
    FileGroups groups;
    for (int file = 0; const std::string& path : paths_) {
      FileName name = read_file_name(path);
      if (name.kind == Kind::data) {
        result_.no_logs.push_back(file);
      } else {
        groups.push_back({.files = {file}, .path = path, .name = std::move(name)});
      }
      ++file;
    }
    join_hosts_of_snapshot(groups);
    join_pods_of_job(groups);
    join_by_stem(groups);
    join_by_id(groups);
    return groups;
  }

  void read(const std::vector<FileGroup*>& groups) {
    std::vector<int> files;
    std::vector<FileGroup*> owners;
    for (FileGroup* group : groups) {
      if (std::exchange(group->is_read, true) || group->name.kind == Kind::archive) continue;
      group->outline = {};
      if (group->name.kind == Kind::dump) continue;
      for (const int file : group->files) {
        files.push_back(file);
        owners.push_back(group);
      }
    }
    if (files.empty()) return;
    for (std::size_t at = 0; const Outline& outline : read_(files)) owners[at++]->outline.add(outline);
  }

  void read_if(FileGroups& groups, const auto& wanted) {
    std::vector<FileGroup*> chosen;
    for (FileGroup& group : groups) {
      if (wanted(group)) chosen.push_back(&group);
    }
    read(chosen);
  }

  // A file that names its job is read only if another may turn out to be of the same job.
  void read_what_names_leave_open(FileGroups& groups) {
    read_if(groups, [](const FileGroup& group) { return !group.name.names_its_job(); });
    const bool has_strays = std::ranges::any_of(groups, [](const FileGroup& group) {
      return group.is_read && is_plainly_log(group) &&
             (group.outline.shows_a_job() || group.start() || !group.name.run_folder.empty());
    });
    std::map<std::string_view, int> sharing;
    for (const FileGroup& group : groups) ++sharing[group.name.id];
    read_if(groups, [&](const FileGroup& group) {
      return has_strays || sharing[group.name.id] > 1 || group.name.id_kind != FileName::IdKind::sure;
    });
  }

  void set_aside_all_but_logs(FileGroups& groups) {
    const LogFinder logs(groups);
    for (FileGroup& group : groups) {
      if (logs.is_log(group)) continue;
      const bool is_dump = group.outline.is_dump || group.name.kind == Kind::dump;
      if (is_dump || (group.outline.bytes > 0 && (group.name.is_of_tool || group.outline.has_own_error))) {
        dumps_.push_back(std::exchange(group, {}));
      } else {
        auto& list = group.name.kind == Kind::log ? result_.empty : result_.no_logs;
        list.insert(list.end(), group.files.begin(), group.files.end());
        group.files.clear();
      }
    }
    drop_joined(groups);
  }

  void settle_folders(FileGroups groups) {
    std::map<std::string_view, Folder, std::greater<>> folders;  // A folder comes after all that it holds.
    for (; !groups.empty(); groups.pop_front())
      folders[folder_of(groups.front().path)].candidates.push_back(std::move(groups.front()));
    for (auto& [path, folder] : folders) {
      settle(path, folder);
      if (!path.empty()) folders[parent_of(path)].holds_several |= folder.holds_several;
      for (; !folder.candidates.empty(); folder.candidates.pop_front()) {
        FileGroup& group = folder.candidates.front();
        if (folder.holds_several || path.empty()) {
          result_.jobs.push_back({std::move(group)});
        } else {
          folders[parent_of(path)].candidates.push_back(std::move(group));
        }
      }
    }
  }

  void settle(std::string_view path, Folder& folder) {
    FileGroups& groups = folder.candidates;
    if (groups.size() < 2 && !folder.holds_several) return;
    std::ranges::sort(groups, {}, &FileGroup::path);
    sort_by_start(groups);
    join_agreeing(groups);
    const bool is_collection = path.empty() && top_ == TopFolder::many_jobs;
    folder.holds_several = folder.holds_several || any_apart(groups);
    if (!folder.holds_several && is_collection) {
      join_if(groups, is_part_of_top);
      join_victims(groups);
    } else if (!folder.holds_several) {
      join_if(groups, [](const FileGroup& /*group*/) { return true; });
    }
    for (FileGroup& group : groups) {
      const bool beside_jobs =
          folder.holds_several || (is_collection && groups.size() > 1 && group.files.size() == 1);
      if (!group.files.empty() && beside_jobs && is_side_log(group) && folder_of(group.path) == path)
        dumps_.push_back(std::exchange(group, {}));
    }
    drop_joined(groups);
  }

  // The jobs of the nearest folder that holds any. A folder of its own in a folder of many jobs has none.
  [[nodiscard]] std::vector<std::size_t> jobs_beside(const FileGroup& dump) const {
    for (auto folder = folder_of(dump.path);; folder = parent_of(folder)) {
      if (folder.empty() && top_ == TopFolder::many_jobs && !is_part_of_top(dump)) return {};
      if (const auto found = jobs_below_.find(folder); found != jobs_below_.end()) return found->second;
      if (folder.empty()) return {};
    }
  }

  void keep_those_that_fit(const Outline& dump, std::vector<std::size_t>& jobs) {
    std::vector<FileGroup*> logs;
    logs.reserve(jobs.size());
    for (const auto job : jobs) logs.push_back(&result_.jobs[job].logs);
    read(logs);
    const auto outline = [&](std::size_t job) -> const Outline& { return result_.jobs[job].logs.outline; };
    std::erase_if(jobs, [&](std::size_t job) { return !may_belong(dump, outline(job)); });
    if (jobs.size() > 1) std::erase_if(jobs, [&](std::size_t job) { return outline(job).succeeded; });
    // A kernel's log is of every job that ran on its host in its time.
    const auto is_proven = [&](std::size_t job) {
      return dump.first && outline(job).first && shares_any(dump.hosts, outline(job).hosts);
    };
    if (jobs.size() > 1) std::erase_if(jobs, std::not_fn(is_proven));
  }

  // Empty if the dump lies beside jobs, or is a part of the top folder's own.
  [[nodiscard]] std::string_view highest_without_jobs(const FileGroup& dump) const {
    std::string_view highest;
    for (auto folder = folder_of(dump.path); !folder.empty() && !jobs_below_.contains(folder);
         folder = parent_of(folder))
      highest = folder;
    return is_part_of_top(dump) ? "" : highest;
  }

  void place_dumps() {
    for (std::size_t job = 0; job < result_.jobs.size() && !dumps_.empty(); ++job) {
      for (auto folder = folder_of(result_.jobs[job].logs.path);; folder = parent_of(folder)) {
        jobs_below_[folder].push_back(job);
        if (folder.empty()) break;
      }
    }
    std::map<std::string_view, FileGroup> without_logs;
    for (FileGroup& dump : dumps_) {
      auto jobs = jobs_beside(dump);
      const bool is_alone = jobs.empty();
      // "gpt.json" from kubectl is of one job. "pods.json" may be of all, and its reader picks each job's
      // pods.
      const bool is_from_kubectl = dump.outline.is_dump && dump.outline.starts;
      const bool is_of_namespace =
          is_from_kubectl && starts_with_any(base_name(dump.path), {"pods", "events"});
      if (jobs.size() > 1 && !is_of_namespace) keep_those_that_fit(dump.outline, jobs);
      for (const auto job : jobs) {
        auto& files = result_.jobs[job].dumps;
        files.insert(files.end(), dump.files.begin(), dump.files.end());
      }
      if (!jobs.empty()) continue;
      const bool is_evidence = dump.name.kind == Kind::dump || dump.outline.is_dump ||
                               dump.outline.shows_a_job() || (is_alone && dump.name.is_of_tool);
      // Of some jobs nothing but the dumps was kept. A single diagnosis takes them for its job's.
      auto folder = highest_without_jobs(dump);
      if (folder.empty() && is_from_kubectl && !is_of_namespace) folder = dump.path;
      if (top_ == TopFolder::many_jobs && is_evidence && (is_alone || !folder.empty())) {
        if (const auto known = without_logs.find(folder); known != without_logs.end()) {
          join(known->second, dump);
        } else {
          without_logs.emplace(folder, std::move(dump));
        }
      } else {
        result_.unplaced.insert(result_.unplaced.end(), dump.files.begin(), dump.files.end());
      }
    }
    for (auto& entry : without_logs) result_.jobs.push_back({std::move(entry.second)});
  }

  std::span<const std::string> paths_;
  TopFolder top_;
  const OutlineReader& read_;
  Grouping result_;
  FileGroups dumps_;
  std::map<std::string_view, std::vector<std::size_t>> jobs_below_;
};

}  // namespace

Grouping group_files(std::span<const std::string> paths, TopFolder top, const OutlineReader& read) {
  return Grouper(paths, top, read).run();
}

}  // namespace culprit
