#include <sys/stat.h>

#include "apps/cli/one_job.h"
#include "apps/live/take_snapshot.h"
#include "model/error.h"

namespace culprit {

int run_kubernetes(const KubernetesOptions& options) {
  if (options.target.job.empty() && options.target.selector.empty())
    throw Error("k8s", "no job", "culprit k8s -n NAMESPACE job/NAME, or -l SELECTOR");
  const Engine engine(options.job.rule_folders);
  if (!options.output.empty()) check_new_folder(options.output);
  umask(0077);  // Logs may be private.
  const Verdict verdict = [&] {
    std::optional<TemporaryFolder> temporary;
    const std::string folder = options.output.empty() ? temporary.emplace().path() : options.output;
    kubernetes::collect(options.target, folder, holds_secret, is_signal_waiting);
    return diagnose(engine, {{folder}}, {.attempt = options.job.attempt}).verdict;
  }();
  print(verdict_as_asked(verdict, options.job));
  return 0;
}

}  // namespace culprit
