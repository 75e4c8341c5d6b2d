#include "analyzer/explain/phase.h"

#include <algorithm>

#include "analyzer/runs/steps.h"

namespace culprit {
namespace {

/// Stands for the first step or a later one, which only the step's number tells apart.
constexpr std::string_view kTraining = "training";

std::string_view phase_of(const Frame& frame) {
  std::string_view name = frame.function;
  name.remove_prefix(name.rfind('.') + 1);  // py-spy gives the class too.
  while (eat(name, "_")) continue;
  if (is_any(name, {"save", "save_model", "save_pretrained", "save_state", "state_dict", "get_state_dict",
                    "dump_checkpoint", "save_file"}) ||
      contains_any(name, {"save_checkpoint", "save_ckpt"}) || contains(frame.code, "torch.save("))
    return "saving";
  if (is_any(name, {"from_pretrained", "load_state_dict", "load_model", "load_weights", "load_state",
                    "load_from_checkpoint", "load_file"}) ||
      contains_any(name, {"load_checkpoint", "load_ckpt"}) || contains(frame.code, "torch.load(") ||
      (name == "load" && contains_any(frame.file, {"torch/serialization", "distributed/checkpoint"})))
    return "loading";
  if (starts_with_any(name, {"evaluat", "validation_", "run_evaluat"}) ||
      is_any(name, {"validate", "predict", "prediction_step", "test_step", "eval_step", "run_sanity_check"}))
    return contains_any("/" + frame.file, {"/torch/", "pydantic"}) ? "" : "evaluating";
  if (is_any(name, {"init_process_group", "init_distributed", "next_rendezvous", "initialize_megatron",
                    "verify_param_shape_across_processes", "sync_module_states"}) ||
      (name == "initialize" && frame.file.ends_with("deepspeed/__init__.py")))
    return "start-up";
  return is_any(name, {"backward", "training_step", "train_step", "compute_loss", "forward", "step"})
             ? kTraining
             : "";
}

// The outermost frame counts: evaluate() calls forward(), and loading a checkpoint calls state_dict().
std::string_view phase_of_frames(const Analysis& analysis) {
  bool trains = false;
  for (const int stack : analysis.scene.stacks) {
    for (const Frame& frame : analysis.facts->stacks[stack].frames) {
      const auto phase = phase_of(frame);
      if (!phase.empty() && phase != kTraining) return phase;
      trains = trains || phase == kTraining;
    }
  }
  return trains ? kTraining : "";
}

bool is_bar_at_zero(std::string_view line) {
  return contains(line, "?it/s") && contains(line, "| 0/") && counts_steps(line);
}

std::string_view phase_of_line(std::string_view text) {
  const auto line = lower(text);
  if (is_bar_at_zero(text) || contains_any(line, {"running training", "start training", "starting training"}))
    return kTraining;
  if (contains_any(line, {"disabled", "skip", "not "})) return {};
  const bool of_weights = contains_any(line, {"checkpoint", "ckpt", "model", "weights", "shards", "state"});
  if (contains(line, "saving") && of_weights) return "saving";
  if (contains_any(line, {"running evaluation", "running validation", "running prediction", "evaluating",
                          "validating", "start evaluat", "starting evaluat", "starting validation"}))
    return "evaluating";
  return contains(line, "loading") && of_weights && !contains_any(line, {"download", "finished", "offload"})
             ? "loading"
             : "";
}

std::string_view phase_of_lines(const Scene& scene) {
  constexpr std::size_t kLast = 4;
  const auto& lines = scene.recent_lines;
  for (std::size_t back = 1; back <= std::min(lines.size(), kLast); ++back) {
    const std::string& text = lines[lines.size() - back]->place.text;
    if (const auto phase = phase_of_line(text); !phase.empty()) return phase;
    if (contains_any(lower(text), {"loaded", "saved"})) break;
  }
  return {};
}

}  // namespace

// From the traceback's frames, else from the last lines, else from the step. A job without a line of progress
// is not taken to be in its first step, since a paste may have left those lines out.
std::string find_phase(const Analysis& analysis, std::int64_t step) {
  const Candidate& winner = *analysis.decision.winner;
  const auto by_lines = phase_of_lines(analysis.scene);
  auto phase = phase_of_frames(analysis);
  // Ranks wait in their next step while another one saves or evaluates.
  const bool others_work = is_any(by_lines, {"saving", "evaluating"}) &&
                           is_any(winner.cause(), {causes::kTimeout, causes::kMismatch});
  if (phase.empty() || (phase == kTraining && others_work)) phase = by_lines;
  if (!phase.empty() && phase != kTraining) return std::string(phase);
  const Place* progress = analysis.timeline.last_progress;
  if (progress == nullptr) {
    const auto at_zero = [](const PlainLine* line) { return is_bar_at_zero(line->place.text); };
    return by_lines == kTraining || std::ranges::any_of(analysis.scene.recent_lines, at_zero) ? "first-step"
                                                                                              : "";
  }
  if (is_evaluation(progress->text)) return phase.empty() ? "evaluating" : "";
  if (step == kUnknown) return contains(lower(progress->text), "loss") ? "steady" : "";
  return step <= 1 && analysis.timeline.progress->lines <= kSomeProgress ? "first-step" : "steady";
}

std::string_view describe_phase(std::string_view phase) {
  if (phase == "start-up") return " during start-up";
  if (phase == "loading") return " while loading";
  if (phase == "saving") return " while saving";
  if (phase == "evaluating") return " while evaluating";
  return phase == "first-step" ? " as training began" : "";
}

}  // namespace culprit
