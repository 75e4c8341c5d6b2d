// The whole path for a job. The input holds its files, each as a name, a line break and the bytes,
// with a form feed between files.
#include "tests/fuzz/support.h"

void culprit::fuzz::run(std::string_view input) {
  constexpr std::size_t kLongestName = 100;
  std::vector<InputSpec> files;
  for (const auto file : split(input, '\f'))
    files.push_back(
        {std::string(before(file, "\n").substr(0, kLongestName)), std::string(after(file, "\n"))});
  // Small segments put their edges inside tracebacks and wrapped lines. The thread keeps its line templates
  // from one input to the next, so they are soon in use.
  diagnose_files(std::move(files), {.threads = 1, .segment_size = input.size() % 4 == 0 ? 700U : 0U});
}
