#pragma once

#include <optional>

#include "model/facts.h"
#include "parsers/text/line.h"
#include "parsers/text/progress_line.h"

namespace culprit {

/// Finds the line from which a log's loss stayed NaN or infinite.
class LossTracker {
 public:
  /// `describe` makes a value of the given name for the line, and is called only for those that are kept.
  void note(const Line& line, int writer, auto describe) {
    if (since_) {
      if (writer == since_->writer && training_loss_in(line.body()) == LossValue::finite) since_.reset();
    } else if ((line.traits & kNonFinite) != 0 && training_loss_in(line.body()) == LossValue::non_finite) {
      since_ = describe(kNonFiniteLoss);
    }
    if (ended_non_finite_ && !recovery_ && training_loss_in(line.body()) == LossValue::finite)
      recovery_ = describe(kFiniteLossAgain);
  }

  [[nodiscard]] bool wants_any_line() const { return since_ || (ended_non_finite_ && !recovery_); }

  void finish_part(Facts& facts) {
    ended_non_finite_ = wants_any_line();
    if (recovery_) facts.values.push_back(std::move(*recovery_));
    if (since_) facts.values.push_back(std::move(*since_));
    recovery_.reset();
    since_.reset();
  }

 private:
  std::optional<Value> since_;
  // Only the analyzer knows whether the next part is of the same run.
  bool ended_non_finite_ = false;
  std::optional<Value> recovery_;
};

}  // namespace culprit
