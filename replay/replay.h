#pragma once

#include "analyzer/analyzer.h"
#include "model/replay.h"
#include "replay/options.h"

namespace culprit {

/// Verdict to plan, plan to runs, runs to outcome. Throws Interrupted after Ctrl-C.
Replay replay_job(const Engine& engine, const Diagnosis& diagnosis, const ReplayOptions& options);

}  // namespace culprit
