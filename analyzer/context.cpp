#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/case.h"
#include "analyzer/waits/stacks.h"
#include "model/notation.h"

namespace culprit {
namespace {

class Folder {
 public:
  explicit Folder(const Case& job) : job_(job) {}

  void add(const Finding& finding) {
    const auto shape = finding.rule->kind == RuleKind::built_in ? finding.event->shape : 0;
    const auto [known, added] = index_.try_emplace({finding.rule, shape}, folded_.size());
    if (added)
      folded_.push_back(
          {.name = finding.rule->id,
           .first =
               job_.cite(*finding.place, finding.fate == Fate::survived ? "the job went on after it" : "")});
    Folded& folded = folded_[known->second];
    folded.count += finding.event != nullptr ? finding.event->count : 1;
    // Harmless lines are counted without their printers.
    if (finding.rule->role == Role::harmless) return;
    if (finding.rule->blame == Blame::named) {
      for (const Identity& who : finding.blamed) folded.ranks.push_back(who.rank);
    } else if (finding.event != nullptr) {
      folded.ranks.push_back(job_.facts.who(finding.writer).rank);
    }
  }

  std::vector<Folded> take() {
    constexpr std::size_t kMostListed = 50;
    for (Folded& folded : folded_) {
      std::erase(folded.ranks, kUnknown);
      std::ranges::sort(folded.ranks);
      folded.ranks.erase(std::unique(folded.ranks.begin(), folded.ranks.end()), folded.ranks.end());
    }
    std::ranges::stable_sort(folded_, std::greater{}, [](const Folded& folded) {
      return std::pair(folded.ranks.size(), folded.count);
    });
    folded_.resize(std::min(folded_.size(), kMostListed));
    return std::move(folded_);
  }

 private:
  const Case& job_;
  std::map<std::pair<const Rule*, std::uint64_t>, std::size_t> index_;
  std::vector<Folded> folded_;
};

void fold_other_findings(const Case& job, Verdict& verdict) {
  Folder consequences(job);
  Folder harmless(job);
  for (const Finding& finding : job.findings) {
    const bool same_cause = finding.cause() == verdict.cause &&
                            (finding.rule->role == Role::cause || finding.rule->id == verdict.rule);
    if (finding.fate == Fate::harmless || finding.fate == Fate::survived || verdict.cause == "none" ||
        (&finding != job.failure && finding.fate == Fate::doubtful)) {
      harmless.add(finding);
    } else if (!(same_cause && finding.fate != Fate::aftermath) &&
               (finding.event != nullptr || finding.rule->role == Role::consequence || finding.is_signal())) {
      const auto is_rival = [&](const Alternative& other) {
        return other.cause == finding.cause() && finding.fate == Fate::live &&
               finding.rule->role == Role::cause;
      };
      if (std::ranges::none_of(verdict.alternatives, is_rival)) consequences.add(finding);
    }
  }
  verdict.consequences = consequences.take();
  verdict.harmless = harmless.take();
}

void add_times(const Case& job, Verdict& verdict) {
  const auto cite = [&](const Place* place) { return place != nullptr ? job.cite(*place) : Evidence{}; };
  const Course& course = job.course;
  verdict.when = {.last_progress = cite(course.last_progress),
                  .last_checkpoint = cite(course.last_checkpoint),
                  .first_fault = cite(job.failure != nullptr ? job.failure->place : nullptr),
                  .end = cite(course.job_end != nullptr   ? course.job_end
                              : course.failure != nullptr ? course.failure
                                                          : course.success)};
}

// A hung rank prints no error, so what it said last is the only lead.
void add_last_lines(const Case& job, Verdict& verdict) {
  constexpr std::size_t kShown = 3;
  const Process* process =
      verdict.ranks.empty() ? nullptr : job.directory.process_with(verdict.ranks.front());
  if (process == nullptr) return;
  std::vector<const Place*> lines;
  for (const int writer : process->writers) {
    for (const Place& place : job.facts.writers[writer].last_lines) lines.push_back(&place);
  }
  // The lines of a stack dump are a tool's, not the process's.
  for (const auto& dump : job.facts.snapshots) {
    if (std::ranges::count(process->writers, dump.writer) == 0) continue;
    std::erase_if(lines, [&](const Place* place) {
      return place->source == dump.place.source && place->line >= dump.place.line;
    });
  }
  std::ranges::sort(lines, {}, [](const Place* place) { return std::pair(place->source, place->line); });
  for (auto at = lines.size() - std::min(lines.size(), kShown); at < lines.size(); ++at) {
    verdict.last_lines.push_back(job.cite(*lines[at], fmt::format("rank {}", verdict.ranks.front())));
  }
}

void describe_job(const Case& job, Verdict& verdict) {
  const Finding* failure = job.failure;
  const bool died =
      failure != nullptr && !failure->only_warns() && (failure->event != nullptr || failure->is_signal());
  verdict.job.state = job.course.failure != nullptr || died ? "failed"
                      : job.course.completed()              ? "completed"
                                                            : "no-end-seen";
  verdict.job.world_size = job.facts.world_size;
  std::map<std::string_view, std::string_view> hosts;
  for (const Process& process : job.facts.processes) {
    if (!process.identity.host.empty())
      hosts.try_emplace(short_host(process.identity.host), process.identity.host);
  }
  for (const auto& [name, host] : hosts) verdict.job.hosts.emplace_back(host);
}

std::string choose_action(const Case& job, const Verdict& verdict) {
  const std::string& action = job.catalog.cause(verdict.cause).action;
  if (verdict.cause == "none") return action;
  if (verdict.confidence == Confidence::low) return "investigate";
  if (action != "exclude-host") return action;
  const bool local =
      job.failure != nullptr && job.failure->rule->blame != Blame::link && !verdict.hosts.empty();
  return verdict.confidence == Confidence::high && local ? action : "investigate";
}

// Paths, numbers and quoted names change from job to job; the kind of error and where it was raised do not.
std::string fingerprint(const Case& job, const Verdict& verdict) {
  auto hash = hash_text(verdict.rule, hash_text(verdict.cause));
  const Finding* failure = job.failure;
  if (failure != nullptr && failure->rule->id == verdict.rule && failure->message != nullptr) {
    const Message& message = *failure->message;
    if (failure->rule->kind == RuleKind::built_in) {
      hash = hash_text(message.type, hash);
      for (const auto word : split(before(message.text, "\n").substr(0, 200), ' ')) {
        if (!word.empty() && !contains_any(word, {"/", "[removed]"}) && !std::ranges::any_of(word, is_digit))
          hash = hash_text(word, hash);
      }
    }
    if (message.stack != kUnknown &&
        starts_with_any(verdict.cause, {"program.exception", "storage.", "install."})) {
      const Frame& innermost = job.facts.stacks[message.stack].frames.back();
      hash = hash_text(innermost.function, hash_text(base_name(innermost.file), hash));
    }
  }
  return fmt::format("{:016x}", hash);
}

}  // namespace

void add_context(const Case& job, Verdict& verdict) {
  fold_other_findings(job, verdict);
  add_times(job, verdict);
  add_last_lines(job, verdict);
  describe_job(job, verdict);
  if (verdict.cause != "none") verdict.standings = job.waits.standings;
  verdict.stacks = group_stacks(job.facts);
  verdict.action = choose_action(job, verdict);
  verdict.fingerprint = fingerprint(job, verdict);
  for (const Gap& gap : job.facts.gaps) verdict.gaps.emplace_back(gap.file, gap.why);
}

}  // namespace culprit
