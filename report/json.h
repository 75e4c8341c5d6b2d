#pragma once

#include "model/overview.h"

namespace culprit {

inline constexpr int kJsonSchema = 1;

/// The verdict as docs/verdict.schema.json lays it out. Always valid UTF-8.
std::string to_json(const Verdict& verdict);
std::string to_compact_json(const Verdict& verdict);
/// The verdict, with the lines that a bug report quotes under `excerpts`.
std::string to_json(const Overview& overview);

/// These read what to_json() wrote of a verdict and of a replay. They throw Error, which cites `name`.
Verdict verdict_from_json(const std::string& name, std::string_view text);
ReplayNote replay_from_json(const std::string& name, std::string_view json, Verdict& verdict);
/// False for an empty text.
bool is_replay_of(std::string_view json, const Verdict& verdict);

}  // namespace culprit
