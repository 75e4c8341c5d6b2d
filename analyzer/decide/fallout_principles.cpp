// The principles that tell a cause from what follows it. Failing hardware is never ruled out by software.
#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "analyzer/decide/contest.h"

namespace culprit {
namespace {

bool is_watchdog_timeout(const Candidate& candidate) {
  return candidate.is_timeout() && !candidate.is_cause();
}

bool ends_job(const Candidate& candidate) {
  return candidate.from_scheduler() && candidate.is_cause() && !candidate.only_warns();
}

// What shows that the job had failed before the scheduler's line, if anything.
const Candidate* failure_before(const Contest& contest, const Candidate& ending) {
  // A bare "CANCELLED" is also how Slurm cleans up after a task that failed.
  const bool with_reason = contest.first([](const Candidate& candidate) {
    return ends_job(candidate) && candidate.cause() != causes::kCancelled;
  }) != nullptr;
  const Candidate* error = contest.first([&](const Candidate& candidate) {
    if (candidate.from_scheduler() || candidate.only_warns() || candidate.cause() == causes::kUnexplained)
      return false;
    // `kubectl describe` shows the exit code above the event that brought it about.
    if (candidate.is_signal() && !candidate.place->time && overrides(*ending.rule, *candidate.rule))
      return false;
    if (!contest.before(candidate, ending)) {
      const bool unordered =
          candidate.place->source != ending.place->source && !contest.before(ending, candidate);
      return unordered && (candidate.tier >= Tier::general || candidate.is_timeout());
    }
    // Ranks get the signal at slightly different moments, and the slower ones see the others go.
    constexpr int kSameMoment = 60;
    const bool long_before =
        candidate.event != nullptr && is_later(ending.place->time, candidate.event->next_time, kSameMoment);
    return candidate.tier >= kExplains || candidate.is_timeout() || long_before || !with_reason;
  });
  if (error != nullptr || with_reason) return error;
  return contest.first([&](const Candidate& candidate) {
    return !candidate.is_cause() && candidate.rule->blame == Blame::named &&
           contest.before(candidate, ending);
  });
}

bool explains(const Catalog& catalog, const Candidate& candidate, const Candidate& other) {
  if (!other.is_cause() && !candidate.is_cause()) return false;
  if (candidate.cause() == other.cause() && other.is_cause()) return false;  // They add up.
  if (overrides(*candidate.rule, *other.rule)) return true;
  return candidate.is_cause() && !candidate.only_warns() &&
         std::ranges::count(catalog.cause(candidate.cause()).explains, other.cause()) > 0;
}

}  // namespace

//   torch.OutOfMemoryError: CUDA out of memory
//   --exit-code 134     <- ruled out
// Slurm's states that give a reason, such as TIMEOUT, compete like its lines in the log.
void status_says_less(Contest& contest) {
  const Candidate* error = contest.first([](const Candidate& candidate) {
    return candidate.detector != Detector::status && !candidate.only_warns() &&
           candidate.tier > Tier::alarm && candidate.cause() != causes::kUnexplained;
  });
  for (const Candidate& doubtful : contest.messages) {
    if (error == nullptr && doubtful.fate == Fate::doubtful && doubtful.is_uncaught()) error = &doubtful;
  }
  contest.explain_away(error, [](const Candidate& candidate) {
    return candidate.detector == Detector::status && candidate.rule->kind == RuleKind::offered;
  });
}

//   [rank1]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, ...)
//   [rank1]: RuntimeError: Trying to create tensor with negative dimension     <- ruled out
// An aborted collective leaves garbage in its buffers, so a rank that timed out goes on to raise anything at
// all. A rank that did not time out may have been stuck in the very error that it now prints.
void after_timeout(Contest& contest) {
  const Candidate* timeout = contest.first(is_watchdog_timeout);
  std::unordered_map<int, const Candidate*> own_timeouts;
  for (const Candidate& candidate : contest.messages) {
    if (candidate.fate == Fate::live && is_watchdog_timeout(candidate))
      own_timeouts.try_emplace(contest.process_of(candidate), &candidate);
  }
  contest.explain_away(timeout, [&](const Candidate& candidate) {
    if (!candidate.is_cause() || candidate.is_timeout() || candidate.from_scheduler()) return false;
    // The watchdog aborts its process, and the launcher reports that in a file of its own.
    if (is_abort(candidate)) return !contest.before(candidate, *timeout);
    if (candidate.is_signal()) return contest.before(*timeout, candidate);
    const bool names_cause = !candidate.rule->general &&
                             (candidate.tier > Tier::indirect ||
                              (candidate.tier == Tier::indirect && candidate.is(CauseTrait::communication)));
    if (!candidate.is_exception() && names_cause) return false;
    if (contest.is_of_one_process(candidate)) {
      const auto own = own_timeouts.find(contest.process_of(candidate));
      if (own != own_timeouts.end()) return contest.before(*own->second, candidate);
      if (candidate.tier >= Tier::general) return false;
    }
    return (candidate.tier < Tier::specific || candidate.cause() == causes::kGpuOom) &&
           contest.before(*timeout, candidate);
  });
}

//   [rank2]: KeyError: 'labels'
//   [rank2]: FileNotFoundError: [Errno 2] No such file or directory: 'out/last.pt'     <- ruled out
void after_own_death(Contest& contest) {
  std::unordered_map<int, const Candidate*> deaths;
  std::unordered_set<Rank> dying_ranks;
  for (const Candidate& candidate : contest.messages) {
    if (candidate.fate != Fate::live || !candidate.is_exception() || candidate.is_signal() ||
        !candidate.is_uncaught() || !contest.is_of_one_process(candidate))
      continue;
    const Candidate*& death = deaths[contest.process_of(candidate)];
    if (death == nullptr || contest.before(candidate, *death)) death = &candidate;
    dying_ranks.insert(contest.analysis.run->who(candidate.writer).rank);
  }
  dying_ranks.erase(Rank{});
  for (Candidate& candidate : contest.messages) {
    if (candidate.fate != Fate::live || !candidate.is_cause() || candidate.is(CauseTrait::hardware)) continue;
    const auto death = deaths.find(contest.process_of(candidate));
    // "NCCL error: unhandled system error" says less than what its process prints next.
    const bool later_error = (candidate.is_exception() || candidate.is_signal()) && death != deaths.end() &&
                             death->second->cause() != candidate.cause() &&
                             contest.before(*death->second, candidate) &&
                             !(death->second->is_cause() && death->second->tier == Tier::wait);
    const bool blamed_the_dying =
        candidate.is_signal() &&
        std::erase_if(candidate.blamed, [&](const Identity& who) { return dying_ranks.contains(who.rank); }) >
            0 &&
        candidate.blamed.empty();
    if (later_error || blamed_the_dying)
      contest.rule_out(candidate, Fate::aftermath, later_error ? death->second : nullptr);
  }
}

//   [rank3]: torch.OutOfMemoryError: CUDA out of memory
//   slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT ... DUE TO TIME LIMIT ***     <- ruled out
void failed_before_scheduler(Contest& contest) {
  const Candidate* ending = contest.first(ends_job);
  const Candidate* earlier = ending != nullptr ? failure_before(contest, *ending) : nullptr;
  contest.explain_away(earlier, [&](const Candidate& candidate) {
    // Slurm notices a dead node minutes after its peers have.
    const bool lost_contact =
        earlier->is(CauseTrait::communication) || earlier->is_signal() || earlier->tier == Tier::exit_report;
    return candidate.from_scheduler() && !(candidate.cause() == causes::kNodeFailure && lost_contact);
  });
}

//   slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT ... DUE TO PREEMPTION ***
//   [rank0]: RuntimeError: DataLoader worker (pid 81) exited unexpectedly     <- ruled out
void after_scheduler(Contest& contest) {
  const Candidate* ending = contest.first(ends_job);
  if (ending == nullptr || failure_before(contest, *ending) != nullptr) return;
  contest.explain_away(ending, [](const Candidate& candidate) {
    return !candidate.from_scheduler() && candidate.cause() != causes::kHostOom && candidate.is_cause();
  });
}

//   what():  CUDA error: an illegal memory access was encountered
//   srun: error: n1: task 3: Aborted (core dumped)     <- ruled out
void abort_follows_error(Contest& contest) {
  const Candidate* error = contest.first([](const Candidate& candidate) {
    return !candidate.is_signal() && !candidate.only_warns() && candidate.cause() != causes::kUnexplained &&
           candidate.event != nullptr &&
           (candidate.is_cause() || candidate.event->kind == EventKind::native_exception ||
            candidate.event->level == Level::fatal);
  });
  contest.explain_away(error, [&](const Candidate& candidate) {
    // torchrun reports the exit first, and then the error that the worker had saved.
    const auto raised_it = [&](const Identity& who) {
      return who.rank.known() && who.rank == contest.analysis.run->who(error->writer).rank;
    };
    return is_abort(candidate) &&
           (!contest.before(candidate, *error) || std::ranges::any_of(candidate.blamed, raised_it));
  });
}

//   srun: Terminating StepId=7.0
//   srun: error: n2: tasks 8-15: Killed     <- ruled out
// Kubernetes does the same to the other pods of a job once one has failed.
void killed_by_launcher(Contest& contest) {
  const Run& run = *contest.analysis.run;
  const auto ends_container = [&](const Candidate& candidate) {
    const Container* container = run.container_of(candidate.writer);
    return container != nullptr && container->member != kUnknown;
  };
  const Candidate* first_pod = contest.first(ends_container);
  contest.explain_away(first_pod, [&](const Candidate& candidate) {
    return candidate.is_signal() && ends_container(candidate) && contest.before(*first_pod, candidate);
  });
  const Candidate* gave_up =
      contest.first([](const Candidate& candidate) { return candidate.rule->mark == Mark::step_end; });
  contest.explain_away(gave_up, [&](const Candidate& candidate) {
    return candidate.is_signal() && candidate.event != nullptr && !candidate.rule->gives_up() &&
           contest.before(*gave_up, candidate) &&
           (candidate.cause() == causes::kKilled || gave_up->is_signal());
  });
}

//   RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED     <- ruled out
//   Indexing.cu:1308: Assertion `srcIndex < srcSelectDimSize` failed.
// By a cause's `explains` or a rule's `overrides`. What explains a candidate is at least as telling.
void explained_by_another(Contest& contest) {
  std::map<std::string_view, const Candidate*> by_rule;
  for (const Candidate& candidate : contest.messages) {
    if (candidate.fate == Fate::live) by_rule.try_emplace(candidate.rule->id, &candidate);
  }
  const Catalog& catalog = *contest.analysis.catalog;
  std::unordered_map<const Rule*, const Candidate*> explained;
  std::unordered_map<const Rule*, Tier> raised;
  for (const auto& [id, candidate] : by_rule) {
    for (const auto& [other_id, other] : by_rule) {
      if (candidate == other || !explains(catalog, *candidate, *other) ||
          explains(catalog, *other, *candidate))
        continue;
      explained.try_emplace(other->rule, candidate);
      if (candidate->is_cause()) raised[candidate->rule] = std::max(raised[candidate->rule], other->tier);
    }
  }
  if (explained.size() == by_rule.size()) return;  // They explain each other in a circle.
  for (Candidate& candidate : contest.messages) {
    if (candidate.fate != Fate::live) continue;
    if (const auto by = explained.find(candidate.rule); by != explained.end()) {
      contest.rule_out(candidate, Fate::aftermath, by->second);
    } else if (const auto tier = raised.find(candidate.rule);
               tier != raised.end() && tier->second >= candidate.tier) {
      candidate.tier = tier->second;
      contest.promoted[static_cast<std::size_t>(&candidate - contest.candidates.data())] = true;
    }
  }
}

}  // namespace culprit
