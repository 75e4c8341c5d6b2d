#pragma once

#include <cstdint>
#include <string_view>

namespace culprit {

/// True if the keyword that ends at `end` ("step", "loss", "it/s" and so on) reports training progress.
bool is_progress(std::string_view line, std::string_view keyword, std::size_t end);

enum class LossValue : std::uint8_t { none, finite, non_finite };

/// The value after the word "loss" that ends at `end`.
LossValue loss_after(std::string_view line, std::size_t end);
/// The first that a line gives, which is taken for the main one.
LossValue training_loss_in(std::string_view line);

}  // namespace culprit
