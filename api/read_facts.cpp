#include "api/read_facts.h"

#include <re2/re2.h>

#include <algorithm>

#include "analyzer/analyzer.h"
#include "api/job_output.h"
#include "api/secret_watch.h"
#include "api/stored_facts.h"
#include "model/error.h"
#include "model/fact_references.h"
#include "parsers/text/segment.h"
#include "report/redaction/redactor.h"

namespace culprit {
namespace {

[[noreturn]] void refuse_empty(const std::vector<InputSpec>& inputs, const std::vector<Gap>& gaps) {
  constexpr std::size_t kMostListed = 5;
  const char* advice = "give the job's output, such as slurm-<id>.out, or the folder that holds it";
  if (gaps.size() == 1) throw Error(gaps.front().file, gaps.front().why, advice);
  std::string why = "nothing to read";
  for (std::size_t index = 0; index < std::min(gaps.size(), kMostListed); ++index)
    why += "\n  " + gaps[index].file + ": " + gaps[index].why;
  const std::string where = inputs.empty() || inputs.front().path == "-" ? "stdin" : inputs.front().path;
  throw Error(where, gaps.empty() ? "empty" : why, advice);
}

// A job that has nothing to complain of leaves one.
bool is_empty_error_stream(const Gap& gap) {
  static const LazyRE2 of_errors = {R"((?i)(?:\.(?:e\d*|er|err|error)|stderr(?:\.log|\.txt)?)$)"};
  return gap.why == "empty" && RE2::PartialMatch(gap.file, *of_errors);
}

Facts read_inputs(const Engine& engine, const std::vector<InputSpec>& inputs, const ReadOptions& options,
                  bool may_be_empty) {
  Reading reading = read_job(inputs, engine.prefilter(), engine.catalog(), options);
  Facts facts = std::move(reading.facts);
  const bool has_own_files =
      !reading.bundles.empty() && std::ranges::count(find_job_output(facts, inputs), true) > 0;
  for (auto& [name, database, in_folder] : reading.bundles) {
    // It was made from these logs, or from those of an earlier run.
    if (in_folder && has_own_files) {
      facts.gaps.push_back(
          {name, "skipped: a bundle beside logs; name it to have it read", Gap::Kind::skipped});
      continue;
    }
    try {
      append_facts(facts, restore_facts(engine, load_bundle_facts(name, std::exchange(database, {})), name,
                                        StoredText::redacted));
    } catch (const Error& error) {
      facts.gaps.push_back({name, error.reason});
    }
  }
  const bool has_content = std::ranges::any_of(facts.writers, [&](const Writer& writer) {
    return writer.lines > 0 || facts.sources[facts.parts[writer.part].source].kind != SourceKind::log;
  });
  if (!has_content && !may_be_empty) refuse_empty(inputs, facts.gaps);
  std::erase_if(facts.gaps, is_empty_error_stream);
  return facts;
}

void forget_lines_of_other_files(Facts& facts, const std::vector<InputSpec>& inputs) {
  if (facts.sources.size() < 2) return;
  const auto is_job_output = find_job_output(facts, inputs);
  for (Writer& writer : facts.writers) {
    if (!is_job_output[facts.parts[writer.part].source]) writer.last_lines.clear();
  }
  std::erase_if(facts.plain_lines,
                [&](const PlainLine& line) { return !is_job_output[facts.part_of(line.writer).source]; });
  std::erase_if(facts.values, [&](const Value& value) {
    return is_about_loss(value) && !is_job_output[facts.part_of(value.writer).source];
  });
  for (Part& part : facts.parts) {
    if (is_job_output[part.source]) continue;
    part.progress.first_text.clear();
    part.progress.last.text.clear();
  }
}

}  // namespace

Facts read_facts(const Engine& engine, const std::vector<InputSpec>& inputs, const JobOptions& options) {
  ReadOptions reading = options.reading;
  std::optional<SecretWatch> watch;
  if (options.secrets != nullptr) watch.emplace(*options.secrets);
  if (watch) reading.on_variables = [&](std::string_view lines) { options.secrets->learn(lines); };
  if (watch || options.text_hash != nullptr) {
    reading.on_lines = [&](const Segment& segment, bool last) {
      if (watch) watch->see(segment, last);
      if (options.text_hash == nullptr) return;
      for (const Line& line : segment.lines) *options.text_hash = hash_text(line.text, *options.text_hash);
    };
  }
  std::optional<Baseline> baseline;
  if (!options.baseline.empty())
    baseline = make_baseline(engine.catalog(), read_inputs(engine, options.baseline, reading, false));

  Facts facts = read_inputs(engine, inputs, reading, options.may_be_empty);
  if (baseline) facts.baseline = std::move(*baseline);
  if (options.attempt != 0) facts.chosen_attempt = options.attempt;
  if (options.exit_code) facts.exit_code = options.exit_code;
  if (options.secrets != nullptr) {
    forget_lines_of_other_files(facts, inputs);
    remove_secrets(facts, *options.secrets);
  }
  return facts;
}

}  // namespace culprit
