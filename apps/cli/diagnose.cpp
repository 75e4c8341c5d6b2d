#include <cstdlib>

#include "apps/cli/commands.h"
#include "apps/cli/one_job.h"

namespace culprit {

int run_diagnose(const DiagnoseOptions& options) {
  const Engine engine(options.rule_folders);
  NamedJob named(engine, options);
  Analysis analysis = named.job().analyze();
  keep_and_print([&] { analysis.verdict.history = named.store_if_asked(analysis); },
                 [&] { return verdict_as_asked(analysis.verdict, options); });
  std::quick_exit(0);  // Freeing the facts of a large job would take a tenth of the run.
}

}  // namespace culprit
