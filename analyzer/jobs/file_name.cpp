#include "analyzer/jobs/file_name.h"

#include <re2/re2.h>

#include <algorithm>
#include <bit>

#include "model/input_spec.h"

namespace culprit {
namespace {

using Kind = FileName::Kind;
using IdKind = FileName::IdKind;

constexpr bool is_letter(char c) { return is_alpha(c) || static_cast<unsigned char>(c) >= 0x80; }
constexpr bool is_in_word(char c) { return is_letter(c) || is_digit(c); }

bool is_number(std::string_view word) { return !word.empty() && std::ranges::all_of(word, is_digit); }

std::vector<std::string_view> words_of(std::string_view name) {
  std::vector<std::string_view> words;
  while (!name.empty()) {
    if (const auto word = eat_while(name, is_in_word); !word.empty()) words.push_back(word);
    eat_while(name, [](char c) { return !is_in_word(c); });
  }
  return words;
}

std::string_view before_digits(std::string_view word) { return eat_while(word, is_alpha); }

// A run's random id, or a part of a UUID.
bool is_hash(std::string_view word) {
  const auto is_hex = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'f'); };
  return word.size() >= 4 && std::ranges::all_of(word, is_hex) && std::ranges::any_of(word, is_digit) &&
         !is_number(word);
}

bool is_stream_word(std::string_view word) {
  return is_any(word, {"log", "logs", "txt", "out", "outs", "output", "outputs", "stdout", "err", "errs",
                       "error", "errors", "stderr"});
}

// What a file is for, which is the same in every job.
bool is_role_word(std::string_view word) {
  return is_any(word, {"train",    "training", "trainer",  "job",     "run",      "main",    "console",
                       "nohup",    "debug",    "internal", "info",    "all",      "full",    "launch",
                       "launcher", "torchrun", "master",   "worker",  "head",     "driver",  "server",
                       "client",   "eval",     "test",     "val",     "app",      "pod",     "container",
                       "system",   "monitor",  "sync",     "upload",  "setup",    "install", "stdin",
                       "notes",    "events",   "slurm",    "warning", "terminal", "logger",  "logging"});
}

bool is_tool_word(std::string_view word) {
  return is_any(word, {"dmesg", "syslog", "journal", "journalctl", "kern", "messages", "nccl", "spy", "pyspy",
                       "gdb", "stacks", "smi", "ps", "ras", "sacct", "cli", "paste"});
}

bool is_host_word(std::string_view word) { return is_any(word, {"gpu", "cn", "compute", "dgx", "ip"}); }

bool is_setting_word(std::string_view word) {
  return is_any(
      word, {"seed", "run",   "exp",  "trial", "try", "fold", "lr",   "bs",      "batch", "epoch", "epochs",
             "step", "steps", "iter", "len",   "seq", "dim",  "size", "version", "v",     "result"});
}

std::string without_packing(std::string_view path) {
  for (const auto ending : Words{kUnpackedText, ".gz", ".zst", ".xz", ".bz2", ".lz4"}) {
    if (path.ends_with(ending)) path.remove_suffix(ending.size());
  }
  return lower(path);
}

// "train.log.1", or Kubernetes' "0.log.20260301-120000".
std::string take_rotation(std::string& path) {
  static const LazyRE2 rotated = {R"(\.(?:log|out|err|txt)(\.(?:\d{1,2}|old|bak)|[.-]20\d{6}(?:-\d{6})?)$)"};
  std::string ending;
  if (!ends_with_any(path, {".out", ".log"})) RE2::PartialMatch(path, *rotated, &ending);
  path.resize(path.size() - ending.size());
  return ending;
}

// "gpt.o4711.3" becomes "gpt.job4711_3.out", and "4711[3].server.OU" "slurm-4711_3.out".
void respell_pbs_name(std::string& path) {
  static const LazyRE2 suffixed = {R"(\.p?[oe](\d{3,})(?:[.-](\d+))?(?:\.txt|\.log)?$)"};
  static const LazyRE2 spooled = {R"((^|/)(\d+)(?:[\[-](\d+)\]?)?\.[^/]*\.(?:ou|er)$)"};
  if (RE2::Replace(&path, *suffixed, R"(.job\1_\2.out)")) return;
  if (ends_with_any(path, {".ou", ".er"})) RE2::Replace(&path, *spooled, R"(\1slurm-\2_\3.out)");
}

// LSF's ".o" and ".e" count too.
bool eat_stream_ending(std::string& path) {
  for (const auto ending : Words{".out", ".err", ".stdout", ".stderr", ".o", ".e", ".ou", ".er", ".output",
                                 ".error", ".oo", ".eo"}) {
    if (!path.ends_with(ending)) continue;
    path.replace(path.size() - ending.size(), ending.size(), ".out");
    return true;
  }
  return false;
}

Kind kind_of(const std::string& name) {
  static const LazyRE2 dump = {
      R"(^core(?:[._-].*\d.*)?$|\.core$|(?:trace|dump|rank)[\w-]*?\d(?:\.(?:json|pkl|pickle))?$|smi.*\.(?:csv|xml)$)"};
  static const LazyRE2 log = {R"(\.(?:log|out)$|^workerlog\.|\.(?:log|txt)\.rank|^std(?:out|err)$)"};
  static const LazyRE2 text = {
      R"(\.(?:txt|json|jsonl|ndjson)$|^[^.]*$|\.[^.]*\d$|^(?:log|out|err)[^.]*\.[^.]*$)"};
  static const LazyRE2 data = {R"(^events\.out\.|\.(?:ya?ml|csv|png|pdf|pkl|h5|hdf5|mp[34]|sqlite3)$)"};
  if (ends_with_any(name, {".tar", ".tgz", ".zip"})) return Kind::archive;
  if (RE2::PartialMatch(name, *log)) return Kind::log;
  if (RE2::PartialMatch(name, *dump)) return Kind::dump;
  if (name.ends_with(".md")) return Kind::document;
  if (RE2::PartialMatch(name, *data) || !RE2::PartialMatch(name, *text)) return Kind::data;
  const auto says_log = [](std::string_view word) {
    return starts_with_any(word, {"stdout", "stderr"}) ||
           is_any(before_digits(word),
                  {"log", "logs", "logfile", "logging", "logger", "cout", "out", "err", "console", "nohup"});
  };
  return name.ends_with(".txt") && std::ranges::any_of(words_of(name), says_log) ? Kind::log : Kind::text;
}

// Where a launcher's layout says which files go together, cuts the path down to the folder of the run.
bool cut_to_run_folder(std::string& path, FileName& name) {
  static const LazyRE2 wandb_or_ray = {
      R"(^((?:.*?/)?(?:offline-|dry)?(run-\d{8}_\d{6}-[^/]+|session_\d{4}-\d\d-\d\d_[\d_-]+))/)"};
  static const LazyRE2 torchrun = {R"(^(|.*?/)attempt_\d+/\d+/[^/]+$)"};
  // The kubelet's "/var/log/pods/NAMESPACE_POD_UID/CONTAINER/0.log"
  static const LazyRE2 pod = {R"(^((?:.*/)?[^/_]+_[^/_]+_[0-9a-f-]{32,36})/[^/]+/\d+\.log$)"};
  static const LazyRE2 of_ray = {
      R"(^(.*?/|)(?:events/|old/|serve/)?(?:raylet|gcs_server|python-core-|(?:io-)?worker-[0-9a-f]{20}|dashboard(?:\.|_agent|_[a-z]+(?:head|module))|runtime_env_|log_monitor|job-driver-|event_(?:gcs|raylet|core_worker|autoscaler|jobs)|debug_state|ray_client_server|ray_process_exit)[^/]*$)"};
  static const LazyRE2 of_hang_detector = {
      R"(^(|.*?/)(?:hang_detector/)?(?:stack_traces/rank_\d|nccl_ras/ncclras_|nvidia_smi/node_|flight_recorder/rank_\d+\.json))"};
  std::string folder;
  name.in_launcher_tree = contains(path, "attempt_") && RE2::PartialMatch(path, *torchrun, &folder);
  if (!name.in_launcher_tree && !RE2::PartialMatch(path, *wandb_or_ray, &folder, &name.run_folder) &&
      !RE2::PartialMatch(path, *pod, &folder) && !RE2::PartialMatch(path, *of_ray, &folder) &&
      !RE2::PartialMatch(path, *of_hang_detector, &folder))
    return false;
  path = folder + (folder.empty() || folder.ends_with('/') ? "" : "/");
  return true;
}

// "logs/gpt_err.txt" and "out/gpt.out" both become "/gpt".
std::string without_stream_words(std::string_view path) {
  std::string stem;
  for (const auto part : split(path, '/')) {
    std::string kept;
    for (auto rest = part; !rest.empty();) {
      const auto gap = eat_while(rest, [](char c) { return !is_in_word(c); });
      auto word = eat_while(rest, is_in_word);
      if (auto tail = word; is_stream_word(eat_while(tail, is_alpha)) && (tail.empty() || is_number(tail)))
        word = tail;
      if (!word.empty()) kept.append(kept.empty() ? "" : gap).append(word);
    }
    if (!kept.empty() || part.data() + part.size() == path.data() + path.size()) stem += "/" + kept;
  }
  return stem;
}

// Of a name with no other words. "stdout" and "stderr" are a pair, and "output.log" may be of another run.
std::string stream_pair(std::string_view base) {
  static const LazyRE2 of_errors = {"err(?:or)?|output"};
  std::string pair(before(base, "."));
  RE2::GlobalReplace(&pair, *of_errors, "out");
  return pair;
}

// Also across folders, as in Hydra's "2026-03-01/10-00-00".
Time take_time(std::string& path) {
  static const LazyRE2 stamp = {
      R"((^|\D)(20[12]\d)[-_.]?(0[1-9]|1[0-2])[-_.]?([0-2]\d|3[01])(?:[-_./t ]{0,2}([01]\d|2[0-3])[-_.:h]?([0-5]\d)(?:[-_.:m]?([0-5]\d)(?:[._]\d{6})?)?)?($|\D))"};
  Time time;
  std::string parts[7];
  while (contains(path, "20") && RE2::PartialMatch(path, *stamp, &parts[0], &parts[1], &parts[2], &parts[3],
                                                   &parts[4], &parts[5], &parts[6])) {
    const auto field = [&](int at) { return std::max(leading_int(parts[at]), 0); };
    time = {static_cast<std::uint16_t>(field(1)), static_cast<std::uint8_t>(field(2)),
            static_cast<std::uint8_t>(field(3)), (field(4) * 60 + field(5)) * 60 + field(6)};
    RE2::Replace(&path, *stamp, "\\1@\\8");
  }
  return time;
}

std::string take_member(std::string& path) {
  static const LazyRE2 member = {
      // "rank3", "node-a", "worker-0-x7k2p", "n12"
      R"((?:^|[_.-]|\b)((?:(?:global|local|node|ddp)[_-]?)?(?:rank|worker|workerlog|node|host|proc|process|nid|replica|master|pod)(?:[_.-]?\d+|-[a-z])(?:-[bcdfghj-np-tv-z2-9]{5})?|)"
      // Kubernetes' suffixes for the pods of one job
      R"((?:launcher|head|worker|\d+)-[bcdfghj-np-tv-z][bcdfghj-np-tv-z2-9]{4}))"
      R"(($|[/_.-]))"};
  // The kubelet adds the id of the pod or of the container.
  static const LazyRE2 kubelet_id = {R"((_[^/_]+)(?:_[0-9a-f-]{32,36}(/)|-[0-9a-f]{64})$)"};
  RE2::Replace(&path, *kubelet_id, "\\1\\2");
  std::string all;
  for (std::string one; RE2::PartialMatch(path, *member, &one); all += one)
    RE2::Replace(&path, *member, "\\2");
  return all;
}

// torchrun's "none_k3j9x_2a/" differs from node to node.
std::string take_launcher_suffix(std::string& path) {
  static const LazyRE2 suffixed = {R"((/(?:none|[0-9a-f-]{36}|\d+))_([a-z0-9_]+)/$)"};
  std::string suffix;
  if (RE2::PartialMatch(path, *suffixed, static_cast<void*>(nullptr), &suffix))
    RE2::Replace(&path, *suffixed, "\\1/");
  return suffix;
}

IdKind judge_number(std::string_view digits, std::string_view word_before) {
  constexpr std::size_t kFewest = 4;
  const int number = leading_int(digits);
  if (word_before == "slurm" && number != kUnknown) return IdKind::sure;
  if (number == kUnknown || digits.starts_with('0') ||
      is_any(word_before, {"pid", "port", "seed", "step", "steps", "iter", "ckpt", "checkpoint"}))
    return IdKind::none;
  if (is_any(word_before, {"job", "jobid"}) && digits.size() >= kFewest - 1) return IdKind::sure;
  if (digits.size() < kFewest) return IdKind::none;
  // 2026, 260301 and 03012026 are more likely dates.
  static const LazyRE2 date = {R"(20[0-3]\d|2[0-9](?:0[1-9]|1[0-2])[0-3]\d|[0-3]\d[0-3]\d20[12]\d)"};
  const bool is_long = digits.size() >= kUniqueDigits;
  if (number % 1000 == 0 || std::has_single_bit(static_cast<unsigned>(number)) ||
      (!is_long && is_host_word(word_before)) || RE2::FullMatch(std::string(digits), *date))
    return IdKind::round;
  return is_long ? IdKind::sure : IdKind::number;
}

// The most likely number of the base name, or the last of equally likely ones, with the short one after it as
// the task of an array.
void find_id(const std::string& family, FileName& name) {
  const auto base = base_name(family);
  const auto words = words_of(base);
  for (std::size_t at = 0; at < words.size(); ++at) {
    auto digits = words[at];
    const auto letters = eat_while(digits, is_alpha);
    if (!is_number(digits)) continue;
    IdKind kind = judge_number(digits, !letters.empty() ? letters : at > 0 ? words[at - 1] : "");
    if (!letters.empty() && kind != IdKind::sure) kind = IdKind::none;
    if (kind == IdKind::none || std::pair(kind, digits.size()) < std::pair(name.id_kind, name.id.size()))
      continue;
    name.id = digits;
    name.id_kind = kind;
    name.before_id = base.substr(0, static_cast<std::size_t>(digits.data() - base.data()));
    auto next = at + 1;
    if (next < words.size() && words[next] == "task") ++next;
    auto task = next < words.size() ? words[next] : "";
    if (!eat(task, "task")) eat(task, "a");
    // Slurm writes 4294967294 for the task of a job that is no array.
    name.task = is_number(task) && leading_int(task) != kUnknown ? std::to_string(leading_int(task)) : "";
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_of_host = at > 0 && is_host_word(words[at - 1]);
    if (is_number(words[at]) && words[at] != name.id && words[at] != name.task && !is_of_host)
      name.counters.append(words[at]).append(" ");
  }
}

// submitit's "4711_0_log.out" and "4711_3_0_log.out" end in the rank.
bool read_submitit_name(const std::string& path, FileName& name) {
  static const LazyRE2 submitit = {R"((?:^|/)(\d+)(?:_(\d+))?_\d+_log\.out$)"};
  if (!path.ends_with("_log.out") || !RE2::PartialMatch(path, *submitit, &name.id, &name.task)) return false;
  name.id_kind = IdKind::sure;
  return true;
}

void read_words(std::string_view base, FileName& name) {
  name.is_generic = true;
  std::string_view previous;
  for (const auto word : words_of(base)) {
    auto digits = word;
    const auto letters = eat_while(digits, is_alpha);
    name.is_of_tool = name.is_of_tool || is_tool_word(word);
    name.has_setting =
        name.has_setting || (is_number(digits) && is_setting_word(letters.empty() ? previous : letters));
    name.has_setting = name.has_setting || (is_hash(word) && word.size() >= 8);
    name.is_of_figures =
        name.is_of_figures || starts_with_any(word, {"result", "metric", "loss", "acc", "score", "histor",
                                                     "stat", "summar", "pred"});
    previous = word;
    if (is_role_word(word)) continue;
    name.is_generic = false;
    if (is_hash(word)) continue;
    // In a bundle, "name1" and "name2" stand for different words.
    std::ranges::copy_if(word, std::back_inserter(name.letters), letters == "name" ? is_in_word : is_letter);
  }
  name.is_of_tool = name.is_of_tool && !name.is_stream && !contains_any(base, {"test", "bench"});
  name.is_generic = name.is_generic || name.is_of_tool;
}

}  // namespace

FileName read_file_name(std::string_view given) {
  FileName name;
  std::string path = without_packing(given);
  const auto rotation = take_rotation(path);
  respell_pbs_name(path);
  name.is_stream = eat_stream_ending(path);
  name.kind = kind_of(std::string(base_name(path)));
  if (name.kind == Kind::data) return name;
  const bool is_submitit = read_submitit_name(path, name);
  const bool is_of_run = name.kind != Kind::archive && !is_submitit && cut_to_run_folder(path, name);
  name.is_stream = name.is_stream && !is_of_run;
  name.is_rotated = !rotation.empty() && !is_of_run;

  name.family = name.stem = without_stream_words(path);
  if (name.stem.ends_with('/')) name.stem += stream_pair(base_name(path));
  name.time = take_time(name.family);
  if (name.in_launcher_tree) name.member = take_launcher_suffix(name.family);
  name.member += take_member(name.family);
  if (name.is_rotated) {
    name.stem += rotation;
    name.member += rotation;
  }
  read_words(base_name(name.family), name);
  // The numbers of cores, dumps and NCCL's own logs are pids and ranks.
  if (!is_submitit && name.kind != Kind::dump && !(name.is_of_tool || base_name(path).starts_with("nccl."))) {
    find_id(name.family, name);
    // A long number in "train_4711234.log" may be each rank's pid.
    if (name.id_kind == IdKind::sure && !name.is_stream &&
        !ends_with_any(name.before_id, {"slurm-", "slurm_"}))
      name.id_kind = IdKind::number;
  }
  if (name.names_its_job()) return name;
  for (const auto folder : split(folder_of(path), '/')) {
    const auto id = id_in_folder_name(folder);
    // Everyone has a "job1", and "4711" may be a seed.
    if (id.empty() || is_digit(folder.front()) || (!folder.starts_with("slurm-") && id.size() < 4)) continue;
    name.id = before(id, "_");
    name.task = after(id, "_");
    name.id_kind = IdKind::sure;
  }
  return name;
}

std::string id_in_folder_name(std::string_view name) {
  static const LazyRE2 named = {R"((?:(?:slurm|job)[-_.]?(\d+(?:_\d+)?)|(\d{4,9}(?:_\d{1,5})?)))"};
  std::string folder(name);
  std::string ids[2];
  if (name.empty() || !is_digit(name.back()) || !RE2::FullMatch(folder, *named, &ids[0], &ids[1])) return {};
  return ids[0].empty() && take_time(folder) ? "" : ids[0] + ids[1];
}

bool is_part_folder(std::string_view name) {
  return std::ranges::all_of(words_of(name), [](std::string_view word) {
    const bool is_member = is_digit(word.back()) && is_any(before_digits(word), {"node", "rank", "worker"});
    return is_member || is_stream_word(word) || is_tool_word(word) ||
           is_any(word,
                  {"traces", "trace", "dumps", "cores", "ranks", "nodes", "wandb", "flight", "recorder"});
  });
}

}  // namespace culprit
