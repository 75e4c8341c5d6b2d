#pragma once

#include <cstdint>
#include <string_view>

namespace culprit {

/// How strongly a name says that its value is a secret.
enum class Secrecy : std::uint8_t {
  none,
  possible,  // "pad_token", "data_key", "key_prod": only a value that is not made of words is one
  hinted,    // "the password is": so is a word with a number
  likely,    // "key", "judge_key": any value is one here, but a word stays wherever else it stands
  certain,   // "api_key", "hf_token", "secret"
  password,  // certain, and the value may hold blanks
};

/// A quick test that all such names pass.
bool may_name_secret(std::string_view text);

/// Whether a value reads like a dictionary's key: "labels", "input_ids".
bool names_data(std::string_view value);

/// `word_before` counts for a name of one word, as in "API key".
Secrecy secrecy_of(std::string_view name, std::string_view word_before = {});

}  // namespace culprit
