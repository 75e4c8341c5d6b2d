#include "analyzer/scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/analysis.h"
#include "model/frames.h"

namespace culprit {
namespace {

const Frame* own_frame(const Facts& facts, int stack) {
  const auto& frames = facts.stacks[stack].frames;
  return innermost_own(frames);
}

bool blames(const Candidate& winner, const Identity& who) {
  return who.rank.known() && std::ranges::count(winner.blamed, who.rank, &Identity::rank) > 0;
}

std::vector<int> list_stacks(const Analysis& analysis, const Candidate& winner) {
  constexpr std::size_t kMostStacks = 8;
  const Run& run = *analysis.run;
  std::vector<int> stacks;
  const auto add = [&](int stack) {
    if (stack != kUnknown && stacks.size() < kMostStacks && std::ranges::count(stacks, stack) == 0)
      stacks.push_back(stack);
  };
  const auto add_chain = [&](const Candidate& candidate) {
    if (candidate.event == nullptr) return;
    add(candidate.message->stack);
    for (const Message& link : candidate.event->chain) add(link.stack);
  };
  add_chain(winner);
  if (winner.detector == Detector::waits) add(analysis.waits.call_site);
  // An error that is quoted in a wrapper, or a kernel's assert, has no traceback of its own.
  for (const Candidate& other : analysis.candidates) {
    const bool same_failure = other.wraps || (stacks.empty() && other.fate <= Fate::aftermath &&
                                              other.is_cause() && !other.only_warns());
    if (winner.event != nullptr && other.writer == winner.writer && same_failure) add_chain(other);
  }
  const bool hung = winner.detector >= Detector::waits || winner.is_timeout();
  for (const Snapshot& thread : run.snapshots) {
    const bool crashed = thread.faulted && winner.cause() == causes::kNativeCrash;
    if (crashed || (hung && thread.main && blames(winner, run.who(thread.writer)))) add(thread.stack);
  }
  if (!stacks.empty() || !(hung || winner.cause() == causes::kMismatch)) return stacks;
  for (const auto& [rank, raised] : analysis.rank_status.raised_in) {
    if (stacks.empty() && blames(winner, {.rank = Rank(rank)})) add(raised->stack);
  }
  // The rank at fault left no stack, so those that waited show which call it was.
  for (const Candidate& other : analysis.candidates) {
    const bool waited = other.is_timeout() || other.cause() == causes::kPeerLost;
    if (stacks.empty() && waited && other.fate <= Fate::aftermath) add_chain(other);
  }
  return stacks;
}

// From the least telling to the most: standard output beside standard error, the log with the steps, the one
// with the error, and the culprit's.
std::vector<int> telling_sources(const Analysis& analysis, const Candidate& winner) {
  const Run& run = *analysis.run;
  std::vector<int> sources;
  const auto add = [&](SourceId source) {
    std::erase(sources, int{source});
    if (source.known()) sources.push_back(source);
  };
  for (const Part& log : run.logs) {
    const auto name = base_name(run.facts.sources[log.source].name);
    if (run.logs.size() <= 2 && contains_any(name, {".o", "stdout"})) add(log.source);
  }
  if (analysis.timeline.last_progress != nullptr) add(analysis.timeline.last_progress->source);
  add((analysis.decision.first_fault != nullptr ? analysis.decision.first_fault : &winner)->place->source);
  const Process* culprit =
      winner.blamed.empty() ? nullptr : analysis.processes->process_with(winner.blamed.front().rank);
  if (culprit == nullptr) return sources;
  for (const int writer : culprit->writers) add(run.log_of(writer).source);
  return sources;
}

bool is_complaint(std::string_view text) {
  return contains_any(lower(text), {"skip", "error", "fail", "retry", "exception", "ignor"});
}

// Not a library's warning, a bar that has not started, or a piece of a config or a usage text.
bool reads_as_message(std::string_view text) {
  return contains(text, " ") && !contains_any(text, {"Warning: ", "?it/s"}) &&
         !starts_with_any(text, {"\"", "'", "[-", "usage: ", "#"});
}

void add_lines(const Analysis& analysis, const Candidate& winner, Scene& scene) {
  constexpr std::size_t kOfEachLog = 6;
  constexpr std::uint64_t kHeadingOfDump = 4;
  const Run& run = *analysis.run;
  const auto errors = first_errors(analysis);
  // What stands above a stack dump is its tool's heading.
  std::set<int> dumps;
  for (const Snapshot& thread : run.snapshots) {
    if (!thread.faulted && thread.place.line <= kHeadingOfDump) dumps.insert(thread.place.source);
  }
  for (const int source : telling_sources(analysis, winner)) {
    if (dumps.contains(source)) continue;
    const auto found = errors.find(source);
    const Event* error = found != errors.end() ? found->second : nullptr;
    std::vector<const PlainLine*> lines;
    for (const PlainLine& line : run.plain_lines) {
      if (line.place.source == source && !run.log_of(line.writer).newest_first &&
          (error == nullptr || line.place.line <= first_line_of(*error)))
        lines.push_back(&line);
    }
    for (const PlainLine* line : std::span(lines).last(std::min(lines.size(), kOfEachLog))) {
      const auto after_error = error != nullptr ? run.progress_after(*error) : 0;
      const auto steps_since = run.progress_after(*line) - std::min(after_error, run.progress_after(*line));
      if (steps_since > kMuchProgress) continue;
      scene.lines_before.push_back(line);
      // A progress bar is drawn again after each message.
      if (steps_since <= 1) scene.recent_lines.push_back(line);
      if ((steps_since <= 1 || is_complaint(line->place.text)) && reads_as_message(line->place.text))
        scene.last_message = line;
    }
  }
}

}  // namespace

std::uint64_t first_line_of(const Event& event) {
  return event.traceback_line != 0 ? event.traceback_line : event.chain.front().place.line;
}

std::map<int, const Event*> first_errors(const Analysis& analysis) {
  std::map<int, const Event*> first;
  const Candidate* fault = analysis.decision.first_fault;
  for (const Candidate& candidate : analysis.candidates) {
    const bool only_sounds_bad = candidate.only_warns() || !candidate.may_matter() ||
                                 candidate.fate > Fate::aftermath || candidate.fate == Fate::doubtful;
    if (candidate.event == nullptr || (only_sounds_bad && &candidate != fault)) continue;
    const Event*& known = first[candidate.place->source];
    if (known == nullptr || first_line_of(*candidate.event) < first_line_of(*known)) known = candidate.event;
  }
  return first;
}

Scene find_scene(const Analysis& analysis) {
  Scene scene;
  const Candidate* winner = analysis.decision.winner;
  if (winner == nullptr) return scene;
  add_lines(analysis, *winner, scene);
  scene.stacks = list_stacks(analysis, *winner);
  for (const int stack : scene.stacks) {
    if (scene.call_site == nullptr) scene.call_site = own_frame(*analysis.facts, stack);
  }
  return scene;
}

const Frame* telling_frame(const Facts& facts, int stack) {
  if (stack == kUnknown) return nullptr;
  if (const Frame* own = own_frame(facts, stack)) return own;
  const Frame& innermost = facts.stacks[stack].frames.back();
  return innermost.file.empty() || is_runtime(innermost) ? nullptr : &innermost;
}

std::string describe_frame(const Frame* frame) {
  if (frame == nullptr) return {};
  const auto packaged = after(frame->file, "-packages/");
  return fmt::format("{}:{}{}", packaged.empty() ? frame->file : packaged, frame->line,
                     frame->function.empty() ? "" : " in " + frame->function);
}

}  // namespace culprit
