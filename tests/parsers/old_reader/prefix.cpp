// Every line of the input passes through here, so these are plain tests on the first character
// rather than a grammar. Each reader takes its prefix off `text` and gives true, or gives false.
#include "tests/parsers/old_reader/prefix.h"

#include <algorithm>

#include "model/notation.h"
#include "tests/parsers/old_reader/stamp.h"

namespace culprit::old {
namespace {

using View = std::string_view;

int eat_rank(View& text) {
  const int rank = eat_int(text);
  return rank < kMostRanks ? rank : kUnknown;
}

bool eat_colon(View& text) {
  if (text == ":") return eat(text, ":");
  return eat(text, ": ");
}

// "  12: " from srun -l, or "P1  12: " in a heterogeneous job.
bool srun_label(View& text, Prefix& prefix) {
  text = trim_left(text);
  const int task = eat_rank(text);
  if (task == kUnknown || prefix.task != kUnknown || prefix.rank != kUnknown || !eat_colon(text))
    return false;
  prefix.task = task;
  return true;
}

bool het_job_label(View& text, Prefix& prefix) {
  const auto whole = text;
  if (!eat(text, "P") || eat_int(text) == kUnknown || !text.starts_with(' ')) return false;
  const auto component = whole.substr(0, whole.size() - text.size());
  if (!srun_label(text, prefix)) return false;
  prefix.label = component;
  return true;
}

// "[1,5]<stdout>:", "[5]<stderr>: " or "[1,5][host:pid]<stdout>: " from mpirun, and "[5] " from Hydra.
bool mpi_tag(View& text, Prefix& prefix) {
  int task = eat_rank(text);
  if (eat(text, ",")) task = eat_rank(text);
  if (task == kUnknown || !eat(text, "]")) return false;
  View host;
  int pid = kUnknown;
  if (eat(text, "[")) {
    host = eat_while(text, is_host_char);
    if (eat(text, ":")) pid = eat_int(text);
    if (!eat(text, "]")) return false;
  }
  const bool tagged = eat(text, "<stdout>:") || eat(text, "<stderr>:") || eat(text, "<stddiag>:");
  if (!tagged && (prefix.size > 0 || !host.empty() || !(text.empty() || eat(text, " ")))) return false;
  prefix.task = task;
  if (!host.empty()) {
    prefix.host = host;
    prefix.pid = pid;
  }
  return true;
}

// "[ 1843.308145] " or "[Fri Mar  3 04:44:24 2023] " from dmesg.
bool dmesg_stamp(View& text, Prefix& prefix) {
  constexpr std::size_t kDateSize = View("Fri Mar  3 04:44:24 2023] ").size();
  if (text.size() > kDateSize && text[kDateSize - 2] == ']' && text[3] == ' ' &&
      month_number(text.substr(4)) != 0) {
    prefix.time = find_stamp(text, kDateSize);
    text.remove_prefix(kDateSize);
    return prefix.from_kernel = static_cast<bool>(prefix.time);
  }
  text = trim_left(text);
  const int uptime = eat_int(text);
  if (uptime == kUnknown || !eat(text, ".") || eat_while(text, is_digit).size() != 6 || !eat(text, "] ")) {
    return false;
  }
  prefix.uptime = uptime;
  return true;
}

// "[rank3]: " from PyTorch, "[default3]:" or "[host:3]:" from torchrun's --tee, "[pod/name/box] " from
// kubectl.
bool word_tag(View& text, Prefix& prefix) {
  if (eat(text, "pod/")) {
    const auto pod = eat_while(text, is_host_char);
    eat_while(text, [](char c) { return is_host_char(c) || c == '/'; });
    if (!eat(text, "]")) return false;
    eat(text, " ");
    prefix.host = pod;
    return true;
  }
  const auto name = eat_while(text, is_host_char);
  if (eat(text, ":")) {
    const int local_rank = eat_int(text);
    constexpr int kMostLocalRanks = 128;  // A larger number is Open MPI's "[host:pid]".
    if (local_rank == kUnknown || local_rank >= kMostLocalRanks || contains(name, ".py") ||
        !eat(text, "]:")) {
      return false;
    }
    prefix.host = name;
    prefix.local_rank = local_rank;
    return true;
  }
  auto digits = name;
  const auto role = eat_while(digits, [](char c) { return is_lower(c) || c == '_'; });
  int number = eat_rank(digits);
  if (role != "rank" && eat(text, "|")) number = eat_rank(text);  // torchelastic's old "[role0|1]:"
  if (role.empty() || number == kUnknown || !digits.empty() || !eat(text, "]:")) return false;
  if (role == "rank") {
    prefix.rank = number;
    eat(text, " ");
  } else {
    prefix.local_rank = number;
  }
  return true;
}

bool bracket(View& text, Prefix& prefix) {
  text.remove_prefix(1);
  for (auto* reader : {word_tag, mpi_tag, dmesg_stamp}) {
    if (auto rest = text; reader(rest, prefix)) {
      text = rest;
      return true;
    }
  }
  return false;
}

// A colour code whose escape byte was lost or spelled out on the way.
bool mangled_colour(View& text, Prefix& /*prefix*/) {
  for (const View escape : {"\xef\xbf\xbd", "^[", "\\x1b", "\\u001b", "\\033", "#033", "ESC", "␛", "?"}) {
    if (eat(text, escape)) break;
  }
  return eat(text, "[") && !eat_while(text, [](char c) { return is_digit(c) || c == ';'; }).empty() &&
         eat(text, "m");
}

// "(Actor pid=12, ip=10.0.0.1) " from Ray; "(VllmWorker rank=1 pid=12) " from vLLM.
bool actor_tag(View& text, Prefix& prefix) {
  constexpr std::size_t kLongest = 160;
  const auto head = text.substr(0, kLongest);
  const auto pid_at = head.find("pid=");
  const auto end = head.find(')', pid_at);
  if (end == npos || contains(head.substr(0, pid_at), ") ")) return false;
  const auto inside = text.substr(1, end - 1);
  text.remove_prefix(end + 1);
  for (auto rest = text; mangled_colour(rest, prefix);) text = rest;
  eat(text, " ");
  prefix.pid = leading_int(after(inside, "pid="));
  if (auto address = after(inside, "ip="); !address.empty()) prefix.host = eat_while(address, is_host_char);
  if (auto rank = inside; eat(rank, "VllmWorker rank=")) prefix.rank = eat_rank(rank);
  return true;
}

// "host kernel: " or "host python3[123]: ", after a daemon's stamp.
bool syslog_origin(View& text, Prefix& prefix) {
  const auto host = eat_while(text, is_host_char);
  if (host.empty() || !eat(text, " ")) return false;
  const auto program = eat_while(text, is_host_char);
  if (program == "kernel" && eat(text, ": ")) {
    prefix.from_kernel = true;
  } else if (program.empty() || !eat(text, "[") || eat_int(text) == kUnknown || !eat(text, "]: ")) {
    return false;
  }
  prefix.host = host;
  return true;
}

bool syslog_stamp(View& text, Prefix& prefix) {
  constexpr std::size_t kSize = View("Dec  2 10:43:35").size();
  if (text.size() <= kSize || text[3] != ' ' || month_number(text) == 0) return false;
  const Time time = find_stamp(text, kSize);
  text.remove_prefix(kSize);
  eat_while(text, [](char c) { return is_digit(c) || c == '.'; });
  if (!time || !eat(text, " ") || !syslog_origin(text, prefix)) return false;
  prefix.time = time;
  return true;
}

// "Sat Mar  1 10:00:00 2025" glued to mpirun's tag by --timestamp-output.
bool mpi_stamp(View& text, Prefix& prefix) {
  constexpr std::size_t kSize = View("Sat Mar  1 10:00:00 2025").size();
  if (text.size() <= kSize || text[kSize] != '[' || text[3] != ' ' || month_number(text.substr(4)) == 0)
    return false;
  prefix.time = find_stamp(text, kSize);
  text.remove_prefix(kSize);
  return true;
}

bool is_host_name(View word) {
  if (word == "localhost") return true;
  if (std::ranges::count(word, '.') == 3 && is_digit(word.front()) && is_digit(word.back())) return true;
  // Ascend's error codes, such as "EI0002: ".
  if (word.size() == 6 && word[0] == 'E' && is_upper(word[1]) &&
      std::ranges::all_of(word.substr(2), is_digit))
    return false;
  auto rest = word;
  const auto stem = eat_while(rest, is_alpha);
  return !stem.empty() && std::ranges::any_of(rest, is_digit) && !contains(word, "_") &&
         !(is_upper(stem[0]) && std::ranges::any_of(stem, is_lower)) &&
         !contains_any(word,
                       {".py", ".sh", ".so", ".cc", ".cu", "Error", ".error", "slurmstepd", "nvswitch"}) &&
         !is_any(stem, {"python", "step", "epoch", "iter", "rank", "layer", "loss",  "cuda",
                        "eth",    "ib",   "acc",   "top",  "fp",   "bf",    "sha",   "md",
                        "http",   "beta", "conv",  "fc",   "f",    "cc",    "stage", "mlx"});
}

// "node07: " from pdsh, "rank3.log:" from grep, "worker-1  | " from docker compose, "kernel: " from
// journalctl.
bool word_label(View& text, Prefix& prefix) {
  auto whole = text;
  const auto word = eat_while(text, [](char c) { return is_host_char(c) || c == '/'; });
  if (word.empty() || text.empty()) return false;
  if (text[0] == ' ' && syslog_origin(whole, prefix)) {
    text = whole;
    return true;
  }
  if (text[0] == ':') {
    if (word.size() > 3 && word[word.size() - 4] == '.' &&
        ends_with_any(word, {".log", ".txt", ".out", ".err"})) {
      text.remove_prefix(1);
      if (auto rest = text; eat_int(rest) != kUnknown && eat(rest, ":")) text = rest;
      prefix.label = word;
      return true;
    }
    if (!eat_colon(text)) return false;
    if (word == "kernel") return prefix.from_kernel = true;
    if (prefix.size > 0 || contains(word, "/") || !is_host_name(word)) return false;
    prefix.host = word;
    return true;
  }
  const bool replica =
      word.size() > 2 && is_digit(word.back()) && contains("-_", word.substr(word.size() - 2, 1));
  text = trim_left(text);
  if (!replica || is_digit(word[0]) || prefix.size > 0 || !eat(text, "| ")) return false;
  prefix.label = word;
  return true;
}

bool eat_one(View& text, Prefix& prefix) {
  const auto tries = [&](auto* reader) {
    auto rest = text;
    if (!reader(rest, prefix)) return false;
    text = rest;
    return true;
  };
  const char first = text.front();
  // Most lines that start with a bracket start with a date, "[2025-03-01 ...", so that is ruled out first.
  if (first == '[')
    return !(text.size() > 5 && text[5] == '-' && is_digit(text[1])) &&
           (tries(bracket) || tries(mangled_colour));
  if (first == ' ') return tries(srun_label);
  if (is_digit(first)) return tries(srun_label) || tries(word_label);
  if (first == '(') return tries(actor_tag);
  if (is_upper(first) && (tries(syslog_stamp) || tries(mpi_stamp) || tries(het_job_label))) return true;
  return is_alpha(first) || first == '.' || first == '/' ? tries(word_label) : tries(mangled_colour);
}

}  // namespace

Prefix parse_prefix(std::string_view line) {
  constexpr int kMostPrefixes = 10;
  Prefix prefix;
  auto rest = line;
  for (int count = 0; count < kMostPrefixes && !rest.empty() && eat_one(rest, prefix); ++count) {
    prefix.size = line.size() - rest.size();
  }
  prefix.from_kernel = prefix.from_kernel || prefix.uptime != kUnknown;
  return prefix;
}

std::uint64_t Prefix::key() const {
  if ((rank & local_rank & task & pid) == kUnknown && host.empty() && label.empty()) return 0;
  const auto pair = [](int high, int low) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(high) << 32U |
                                     static_cast<std::uint32_t>(low));
  };
  return hash_number(pair(rank, local_rank), hash_number(pair(task, pid), hash_text(label, hash_text(host))));
}

Identity Prefix::identity() const {
  return {.rank = Rank(rank),
          .local_rank = local_rank,
          .task = task,
          .pid = Pid(pid),
          .host = std::string(host),
          .label = std::string(label)};
}

}  // namespace culprit::old
