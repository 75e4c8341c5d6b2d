#include "parsers/kubernetes/statements.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/run.h"
#include "parsers/kubernetes/deleted_pods.h"

namespace culprit::kubernetes {
namespace {

using Kind = PodContainer::Kind;

std::string first_line(std::string_view message) { return clip(trim(before(trim(message), "\n")), 800); }

std::string with_message(const std::string& reason, const std::string& message) {
  return fmt::format("reason: {}{}{}", reason, message.empty() ? "" : ", message: ", first_line(message));
}

std::string name_container(const Pod& pod, const PodContainer& container) {
  if (container.name.empty()) return "pod " + pod.name;
  return fmt::format("{}container {} of pod {}", container.kind == Kind::init ? "init " : "", container.name,
                     pod.name);
}

std::string describe_end(const Pod& pod, const PodContainer& container, const Start& start) {
  if (container.kind == Kind::sidecar)
    return fmt::format("the sidecar {} of pod {} ended first ({}, code {})", container.name, pod.name,
                       start.reason, start.exit_code);
  auto text = fmt::format("{} terminated: reason: {}", name_container(pod, container),
                          start.reason.empty() ? "Error" : start.reason);
  if (start.exit_code != kUnknown) text += fmt::format(", exitCode: {}", start.exit_code);
  if (start.restarts > 0) text += fmt::format(", restarts: {}", start.restarts);
  if (start.reason == "OOMKilled" && !container.memory_limit.empty())
    text += ", memory limit: " + container.memory_limit;
  // Any other message is the end of the container's log.
  if (is_any(start.reason, {"StartError", "ContainerCannotRun"}))
    text += ", message: " + first_line(start.message);
  return text;
}

// A sidecar is stopped after the main container, and may be restarted at any time without harm.
bool ended_just_before_failure(const Pod& pod, const Start& sidecar) {
  const Start* main = main_log_of(pod).start();
  return sidecar.failed() && main != nullptr && main->failed() && sidecar.finished < main->finished &&
         main->finished < sidecar.finished + 10 * kMinute;
}

bool is_main_and_unfinished(const PodContainer& container) {
  return container.kind == Kind::main && (container.starts.empty() || container.starts.back().exit_code != 0);
}

bool is_disrupted(const Pod& pod) {
  const Condition* disruption = pod.condition("DisruptionTarget");
  return !pod.reason.empty() || (disruption != nullptr && disruption->holds);
}

class Lister {
 public:
  Lister(const Objects& job, const std::string& name) : job_(job), name_(name) {
    for (const Pod& pod : job.pods) {
      by_name_.emplace(pod.name, &pod);
      last_start_ = std::max(last_start_, pod.last_start());
      auto& last = last_start_of_member_[{pod.role, pod.ranks.index}];
      last = std::max(last, pod.last_start());
    }
    succeeded_ = has_succeeded() && !lost_a_worker_at_the_end();
  }

  std::vector<Statement> list() {
    for (const Pod& pod : job_.pods) add_pod(pod);
    for (const JobObject& object : job_.jobs) add_job(object);
    for (const ClusterEvent& event : job_.events) add_event(event);
    std::ranges::stable_sort(all_, {}, &Statement::time);
    if (succeeded_ && !all_.empty()) {
      // A shell script exits with 0 whatever happened in it, unless a failed start shows that this one does
      // not.
      const bool passes_status_on = std::ranges::any_of(
          all_, [](const Statement& one) { return one.records_start && !one.text.empty(); });
      all_.push_back({.file = all_.back().file,
                      .text = fmt::format("job {} completed", name_),
                      .time = all_.back().time,
                      .mark = passes_status_on ? Mark::launcher_success : Mark::success});
    }
    return std::move(all_);
  }

 private:
  [[nodiscard]] bool was_replaced(const Pod& pod, const Start* start) const {
    const auto last = last_start_of_member_.at({pod.role, pod.ranks.index});
    if (start == nullptr) return last > pod.began;
    return last > start->started && last + kClockSkew >= start->finished && (start->has_ended || pod.gone);
  }

  [[nodiscard]] bool has_succeeded() const {
    for (const JobObject& object : job_.jobs) {
      for (const Condition& condition : object.conditions) {
        if (!condition.holds || object.name != name_) continue;
        if (is_any(condition.type, {"Complete", "Completed", "Succeeded", "Failed"}))
          return condition.type != "Failed";
      }
    }
    bool any = false;
    bool all = true;
    for (const Pod& pod : job_.pods) {
      const Start* start = main_log_of(pod).start();
      const bool succeeded = start != nullptr && start->has_ended && !start->failed() && !is_disrupted(pod) &&
                             std::ranges::none_of(pod.containers, is_main_and_unfinished);
      if (pod.leads && succeeded) return true;
      any = any || (succeeded && !contains(pod.role, "-initializer"));
      all = all && (succeeded || was_replaced(pod, start));
    }
    return (any && all) || std::ranges::any_of(job_.events, [&](const ClusterEvent& event) {
             return event.name == name_ && event.last >= last_start_ && is_job_kind(event.kind) &&
                    ends_with_any(event.reason, {"Completed", "JobSucceeded"});
           });
  }

  // A PyTorchJob has succeeded once its master has, which a master also may after it lost a worker.
  [[nodiscard]] bool lost_a_worker_at_the_end() const {
    if (std::ranges::any_of(job_.pods, &Pod::relays)) return false;
    std::int64_t end = 0;
    for (const Pod& pod : job_.pods) {
      if (const Start* start = main_log_of(pod).start(); start != nullptr && start->exit_code == 0)
        end = std::max(end, start->finished);
    }
    return std::ranges::any_of(job_.pods, [&](const Pod& pod) {
      const Start* start = main_log_of(pod).start();
      return start != nullptr && start->failed_by_itself() && !was_replaced(pod, start) &&
             start->finished < end && end < start->finished + kLongestWait;
    });
  }

  void add_starts(const Pod& pod, const PodContainer& container) {
    for (const Start& start : container.starts) {
      const bool previous = &start != &container.starts.back();
      if (container.kind == Kind::sidecar && !ended_just_before_failure(pod, start)) continue;
      const bool outlived = previous || was_replaced(pod, &start) || container.kind == Kind::sidecar;
      all_.push_back({.file = pod.file,
                      .text = start.failed() ? describe_end(pod, container, start) : "",
                      .time = start.finished,
                      .about = {&pod, &container, previous},
                      .records_start = true,
                      .may_be_outlived = outlived,
                      .mark = start.failed() && !outlived && !succeeded_ ? Mark::step_end : Mark::none});
    }
  }

  void add_pod(const Pod& pod) {
    const LogOwner main = main_log_of(pod);
    const auto add = [&](std::string text, std::int64_t time) {
      all_.push_back({.file = pod.file,
                      .text = std::move(text),
                      .time = time,
                      .about = main,
                      .may_be_outlived = was_replaced(pod, main.start())});
    };
    if (main.start() == nullptr) all_.push_back({.file = pod.file, .about = main, .records_start = true});
    for (const PodContainer& container : pod.containers) {
      if (matters(pod, container)) add_starts(pod, container);
      if (container.kind != Kind::sidecar && !container.waiting_reason.empty()) {
        add(fmt::format("{} is waiting: {}", name_container(pod, container),
                        with_message(container.waiting_reason, container.waiting_message)),
            0);
      }
    }
    std::int64_t disrupted = main.start() != nullptr ? main.start()->finished : 0;
    for (const Condition& condition : pod.conditions) {
      if (condition.type == "DisruptionTarget" && condition.holds) disrupted = condition.since;
      if (condition.type == (condition.holds ? "DisruptionTarget" : "PodScheduled"))
        add(fmt::format("pod {}: {}", pod.name, with_message(condition.reason, condition.message)),
            condition.since);
    }
    if (pod.reason.empty()) return;
    add(fmt::format("pod {} is {}: {}", pod.name, pod.phase, with_message(pod.reason, pod.message)),
        disrupted != 0 ? disrupted : pod.began);
    if (pod.phase == "Failed" && !all_.back().may_be_outlived && !succeeded_)
      all_.back().mark = Mark::step_end;
  }

  void add_job(const JobObject& object) {
    for (const Condition& condition : object.conditions) {
      if (!condition.holds) continue;
      const bool failed = condition.type == "Failed";
      all_.push_back({.file = object.file,
                      .text = fmt::format("{} {} is {}: {}", object.kind, object.name, condition.type,
                                          with_message(condition.reason, condition.message)),
                      .time = condition.since,
                      .may_be_outlived = !failed,
                      .mark = failed && !succeeded_ ? Mark::job_end : Mark::none});
    }
  }

  [[nodiscard]] bool is_over(const ClusterEvent& event, const Pod* pod) const {
    const bool is_a_wait =
        event.reason.starts_with("Failed") || is_any(event.reason, {"BackOff", "Unschedulable"});
    if (pod == nullptr)
      return is_a_wait && event.reason != "FailedJobs" && last_start_ >= event.last && last_start_ != 0;
    const bool is_of_sidecar = std::ranges::any_of(pod->containers, [&](const PodContainer& container) {
      return container.name == event.container && container.kind == Kind::sidecar;
    });
    const Start* start = main_log_of(*pod).start();
    const Condition* ready = pod->condition("Ready");
    const bool ran_on = start != nullptr && start->started < event.last && start->exit_code != kUnknown &&
                        start->finished > event.last + kLongestWait;
    const bool came_back =
        event.reason == "NodeNotReady" && ready != nullptr && ready->holds && ready->since > event.last;
    // Its status tells of a pod that has started, and so of any wait after that.
    return is_of_sidecar || ran_on || came_back || (is_a_wait && pod->last_start() != 0);
  }

  void add_event(const ClusterEvent& event) {
    const Pod* pod = subject_of(event, by_name_);
    if (event.message.empty() || event.reason == "Started" || is_over(event, pod)) return;
    all_.push_back({.file = event.file,
                    .text = fmt::format("{} {} {}/{} {} {}", event.type, event.reason, lower(event.kind),
                                        event.name, event.reporter, first_line(event.message)),
                    .time = event.last,
                    .about = pod != nullptr ? main_log_of(*pod) : LogOwner{},
                    .node = event.kind == "Node" ? event.name : "",
                    .may_be_outlived = true});
  }

  const Objects& job_;
  const std::string& name_;
  std::multimap<std::string_view, const Pod*> by_name_;
  std::map<std::pair<std::string, int>, std::int64_t> last_start_of_member_;
  std::int64_t last_start_ = 0;
  bool succeeded_ = false;
  std::vector<Statement> all_;
};

}  // namespace

std::vector<Statement> list_statements(const Objects& job, const std::string& name) {
  return Lister(job, name).list();
}

bool matters(const Pod& pod, const PodContainer& container) {
  if (container.kind == Kind::main) return true;
  if (container.kind == Kind::init)
    return !container.starts.empty() && container.starts.back().exit_code != 0;
  return std::ranges::any_of(container.starts,
                             [&](const Start& start) { return ended_just_before_failure(pod, start); });
}

}  // namespace culprit::kubernetes
