#include "live/other_hosts.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/tokenizer.hpp>
#include <set>

#include "live/command.h"
#include "model/error.h"
#include "model/notation.h"
#include "model/parallel.h"
#include "parsers/snapshot/snapshot_file.h"

namespace culprit {
namespace {

// A login script may print before and after.
constexpr std::string_view kBegin = "\nculprit files 1\n";
constexpr std::string_view kEnd = "end of culprit files\n";

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() < 200 && is_word(name.front()) &&
         std::ranges::all_of(name, is_host_char);
}

std::optional<Files> unpack_files(std::string_view bytes) {
  Files files;
  for (bytes = after(bytes, kBegin); !bytes.starts_with(kEnd);) {
    const int size = eat_int(bytes);
    const auto name = trim(before(bytes, "\n"));
    bytes = after(bytes, "\n");
    if (size == kUnknown || std::cmp_less(bytes.size(), size) || !is_plain_name(name)) return std::nullopt;
    files.emplace(name, bytes.substr(0, static_cast<std::size_t>(size)));
    bytes.remove_prefix(static_cast<std::size_t>(size));
  }
  return files;
}

std::string ask_slurm(const std::vector<std::string>& command, const std::string& job) {
  const CommandResult result = run_command(command, Milliseconds(30'000));
  if (!result.succeeded())
    throw Error("job " + job, result.describe_failure(), "`squeue --me` lists your jobs");
  return result.output;
}

// A refused login or a missing program says nothing against the host.
bool shows_host_is_down(const CommandResult& result) {
  return result.timed_out ||
         contains_any(lower(result.errors),
                      {"timed out", "no route to host", "connection refused", "is unreachable",
                       "communication connection failure", "not responding", "node failure"});
}

CommandResult ask_host(const HostList& list, const std::string& host, Milliseconds longest_watch,
                       bool with_logs) {
  // A host that has not answered this long after the watch counts as silent.
  constexpr Milliseconds kForTheRest(30'000);
  CommandResult result;
  // ssh hands its arguments to a shell, and srun does not. Plain words mean the same to both.
  auto own_path = read_link("/proc/self/exe");
  if (!std::ranges::all_of(own_path, [](char c) { return is_host_char(c) || c == '/' || c == '+'; }))
    own_path = "culprit";
  for (const auto& program : {own_path, std::string("culprit")}) {
    auto command = list.via;
    for (auto& word : command) {
      for (auto at = word.find("{}"); at != npos; at = word.find("{}", at)) word.replace(at, 2, host);
    }
    command.insert(command.end(), {program, "snapshot", "--send", with_logs ? "all" : "no-logs", "--watch",
                                   fmt::format("{}s", longest_watch.count() / 1000)});
    if (!list.slurm_job.empty()) command.insert(command.end(), {"--job", list.slurm_job});
    const CommandResult answer = run_command(command, longest_watch + kForTheRest, kEnd);
    if (result.errors.empty() || answer.status != CommandResult::kNotFound) result = answer;
    if (result.timed_out || !contains_any(lower(result.errors), {"not found", "no such file"}) ||
        result.succeeded())
      break;
  }
  return result;
}

}  // namespace

std::string folder_for_host(std::string_view host) {
  std::string name(host.substr(0, 100));
  std::ranges::replace_if(
      name, [](char c) { return !is_host_char(c); }, '_');
  return is_plain_name(name) ? name : "_" + name;
}

std::string pack_files(const Files& files) {
  std::string packed(kBegin);
  for (const auto& [name, bytes] : files)
    packed.append(fmt::format("{} {}\n", bytes.size(), name)).append(bytes);
  return packed.append(kEnd);
}

HostList hosts_of_slurm_job(const std::string& job) {
  if (job.empty() || !std::ranges::all_of(job, [](char c) { return is_digit(c) || c == '_'; }))
    throw Error("--job " + job, "not the id of a Slurm job",
                "give one such as 48213, or 48213_7 for a task of an array");
  const auto listed =
      ask_slurm({"squeue", "--noheader", "--states=RUNNING", "--jobs=" + job, "--format=%A %N"}, job);
  const auto lines = split(trim(listed), '\n');
  if (trim(listed).empty()) throw Error("job " + job, "is not running");
  if (lines.size() > 1)
    throw Error("job " + job, "is an array", fmt::format("name one task, such as {}_0", job));
  HostList list{.hosts = parse_hosts(after(lines.front(), " ")),
                .slurm_job = std::string(before(lines.front(), " "))};
  // A step for each node, since one that fails to start on a node is aborted on all.
  list.via = {"srun",
              "--jobid=" + list.slurm_job,
              "--overlap",
              "--nodelist={}",
              "--nodes=1",
              "--ntasks=1",
              "--ntasks-per-node=1",
              "--input=none",
              "--mpi=none",
              "--chdir=/",
              "--job-name=culprit"};
  return list;
}

HostList hosts_by_name(std::string_view list, const std::string& via) try {
  HostList hosts{.hosts = parse_hosts(list)};
  const auto is_fit = [](const std::string& host) { return is_plain_name(host); };
  if (hosts.hosts.empty() || !std::ranges::all_of(hosts.hosts, is_fit))
    throw Error("--hosts", "not a list of host names", "write them as in node[01-04],node09");
  using Separator = boost::escaped_list_separator<char>;
  for (const auto& word : boost::tokenizer<Separator>(via, Separator("\\", " ", "\"'"))) {
    if (!word.empty()) hosts.via.push_back(word);
  }
  if (!contains(via, "{}")) throw Error("--via", "has no {} for the host's name", "--via 'ssh {}'");
  return hosts;
} catch (const boost::escaped_list_error& error) {
  throw Error("--via", error.what());
}

Files snapshot_hosts(const HostList& list, Milliseconds longest_watch, bool with_logs) {
  constexpr std::size_t kMostAtOnce = 200;  // Each takes four descriptors.
  std::vector<CommandResult> results(list.hosts.size());
  for_each_in_parallel(results.size(), kMostAtOnce, [&](std::size_t at) {
    results[at] = ask_host(list, list.hosts[at], longest_watch, with_logs);
  });
  Files all;
  std::set<std::uint64_t> logs;  // Several hosts may write to one file.
  bool any_finding = false;
  for (std::size_t at = 0; at < results.size(); ++at) {
    auto files = unpack_files(results[at].output);
    any_finding = any_finding || files || shows_host_is_down(results[at]);
    if (!files) {
      HostSnapshot missing{
          .host = list.hosts[at], .time = local_time(std::time(nullptr)), .taken_at = std::time(nullptr)};
      if (contains(results[at].output, trim(kBegin.substr(1))))
        results[at].errors = "its answer came damaged, as through a terminal (ssh -t)";
      missing.gaps = {{"all of " + missing.host, results[at].describe_failure()}};
      if (shows_host_is_down(results[at])) missing.no_answer = results[at].describe_failure();
      files = Files{{std::string(kSnapshotFile), write_snapshot(missing)}};
    }
    for (auto& [name, bytes] : *files) {
      if (!ends_with_any(name, {".log", ".out", ".err"}) || logs.insert(hash_text(bytes)).second)
        all[folder_for_host(list.hosts[at]) + "/" + name] = std::move(bytes);
    }
  }
  if (!any_finding) throw Error(list.hosts.front(), results.front().describe_failure());
  return all;
}

}  // namespace culprit
