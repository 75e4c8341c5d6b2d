#pragma once

#include <functional>
#include <unordered_map>

#include "tests/parsers/old_reader/fact_builder.h"
#include "tests/parsers/old_reader/nccl_line.h"

namespace culprit::old {

/// Stores what NCCL's INFO lines say about settings, interfaces, communicators and errors.
class NcclFacts {
 public:
  explicit NcclFacts(FactBuilder& builder) : builder_(builder) {}

  /// `place` is called only for a fact that is new.
  void add(const NcclLine& line, int writer, const std::function<Place()>& place);

  /// The error chain that this writer prints next belongs to that event.
  void note_warning(int writer, int event) { last_warning_[writer] = event; }

 private:
  void add_init(const NcclInit& init, int writer, const std::function<Place()>& place);

  FactBuilder& builder_;
  std::unordered_map<int, int> last_warning_;
  std::unordered_map<std::uint64_t, std::size_t> communicators_;
};

/// Stores a value once per host.
void add_value(FactBuilder& builder, int writer, std::string name, std::string_view value,
               const std::function<Place()>& place);

}  // namespace culprit::old
