// The work on a segment that needs no other segment, and so runs on any thread.
#pragma once

#include <optional>

#include "parsers/input/block_reader.h"
#include "parsers/text/cues.h"
#include "parsers/text/line_templates.h"
#include "parsers/text/segment_builder.h"
#include "parsers/text/shortcuts.h"
#include "parsers/text/writer_cache.h"

namespace culprit {

class SegmentScanner {
 public:
  SegmentScanner(const Prefilter& prefilter, const LineMatcher& rules, Shortcuts shortcuts);

  /// Takes the text off the block. The segment points into it. If it becomes full, the rest of the block is
  /// left for another call.
  void scan(Block& block, Segment& segment);

 private:
  void take_bare_lines(Block& block);
  std::size_t take_repeats(std::string_view text, LineTemplate& line_template);
  void take_with_repairs(Block& block);
  void add(const Line& line, LineTemplate* fitting);
  void scan_waiting_lines();
  void add_piece(const Line& piece, Hits hits);
  bool add_by_template(const Line& found, LineTemplate& line_template);
  std::uint32_t parse_stream(std::string_view text, Time& time);
  std::optional<NcclLine> read_nccl(Line& line, const NcclLayout& layout);
  void end_with_detail(Line& line, std::optional<NcclLine>&& nccl,
                       std::span<const std::uint32_t> rule_literals);
  void end_with_possible_literals(Line& line, const LineTemplate& line_template);
  void learn_template(std::string_view text);

  Prefilter::Scanner prefilter_;
  const LineMatcher& rules_;
  Shortcuts shortcuts_;

  Segment* segment_ = nullptr;
  SegmentBuilder builder_;
  std::vector<Line> waiting_;  // Lines without a template that lie close together are searched in one go.
  WriterCache streams_;        // by the text of a prefix
  WriterCache nccl_speakers_;  // by a stream and the text of NCCL's origin

  LineTemplateTable templates_;
  std::optional<LiteralsAcrossNumbers> across_numbers_;  // A short input never needs it.
  std::vector<std::string> to_learn_;

  // Kept only for their memory.
  std::vector<Line> repaired_;
  std::vector<Prefilter::Hit> hits_;
  std::vector<std::size_t> glued_;
  std::vector<std::uint32_t> rule_literals_;
  std::vector<Match> matches_;
};

}  // namespace culprit
