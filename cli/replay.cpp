#include "replay/replay.h"

#include <csignal>

#include "api/without_secrets.h"
#include "cli/commands.h"
#include "cli/job.h"
#include "model/error.h"
#include "replay/export.h"
#include "replay/processes.h"
#include "report/replay_report.h"

namespace culprit {

int run_replay(const ReplayCommandOptions& options) try {
  const Engine engine(options.job.rule_folders);
  Job job = examine_job(engine, options.job);
  Diagnosis& diagnosis = job.recorded.diagnosis;
  Replay replay = replay_job(engine, diagnosis, options.replay);
  if (!options.job.database.empty()) remove_secrets(replay);
  diagnosis.verdict.confidence = replay.confidence;
  const auto keep = [&] {
    if (const auto& folder = options.export_folder; !folder.empty()) {
      if (replay.plan.experiment.empty()) throw Error(folder, "nothing to export: " + replay.plan.why_none);
      save_folder(folder, reproducer_files(replay.plan));
    }
    store_if_asked(options.job, job, options.replay.plan_only ? nullptr : &replay);
  };
  keep_and_print(keep, [&] {
    return options.job.json ? to_json(replay, diagnosis.verdict)
                            : to_text(replay, diagnosis.verdict, style_for_output());
  });
  return 0;
} catch (const Interrupted& interrupted) {
  // The arms are ended and their folder is gone; now die as the signal asked.
  std::raise(interrupted.signal);
  return 128 + interrupted.signal;
}

}  // namespace culprit
