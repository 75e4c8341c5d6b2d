#include "parsers/open_logs.h"

#include "model/error.h"
#include "model/text_hash.h"
#include "parsers/text/log_assembler.h"

namespace culprit {
namespace {

// Slurm writes over its output file when it requeues a job, and the new text may well be longer than the old.
// Comparing all of it would cost as much time as the file is long, so only both ends are compared.
std::uint64_t fingerprint_of(const FileRange& file, std::uint64_t end) try {
  constexpr std::uint64_t kCompared = 1U << 18U;
  const auto size = std::min(end, kCompared);
  std::string text(2 * size, '\0');
  file.read(0, text.data(), size);
  file.read(end - size, text.data() + size, size);
  return quick_hash(text, file.start);
} catch (const Error&) {
  return 0;  // The reading of the text reports it.
}

}  // namespace

OpenLogs::Log OpenLogs::take(const std::string& name, const FileRange& file) {
  const std::scoped_lock lock(mutex_);
  const auto known = logs_.extract({name, file.inode});
  if (!known) return {};
  const auto& [log, fingerprint] = known.mapped();
  if (log.assembler->is_provisional()) return {};  // The last reading failed.
  return log.offset <= file.size && fingerprint == fingerprint_of(file, log.offset) ? log : Log{};
}

void OpenLogs::keep(const std::string& name, const FileRange& file, Log log) {
  const auto fingerprint = fingerprint_of(file, log.offset);
  const std::scoped_lock lock(mutex_);
  logs_[{name, file.inode}] = {std::move(log), fingerprint};
}

}  // namespace culprit
