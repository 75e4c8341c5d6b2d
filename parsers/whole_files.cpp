#include "parsers/whole_files.h"

#include "model/error.h"
#include "parsers/core/read_core.h"
#include "parsers/input/path_clues.h"
#include "parsers/snapshot/snapshot_file.h"

namespace culprit {
namespace {

constexpr std::size_t kLargestDump = std::size_t{256} << 20U;
constexpr std::size_t kLargestBundle = std::size_t{768} << 20U;

// Stops a little beyond `most`.
void read_whole(ByteStream& bytes, std::string& buffer, std::size_t most) {
  constexpr std::size_t kStep = std::size_t{1} << 18U;
  std::size_t size = 0;
  for (bool more = true; more && size <= most;) {
    if (buffer.size() < size + kStep) buffer.resize(size + kStep);
    const auto got = bytes.read(buffer.data() + size, kStep);
    size += got;
    more = got == kStep;
  }
  buffer.resize(size);
}

}  // namespace

WholeFile::WholeFile(Input& input, std::string& buffer) : format_(input.format), source_{.name = input.name} {
  if (format_ == Format::core) {
    core_file_ = File::from_stream(*input.bytes);
    source_.kind = SourceKind::core;
    source_.bytes = core_file_.size();
  } else {
    read_whole(*input.bytes, buffer, kLargestDump);
    source_.kind = format_ == Format::snapshot   ? SourceKind::snapshot
                   : format_ == Format::ras_json ? SourceKind::ras
                                                 : SourceKind::flight_recorder;
    source_.bytes = buffer.size();
  }
  fault_ = {input.name, input.bytes->fault()};
}

void WholeFile::parse(std::string& buffer, const CoreOptions& options) try {
  read_path_clues(source_);
  if (format_ == Format::core) {
    core_ = read_core(std::move(core_file_), source_.name, options);
    return;
  }
  if (buffer.size() > kLargestDump) throw Error(source_.name, "refused: a dump of more than 256 MB");
  const Tree tree = format_ == Format::recorder_pickle ? read_pickle(buffer) : read_json(buffer);
  if (format_ == Format::snapshot) {
    snapshot_ = read_snapshot(tree.root());
    return;
  }
  dump_ = format_ == Format::ras_json ? read_ras_report(tree.root()) : read_flight_recorder(tree.root());
} catch (const NotALog& error) {
  fault_ = {source_.name, error.reason, Gap::Kind::skipped};
} catch (const Error& error) {
  fault_.why = error.reason;
}

void WholeFile::add_to(FactBuilder& builder) && {
  Facts& facts = builder.facts();
  const SourceId id(static_cast<int>(facts.sources.size()));
  facts.sources.push_back(std::move(source_));
  if (core_) add_core(std::move(*core_), id, builder);
  if (snapshot_) add_snapshot(std::move(*snapshot_), id, builder);
  if (format_ != Format::core && !snapshot_) add_dump(std::move(dump_), id, builder);
  if (!fault_.why.empty()) facts.gaps.push_back(std::move(fault_));
}

std::string read_bundle_facts(Input& input) {
  std::string database;
  read_whole(*input.bytes, database, kLargestBundle);
  if (!input.bytes->fault().empty()) throw Error(input.name, input.bytes->fault());
  if (database.size() > kLargestBundle) throw Error(input.name, "refused: more than 768 MB of facts");
  return database;
}

}  // namespace culprit
