#include "parsers/input/input_queue.h"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

#include "model/bundle.h"
#include "model/error.h"
#include "model/host_snapshot.h"
#include "parsers/exports/export.h"
#include "parsers/input/zeros.h"
#include "parsers/kubernetes/read_objects.h"

namespace culprit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kDeepestArchive = 5;

// A log that was truncated while its writer kept its offset starts with a hole. Gives false if the
// hole is so long that this can be no log.
bool skip_leading_nuls(ByteStream& bytes) {
  constexpr std::size_t kLongestHole = std::size_t{1} << 30U;
  constexpr std::size_t kStep = 1U << 16U;
  if (!bytes.peek(kSniffBytes).starts_with(std::string_view("\0\0", 2))) return true;
  for (std::size_t skipped = 0; skipped < kLongestHole; skipped += kStep) {
    const auto head = bytes.peek(kStep);
    const auto hole = leading_zeros(head);
    bytes.skip(hole);
    if (hole < kStep) return true;
  }
  return false;
}

bool leads_out(const fs::path& entry, const std::vector<std::string>& folders) {
  std::error_code ignored;
  if (folders.empty() || !fs::is_symlink(entry, ignored)) return false;
  const auto target = fs::canonical(entry, ignored) / "";
  return std::ranges::none_of(folders, [&](const std::string& folder) {
    return target.native().starts_with((fs::canonical(folder) / "").native());
  });
}

}  // namespace

InputQueue::InputQueue(const std::vector<InputSpec>& specs, std::vector<Gap>& gaps) : gaps_(gaps) {
  // Read in the order of their names, like a folder's files, so that the order of arguments changes nothing.
  std::vector<std::reference_wrapper<const InputSpec>> sorted(specs.begin(), specs.end());
  std::ranges::stable_sort(sorted, {}, &InputSpec::cited_as);
  for (const InputSpec& spec : sorted) {
    if (spec.text || spec.path == "-") {
      waiting_.push_back({spec, spec.path == "-" ? "stdin" : spec.path});
      continue;
    }
    std::error_code error;
    const auto status = fs::status(spec.path, error);
    if (error)
      throw Error(spec.path, error.message(), "give a log file, a folder, an archive, or - for a pipe");
    if (!is_new(spec.path)) continue;
    if (fs::is_directory(status)) {
      add_folder(spec.path, specs.size() == 1 ? spec.name : spec.cited_as(), spec.confined_to);
    } else {
      waiting_.push_back({spec, spec.cited_as()});
    }
  }
  skip_notebooks_beside_logs();
  one_file_ = waiting_.size() == 1;
}

// Beside a job's logs, a notebook is someone's analysis of them.
void InputQueue::skip_notebooks_beside_logs() {
  const auto is_log = [](const Waiting& file) {
    return contains_any(base_name(file.name), {".log", ".out", ".err"});
  };
  if (std::ranges::none_of(waiting_, is_log)) return;
  std::erase_if(waiting_, [&](const Waiting& file) {
    if (!file.in_folder || !file.name.ends_with(".ipynb")) return false;
    gaps_.push_back(
        {file.name, "skipped: a notebook beside logs; name it to have it read", Gap::Kind::skipped});
    return true;
  });
}

bool InputQueue::is_new(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) != 0 || seen_.emplace(status.st_dev, status.st_ino).second;
}

bool InputQueue::skips(const std::string& name) {
  const auto reason = reason_to_skip(name);
  if (!reason.empty()) gaps_.push_back({name, std::string(reason), Gap::Kind::skipped});
  return !reason.empty();
}

void InputQueue::add_folder(const std::string& path, const std::string& name,
                            const std::vector<std::string>& confined_to) {
  std::error_code error;
  std::vector<fs::path> entries;
  for (fs::directory_iterator it(path, error); !error && it != fs::directory_iterator();
       it.increment(error)) {
    entries.push_back(it->path());
  }
  if (error)
    gaps_.push_back({name.empty() ? path : name, "unreadable: " + error.message(), Gap::Kind::unreadable});
  std::ranges::sort(entries);
  if (std::ranges::count(entries, fs::path(path) / kBundleManifest) > 0) {
    bundles_.insert((fs::path(name) / "").string());
    entries = {fs::path(path) / kBundleFacts};
  }
  for (const auto& entry : entries) {
    const auto entry_name = (fs::path(name) / entry.filename()).string();
    const auto status = fs::status(entry, error);
    if (leads_out(entry, confined_to)) {
      gaps_.push_back({entry_name, "not read: a link that leads out of the allowed folders"});
    } else if (error) {
      gaps_.push_back({entry_name, "unreadable: " + error.message(), Gap::Kind::unreadable});
    } else if (!is_new(entry)) {
      gaps_.push_back({entry_name, "skipped: a link to something already read", Gap::Kind::skipped});
    } else if (fs::is_directory(status)) {
      if (const auto reason = reason_to_skip_folder(entry.native()); !reason.empty()) {
        gaps_.push_back({entry_name, std::string(reason), Gap::Kind::skipped});
      } else {
        add_folder(entry, entry_name, confined_to);
      }
    } else if (!fs::is_regular_file(status)) {
      gaps_.push_back({entry_name, "skipped: not a regular file", Gap::Kind::skipped});
    } else if (!skips(entry_name)) {
      waiting_.push_back({{entry, std::nullopt}, entry_name, true});
    }
  }
}

std::optional<Input> InputQueue::next() {
  while (!archives_.empty() || !waiting_.empty()) {
    if (auto input = archives_.empty() ? from_waiting() : from_archive()) return input;
  }
  return std::nullopt;
}

std::optional<Input> InputQueue::from_waiting() {
  auto [spec, name, in_folder] = std::move(waiting_.front());
  in_folder_ = in_folder;
  waiting_.pop_front();
  try {
    return identify(name, spec.text ? open_text(std::move(*spec.text)) : open_file(spec.path));
  } catch (const Error& error) {
    gaps_.push_back({name, "unreadable: " + error.reason, Gap::Kind::unreadable});
    return std::nullopt;
  }
}

std::optional<Input> InputQueue::from_archive() {
  const std::string outer = archives_.back().name;
  try {
    if (auto member = archives_.back().archive->next()) {
      if (member->name.empty()) return identify(outer, std::move(member->bytes));
      const auto name = outer + "/" + member->name;
      if (base_name(name) == kBundleManifest) bundles_.insert(name.substr(0, name.rfind('/') + 1));
      if (base_name(name) != kBundleFacts && in_bundle(name)) return std::nullopt;
      return skips(name) ? std::nullopt : identify(name, std::move(member->bytes));
    }
  } catch (const Error& error) {
    gaps_.push_back({outer, error.reason});
  }
  archives_.pop_back();
  return std::nullopt;
}

bool InputQueue::in_bundle(const std::string& name) const {
  return std::ranges::any_of(bundles_, [&](const auto& folder) { return name.starts_with(folder); });
}

std::optional<Input> InputQueue::open_log(std::string name, Stream bytes) {
  // A report quotes the errors of the run that it was made from, which may since have been replaced.
  if (!(one_file_ && archives_.empty()) && is_own_report(bytes->peek(kSniffBytes))) {
    gaps_.push_back({name, "skipped: a report that culprit wrote", Gap::Kind::skipped});
    return std::nullopt;
  }
  try {
    if (kubernetes::looks_like_objects(bytes->peek(kSniffBytes))) {
      auto objects = kubernetes::read_objects(name, peek_whole_export(*bytes));
      if (!objects.empty())
        return Input{.name = name, .format = Format::kubernetes, .objects = std::move(objects)};
    }
    if (auto log = read_export(*bytes)) {
      if (!bytes->fault().empty()) gaps_.push_back({name, bytes->fault()});
      if (log->text.empty()) {
        gaps_.push_back({name, "skipped: it holds no output", Gap::Kind::skipped});
        return std::nullopt;
      }
      return Input{log->renumbered ? name + std::string(kUnpackedText) : name, Format::text,
                   open_text(std::move(log->text))};
    }
  } catch (const Error& error) {
    gaps_.push_back({name, error.reason + "; it was read line by line"});
  }
  return Input{std::move(name), Format::text, std::move(bytes)};
}

std::optional<Input> InputQueue::identify(std::string name, Stream bytes) {
  if (base_name(name) == kBundleFacts && in_bundle(name))
    return Input{std::move(name), Format::bundle_facts, std::move(bytes), in_folder_};
  auto format = skip_leading_nuls(*bytes) ? sniff(bytes->peek(kSniffBytes)) : Format::binary;
  if (format == Format::utf16_little || format == Format::utf16_big) {
    bytes = decode_utf16(std::move(bytes), format == Format::utf16_big);
    format = sniff(bytes->peek(kSniffBytes));
    if (format == Format::utf16_little || format == Format::utf16_big) format = Format::binary;
  }
  if (constexpr std::string_view kMark = "\xef\xbb\xbf"; bytes->peek(kMark.size()) == kMark) {
    bytes->skip(kMark.size());
    format = sniff(bytes->peek(kSniffBytes));
  }
  // One that was edited must not pass for a log without errors.
  if (format == Format::text && base_name(name) == kSnapshotFile) format = Format::snapshot;
  if (format == Format::empty) {
    gaps_.push_back(
        {name, bytes->fault().empty() ? "empty" : "unreadable: " + bytes->fault(), Gap::Kind::unreadable});
  } else if (format == Format::binary) {
    gaps_.push_back(
        {name, "skipped: binary data, not a log, a core or a flight recorder dump", Gap::Kind::skipped});
  } else if (format == Format::text) {
    return open_log(std::move(name), std::move(bytes));
  } else if (format != Format::archive) {
    return Input{std::move(name), format, std::move(bytes)};
  } else if (archives_.size() == kDeepestArchive) {
    gaps_.push_back({name, "skipped: archives are nested more than 5 deep", Gap::Kind::skipped});
  } else {
    const Archive* outer = archives_.empty() ? nullptr : archives_.back().archive.get();
    archives_.push_back({std::move(name), std::make_unique<Archive>(std::move(bytes), outer)});
  }
  return std::nullopt;
}

}  // namespace culprit
