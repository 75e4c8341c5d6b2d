#include "apps/batch/parallel.h"

#include <algorithm>

#include "model/parallel.h"
#include "parsers/read_job.h"

namespace culprit {

void run_in_parallel(std::size_t count, unsigned cpus,
                     const std::function<void(std::size_t, unsigned)>& work) {
  if (cpus == 0) cpus = usable_cpus();
  const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(count, 1, cpus));
  for_each_in_parallel(count, workers, [&](std::size_t at) { work(at, cpus / workers); });
}

}  // namespace culprit
