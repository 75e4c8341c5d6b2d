#include "parsers/text/segment.h"

#include "model/text_hash.h"

namespace culprit {

std::uint64_t SpeakerClues::key(std::uint64_t stream_key) const {
  auto key = quick_hash(host, stream_key + 1);
  for (const int number : {rank, said_rank, local_rank, pid}) key = hash_number(number, key);
  return key;
}

void SpeakerClues::add_to(Identity& identity) const {
  if (!host.empty()) identity.host = host;
  if (pid != kUnknown) identity.pid = Pid(pid);
  if (device != kUnknown) identity.device = device;
  if (rank != kUnknown) identity.rank = Rank(rank);
  if (said_rank != kUnknown) identity.said_rank = said_rank;
  if (local_rank != kUnknown) identity.local_rank = local_rank;
}

void LineCounts::set_to_zero() {
  for (const auto writer : active_) counts_[writer] = {};
  active_.clear();
}

void LineCounts::clear() {
  counts_.clear();
  active_.clear();
}

void Segment::clear() {
  arena.clear();
  lines.clear();
  previous.clear();
  writers.clear();
  counts.clear();
  stops.clear();
  nccl.clear();
  detail_count = 0;
  sketches_.reset();
  end_of_stamps = line_breaks = 0;
  bytes = 0;
  ends_in_mid_line = false;
}

}  // namespace culprit
