#include "parsers/input/path_clues.h"

#include <re2/re2.h>

#include "model/notation.h"

namespace culprit {
namespace {

int checked(int rank) { return rank < kMostRanks ? rank : kUnknown; }

// "node07/dmesg.txt" or "dmesg-node07.log".
std::string host_in(const std::string& path) {
  static const LazyRE2 beside_tool = {
      R"((?:^|/)(?:(?:dmesg|syslog|journal|kern)[-_.]([a-z][a-z0-9-]*\d[a-z0-9-]*)[^/]*|)"
      R"(([a-z][a-z0-9-]*\d[a-z0-9-]*)[-_./](?:dmesg|syslog|journal|kern|messages)[^/]*)$)"};
  // Ray's hang detector
  if (const auto address = after(path, "nvidia_smi/node_"); address.ends_with(".log"))
    return std::string(before(address, ".log"));
  std::string after_tool;
  std::string before_tool;
  RE2::PartialMatch(path, *beside_tool, &after_tool, &before_tool);
  return after_tool + before_tool;
}

}  // namespace

void read_path_clues(Source& source) {
  static const LazyRE2 last_number = {R"((\d{1,9})(?:\.[a-z][a-z0-9]*)*$)"};
  static const LazyRE2 torchrun_tree = {R"(^(.*?)/?attempt_(\d{1,9})/(\d{1,9})/[^/]+$)"};
  static const LazyRE2 named_rank = {
      R"((?i)(?:^|[/_.-])(local|node)?[_-]?rank[_.-]?(\d{1,9})(?:[_.-][^/]*|/[^/]+)?$)"};
  static const LazyRE2 paddle_log = {R"((?:^|/)workerlog\.(\d{1,9})$)"};

  auto& who = source.from_name;
  int number = kUnknown;
  std::string scope;
  if (source.kind == SourceKind::flight_recorder) {
    if (RE2::PartialMatch(source.name, *last_number, &number)) who.rank = Rank(checked(number));
  } else if (RE2::PartialMatch(source.name, *torchrun_tree, &source.launcher_folder, &source.attempt,
                               &number) ||
             RE2::PartialMatch(source.name, *paddle_log, &number)) {
    who.local_rank = checked(number);
  } else if (RE2::PartialMatch(source.name, *named_rank, &scope, &number)) {
    if (scope.empty()) who.rank = Rank(checked(number));
    if (lower(scope) == "local") who.local_rank = checked(number);
  }
  who.host = host_in(source.name);
}

}  // namespace culprit
