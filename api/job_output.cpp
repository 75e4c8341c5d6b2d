#include "api/job_output.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "model/fact_references.h"
#include "model/versions.h"

namespace culprit {
namespace {

/// What a file's content shows, from the weakest sign to the strongest.
enum class Sign : std::uint8_t {
  none,
  activity,   // progress, a setting or an alarming word, all of which any text may hold by chance
  message,    // an error somewhere in it, which notes and training data may quote
  work,       // progress with times, or an end in a traceback
  processes,  // ranks' errors, NCCL, a launcher's reports or the kernel's
};

/// What its name says.
enum class Name : std::uint8_t { document, data, other, log, of_process };

std::string file_of(const Source& source) {
  return source.name.substr(
      0, source.name.size() - (source.name.ends_with(kUnpackedText) ? kUnpackedText.size() : 0));
}

Name judge_name(const Source& source) {
  static const LazyRE2 packed = {R"((?:\.(?:gz|zst|xz|bz2|lz4|\d{1,2}))+$)"};
  static const LazyRE2 data = {R"(\.(?:jsonl?|ndjson|[ct]sv|ya?ml|xml|ini|cfg|conf|env|pem|key|sql)$)"};
  static const LazyRE2 export_of_log = {
      R"((?:^|[^a-z])(?:logs?|error|stdout|stderr|smi|sacct|journal)(?:[^a-z]|$))"};
  static const LazyRE2 log = {
      R"(\.(?:log|out|err|[oe]\d+)$|(?:^|[^a-z])(?:logs?|error|dmesg|syslog|journal|kern|messages|smi|sacct|spy|pyspy|gdb|ras)(?:[^a-z]|$))"};
  static const LazyRE2 of_process = {
      R"(^(?:stdin|paste-\d+|slurm-\d.*|(?:.*[._-])?std(?:out|err)(?:\..*)?)$)"};
  auto name = lower(base_name(file_of(source)));
  RE2::Replace(&name, *packed, "");
  if (ends_with_any(name, {".md", ".html", ".rst"}) || starts_with_any(name, {"note", "readme", "todo"}))
    return Name::document;
  if (name.starts_with('.') && !ends_with_any(name, {".log", ".out", ".err"})) return Name::data;
  if (RE2::PartialMatch(name, *data)) return RE2::PartialMatch(name, *export_of_log) ? Name::log : Name::data;
  const bool has_rank = source.from_name.rank != kUnknown || source.from_name.local_rank != kUnknown;
  // A rank that hung may have printed nothing telling, and its silence is evidence.
  const bool is_log = RE2::PartialMatch(name, *log) || name.starts_with("workerlog");
  if (RE2::PartialMatch(name, *of_process) || (has_rank && (is_log || name.starts_with("rank"))))
    return Name::of_process;
  return is_log ? Name::log : Name::other;
}

// What no rule knows leaves no other fact.
bool reads_like_log(const Place& line) {
  return contains_any(lower(line.text), {"error", "fail", "warn", "fatal", "exiting", "killed", "abort",
                                         "timeout", "cuda", "nccl", "gpu", "rank ", "checkpoint", "loading"});
}

Sign sign_of(const Event& event, const Facts& facts) {
  const Message& last = event.chain.back();
  if (event.from_kernel || facts.writers[event.writer].identity.rank != kUnknown) return Sign::processes;
  // What follows an exception's first line may be more of its message, or the rest of someone's notes.
  const bool ends_file = last.place.line + 1 >= facts.part_of(event.writer).last_line;
  if (last.stack != kUnknown && (ends_file || facts.stacks[last.stack].frames.size() > 3)) return Sign::work;
  return last.hits.empty() && last.type.empty() ? Sign::activity : Sign::message;
}

// "rank1/o" is like "rank0/o".
std::string without_digits(std::string name) {
  std::erase_if(name, is_digit);
  return name;
}

std::vector<Sign> find_signs(const Facts& facts) {
  std::vector<Sign> signs(facts.sources.size(), Sign::none);
  const auto note = [&](SourceId source, Sign sign) { signs[source] = std::max(signs[source], sign); };
  const auto note_all = [&](const auto& list, Sign sign) {
    for (const auto& fact : list) note(facts.part_of(fact.writer).source, sign);
  };
  for (const Part& part : facts.parts) {
    if (part.progress.lines > 0 || !part.marks.empty()) note(part.source, Sign::activity);
    if (part.progress.lines > 0 && part.first_time) note(part.source, Sign::work);
    if (!part.scheduler_job.empty()) note(part.source, Sign::activity);
  }
  for (const Writer& writer : facts.writers) {
    const Identity& who = writer.identity;
    if (std::ranges::any_of(writer.last_lines, reads_like_log) || writer.runs_launcher ||
        who.said_rank != kUnknown || who.task != kUnknown || who.local_rank != kUnknown)
      note(facts.parts[writer.part].source, Sign::activity);
    if (who.rank != kUnknown) note(facts.parts[writer.part].source, Sign::work);
    if (who.device != kUnknown) note(facts.parts[writer.part].source, Sign::processes);
  }
  for (const Event& event : facts.events) note(facts.part_of(event.writer).source, sign_of(event, facts));
  // A list of packages or variables is no output of the job, and may hold much else.
  for (const Value& value : facts.values) {
    if (!is_about_loss(value) && (!describes_setup(value.name) || contains(value.place.text, "NCCL ")))
      note(facts.part_of(value.writer).source, Sign::activity);
  }
  note_all(facts.snapshots, Sign::processes);
  note_all(facts.communicators, Sign::processes);
  note_all(facts.exits, Sign::processes);
  note_all(facts.positions, Sign::processes);
  return signs;
}

bool is_job_output(Name name, Sign sign) {
  switch (name) {
    case Name::of_process: return true;
    case Name::log: return sign >= Sign::activity;
    case Name::other: return sign >= Sign::work;
    case Name::data: return sign == Sign::processes;
    default: return false;
  }
}

}  // namespace

std::vector<bool> find_job_output(const Facts& facts, const std::vector<InputSpec>& inputs) {
  std::set<std::string_view> given;
  for (const InputSpec& input : inputs) given.insert(input.name.empty() ? input.path : input.name);
  const auto signs = find_signs(facts);
  std::vector<Name> names;
  std::vector<bool> chosen;
  for (std::size_t at = 0; at < signs.size(); ++at) {
    const Source& source = facts.sources[at];
    names.push_back(source.kind == SourceKind::log && source.from_name.label.empty() ? judge_name(source)
                                                                                     : Name::of_process);
    chosen.push_back(is_job_output(names[at], signs[at]) ||
                     (given.contains(file_of(source)) && signs[at] >= Sign::message));
  }
  // People save a paste or an export under any name. Training data may quote errors too, so such a file
  // counts only where there is no log.
  const bool none_chosen = std::ranges::count(chosen, true) == 0;
  for (std::size_t at = 0; at < signs.size() && none_chosen; ++at) {
    chosen[at] = names[at] == Name::log || signs[at] >= Sign::message ||
                 (names[at] == Name::other && given.contains(file_of(facts.sources[at])));
  }
  std::set<std::string> kinds;
  for (std::size_t at = 0; at < signs.size(); ++at) {
    if (chosen[at] && names[at] >= Name::other) kinds.insert(without_digits(facts.sources[at].name));
  }
  for (std::size_t at = 0; at < signs.size(); ++at)
    chosen[at] = chosen[at] || kinds.contains(without_digits(facts.sources[at].name));
  return chosen;
}

std::vector<std::string> keep_only_job_output(Facts& facts, const std::vector<InputSpec>& inputs) {
  const auto wanted = find_job_output(facts, inputs);
  std::vector<std::string> left_out;
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    if (!wanted[at]) left_out.push_back(facts.sources[at].name);
  }
  if (!left_out.empty()) keep_sources(facts, wanted);
  std::ranges::sort(left_out);
  std::vector<std::string> skipped;
  std::erase_if(facts.gaps, [&](const Gap& gap) {
    const bool unread = gap.kind == Gap::Kind::skipped ||
                        (gap.kind == Gap::Kind::unreadable && judge_name({gap.file}) < Name::log &&
                         !contains_any(gap.file, {"rank", "trace", "core"}));
    if (unread) skipped.push_back(gap.file);
    return unread || std::ranges::binary_search(left_out, gap.file);
  });
  left_out.insert(left_out.end(), skipped.begin(), skipped.end());
  return left_out;
}

}  // namespace culprit
