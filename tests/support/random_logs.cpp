#include "tests/support/random_logs.h"

#include <fmt/format.h>

#include "model/fact_fields.h"
#include "tests/support/scenarios.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

using Lines = std::vector<std::string>;

std::vector<std::string> collect_examples() {
  std::vector<std::string> logs;
  for (const auto& scenario : scenarios()) {
    for (const auto& file : scenario.fields["files"]) {
      if (file.first.Scalar().ends_with(".log") && !trim(file.second.Scalar()).empty())
        logs.push_back(file.second.Scalar());
    }
  }
  for (const Rule& rule : engine().catalog().rules()) {
    for (const auto* examples : {&rule.positive, &rule.negative}) {
      for (const Example& example : *examples) logs.push_back(example.log + "\n");
    }
  }
  return logs;
}

class LogMaker {
 public:
  explicit LogMaker(std::minstd_rand& random) : random_(random), ranks_(1 + below(12)), style_(below(6)) {}

  Lines next_piece() {
    switch (below(12)) {
      case 0: return interleaved(labelled(example(), below(ranks_)), labelled(example(), below(ranks_)));
      case 1: return interleaved(labelled(example(), below(ranks_)), ordinary());
      case 2: return wrapped(example());
      case 3: return from_every_rank(example());
      case 4:
        return {"Launching the training program", "with the settings of run " + std::to_string(below(10))};
      case 5:
      case 6: return example();
      default: return ordinary();
    }
  }

 private:
  std::size_t below(std::size_t end) { return random_() % end; }

  Lines example() {
    const auto& examples = example_logs();
    Lines lines;
    for (const auto line :
         split(trim_right(examples[below(below(2) == 0 ? scenarios().size() : examples.size())]), '\n'))
      lines.emplace_back(line);
    return lines;
  }

  [[nodiscard]] std::string label(std::size_t rank) const {
    const Lines labels{"",
                       fmt::format("{:2}: ", rank),
                       fmt::format("[rank{}]: ", rank),
                       fmt::format("[default{}]:", rank),
                       fmt::format("node{}: ", rank),
                       fmt::format("2025-03-01T{}.000Z stdout F ", clock())};
    return labels[style_];
  }

  [[nodiscard]] std::string clock() const {
    return fmt::format("{:02}:{:02}:{:02}", second_ / 3600 % 24, second_ / 60 % 60, second_ % 60);
  }

  [[nodiscard]] Lines labelled(Lines lines, std::size_t rank) const {
    for (auto& line : lines) line.insert(0, label(rank));
    return lines;
  }

  Lines from_every_rank(const Lines& lines) {
    Lines all;
    for (std::size_t rank = 0; rank < ranks_; ++rank) {
      for (const auto& line : lines)
        all.push_back(label(rank) + (rank % 2 == 0 ? line : with_random_digits(line, random_)));
    }
    return all;
  }

  Lines interleaved(const Lines& one, const Lines& other) {
    Lines all;
    for (std::size_t a = 0, b = 0; a < one.size() || b < other.size();) {
      const bool takes_one = below(one.size() - a + other.size() - b) < one.size() - a;
      all.push_back(takes_one ? one[a++] : other[b++]);
    }
    return all;
  }

  Lines wrapped(const Lines& lines) {
    const auto width = 60 + below(40);
    Lines all;
    for (const auto& line : lines) {
      for (std::size_t at = 0; at == 0 || at < line.size(); at += width)
        all.push_back(line.substr(at, width));
    }
    return all;
  }

  std::string ordinary_line(std::size_t kind, std::size_t rank) {
    const auto nccl = fmt::format("n{}:{}:{} [{}] NCCL INFO ", rank / 4, 100 + rank, 200 + rank, below(4));
    const Lines kinds{
        fmt::format("2025-03-01 {},{:03} INFO step {} loss {}.{}", clock(), below(1000), step_, below(3),
                    below(100)),
        fmt::format("iteration {} | loss {} | grad norm 1.5", step_, below(40) == 0 ? "nan" : "2.25"),
        fmt::format("I0301 {}.1 12 io.cc:4] loaded the shard {} of {}", clock(), step_,
                    below(2) == 0 ? "text" : "code"),
        fmt::format("model.layers.{}.weight has a size of {}", below(30), below(5000)),
        fmt::format("[Rank {}] saving its share of the state", rank),
        fmt::format(
            "{}AllReduce: opCount {:x} sendbuff 0x7f{:x} recvbuff 0x7f00 count {} datatype 7 op 0 root 0 "
            "comm 0x55a{} [nranks={}] stream 0x1",
            nccl, step_, 16 + below(200), below(3), rank, ranks_),
        fmt::format("{}Channel 0{}/0 : {}[0] -> {}[1] via P2P/IPC", nccl, below(4), rank, below(ranks_)),
        fmt::format("{}comm 0x55a{} rank {} nranks {} cudaDev 0 busId 1000 - Init COMPLETE", nccl, rank,
                    below(ranks_ + 1), ranks_),
        fmt::format("{}NET/Socket : Using [0]eth{}:10.0.0.{}<0>", nccl, below(2), rank / 4),
        fmt::format(
            "\x1b[32m 4%|#   | {0}/900 [00:01<00:20, 3.10it/s]\r 5%|#   | {0}/900 [00:01<00:20, 3.20it/s]",
            step_),
        fmt::format("{{'loss': {}.0, 'grad_norm': nan, 'epoch': 1.5}}", below(2)),
        ""};
    return label(rank) + kinds[kind % kinds.size()];
  }

  Lines ordinary() {
    const std::array kinds{random_(), random_(), random_()};
    const auto used = 1 + below(kinds.size());
    if (below(5) == 0) second_ += below(2) == 0 ? 900 : 86'000;
    Lines lines;
    for (auto left = below(400); left > 0; --left) {
      if (below(30) == 0) ++second_, ++step_;
      lines.push_back(ordinary_line(kinds.at(below(used)), below(ranks_)));
    }
    return lines;
  }

  std::minstd_rand& random_;
  std::size_t ranks_;
  std::size_t style_;
  std::size_t second_ = 36'000;
  std::size_t step_ = 100;
};

template <class T>
std::string difference(const T& one, const T& other) {
  if constexpr (IsPair<T>) {
    return difference(one.first, other.first) + difference(one.second, other.second);
  } else if constexpr (IsList<T> || IsMap<T>) {
    auto theirs = other.begin();
    for (auto mine = one.begin(); mine != one.end() && theirs != other.end(); ++mine, ++theirs) {
      if (auto found = difference(*mine, *theirs); !found.empty())
        return fmt::format("[{}]{}", std::distance(one.begin(), mine), found);
    }
    return one.size() == other.size() ? "" : fmt::format(" has {} items, or {}", one.size(), other.size());
  } else if constexpr (HasFields<T>) {
    std::vector<const void*> theirs;
    for_each_field(other, [&](const char* /*name*/, const auto& field) { theirs.push_back(&field); });
    std::string first;
    for_each_field(one, [&, at = 0U]<class Field>(const char* name, const Field& field) mutable {
      const auto found = first.empty() ? difference(field, *static_cast<const Field*>(theirs[at++])) : "";
      if (!found.empty()) first = fmt::format(".{}{}", name, found);
    });
    return first;
  } else {
    return one == other ? "" : " is " + testing::PrintToString(one) + ", or " + testing::PrintToString(other);
  }
}

}  // namespace

const std::vector<std::string>& example_logs() {
  static const auto logs = collect_examples();
  return logs;
}

std::string random_log(std::minstd_rand& random, int pieces) {
  LogMaker maker(random);
  std::string log = "Launching the training program\n";
  for (; pieces > 0; --pieces) {
    for (const auto& line : maker.next_piece()) log.append(line).append("\n");
  }
  return log;
}

std::string with_random_digits(std::string text, std::minstd_rand& random) {
  for (char& c : text) c = is_digit(c) ? static_cast<char>('0' + random() % 10) : c;
  return text;
}

std::string first_difference(const Facts& one, const Facts& other) { return difference(one, other); }

}  // namespace culprit
