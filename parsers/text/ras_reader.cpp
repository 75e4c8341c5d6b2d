#include "parsers/text/ras_reader.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "model/notation.h"

namespace culprit {

// The first releases with RAS list only their numbers, and only if they are few.
void RasReader::add_missing_ranks(std::string_view list, int stream, const Place& place) {
  constexpr std::size_t kLongestList = 400;
  for (const int rank : parse_ranks(list.substr(0, kLongestList), kLongestList)) {
    const int writer = builder_->add_writer(builder_->facts().writers[stream].part,
                                            {.said_rank = largest_ ? rank : kUnknown});
    report_.push_back({.writer = writer,
                       .witness = Witness::ras,
                       .group = communicator_,
                       .group_rank = rank,
                       .unresponsive = true,
                       .place = place});
  }
}

void RasReader::add(std::string_view body, int stream, const Place& place) {
  body = trim(body);
  // A running job shows a mismatch for a moment, so of several reports only the last counts.
  if (body.starts_with("Communicators... (")) {
    report_.clear();
    communicator_.clear();
    return;
  }
  if (body.starts_with('#') && contains(body, " (")) {
    communicator_ = before(after(body, " ("), ")");
    largest_ = body.starts_with("#0-0 ");
    incomplete_ = body.ends_with("INCOMPLETE");
    launched_ = kUnknown;
    op_.clear();
    return;
  }
  if (communicator_.empty()) return;
  if (body.ends_with(" operation counts")) {
    op_ = before(after(body, "different "), " operation");
    return;
  }
  if (incomplete_ && body.starts_with("The missing rank"))
    return add_missing_ranks(after(body, ": "), stream, place);
  if (contains(body, "launched up to operation "))
    launched_ = leading_int(after(body, "launched up to operation "));
  if (contains(body, "not launched any")) launched_ = 0;
  if (!incomplete_ && launched_ == kUnknown) return;

  Position position{.writer = stream,
                    .witness = Witness::ras,
                    .group = communicator_,
                    .enqueued = launched_,
                    .unresponsive = incomplete_,
                    .place = place};
  if (!incomplete_) position.calls.push_back({.sequence = launched_, .op = op_});
  if (eat(body, "Rank ")) {
    position.group_rank = leading_int(body);
    if (position.group_rank < 0 || position.group_rank >= kMostRanks) return;
    auto node = after(body, " on node ");
    position.writer =
        builder_->add_writer(builder_->facts().writers[stream].part,
                             {.said_rank = largest_ ? position.group_rank : kUnknown,
                              .pid = Pid(leading_int(after(body, "managed by process "))),
                              .device = leading_int(after(body, "-- GPU ")),
                              .host = std::string(eat_while(node, [](char c) { return !is_blank(c); }))});
  } else if (position.group_size = leading_int(body); position.group_size == kUnknown) {
    return;  // Otherwise the line only counts ranks, and group_size holds that count.
  }
  report_.push_back(std::move(position));
}

void RasReader::finish() {
  std::ranges::move(report_, std::back_inserter(builder_->facts().positions));
  report_.clear();
}

}  // namespace culprit
