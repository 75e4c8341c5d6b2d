// The work on a block that needs no other block, and so runs on any thread.
#pragma once

#include <optional>
#include <span>

#include "model/matcher.h"
#include "parsers/text/prefilter.h"
#include "tests/parsers/old_reader/block_reader.h"
#include "tests/parsers/old_reader/line.h"
#include "tests/parsers/old_reader/line_templates.h"
#include "tests/parsers/old_reader/nccl_line.h"

namespace culprit::old {

struct LineDetail {
  std::optional<NcclLine> nccl;
  int said_rank = kUnknown;
  std::vector<Match> matches;
};

struct ScannedBlock {
  std::vector<Line> lines;
  std::vector<LineDetail> details;
  std::uint32_t line_breaks = 0;
  std::size_t bytes = 0;
  bool ends_in_mid_line = false;
};

/// The parsers' own literals, then the rules': what the prefilter must be built from.
std::vector<std::string> all_literals(const LineMatcher& rules);
/// Where the rules' literals begin in that list.
std::size_t first_rule_literal();

class BlockScanner {
 public:
  /// With `try_every_rule`, neither the prefilter nor line templates decide which rules are tried. Tests
  /// check that both modes give the same findings.
  BlockScanner(const Prefilter& prefilter, const LineMatcher& rules, bool try_every_rule);

  /// The result points into the block and into this scanner, until the next call.
  const ScannedBlock& scan(const Block& block);

 private:
  using Hits = std::span<const Prefilter::Hit>;

  void add_line(const Line& line, Hits hits, const char* origin);
  void add_piece(Line line, Hits hits, const char* origin);
  void add_detail(Line& line, std::span<const std::uint32_t> rule_literals);
  void finish_piece(Line line, std::span<const std::uint32_t> rule_literals);
  void scan_lines(std::size_t first, std::size_t end);
  const LineTemplate* read_by_template(Line& line);
  void learn_template(std::string_view text);

  Prefilter::Scanner scanner_;
  const LineMatcher& rules_;
  bool try_every_rule_;
  TextArena arena_;
  std::vector<Line> repaired_;
  std::vector<Prefilter::Hit> hits_;
  std::vector<std::uint32_t> rule_literals_;
  std::uint32_t cue_traits_ = 0;  // of the last piece, before any rule was tried
  ScannedBlock out_;

  LineTemplateTable line_templates_;
  std::vector<const LineTemplate*> template_of_;  // by repaired line
  std::vector<std::string_view> to_learn_;
};

}  // namespace culprit::old
