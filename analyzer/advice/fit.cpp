// Advice is written for any job. This takes out what does not suit this one.
#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <map>

#include "analyzer/advice/advice.h"
#include "analyzer/explain/parts.h"

#include <fmt/format.h>

namespace culprit {
namespace {

constexpr std::string_view kNcclLog = "NCCL_DEBUG=INFO";

using Swap = std::pair<std::string_view, std::string_view>;

// HIP also reads CUDA_VISIBLE_DEVICES, and RCCL the NCCL_ variables.
constexpr auto kOnAmd = std::to_array<Swap>({
    {"nvidia-smi topo -m", "rocm-smi --showtopo"},
    {"nvidia-smi topo -p2p r", "rocm-smi --showtopoaccess"},
    {"nvidia-smi -L", "rocm-smi --showproductname"},
    {"CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"},
    {"PYTORCH_CUDA_ALLOC_CONF", "PYTORCH_HIP_ALLOC_CONF"},
    {"CUDA_LAUNCH_BLOCKING=1", "AMD_SERIALIZE_KERNEL=3"},
    {"TORCH_CUDA_ARCH_LIST", "PYTORCH_ROCM_ARCH"},
    {"nccl-tests", "rccl-tests"},
    {"grep -i xid", "grep -i amdgpu"},
    {"xid|", "amdgpu|"},
});

class Fitter {
 public:
  Fitter(const Analysis& analysis, const Situation& situation)
      : on_amd_(capture(situation.facts, "vendor") == "amd") {
    const Run& run = *analysis.run;
    const auto has_log = [&](auto test) { return std::ranges::any_of(run.logs, test); };
    const auto was_refused = [](const Watch& watch) { return !watch.remedy.empty(); };
    if (!run.snapshots.empty() && std::ranges::none_of(run.watches, was_refused))
      held_.emplace_back("culprit snapshot");
    if (!run.communicators.empty() || !run.interfaces.empty()) held_.emplace_back(kNcclLog);
    if (has_log([&](const Part& log) {
          return run.facts.sources[log.source].kind == SourceKind::flight_recorder;
        }))
      held_.emplace_back("TORCH_NCCL_TRACE_BUFFER_SIZE");
    std::map<std::string_view, int> values_of;
    for (const auto& [name, value] : situation.facts) ++values_of[name];
    for (const auto& [name, value] : situation.facts) {
      if (name.starts_with("setting.") && values_of[name] == 1)
        held_.push_back(std::string(after(name, ".")) + "=" + value);
    }
  }

  void fit(std::vector<std::string>& advice) const {
    for (std::string& item : advice) {
      if (item.starts_with(kQuotesError)) continue;
      std::string fitted;
      for (const auto sentence : split_sentences(item)) {
        if (const auto kept = fit_sentence(sentence); !kept.empty())
          fitted.append(fitted.empty() ? "" : " ").append(kept);
      }
      item = std::move(fitted);
    }
    std::erase(advice, "");
    if (advice.empty()) return;
    if (std::string_view first = advice.front();
        eat(first, "Or, ") || eat(first, "Or ") || eat(first, "Otherwise "))
      advice.front() = capitalized(std::string(first));
  }

 private:
  [[nodiscard]] std::string fit_sentence(std::string_view text) const {
    std::string sentence(text);
    // A sentence that speaks of AMD was written for it.
    if (on_amd_ && !contains_any(text, {"HIP", "ROC", "rocm", "AMD", "amd-smi"})) {
      for (const auto& [nvidia, amd] : kOnAmd) boost::replace_all(sentence, nvidia, amd);
      if (contains_any(sentence, {"nvidia-smi -", "nvidia-smi nvlink", "compute-sanitizer", "cuda-gdb",
                                  "dcgmi", "NCCL_NVLS", "nvidia-bug-report", "Xid"}))
        return {};
      boost::replace_all(sentence, "nvidia-smi", "rocm-smi");
    }
    if (contains_any(lower(text), {"already", " is set", " is on", "unset", "remove", "without", "drop "}))
      return sentence;
    for (const auto& held : held_) {
      const auto at = sentence.find(held);
      const auto end = at + held.size();
      if (at == npos || (end < sentence.size() && is_word(sentence[end]))) continue;
      if (contains_any(sentence.substr(0, at), {"such as", "for example"})) continue;
      const bool asks_nothing_else = std::ranges::count(settings_named_in(sentence), before(held, "=")) ==
                                         std::ssize(settings_named_in(sentence)) &&
                                     !contains_any(sentence, {" as well", " too", "every "});
      if (asks_nothing_else || !contains(held, "=") || held == kNcclLog) return {};
      sentence.insert(end, " (this job had it)");
    }
    for (const auto& held : held_) {
      // "Set NCCL_SOCKET_IFNAME to the right interface" stays, since the job's own value may be wrong.
      if (contains(held, "=") && contains(text, fmt::format("et {} ", before(held, "="))))
        sentence += " This job had " + held + ".";
    }
    return sentence;
  }

  bool on_amd_;
  std::vector<std::string> held_;
};

}  // namespace

void fit_to_job(const Analysis& analysis, const Situation& situation, Verdict& verdict) {
  const Fitter fitter(analysis, situation);
  const auto fixes = verdict.fixes;
  fitter.fit(verdict.fixes);
  fitter.fit(verdict.next_checks);
  if (verdict.fixes.empty() && !fixes.empty())
    verdict.fixes.push_back("The usual fix is already in place in this job, and did not help: " +
                            fixes.front());
}

}  // namespace culprit
