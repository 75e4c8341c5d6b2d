#include "parsers/kubernetes/add_objects.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "model/fact_references.h"
#include "model/notation.h"
#include "parsers/fact_builder.h"
#include "parsers/kubernetes/statements.h"
#include "parsers/kubernetes/workload.h"

namespace culprit::kubernetes {
namespace {

PodNames names_of(const Objects& objects) {
  PodNames names;
  for (const Pod& pod : objects.pods) names.add(pod);
  return names;
}

bool may_be_of_pod(const Source& source) {
  return source.kind == SourceKind::log && source.from_name.host.empty();
}

// By the files' names, or by the host names in them. All pods compete, since one's name may begin another's.
std::vector<bool> find_those_with_logs(const std::vector<Workload>& workloads, const Facts& facts) {
  PodNames names;
  std::map<const Pod*, std::size_t> workload_of;
  for (std::size_t at = 0; at < workloads.size(); ++at) {
    for (const Pod& pod : workloads[at].objects.pods) {
      names.add(pod);
      workload_of[&pod] = at;
    }
  }
  std::vector<bool> has_logs(workloads.size());
  const auto see = [&](const Pod* pod) {
    if (pod != nullptr) has_logs[workload_of[pod]] = true;
  };
  for (const Source& source : facts.sources)
    see(may_be_of_pod(source) ? names.owner_of(source.name).pod : nullptr);
  for (const Writer& writer : facts.writers) see(names.find(short_host(writer.identity.host)));
  return has_logs;
}

void drop_logs_that_do_not_matter(const Objects& job, const std::vector<Workload>& others, Facts& facts) {
  PodNames names = names_of(job);
  for (const Workload& other : others) {
    for (const Pod& pod : other.objects.pods) names.add(pod);
  }
  std::set<const Pod*> own;
  for (const Pod& pod : job.pods) own.insert(&pod);
  std::vector<bool> wanted;
  for (const Source& source : facts.sources) {
    const LogOwner owner = may_be_of_pod(source) ? names.owner_of(source.name) : LogOwner{};
    const bool of_other_job = owner.pod != nullptr && !own.contains(owner.pod);
    const bool of_helper = owner.container != nullptr && !matters(*owner.pod, *owner.container);
    wanted.push_back(!of_other_job && !of_helper);
    if (wanted.back()) continue;
    facts.gaps.push_back({source.name,
                          of_other_job ? "left out: the output of another job"
                                       : "skipped: a sidecar or init container that did not fail",
                          Gap::Kind::skipped});
  }
  if (std::ranges::count(wanted, false) > 0) keep_sources(facts, wanted);
}

// With terminationMessagePolicy: FallbackToLogsOnError, a status holds the end of the log. A RayJob's always
// does.
std::vector<InputSpec> logs_in_statuses(const Objects& job, const Facts& facts) {
  const PodNames names = names_of(job);
  std::set<const Start*> has_log;
  for (const Source& source : facts.sources) has_log.insert(names.owner_of(source.name).start());
  std::vector<InputSpec> logs;
  for (const Pod& pod : job.pods) {
    for (const PodContainer& container : pod.containers) {
      for (const Start& start : container.starts) {
        if (start.reason != "Error" || start.message.empty() || has_log.contains(&start) ||
            !matters(pod, container))
          continue;
        const LogOwner owner{&pod, &container, &start != &container.starts.back()};
        logs.push_back({fmt::format("{}/{}.message", pod.file, owner.label()), start.message});
      }
    }
  }
  for (const JobObject& object : job.jobs) {
    for (const Condition& condition : object.conditions) {
      if (facts.sources.empty() && condition.type == "Failed" && contains(trim(condition.message), "\n"))
        logs.push_back({fmt::format("{}/{}.message", object.file, object.name), condition.message});
    }
  }
  return logs;
}

/// By source.
std::vector<LogOwner> tie_logs(const Objects& job, Facts& facts) {
  const PodNames names = names_of(job);
  std::vector<LogOwner> owners;
  for (Source& source : facts.sources) {
    LogOwner& owner = owners.emplace_back();
    if (!may_be_of_pod(source)) continue;
    owner = names.owner_of(source.name);
    if (owner.pod == nullptr && job.pods.size() == 1 && facts.sources.size() == 1)
      owner = main_log_of(job.pods.front());
    if (owner.pod == nullptr) continue;
    source.from_name.label = owner.label();
    if (!owner.pod->relays) source.from_name.host = owner.pod->name;
  }
  return owners;
}

// The API's times are in UTC, and a log's in the zone of its node or image. A log begins or ends with its
// container.
std::int64_t zone_of_logs(const std::vector<LogOwner>& owners, const Facts& facts) {
  constexpr std::int64_t kHalfHour = kHour / 2;
  std::map<std::int64_t, int> votes;
  const auto vote = [&](std::int64_t by_api, Time by_log) {
    if (by_api == 0 || !by_log) return;
    const auto ahead = seconds_between(utc_time(by_api), by_log);
    const auto zone = std::llround(static_cast<double>(ahead) / kHalfHour) * kHalfHour;
    if (std::abs(ahead - zone) <= 5 * kMinute && std::abs(zone) <= 14 * kHour && std::abs(zone) != kHalfHour)
      ++votes[zone];
  };
  for (const Part& part : facts.parts) {
    const Start* start = owners[part.source].start();
    if (start == nullptr) continue;
    vote(start->started, part.first_time);
    vote(start->finished, part.last_time);
  }
  if (votes.empty() || votes.contains(0)) return 0;
  return std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; })->first;
}

class StatementWriter {
 public:
  StatementWriter(const Readers& readers, Facts& facts, std::int64_t zone)
      : readers_(readers), facts_(facts), zone_(zone) {}

  // Each gets a part of its own, so that it can go with the run of its time.
  void add(const Statement& statement) {
    const auto matches = readers_.match(statement.text);
    if (matches.empty() && !statement.records_start && statement.mark == Mark::none) return;
    const Place place{source_for(statement.file), 0, statement.text, time_of(statement.time)};
    Part part{.source = place.source, .first_line = 0, .first_time = place.time, .last_time = place.time};
    if (statement.mark != Mark::none) part.add_mark(statement.mark, place);
    const int writer = static_cast<int>(facts_.writers.size());
    const Pod* pod = statement.about.pod;
    facts_.writers.push_back({.part = static_cast<int>(facts_.parts.size()),
                              .identity = pod != nullptr
                                              ? Identity{.host = pod->node, .label = statement.about.label()}
                                              : Identity{.host = statement.node}});
    Event event{.writer = writer,
                .chain = {{.place = place, .text = place.text}},
                .next_time = place.time,
                .caught = statement.may_be_outlived};
    for (const Match& match : matches) {
      if (match.role == Role::context) continue;
      if (match.mark != Mark::none) part.add_mark(match.mark, place);
      event.chain.front().hits.push_back(
          {match.rule, match.captures, match.end - match.begin, match.names_others, place});
    }
    event.shape = shape_of(event);
    if (!event.chain.front().hits.empty()) facts_.events.push_back(std::move(event));
    facts_.parts.push_back(std::move(part));
    if (statement.records_start) add_container(statement.about, writer, place);
  }

  SourceId source_for(const std::string& file) {
    const auto [known, added] = sources_.try_emplace(file, SourceId(static_cast<int>(facts_.sources.size())));
    if (added) facts_.sources.push_back({.name = file, .kind = SourceKind::kubernetes});
    return known->second;
  }

 private:
  [[nodiscard]] Time time_of(std::int64_t seconds) const {
    return seconds == 0 ? Time{} : utc_time(seconds + zone_);
  }

  void add_container(const LogOwner& about, int writer, const Place& place) {
    const Pod& pod = *about.pod;
    const Start start = about.start() != nullptr ? *about.start() : Start{};
    const bool is_main = about.container == nullptr || about.container->kind == PodContainer::Kind::main;
    const std::string reason = start.has_ended            ? start.reason
                               : pod.gone                 ? "Deleted"
                               : about.start() != nullptr ? "Running"
                                                          : pod.phase;
    const int member =
        members_.try_emplace({pod.role, pod.ranks.index}, static_cast<int>(members_.size())).first->second;
    facts_.containers.push_back({writer, pod.name, pod.hostname, pod.address, is_main ? member : kUnknown,
                                 pod.ranks.first(), pod.ranks.count, pod.ranks.guessed, start.restarts,
                                 start.exit_code, reason, time_of(start.started), time_of(start.finished)});
    if (pod.ranks.world_size > 0)
      facts_.values.push_back({writer, "world_size", std::to_string(pod.ranks.world_size), {place.source}});
    for (const auto& [name, value] : pod.settings)
      facts_.values.push_back(
          {writer, "setting." + name, value, {place.source, 0, fmt::format("{}={}", name, value)}});
  }

  const Readers& readers_;
  Facts& facts_;
  std::int64_t zone_;
  std::map<std::string, SourceId> sources_;
  std::map<std::pair<std::string, int>, int> members_;
};

const std::string& file_of(const Objects& objects) {
  return !objects.pods.empty()   ? objects.pods.front().file
         : !objects.jobs.empty() ? objects.jobs.front().file
                                 : objects.events.front().file;
}

}  // namespace

void add_objects(Objects objects, const Readers& readers, Facts& facts) {
  std::ranges::move(objects.gaps, std::back_inserter(facts.gaps));
  if (objects.empty()) return;
  const std::string file = file_of(objects);
  auto workloads = find_workloads(std::move(objects));
  if (workloads.empty())
    return facts.gaps.push_back({file, "skipped: it tells of no pod or job", Gap::Kind::skipped});
  const Workload chosen = take_chosen(workloads, find_those_with_logs(workloads, facts));
  const Objects& job = chosen.objects;
  if (!workloads.empty()) {
    // Not by name, since a bug report would not know those names to be private.
    facts.gaps.push_back(
        {file, fmt::format("left out: the pods and events of {}; `culprit k8s KIND/NAME` picks one",
                           count_of(workloads.size(), "other workload"))});
  }
  drop_logs_that_do_not_matter(job, workloads, facts);
  if (const auto logs = logs_in_statuses(job, facts); !logs.empty()) append_facts(facts, readers.read(logs));

  StatementWriter writer(readers, facts, zone_of_logs(tie_logs(job, facts), facts));
  auto statements = list_statements(job, chosen.name);
  // The parts of one source must follow each other.
  std::ranges::stable_sort(statements, {}, &Statement::file);
  for (const Statement& statement : statements) writer.add(statement);
}

}  // namespace culprit::kubernetes
