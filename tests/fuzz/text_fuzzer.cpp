// The whole path for a job. The input holds its files, each as a name, a line break and the bytes,
// with a form feed between files.
#include "tests/fuzz/support.h"

void culprit::fuzz::run(std::string_view input) {
  constexpr std::size_t kLongestName = 100;
  std::vector<InputSpec> files;
  for (const auto file : split(input, '\f'))
    files.push_back(
        {std::string(before(file, "\n").substr(0, kLongestName)), std::string(after(file, "\n"))});
  // Small blocks put their edges inside tracebacks and wrapped lines.
  diagnose_files(std::move(files), {.threads = 1, .segment_size = input.size() % 4 == 0 ? 700U : 1U << 19U});
}
