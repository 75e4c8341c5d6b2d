#include "report/replay_report.h"

#include <fmt/format.h>

#include "report/json.h"
#include "report/json_support.h"
#include "report/page.h"

namespace culprit {
namespace {

using namespace json;

std::string describe(const std::vector<Parameter>& parameters) {
  std::vector<std::string> parts;
  parts.reserve(parameters.size());
  for (const auto& [key, value, origin] : parameters)
    parts.push_back(fmt::format("{} {} ({})", key, value, to_string(origin)));
  return fmt::format("{}", fmt::join(parts, ", "));
}

Json parameter_json(const Parameter& parameter) {
  return {{"key", parameter.key}, {"value", parameter.value}, {"origin", to_string(parameter.origin)}};
}

Json plan_json(const Plan& plan) {
  if (plan.experiment.empty()) return {};
  return {{"experiment", plan.experiment},
          {"parameters", list(plan.parameters, parameter_json)},
          {"arms", list(plan.arms, [](const ArmPlan& arm) {
             return Json{{"name", arm.name},
                         {"purpose", arm.purpose},
                         {"parameters", list(arm.parameters, parameter_json)}};
           })}};
}

}  // namespace

std::string to_text(const Replay& replay, const Verdict& verdict, const TextStyle& style) {
  Page page(style);
  page.section("replay");
  page.line(fmt::format("{} ({} backend)", to_string(replay.outcome), replay.backend), kBold);
  if (!replay.summary.empty()) page.paragraph(replay.summary);
  page.section("cause");
  page.line(fmt::format("{} ({} confidence)", verdict.cause, to_string(replay.confidence)));
  page.paragraph(verdict.summary);
  if (replay.plan.experiment.empty()) return page.take();
  page.section("plan");
  page.paragraph(fmt::format("{}: {}", replay.plan.experiment, describe(replay.plan.parameters)));
  page.section("arms");
  for (std::size_t index = 0; index < replay.plan.arms.size(); ++index) {
    const ArmPlan& arm = replay.plan.arms[index];
    const ArmResult* result = index < replay.arms.size() ? &replay.arms[index] : nullptr;
    page.paragraph(fmt::format("{}{}: {}{}{}", arm.name,
                               result != nullptr ? fmt::format(" {}", to_string(result->state)) : "",
                               arm.purpose, arm.parameters.empty() ? "" : "; ", describe(arm.parameters)));
    if (result != nullptr && !result->evidence.empty())
      page.line(fmt::format("  {}: {}", result->cause, result->evidence), kDim);
  }
  page.section("measured");
  for (const ArmResult& arm : replay.arms) {
    for (const auto& measurement : arm.measurements) page.paragraph(measurement);
  }
  page.section("differs");
  for (const auto& difference : replay.differences) page.paragraph(difference);
  return page.take();
}

std::string to_json(const Replay& replay, const Verdict& verdict) {
  return dump({{"schema", kJsonSchema},
               {"outcome", replay.outcome == Outcome::planned ? Json() : Json(to_string(replay.outcome))},
               {"backend", replay.backend},
               {"confidence", to_string(replay.confidence)},
               {"summary", replay.summary},
               {"differences", replay.differences},
               {"plan", plan_json(replay.plan)},
               {"arms", list(replay.arms,
                             [](const ArmResult& arm) {
                               return Json{{"name", arm.name},
                                           {"result", to_string(arm.state)},
                                           {"cause", or_null(arm.cause)},
                                           {"summary", or_null(arm.summary)},
                                           {"evidence", or_null(arm.evidence)},
                                           {"measurements", arm.measurements},
                                           {"shared_gpu", arm.shared_gpu},
                                           {"hosts", arm.hosts},
                                           {"nccl_version", or_null(arm.nccl_version)}};
                             })},
               {"verdict", value_of(verdict)}});
}

}  // namespace culprit
