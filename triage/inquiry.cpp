#include "triage/inquiry.h"

#include <filesystem>
#include <utility>

#include "analyzer/overview.h"
#include "api/output_guard.h"
#include "api/without_secrets.h"
#include "bug_report/dossier.h"
#include "model/error.h"
#include "model/notation.h"
#include "parsers/input/file_stamp.h"
#include "replay/replay.h"
#include "report/html.h"
#include "report/markdown.h"
#include "report/output_file.h"
#include "report/overview_text.h"
#include "report/page.h"
#include "report/replay_report.h"
#include "triage/guidance.h"

namespace culprit {
namespace {

std::string note(const TextStyle& style, std::string_view label, std::string_view text) {
  Page page(style);
  page.section(label);
  page.paragraph(text);
  return page.take();
}

std::vector<InputSpec> both(std::vector<InputSpec> first, const std::vector<InputSpec>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

const Diagnosis& Inquiry::diagnosis() const {
  if (!recorded_.diagnosis.facts) throw Error("this case is empty", "paste a log, or type `add PATH`");
  return recorded_.diagnosis;
}

Recorded Inquiry::examine(const std::vector<InputSpec>& pieces) {
  const Request request{.inputs = pieces};
  return analyze_all(engine_,
                     options_.database.empty() ? read_facts(engine_, request)
                                               : read_without_secrets(engine_, request, secrets_),
                     0, {});
}

// The verdict is worth more than the copy, so the session goes on.
std::string Inquiry::save(const Replay* replay) try {
  if (!options_.database.empty())
    save_case(options_.database, file_, recorded_, replay, replay_json_, secrets_);
  return {};
} catch (const Error& error) {
  failed_save_ = error.what();
  return note(options_.style, "not saved", error.what());
}

std::string Inquiry::resume() {
  file_ = load_last_case(options_.database, replay_json_);
  for (const InputSpec& piece : both(file_.pieces, file_.held)) {
    if (piece.text) pastes_ = std::max(pastes_, leading_int(after(piece.path, "-")));
  }
  auto gone = forget_missing_files();
  if (file_.pieces.empty() && gone.empty() && !std::exchange(file_.name, {}).empty())
    return note(options_.style, "not resumed",
                "The last case was a piped core or bundle, which is not kept. `add` its file.");
  if (file_.pieces.empty()) return gone;
  recorded_ = examine(file_.pieces);
  return gone +
         note(options_.style, "resumed",
              fmt::format("The last case, of {}. Type `new` for another.",
                          count_of(file_.pieces.size(), "piece"))) +
         verdict();
}

std::string Inquiry::paste(std::string text) {
  if (std::error_code ignored; trim(text).starts_with('/') && std::filesystem::exists(trim(text), ignored))
    return note(options_.style, "a path", "To read it, type `add ` and paste it again.");
  const auto gone = forget_missing_files();
  const auto lines =
      static_cast<std::size_t>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
  const auto name = fmt::format("paste-{}", pastes_ + 1);
  const auto receipt =
      note(options_.style, "read",
           fmt::format("{}: {}, {}", name, count_of(lines, "line"), count_of(text.size(), "byte")));
  const auto answer = offer({{name, std::move(text)}});
  ++pastes_;
  return gone + receipt + answer;
}

std::string Inquiry::add(const std::vector<std::string>& paths) {
  for (const auto& path : paths) {
    if (stamp_files({path}).hash.empty())
      throw Error(path, "a pipe cannot be read again with each new piece", "save it to a file");
  }
  const auto gone = forget_missing_files();
  return gone + offer(to_inputs(paths));
}

std::string Inquiry::offer(const std::vector<InputSpec>& pieces) {
  if (file_.pieces.empty()) return join(pieces);
  const Recorded alone = examine(pieces);
  const bool shows_failure = !is_any(alone.diagnosis.verdict.cause, {"none", "unknown"});
  // What shows no failure of its own is more of whatever came last.
  if (!is_another_failure(engine_.catalog(), diagnosis().verdict, alone.diagnosis.verdict) &&
      (shows_failure || file_.held.empty()))
    return join(pieces);

  auto all = both(file_.held, pieces);
  const Diagnosis held = examine(all).diagnosis;
  file_.held = std::move(all);
  std::string out = shows_failure ? to_text(held.verdict, options_.style) : "";
  if (shows_failure && !choose_next_piece(held).what.empty()) out += next_step(held);
  out +=
      note(options_.style, "new case?",
           fmt::format("This looks like another failure: {} set aside, showing {}, where this case has {}. "
                       "Type `new` to make that a case "
                       "of its own, `keep` to add it to this one, or `drop`.",
                       count_of(file_.held.size(), "piece"), held.verdict.cause, diagnosis().verdict.cause));
  return out + save();
}

std::string Inquiry::drop(const std::string& name) {
  static_cast<void>(diagnosis());
  if (name.empty() && !file_.held.empty()) {
    file_.held.clear();
    return note(options_.style, "dropped", "What was set aside.") + save();
  }
  auto rest = file_.pieces;
  const auto dropped = name.empty() && !rest.empty() ? rest.back().path : name;
  if (std::erase_if(rest, [&](const InputSpec& piece) {
        return piece.path == dropped || base_name(piece.path) == dropped;
      }) == 0)
    throw Error(dropped, "this case has no such file or paste");
  if (rest.empty()) return start_new();
  recorded_ = examine(rest);
  file_.pieces = std::move(rest);
  return note(options_.style, "dropped", dropped) + verdict() + save();
}

// A file that has gone must not cost the user the paste that they have just made.
std::string Inquiry::forget_missing_files() {
  std::string out;
  for (auto* pieces : {&file_.pieces, &file_.held}) {
    std::erase_if(*pieces, [&](const InputSpec& piece) {
      const bool gone = !piece.text && !std::filesystem::exists(piece.path);
      if (gone) out += note(options_.style, "gone", piece.path + " is no longer there.");
      return gone;
    });
  }
  // The stored case keeps what those files showed, and this one goes on beside it.
  if (!out.empty()) file_.name.clear();
  return out;
}

std::string Inquiry::join(const std::vector<InputSpec>& pieces) {
  auto all = both(file_.pieces, pieces);
  Recorded recorded = examine(all);
  const auto change =
      file_.pieces.empty() ? "" : describe_change(diagnosis().verdict, recorded.diagnosis.verdict);
  const bool same =
      !file_.pieces.empty() && to_text(diagnosis().verdict, {}) == to_text(recorded.diagnosis.verdict, {});
  if (!file_.pieces.empty() && diagnosis().verdict.fingerprint != recorded.diagnosis.verdict.fingerprint)
    replay_json_.clear();
  file_.pieces = std::move(all);
  recorded_ = std::move(recorded);
  return (change.empty() ? "" : note(options_.style, "changed", change)) +
         (same ? next_step(diagnosis()) : verdict()) + save();
}

std::string Inquiry::keep_held() {
  if (file_.held.empty()) throw Error("keep", "nothing is set aside");
  const auto answer = join(file_.held);
  file_.held.clear();
  return answer + save();
}

std::string Inquiry::start_new() {
  auto held = std::exchange(file_.held, {});
  std::string out = held.empty() ? "" : save();
  file_ = {};
  recorded_ = {};
  replay_json_.clear();
  out += note(options_.style, "new case",
              held.empty() ? "Paste a log, or type `add PATH`." : "It holds what was set aside.");
  return held.empty() ? out : out + join(held);
}

std::string Inquiry::verdict() const {
  return to_text(diagnosis().verdict, options_.style) + next_step(diagnosis());
}

std::string Inquiry::next_step(const Diagnosis& diagnosis) const {
  const Ask ask = choose_next_piece(diagnosis);
  if (ask.what.empty())
    return note(options_.style, "now",
                "`why` gives the reasoning, `replay` tests it, and `report` writes it up.");
  // The command is not wrapped, so that it can be copied.
  return note(options_.style, "send me", ask.what) +
         fmt::format("{:{}}  {}\n", "", kLabelWidth, printable(ask.command));
}

std::string Inquiry::why() const {
  return reasons_text(list_reasons(diagnosis()), diagnosis().verdict, options_.style);
}
std::string Inquiry::ranks() const { return ranks_text(list_ranks(diagnosis()), options_.style); }
std::string Inquiry::timeline() const { return timeline_text(list_milestones(diagnosis()), options_.style); }

std::string Inquiry::rank(std::string_view number) const {
  constexpr std::size_t kLastLines = 12;
  const auto rows = list_ranks(diagnosis());
  const auto row = std::ranges::find(rows, leading_int(number), &RankRow::rank);
  if (row == rows.end()) throw Error(fmt::format("rank {}", number), "the input shows no such rank", "ranks");
  std::string out = ranks_text({*row}, options_.style);
  if (row->process == kUnknown) return out;
  const Facts& facts = *diagnosis().facts;
  const Process& process = facts.processes[row->process];
  std::vector<std::string> clues;
  if (process.identity.pid != kUnknown) clues.push_back(fmt::format("pid {}", process.identity.pid));
  if (process.identity.local_rank != kUnknown)
    clues.push_back(fmt::format("local rank {}", process.identity.local_rank));
  if (!process.gpu.empty()) clues.push_back("GPU " + process.gpu);
  if (!clues.empty()) out += note(options_.style, "process", name_some(clues));
  for (const Standing& standing : diagnosis().verdict.standings) {
    if (std::ranges::count(standing.ranks, row->rank) > 0)
      out += note(options_.style, "stood",
                  standing.state + (standing.group.empty() ? "" : " of " + standing.group));
  }
  for (const StackView& stack : list_stacks(diagnosis())) {
    if (std::ranges::binary_search(stack.group.ranks, row->rank))
      out += note(options_.style, "stack", stack.frames.back());
  }
  Excerpts excerpts = read_excerpts(file_.pieces, facts, {}, {row->process});
  for (Passage& passage : excerpts.transcripts.front().last_lines) {
    passage.lines.erase(passage.lines.begin(), passage.lines.end() - static_cast<std::ptrdiff_t>(std::min(
                                                                         passage.lines.size(), kLastLines)));
    out += passage_text(passage, 0, options_.style);
  }
  return out;
}

std::string Inquiry::context(const std::vector<std::string>& arguments) const {
  const Facts& facts = *diagnosis().facts;
  const auto& evidence = diagnosis().verdict.evidence;
  Evidence place = evidence.empty() ? Evidence{facts.sources.back().name} : evidence.front();
  if (!arguments.empty()) {
    const std::string_view given = arguments.front();
    const auto colon = given.rfind(':');
    if (colon != npos) place.file = given.substr(0, colon);
    place.line = static_cast<std::uint64_t>(std::max(leading_int(given.substr(colon + 1)), 0));
  }
  const int reach = arguments.size() > 1 ? leading_int(arguments[1]) : 10;
  if (place.line == 0 || reach == kUnknown)
    throw Error("context", "give a line of a log", "context [FILE:]LINE [LINES_AROUND]");
  const auto source = std::ranges::find_if(facts.sources, [&](const Source& one) {
    return one.name == place.file || one.name.ends_with("/" + place.file);
  });
  if (source == facts.sources.end()) throw Error(place.file, "this case has no such file or paste");
  const auto lines = static_cast<std::uint64_t>(reach);
  const auto passages = read_excerpts(file_.pieces, facts,
                                      {{static_cast<int>(source - facts.sources.begin()),
                                        place.line - std::min(place.line, lines), place.line + lines}})
                            .passages;
  if (place.line > source->lines) throw Error(source->name, "it has " + count_of(source->lines, "line"));
  if (passages.empty()) throw Error(source->name, "only its facts are here, not its lines");
  return passage_text(passages.front(), place.line, options_.style);
}

std::string Inquiry::report(const std::string& path, const ReportChoices& options) {
  static_cast<void>(diagnosis());
  std::vector<std::string> inputs{options_.database};
  for (const InputSpec& piece : both(file_.pieces, file_.held))
    inputs.push_back(piece.text ? "" : piece.path);
  check_outputs({{path}, {options.mapping, Output::Kind::mapping}}, inputs);
  if (!ends_with_any(path, {".md", ".html", ".tar.gz", ".tgz"}))
    throw Error(path, "a report's name ends in .md, .html or .tar.gz");
  if (std::filesystem::exists(path)) throw Error(path, "it exists already", "report ANOTHER_NAME.md");
  const bool bundle = ends_with_any(path, {".tar.gz", ".tgz"});
  const Dossier dossier =
      compile_dossier(engine_, {.inputs = file_.pieces},
                      {.redact = options.redact,
                       .own_patterns = options.patterns,
                       .for_bundle = bundle,
                       .find_replay = [&](const Verdict& now) {
                         return contains(replay_json_, now.fingerprint) ? replay_json_ : "";
                       }});
  try {
    save_file(path, bundle                    ? to_bundle(engine_, dossier)
                    : path.ends_with(".html") ? to_html(dossier.overview)
                                              : to_markdown(dossier.overview));
    if (!options.mapping.empty()) save_file(options.mapping, dossier.redaction.mapping, true);
  } catch (const Error& error) {
    failed_save_ = error.what();
    throw;
  }
  return fmt::format(
      "Wrote {}, for {}.\n{}", printable(path), dossier.overview.recipient.project,
      describe_redaction(dossier, options.mapping.empty() ? "report NEW_FILE --mapping FILE" : ""));
}

std::string Inquiry::replay(const std::string& backend) {
  Replay result = replay_job(engine_, diagnosis(), {.backend = backend});
  if (!options_.database.empty()) remove_secrets(result);
  replay_json_ = to_json(result, diagnosis().verdict);
  return to_text(result, diagnosis().verdict, options_.style) + save(&result);
}

}  // namespace culprit
