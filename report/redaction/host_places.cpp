// The places in a line that show a word to be a host's name. A name is replaced everywhere, so
// where prose could stand in the same place, only a word with a digit or a hyphen counts.
#include "model/strings.h"
#include "report/redaction/matches.h"
#include "report/redaction/names.h"

namespace culprit {
namespace {

const std::string kName = R"(([A-Za-z0-9][\w.-]*[A-Za-z0-9]))";
const std::string kList = R"(([A-Za-z](?:[\w.,-]|\[[\d,-]+\])*[\w\]]))";
const std::string kNumbered =
    R"(([A-Za-z][A-Za-z.-]*\d(?:[A-Za-z0-9.,-]|\[[\d,-]+\])*|[A-Za-z][a-z-]*\[[\d,-]+\]))";
const std::string kEnd = R"((?:["',;)}]|\s*$| \(| \w+=))";
const std::string kIs = R"(["']?\s*(?:=|:|\.{3,})\s*["']?)";

const std::string kHostKey =
    R"((?:\b(?i:host ?name|host|node_?(?:name|list))|(?i:(?:master|head|rdzv)[_-](?:addr(?:ess)?|node|endpoint))|)"
    R"(_(?:HOST|NODENAME|NODELIST)))";

}  // namespace

void Names::learn_host_places(const ShapedText& text) {
  static const RE2 hosts[] = {
      {either(kHostKey + R"(=["']?)" + kList, kHostKey + kIs + kList + R"((?::\d+)?)" + kEnd,
              R"(--(?:master[_-]addr|rdzv[_-]endpoint|nodelist|exclude|host)[ =])" + kList,
              R"((?:(?:JOB|STEP) [\d._]+ ON |slurmstepd-|\[(?:proxy[\d:]*|mpiexec)@))" + kName,
              R"((?:^|\s))" + kName + R"(:\d+:\d+ \[\d+\] )"),
       for_bytes()},
      {either(R"((?:connect(?:ed)? to|on) \[)" + kName + R"(\]:\d{2,5})",
              R"((?:to|of|on) \()" + kName + R"(, \d{4,5}\))", R"(The node ')" + kName + R"(_\d+_\d+')",
              R"(\bLinux )" + kName + R"( \d+\.\d+\.)", R"(tfevents\.\d+\.([A-Za-z][\w-]*))",
              R"((ip-\d{1,3}-\d{1,3}-\d{1,3}-\d{1,3}))", R"(\b[Hh]ost(?:\(s\))? <(?:\d+\*)?)" + kName),
       for_bytes()},
      {either(kHostKey + kIs + kNumbered,
              R"((?:\b(?i:(?:on|to|from) (?:host|node)|running on|node:)|\b(?:pdsh|srun|sbatch)\b.* -w) )" +
                  kNumbered,
              R"((?:srun: error: |(?:of|to) \[?|\(['"]?))" + kNumbered +
                  R"((?:\]:\d{2,5}|:\d{4,5}\b|['"]?, \d{4,5}\)|: tasks? ))",
              R"(\[)" + kNumbered + R"( ?:\d{3,7}(?: ?:\d+)*\] )",
              R"([{,] ?')" + kNumbered + R"(': \[\d+, \d)"),
       for_bytes()}};
  static const RE2 sites(
      either(
          R"(\b(?:https?|tcp|ssh|grpc|redis|etcd|ftp|s\d|gs|hdfs|postgres(?:ql)?|mysql|mongodb)://(?:[^\s/]*@)?)" +
              kName,
          R"(\b((?:[a-z0-9][a-z0-9-]*\.){2,}(?:com|org|edu|gov|net|io|ai|cloud|internal|local|lan|corp|uk|de|fr|ch|cn|jp)))"
          R"((?:[^\w.(-]|\.?$|\. ))"),
      for_bytes());

  for (const RE2& pattern : hosts) {
    for_each_match(pattern, text, [&](auto, std::string_view names) {
      if (!contains_any(names, {".py", ".cc", ".cpp", ".cu"}) &&
          !starts_with_any(lower(names), {"rank", "cuda", "layer"}))
        learn_hosts(names);
    });
  }
  for_each_match(sites, text, [&](auto, std::string_view name) {
    if (!starts_with_any(name, {"self.", "torch.", "tensorflow."})) learn_site(name);
  });
}

}  // namespace culprit
