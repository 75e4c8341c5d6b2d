#include "parsers/kubernetes/statement_writer.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <array>

#include "model/kubernetes.h"
#include "parsers/fact_builder.h"

namespace culprit::kubernetes {
namespace {

class StatementWriter {
 public:
  StatementWriter(const Readers& readers, Facts& facts, std::int64_t zone)
      : readers_(readers), facts_(facts), zone_(zone) {}

  // Each gets a part of its own, so that it can go with the run of its time.
  void add(const Statement& statement) {
    const auto matches = readers_.match(statement.text);
    if (matches.empty() && !statement.records_start && statement.mark == Mark::none) return;
    note_names_in(statement.text);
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

  // It also shows that a job with nothing to say is no empty input.
  void add_names(const Objects& job, const std::string& file) {
    const SourceId source = sources_.empty() ? source_for(file) : facts_.parts.back().source;
    facts_.parts.push_back({.source = source, .first_line = 0});
    facts_.writers.push_back({.part = static_cast<int>(facts_.parts.size()) - 1});
    for (const Pod& pod : job.pods) names_.insert({pod.space, pod.job, pod.owner});
    for (const JobObject& object : job.jobs) names_.insert({object.space, object.name});
    for (const ClusterEvent& event : job.events)
      names_.insert({event.space, is_job_kind(event.kind) ? event.name : ""});
    names_.erase("");
    for (const std::string& name : names_)
      facts_.values.push_back(
          {static_cast<int>(facts_.writers.size()) - 1, std::string(kObjectName), name, {source}});
  }

 private:
  SourceId source_for(const std::string& file) {
    const auto [known, added] = sources_.try_emplace(file, SourceId(static_cast<int>(facts_.sources.size())));
    if (added) facts_.sources.push_back({.name = file, .kind = SourceKind::kubernetes});
    return known->second;
  }

  // "Preempted by ads/ranker-0", 'pods "gpt-0" is forbidden: exceeded quota: team-a'
  void note_names_in(const std::string& text) {
    static const LazyRE2 name = {
        R"re( ([a-z0-9-]+)/([a-z0-9-]+)\b|"([a-z0-9-]+)"|(?:quota:|Queue) ([a-z0-9-]+))re"};
    re2::StringPiece rest(text);
    for (std::array<std::string, 4> found;
         RE2::FindAndConsume(&rest, *name, found.data(), &found[1], &found[2], &found[3]);) {
      if (ends_with_any(found[0], {"pod", "job", "jobset", "node", "workload", "cluster", "group"}))
        found[0].clear();
      names_.insert(found.begin(), found.end());
    }
  }

  [[nodiscard]] Time time_of(std::int64_t seconds) const {
    return seconds == 0 ? Time{} : utc_time(seconds + zone_);
  }

  void add_container(const LogOwner& about, int writer, const Place& place) {
    const Pod& pod = *about.pod;
    const Start start = about.start() != nullptr ? *about.start() : Start{};
    const bool is_main = about.container == nullptr || about.container->kind == PodContainer::Kind::main;
    const std::string reason = start.has_ended            ? start.reason
                               : pod.gone                 ? std::string(kDeleted)
                               : about.start() != nullptr ? std::string(kRunning)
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
  std::set<std::string> names_;
  std::map<std::pair<std::string, int>, int> members_;
};

}  // namespace

void write_statements(std::vector<Statement> statements, const Objects& job, const std::string& file,
                      std::int64_t zone, const Readers& readers, Facts& facts) {
  StatementWriter writer(readers, facts, zone);
  // The parts of one source must follow each other.
  std::ranges::stable_sort(statements, {}, &Statement::file);
  for (const Statement& statement : statements) writer.add(statement);
  writer.add_names(job, file);
}

}  // namespace culprit::kubernetes
