#include "api/job.h"

#include <algorithm>

#include "api/without_secrets.h"
#include "model/fact_references.h"
#include "parsers/input/file_stamp.h"
#include "parsers/open_logs.h"
#include "replay/replay.h"
#include "report/redaction/redactor.h"

namespace culprit {
namespace {

bool is_file(const InputSpec& input) { return !input.text && input.path != "-"; }

std::string stamp_of(const std::vector<InputSpec>& inputs) {
  std::vector<std::string> paths;
  for (const InputSpec& input : inputs) {
    if (is_file(input)) paths.push_back(input.path);
  }
  return paths.empty() ? "" : stamp_files(paths).hash;
}

bool lies_within(const InputSpec& inner, const std::vector<InputSpec>& inputs) {
  return is_file(inner) && std::ranges::any_of(inputs, [&](const InputSpec& outer) {
           return is_file(outer) && (full_path(inner.path) + "/").starts_with(full_path(outer.path) + "/");
         });
}

}  // namespace

Job::Job(const Engine& engine, std::shared_ptr<const Facts> facts)
    : engine_(&engine), pieces_{std::make_shared<Piece>(Piece{.facts = std::move(facts)})} {}

std::shared_ptr<const Job::Piece> Job::read(std::vector<InputSpec> inputs,
                                            std::shared_ptr<OpenLogs> open_logs) const {
  Piece piece{.inputs = std::move(inputs), .open_logs = std::move(open_logs)};
  JobOptions options = options_;
  if (options.watch_files) {
    piece.stamp = stamp_of(piece.inputs);
    if (!piece.open_logs) piece.open_logs = std::make_shared<OpenLogs>();
    options.reading.open_logs = piece.open_logs.get();
  }
  piece.facts = std::make_shared<Facts>(read_facts(*engine_, piece.inputs, options));
  return std::make_shared<Piece>(std::move(piece));
}

void Job::add(std::vector<InputSpec> inputs) {
  Job added(*engine_);
  added.pieces_.push_back(read(std::move(inputs)));
  add(added);
}

// No file is read as part of two pieces.
void Job::add(const Job& other) {
  if (pieces_.empty()) {
    pieces_ = other.pieces_;
    return;
  }
  Job rest = other;
  rest.options_ = options_;
  const auto known = inputs();
  rest.remove([&](const InputSpec& input) { return lies_within(input, known); });
  const auto added = rest.inputs();
  remove([&](const InputSpec& input) { return lies_within(input, added); });
  pieces_.insert(pieces_.end(), rest.pieces_.begin(), rest.pieces_.end());
}

std::size_t Job::remove(const std::function<bool(const InputSpec&)>& test) {
  std::size_t removed = 0;
  std::vector<std::shared_ptr<const Piece>> kept;
  for (const auto& piece : pieces_) {
    if (std::ranges::none_of(piece->inputs, test)) {
      kept.push_back(piece);
      continue;
    }
    auto rest = piece->inputs;
    removed += std::erase_if(rest, test);
    if (!rest.empty()) kept.push_back(read(std::move(rest), piece->open_logs));
  }
  pieces_ = std::move(kept);
  return removed;
}

void Job::read_new() {
  for (auto& piece : pieces_) {
    if (!piece->stamp.empty() && piece->stamp != stamp_of(piece->inputs))
      piece = read(piece->inputs, piece->open_logs);
  }
}

std::vector<InputSpec> Job::inputs() const {
  std::vector<InputSpec> all;
  for (const auto& piece : pieces_) all.insert(all.end(), piece->inputs.begin(), piece->inputs.end());
  return all;
}

std::shared_ptr<const Facts> Job::facts() const {
  if (pieces_.size() == 1) return pieces_.front()->facts;
  auto by_name = pieces_;
  std::ranges::stable_sort(by_name, {}, [](const auto& piece) {
    return piece->facts->sources.empty() ? "" : piece->facts->sources.front().name;
  });
  Facts all;
  for (const auto& piece : by_name) append_facts(all, *piece->facts);
  // A later piece may show a value of an earlier one to be secret.
  if (options_.secrets != nullptr) remove_secrets(all, *options_.secrets);
  return std::make_shared<Facts>(std::move(all));
}

Excerpts Job::excerpts(const Run& run, const std::vector<LineRange>& ranges,
                       const std::vector<int>& processes) const {
  Excerpts all = read_excerpts({}, run, {}, processes);
  const auto append = [](auto& to, auto& from) { std::ranges::move(from, std::back_inserter(to)); };
  for (const auto& piece : pieces_) {
    Excerpts own = read_excerpts(piece->inputs, run, ranges, processes);
    append(all.passages, own.passages);
    for (std::size_t at = 0; at < processes.size(); ++at) {
      append(all.transcripts[at].start_up, own.transcripts[at].start_up);
      append(all.transcripts[at].last_lines, own.transcripts[at].last_lines);
    }
  }
  return all;
}

Analysis Job::analyze() const { return culprit::analyze(engine_->catalog(), facts(), observed_); }

Replay Job::replay(const Analysis& analysis, const ReplayOptions& options) {
  Replay result = replay_job(analysis, options, [&](std::vector<InputSpec> outputs) {
    return diagnose(*engine_, std::move(outputs));
  });
  if (options_.secrets != nullptr) remove_secrets(result);
  if (result.confidence == Confidence::confirmed)
    observed_.confirmed_fingerprint = analysis.verdict.fingerprint;
  return result;
}

Analysis diagnose(const Engine& engine, std::vector<InputSpec> inputs, JobOptions options) {
  Job job(engine, std::move(options));
  job.add(std::move(inputs));
  return job.analyze();
}

}  // namespace culprit
