#include "live/run/run_folder.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "live/other_hosts.h"
#include "live/run/output_copy.h"
#include "parsers/snapshot/snapshot_file.h"

namespace culprit {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOutput = "output.log";
constexpr const char* kSnapshot = "snapshot";

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string default_name() {
  const auto job = variable("SLURM_JOB_ID");
  if (job.empty()) {
    const Time now = local_time(std::time(nullptr));
    return fmt::format("culprit-run-{}{:02}{:02}-{:%H%M%S}", now.year, now.month, now.day,
                       std::chrono::seconds(now.second));
  }
  const auto restarts = variable("SLURM_RESTART_COUNT");
  const auto step = variable("SLURM_STEP_ID");
  return fmt::format("culprit-run-{}{}{}", job, restarts.empty() ? "" : "-restart" + restarts,
                     step.empty() ? "" : "." + step);
}

// Readers on other nodes must never see half a file.
bool write_file(const fs::path& path, std::string_view bytes) {
  const auto partial = path.string() + ".tmp.bin";
  const File file(open(partial.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (write_all(file.descriptor(), bytes) == 0 && std::rename(partial.c_str(), path.c_str()) == 0)
    return true;
  unlink(partial.c_str());
  return false;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator it(folder, error); !error && it != fs::end(it); it.increment(error))
    paths.push_back(it->path());
  return paths;
}

/// 0 for a missing file.
std::int64_t modified_at(const fs::path& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return status.st_mtime;
}

void set_aside(const fs::path& folder, const std::vector<fs::path>& entries) {
  for (int number = 1; !entries.empty(); ++number) {
    const auto target = folder / fmt::format("{}{}", kOutdatedFolder, number);
    if (mkdir(target.c_str(), 0700) != 0 && errno == EEXIST) continue;
    for (const auto& entry : entries) std::rename(entry.c_str(), (target / entry.filename()).c_str());
    return;
  }
}

// A folder of such a name that is not ours keeps its files.
void set_run_aside(const fs::path& node) {
  auto entries = list_folder(node);
  std::erase_if(entries,
                [](const fs::path& path) { return path.filename().native().starts_with(kOutdatedFolder); });
  if (modified_at(node / kRunFile) != 0) set_aside(node, entries);
}

std::vector<fs::path> list_nodes(const fs::path& shared) {
  auto folders = list_folder(shared);
  std::erase_if(folders, [](const fs::path& folder) { return modified_at(folder / kRunFile) == 0; });
  return folders;
}

std::string path_of(const std::string& shared, Notice notice) {
  return shared + (notice == Notice::snapshot_wanted ? "/.snapshot-wanted" : "/.killed");
}

}  // namespace

RunFolder::RunFolder(std::string shared)
    : shared_(shared.empty() ? default_name() : std::move(shared)),
      pipe_prefix_(fmt::format("/tmp/culprit-{}-{:x}-", getpid(), Clock::now().time_since_epoch().count())),
      started_(std::time(nullptr)) {
  if (!claim()) {
    problem_ = fmt::format("{}: {}", shared_, std::strerror(errno));
    std::string temporary = "/tmp/culprit-run-XXXXXX";
    shared_ = mkdtemp(temporary.data()) != nullptr ? temporary : "";
    if (shared_.empty() || !claim()) own_.clear();
  }
  if (own_.empty()) return;
  set_run_aside(own_);
  if (leading_int(variable("SLURM_PROCID")) <= 0) set_earlier_launch_aside();
  write_record("");
}

// It may have had other nodes. One of this launch may also have ended already, but not for long.
void RunFolder::set_earlier_launch_aside() const {
  constexpr std::int64_t kLatestStart = 60;
  for (const auto& node : list_nodes(shared_)) {
    const auto record = read_whole_file(node / kRunFile);
    const bool is_of_this_host = contains(record, fmt::format("\"{}\"", this_host()));
    const File lock(open(node.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (is_of_this_host ? flock(lock.descriptor(), LOCK_EX | LOCK_NB) == 0
                        : !contains(record, R"("exit_status": "")") &&
                              modified_at(node / kRunFile) < started_ - kLatestStart)
      set_run_aside(node);
  }
}

// One host may run several wrappers, as one for each task.
bool RunFolder::claim() {
  std::error_code ignored;
  fs::create_directories(shared_, ignored);
  auto name = folder_for_host(this_host());
  const int task =
      std::max(leading_int(variable("SLURM_LOCALID")), leading_int(variable("OMPI_COMM_WORLD_LOCAL_RANK")));
  if (task > 0) name += fmt::format(".task{}", task);
  for (int number = 1;; ++number) {
    own_ =
        fs::absolute(fs::path(shared_) / (number == 1 ? name : fmt::format("{}.{}", name, number)), ignored);
    if (mkdir(own_.c_str(), 0700) != 0 && errno != EEXIST) return false;
    lock_ = File(open(own_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock_ || access(own_.c_str(), W_OK) != 0) return false;
    if (flock(lock_.descriptor(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
  }
}

void RunFolder::switch_on_evidence() const {
  // PyTorch has two names for some, and the user may have set either.
  const auto set = [](std::initializer_list<const char*> names, const std::string& value) {
    if (std::ranges::any_of(names, [](const char* name) { return std::getenv(name) != nullptr; })) return;
    for (const char* name : names) setenv(name, value.c_str(), 0);
  };
  set({"PYTHONFAULTHANDLER"}, "1");
  set({"PYTHONUNBUFFERED"}, "1");
  set({"TORCH_NCCL_TRACE_BUFFER_SIZE", "TORCH_FR_BUFFER_SIZE"}, "2000");
  set({"TORCH_NCCL_DUMP_ON_TIMEOUT"}, "1");
  // A rank aborts if it cannot make its pipe, and only /tmp is on every node and in every container.
  if (mkfifo(pipe_prefix_.c_str(), 0600) == 0 && unlink(pipe_prefix_.c_str()) == 0)
    set({"TORCH_NCCL_DEBUG_INFO_PIPE_FILE"}, pipe_prefix_);
  if (own_.empty()) return;
  set({"TORCH_NCCL_DEBUG_INFO_TEMP_FILE", "TORCH_FR_DUMP_TEMP_FILE"}, own_ + "/trace_");
  // A level that the user chose stays in the output.
  if (std::getenv("NCCL_DEBUG") == nullptr) set({"NCCL_DEBUG_FILE"}, own_ + "/nccl.%h.%p.log");
  set({"NCCL_DEBUG"}, "INFO");
}

std::string RunFolder::output_path() const {
  std::error_code ignored;
  const auto inside = fs::canonical(shared_, ignored).string() + "/";
  const auto goes_inside = [&](const char* stream) { return read_link(stream).starts_with(inside); };
  return own_.empty() || (goes_inside("/proc/self/fd/1") && goes_inside("/proc/self/fd/2"))
             ? ""
             : own_ + "/" + kOutput;
}

void RunFolder::write_record(const std::string& exit_status) const {
  const auto now = std::time(nullptr);
  write_file(
      own_ / fs::path(kRunFile),
      write_snapshot(
          {.host = this_host(), .time = local_time(now), .taken_at = now, .exit_status = exit_status}));
}

void RunFolder::record_end(int exit_status) const {
  for (const auto& path : list_folder("/tmp")) {
    if (path.native().starts_with(pipe_prefix_)) unlink(path.c_str());
  }
  if (own_.empty()) return;
  write_record(std::to_string(exit_status));
  if (exit_status == 0) return;
  for (const auto& [name, bytes] : collect_kernel_log(started_).files)
    write_file(own_ / fs::path(name), bytes);
}

bool RunFolder::save_snapshot(const Files& files) const {
  if (own_.empty()) return false;
  const auto folder = own_ / fs::path(kSnapshot);
  std::error_code ignored;
  fs::remove_all(folder, ignored);
  return std::ranges::all_of(files, [&](const auto& file) {
    // The rank has written its dump to this node's folder already.
    if (file.first.starts_with("trace_") && modified_at(own_ / fs::path(file.first)) != 0) return true;
    fs::create_directories((folder / file.first).parent_path(), ignored);
    return write_file(folder / file.first, file.second);
  });
}

void RunFolder::set_snapshot_aside() const {
  auto entries = list_folder(own_);
  std::erase_if(entries, [](const fs::path& path) {
    return path.filename() != kSnapshot && !path.filename().native().starts_with("trace_");
  });
  set_aside(own_, entries);
}

// An empty folder, which no reader of logs notices.
void RunFolder::post(Notice notice) const {
  const auto path = path_of(shared_, notice);
  if (!own_.empty() && mkdir(path.c_str(), 0700) != 0) utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
}

std::int64_t RunFolder::last_posted(Notice notice) const {
  return own_.empty() ? 0 : modified_at(path_of(shared_, notice));
}

std::size_t RunFolder::count_nodes() const { return list_nodes(shared_).size(); }

std::size_t RunFolder::count_snapshots_since(std::int64_t time) const {
  return static_cast<std::size_t>(std::ranges::count_if(list_nodes(shared_), [&](const fs::path& node) {
    return modified_at(node / kSnapshot / kSnapshotFile) >= time;
  }));
}

std::int64_t RunFolder::last_output() const {
  std::int64_t last = 0;
  for (const auto& node : list_nodes(shared_)) last = std::max(last, modified_at(node / kOutput));
  return last;
}

}  // namespace culprit
