#include "analyzer/overview/guidance.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/overview.h"
#include "model/notation.h"

namespace culprit {
namespace {

std::string host_to_ask(const Verdict& verdict) {
  if (!verdict.hosts.empty()) return verdict.hosts.front();
  return !verdict.suspects.empty() ? verdict.suspects.front().host : "";
}

Ask ask_for_kernel_log(const Verdict& verdict, std::string_view why) {
  // A name from a log goes into a command only if a shell would take it as one word.
  const auto host = host_to_ask(verdict);
  const bool remote = !host.empty() && host != "localhost" && is_alnum(host.front()) &&
                      std::ranges::all_of(host, is_host_char);
  return {fmt::format("The kernel's log of {} {}.", remote ? host : "the host", why),
          (remote ? "ssh " + host + " " : "") + "dmesg -T | tail -n 300"};
}

Ask ask_about_waits(const Analysis& analysis) {
  std::vector<int> absent;
  for (const RankRow& row : list_ranks(analysis)) {
    if (row.process == kUnknown) absent.push_back(row.rank);
  }
  const Facts& facts = *analysis.facts;
  if (analysis.verdict.cause == causes::kPeerLost ||
      (!absent.empty() && absent.size() < static_cast<std::size_t>(analysis.run->world_size))) {
    return {fmt::format("These ranks only waited. Add the output of {}: the one at fault is among them.",
                        absent.empty() ? "the other ranks" : name_ranks(absent)),
            "add PATH   (the folder with every rank's output)"};
  }
  if (std::ranges::count(facts.sources, SourceKind::flight_recorder, &Source::kind) > 0)
    return {"Stacks taken during the hang would show what each rank is doing.",
            "culprit snapshot -o hang   (then: add hang)"};
  return {
      "The flight recorder shows which rank never issued the call. Run again with it, then add the dumps.",
      "export TORCH_NCCL_TRACE_BUFFER_SIZE=2000 TORCH_NCCL_DUMP_ON_TIMEOUT=1 "
      "TORCH_NCCL_DEBUG_INFO_TEMP_FILE=$PWD/trace_"};
}

Ask ask_for_nccl_log(const Run& run) {
  std::set<std::string_view> verbose_hosts;
  for (const Interface& found : run.interfaces) verbose_hosts.insert(short_host(run.who(found.writer).host));
  if (verbose_hosts.empty() && run.communicators.empty())
    return {"Only NCCL's own log says why it failed. Run again with it, and paste the output of every node.",
            "export NCCL_DEBUG=INFO"};
  if (verbose_hosts.size() != 1) return {};
  return {fmt::format(
              "This is NCCL's log of {} alone. If the job has other nodes, paste theirs, to compare them.",
              *verbose_hosts.begin()),
          "grep -h NCCL LOG_OF_ANOTHER_NODE"};
}

Ask ask_for(Collect what, const Analysis& analysis) {
  const Run& run = *analysis.run;
  const Verdict& verdict = analysis.verdict;
  const bool has_kernel_log = std::ranges::any_of(run.facts.parts, &Part::has_kernel_lines);
  switch (what) {
    case Collect::nothing: break;
    case Collect::rest_of_log:
      return {"Paste the end of the job's output, standard error too.", "tail -n 300 slurm-JOBID.out"};
    case Collect::nccl_log:
      return verdict.confidence < Confidence::high || analysis.cause().traits.has(CauseTrait::symptom)
                 ? ask_for_nccl_log(run)
                 : Ask{};
    case Collect::blocking_launches:
      return {"A traceback of a run with blocking launches shows the kernel at fault.",
              "export CUDA_LAUNCH_BLOCKING=1"};
    case Collect::oom_log:
      return has_kernel_log ? Ask{}
                            : ask_for_kernel_log(verdict, "shows whether the OOM killer sent the signal");
    case Collect::driver_log:
      return has_kernel_log
                 ? Ask{}
                 : ask_for_kernel_log(verdict, "shows the driver's own account of the GPUs and links");
    case Collect::waits:
      if (verdict.ranks.empty()) return ask_about_waits(analysis);
      if (!verdict.call_site.empty() || !run.snapshots.empty()) break;
      return {fmt::format("The stack of {}, taken during the hang, shows what held it up.",
                          name_ranks(verdict.ranks)),
              "culprit snapshot -o hang   (then: add hang)"};
    case Collect::core:
      if (!run.snapshots.empty()) break;
      return {
          "A core dump or Python's own stack shows where it crashed. Run again, then add the core or paste "
          "the "
          "output.",
          "ulimit -c unlimited; export PYTHONFAULTHANDLER=1"};
    case Collect::accounting:
      return {"The scheduler's record shows how the job ended.",
              "sacct -j JOBID --parsable2 --format JobID,State,ExitCode,Elapsed,NodeList"};
  }
  return {};
}

}  // namespace

Ask choose_next_piece(const Analysis& analysis) {
  if (analysis.outcome.state == RunOutcome::State::completed) return {};
  const Candidate* winner = analysis.decision.winner;
  const Ask by_rule = winner != nullptr ? ask_for(winner->rule->collect, analysis) : Ask{};
  return by_rule.what.empty() ? ask_for(analysis.cause().collect, analysis) : by_rule;
}

}  // namespace culprit
