#include "parsers/text/progress_line.h"

#include "model/strings.h"

namespace culprit {
namespace {

constexpr bool stands_before_value(char c) {
  return c == ' ' || c == ':' || c == '=' || c == '[' || c == '\'' || c == '"' || c == '#';
}

// The name before "loss": "eval/lm_" or "val ".
std::string_view kind_of_loss(std::string_view lead) {
  const auto name = lead.substr(0, lead.empty() ? 0 : lead.size() - 1);
  return lead.substr(name.find_last_not_of("abcdefghijklmnopqrstuvwxyz0123456789_/") + 1);
}

// A validation loss may be NaN for want of labels, and the best loss so far starts as infinite.
bool is_of_training(std::string_view lead, std::string_view kind) {
  while (!kind.empty()) {
    if (starts_with_any(eat_while(kind, is_alpha),
                        {"val", "eval", "test", "best", "min", "max", "lowest", "clip"}))
      return false;
    eat_while(kind, [](char c) { return !is_alpha(c); });
  }
  return contains(lead, "train") ||
         !contains_any(lead, {"validation", "evaluation", "valid:", "val:", "test:"});
}

}  // namespace

bool is_progress(std::string_view line, std::string_view keyword, std::size_t end) {
  const auto lead = line.substr(0, end - keyword.size());
  auto rest = line.substr(end);
  if (keyword == "it/s" || keyword == "s/it") {
    return !lead.empty() && is_digit(lead.back()) && !contains_any(lead, {"Loading", "Download", "Fetching"});
  }
  const bool loss = keyword == "loss";
  // "max_steps", "warmup_step" and "log_iter" are settings.
  if (!lead.empty() && is_word(lead.back()) && !loss && !lead.ends_with("global_")) return false;
  eat(rest, "ation");
  const auto gap = eat_while(rest, stands_before_value);
  if (loss) eat(rest, "-");
  if (gap.empty() || eat_while(rest, is_digit).empty()) return false;
  return loss ? rest.starts_with('.') : !rest.starts_with('.') && !rest.starts_with('(');
}

LossValue loss_after(std::string_view line, std::size_t end) {
  auto rest = line.substr(end);
  if (eat_while(rest, stands_before_value).empty()) return LossValue::none;
  eat(rest, "tensor(");
  eat(rest, "-");
  // The Trainer of transformers logs a NaN loss as 0.0.
  if (!rest.empty() && is_digit(rest.front()))
    return eat(rest, "0.0, 'grad_norm': nan") ? LossValue::non_finite : LossValue::finite;
  const auto value = lower(eat_while(rest, is_word));
  // "loss NaN detected" is a message, and no value.
  const bool is_message = starts_with_any(rest, {" detect", " or ", " is ", " found", " check"});
  return is_any(value, {"nan", "inf"}) && !is_message ? LossValue::non_finite : LossValue::none;
}

LossValue training_loss_in(std::string_view line) {
  constexpr std::size_t kRead = 2000;  // Each "loss" looks back over the line.
  line = line.substr(0, kRead);
  if (!contains_any(line, {"oss", "OSS"})) return LossValue::none;
  const auto lowered = lower(line);
  // The Trainer's and W&B's summaries give an average or a repeat, and a skipped batch does no harm.
  if (contains_any(lowered, {"train_runtime", "wandb: ", "skipping"})) return LossValue::none;
  LossValue first = LossValue::none;
  for (auto at = lowered.find("loss"); at != npos; at = lowered.find("loss", at + 1)) {
    const auto lead = std::string_view(lowered).substr(0, at);
    const auto kind = kind_of_loss(lead);
    const LossValue loss = is_of_training(lead, kind) ? loss_after(line, at + 4) : LossValue::none;
    // In "aux_loss nan loss 2.9", the whole counts and not its term.
    const bool is_whole = is_any(kind, {"train_", "train/", "total_"}) || !ends_with_any(kind, {"_", "/"});
    if (loss != LossValue::none && is_whole) return loss;
    if (first == LossValue::none) first = loss;
  }
  return first;
}

}  // namespace culprit
