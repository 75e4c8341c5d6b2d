#include "analyzer/pod_table.h"

#include <algorithm>
#include <set>

#include "analyzer/runs/signals.h"
#include "model/notation.h"

namespace culprit {

PodTable::PodTable(const Run& run) : run_(run) {
  // One that is still there counts before one of its name that was deleted, and a later one before an
  // earlier.
  const auto keep_best = [](const Container*& known, const Container& other) {
    if (known == nullptr ||
        (known->address.empty() != other.address.empty() ? known->address.empty()
                                                         : is_later(other.started, known->started)))
      known = &other;
  };
  // A pod that lives on into the next run has no record in this one.
  for (const Container& container : run.facts.containers)
    by_label_[run.facts.writers[container.writer].identity.label] = &container;
  for (const Container& container : run.containers) {
    keep_best(pods_[container.pod], container);
    std::string dashed = container.address;  // as the cluster's DNS names it
    std::ranges::replace(dashed, '.', '-');
    for (const auto& host : {container.pod, container.hostname, container.address, dashed}) {
      if (!host.empty()) keep_best(by_host_[host], container);
    }
  }
}

std::string PodTable::pod_at(const std::string& host, int writer) const {
  if (empty()) return host;
  const std::string name(short_host(host));
  if (writer != kUnknown) {
    const Identity& log = run_.facts.sources[run_.facts.part_of(writer).source].from_name;
    const auto own = by_label_.find(log.label);
    if (own != by_label_.end() && !log.host.empty() &&
        (name == own->second->hostname || !by_host_.contains(name)))
      return log.host;
  }
  const auto known = by_host_.find(name);
  if (known == by_host_.end()) return host;
  // A pod that was deleted had the host name of the one that replaced it.
  const Container& pod = *known->second;
  const Part* log = writer == kUnknown ? nullptr : &run_.log_of(writer);
  const bool is_older = log != nullptr && pod.restarts == 0 &&
                        is_later(pod.started, log->last_time, kMinute / 2) &&
                        !same_moment_in_another_zone(pod.started, log->first_time);
  return is_older ? "" : pod.pod;
}

std::string PodTable::node_of(const std::string& host) const {
  const auto known = empty() ? by_host_.end() : by_host_.find(std::string(short_host(host)));
  if (known == by_host_.end()) return host;
  const std::string& node = run_.facts.writers[known->second->writer].identity.host;
  return node.empty() ? host : node;
}

std::string PodTable::node_of(const std::string& pod, int writer) const {
  const Identity& log = run_.facts.sources[run_.facts.part_of(writer).source].from_name;
  const auto own = by_label_.find(log.label);
  const bool is_known = own != by_label_.end() && log.host == pod &&
                        !run_.facts.writers[own->second->writer].identity.host.empty();
  return is_known ? run_.facts.writers[own->second->writer].identity.host : node_of(pod);
}

const Container* PodTable::subject_of(int writer) const {
  const auto known = run_.is_from_kubernetes(writer)
                         ? by_label_.find(run_.facts.writers[writer].identity.label)
                         : by_label_.end();
  return known == by_label_.end() ? nullptr : known->second;
}

void PodTable::assign_ranks(const std::multimap<std::string, int>& seen) {
  bool contradicted = false;
  bool confirmed = false;
  std::map<int, int> member_by_first_rank;
  std::map<std::string, std::set<int>> own_firsts;
  for (const auto& [name, pod] : pods_) {
    if (pod->first_rank != kUnknown && pod->member != kUnknown &&
        member_by_first_rank.try_emplace(pod->first_rank, pod->member).first->second != pod->member)
      contradicted = true;
    for (auto [at, end] = seen.equal_range(name); at != end && pod->ranks > 0; ++at) {
      const int first = at->second - at->second % pod->ranks;
      own_firsts[name].insert(first);
      contradicted = contradicted || (pod->first_rank != kUnknown && first != pod->first_rank);
      // Rank 0 is in pod 0 however many processes each pod has.
      confirmed = confirmed || (first == pod->first_rank && at->second > 0);
    }
  }
  // One process may drive all GPUs of its pod. Pod 1 then prints rank 1, as if it were a part of pod 0.
  std::map<int, std::set<int>> members_by_own_first;
  for (const auto& [name, firsts] : own_firsts) {
    for (const int first : firsts) members_by_own_first[first].insert(pods_[name]->member);
  }
  const bool sizes_fit =
      std::ranges::all_of(members_by_own_first, [](const auto& entry) { return entry.second.size() == 1; });
  for (const auto& [name, pod] : pods_) {
    const bool is_sure = !contradicted && (!pod->ranks_guessed || confirmed);
    if (const auto own = own_firsts.find(name); own != own_firsts.end()) {
      const int first = *own->second.begin();
      if (own->second.size() == 1 && sizes_fit &&
          (is_sure || pod->ranks == 1 || first > 0 || own_firsts.size() > 1))
        ranks_[name] = {first, pod->ranks};
    } else if (pod->first_rank != kUnknown && !contradicted && (is_sure || pod->ranks == 1)) {
      ranks_[name] = {pod->first_rank, pod->ranks, !is_sure};
    }
  }
}

PodTable::Ranks PodTable::ranks_of(const std::string& pod) const {
  const auto known = ranks_.find(pod);
  return known == ranks_.end() ? Ranks{} : known->second;
}

}  // namespace culprit
