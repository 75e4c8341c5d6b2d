#include "replay/runner/call.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <stdexcept>

namespace culprit::runner {
namespace {

constexpr auto kOps = std::to_array<std::string_view>(
    {"all_reduce", "broadcast", "reduce", "all_gather", "reduce_scatter", "all_to_all", "barrier"});
constexpr auto kTypes = std::to_array<ElementType>({{"int8", 1, 1, 0},
                                                    {"uint8", 1, 1, 1},
                                                    {"int32", 4, 1, 2},
                                                    {"int64", 8, 1, 4},
                                                    {"float16", 2, 0x3c00, 6},
                                                    {"float32", 4, 0x3f800000, 7},
                                                    {"float64", 8, 0x3ff0000000000000, 8},
                                                    {"bfloat16", 2, 0x3f80, 9}});

}  // namespace

std::size_t Collective::inputs(std::size_t ranks) const {
  if (op == Op::barrier) return 0;
  return splits() ? std::max(count / ranks, std::size_t{1}) * ranks : count;
}

std::size_t Collective::outputs(std::size_t ranks) const {
  if (op == Op::all_gather) return count * ranks;
  return op == Op::reduce_scatter ? inputs(ranks) / ranks : inputs(ranks);
}

std::size_t Collective::bytes(std::size_t ranks) const {
  return (inputs(ranks) + outputs(ranks)) * type.size;
}

std::chrono::seconds Collective::transfer_time(std::size_t ranks) const {
  constexpr std::size_t kBytesPerSecond = std::size_t{64} << 20U;
  return std::chrono::seconds(bytes(ranks) / kBytesPerSecond);
}

Collective parse_collective(const std::string& text) {
  Collective call;
  std::string type;
  std::istringstream(text) >> call.name >> call.count >> type;
  const auto* op = std::ranges::find(kOps, call.name);
  const auto* known = std::ranges::find_if(kTypes, [&](const ElementType& one) { return type == one.name; });
  if (op == kOps.end() || known == kTypes.end() || call.count > Collective::kMostElements)
    throw std::invalid_argument("the plan has an invalid call: " + text);
  call.op = static_cast<Op>(op - kOps.begin());
  call.type = *known;
  return call;
}

}  // namespace culprit::runner
