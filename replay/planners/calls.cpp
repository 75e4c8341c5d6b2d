#include "replay/planners/calls.h"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/waits/view.h"
#include "model/notation.h"
#include "replay/runner/call.h"

namespace culprit {
namespace {

using runner::Collective;

// Names become the runner's own words; nothing of a log's text reaches a plan as it is.
std::string_view op_named(std::string name) {
  std::erase(name, '_');
  name = lower(name);
  for (const std::string_view op :
       {"barrier", "reduce_scatter", "all_reduce", "all_gather", "all_to_all", "broadcast", "reduce"}) {
    std::string bare(op);
    std::erase(bare, '_');
    if (contains(name, bare)) return op;
  }
  return {};
}

std::string_view type_named(std::string_view name) {
  const std::pair<std::string_view, std::string_view> types[] = {
      {"Float", "float32"}, {"Half", "float16"}, {"BFloat16", "bfloat16"}, {"Double", "float64"},
      {"Int", "int32"},     {"Long", "int64"},   {"Char", "int8"},         {"Byte", "uint8"}};
  const auto* found = std::ranges::find_if(
      types, [&](const auto& type) { return name == type.first || name == type.second; });
  return found == std::end(types) ? "" : found->second;
}

template <class MaybeConstPlan, class Visit>
void for_each_call(MaybeConstPlan& plan, Visit visit) {
  const auto visit_all = [&](auto& parameters) {
    for (auto& parameter : parameters) {
      if (parameter.key == "call" || parameter.key.starts_with("call."))
        visit(parameter, runner::parse_collective(parameter.value));
    }
  };
  visit_all(plan.parameters);
  for (auto& arm : plan.arms) visit_all(arm.parameters);
}

Collective largest_call(const Plan& plan) {
  Collective largest;
  for_each_call(plan, [&](const Parameter&, const Collective& call) {
    if (call.bytes(plan.ranks) > largest.bytes(plan.ranks)) largest = call;
  });
  return largest;
}

}  // namespace

bool can_issue(const Call& call) { return !op_named(call.op).empty(); }

bool shows_type(const Call& call) { return !type_named(call.type).empty() || op_named(call.op) == "barrier"; }

Parameter call_parameter(std::string key, const Call* call) {
  const auto op = call != nullptr ? op_named(call->op) : "";
  const auto count = call != nullptr ? elements_in(call->input) : 0;
  if (op == "barrier") return {std::move(key), "barrier 0 uint8", Origin::read};
  const bool read = !op.empty() && count > 0 && count < Collective::kMostElements;
  const auto type = call != nullptr ? type_named(call->type) : "";
  return {std::move(key),
          fmt::format("{} {} {}", op.empty() ? "all_reduce" : op, read ? count : 1U << 20U,
                      type.empty() ? "float32" : type),
          read ? Origin::read : Origin::assumed};
}

std::chrono::seconds longest_transfer(const Plan& plan) {
  return largest_call(plan).transfer_time(plan.ranks);
}

void fit_calls(Plan& plan, std::uint64_t most_bytes) {
  const Collective largest = largest_call(plan);
  const std::uint64_t divisor =
      largest.bytes(plan.ranks) <= most_bytes ? 1 : largest.bytes(plan.ranks) / most_bytes + 1;
  std::map<std::uint64_t, std::uint64_t> fitted;
  std::uint64_t step = 1;  // The runner rounds a count that it splits, which could make two equal.
  for_each_call(plan, [&](const Parameter&, const Collective& call) {
    if (call.count > 0) fitted[call.count] = std::max<std::uint64_t>(call.count / divisor, 1);
    if (call.splits()) step = plan.ranks;
  });
  const auto rounded = [&](std::uint64_t count) { return std::max<std::uint64_t>(count / step, 1) * step; };
  for (std::uint64_t smaller = 0; auto& [count, now] : fitted) {
    if (smaller > 0 && rounded(now) <= rounded(smaller))
      now = std::min(rounded(smaller) + step, Collective::kMostElements);
    smaller = now;
  }
  for_each_call(plan, [&](Parameter& parameter, const Collective& call) {
    if (call.count == 0 || fitted.at(call.count) == call.count) return;
    parameter.value = fmt::format("{} {} {}", call.name, fitted.at(call.count), call.type.name);
    parameter.origin = Origin::assumed;
  });
  if (divisor > 1) {
    plan.differences.push_back(fmt::format("size: {} here, to fit on the GPU; the job's: {}",
                                           count_of(fitted.at(largest.count), "element"),
                                           count_of(largest.count, "element")));
  }
}

}  // namespace culprit
