#include "apps/live/take_snapshot.h"

#include <unistd.h>

#include <algorithm>

#include "model/error.h"
#include "report/redaction/found_secret.h"
#include "report/redaction/secret_name.h"

namespace culprit {

bool holds_secret(std::string_view name, std::string_view value) {
  const auto line = std::string(name).append("=").append(value);
  std::vector<FoundSecret> found;
  find_named_secrets(line, found);
  find_known_forms(line, found);
  return !found.empty() ||
         (secrecy_of(name) >= Secrecy::certain && access(std::string(value).c_str(), F_OK) != 0);
}

Analysis analyze_files(const Engine& engine, const Files& files) {
  std::vector<InputSpec> inputs;
  inputs.reserve(files.size());
  for (const auto& [name, bytes] : files) inputs.push_back({name, bytes});
  return diagnose(engine, std::move(inputs));
}

Files within_folder(const std::string& folder, Files files) {
  Files moved;
  while (!files.empty()) {
    auto file = files.extract(files.begin());
    file.key().insert(0, folder + "/");
    moved.insert(std::move(file));
  }
  return moved;
}

Files take_snapshot(const Engine& engine, LiveJob job, Milliseconds longest_watch,
                    const CollectOptions& options) {
  constexpr Milliseconds kShortestWatch(1000);
  JobWatch watch(std::move(job));
  watch.sample();
  const auto end = Clock::now() + longest_watch;
  for (Milliseconds next = std::min(kShortestWatch, longest_watch);;) {
    watch.sample_for(next);
    HostSnapshot seen = watch.capture();
    if (seen.processes.empty())
      throw Error("the job", "ended while it was watched", "give culprit its output");
    const auto more =
        analyze_files(engine, within_folder("host", collect_host(watch.job(), seen, options, true)))
            .live.watch_more_ms;
    const auto left = std::chrono::duration_cast<Milliseconds>(end - Clock::now());
    if (more == 0 || left.count() <= 0) return collect_host(watch.job(), std::move(seen), options);
    next = std::min(Milliseconds(more + 100), left);
  }
}

}  // namespace culprit
