#pragma once

#include <string_view>

namespace culprit::old {

/// True if the text at `at` is only talked about: in advice, prose, source code or a configuration dump, as
/// in "If you see CUDA out of memory, lower the batch size".
bool is_mention(std::string_view line, std::size_t at);

}  // namespace culprit::old
