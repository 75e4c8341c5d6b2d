#include <malloc.h>
#include <sys/mman.h>

#ifdef CULPRIT_MIMALLOC
#include <mimalloc-new-delete.h>  // conda-forge's build does not replace malloc by itself.
#endif

#include <csignal>
#include <cstdio>
#include <memory>

#include "apps/cli/command_line.h"
#include "report/terminal.h"

namespace {

// A paste spends a fifth of its time on the page faults of its first few megabytes.
void start_heap_on_huge_pages() {
  constexpr std::uintptr_t kHugePage = 2U << 20U;
  const auto first = std::make_unique<char>();
  char* start = first.get() - reinterpret_cast<std::uintptr_t>(first.get()) % kHugePage;
  madvise(start, 4 * kHugePage, MADV_HUGEPAGE);
}

}  // namespace

int main(int argc, char** argv) try {
  // Each dump or block takes and frees megabytes, which glibc would hand back to the kernel every time.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  start_heap_on_huge_pages();
  // A limit on the size of files is then an error like a full disk, after which we tidy up.
  // Unlike SIG_IGN, a handler is not handed down to the command of `culprit run`.
  if (std::signal(SIGXFSZ, [](int) {}) == SIG_IGN) std::signal(SIGXFSZ, SIG_IGN);
  return culprit::run_command_line({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fputs(("culprit: " + culprit::printable_lines(error.what())).c_str(), stderr);
  return culprit::kWrongCall;
}
