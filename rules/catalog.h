#pragma once

#include <memory>

#include "model/rule.h"
#include "model/run.h"

namespace culprit {

/// The rules, ready to match. A pattern is compiled when a line first holds its literal.
class Catalog final : public LineMatcher {
 public:
  /// Whether a line only mentions the message that starts at this offset, as source code and advice do.
  using MentionFilter = bool (*)(std::string_view line, std::size_t offset);

  Catalog(RuleSet rules, MentionFilter is_mention);
  ~Catalog() override;

  /// Sorted by id. A match names its rule by an index into these.
  [[nodiscard]] const std::vector<Rule>& rules() const;
  [[nodiscard]] const std::vector<Cause>& causes() const;
  [[nodiscard]] const std::vector<Advice>& advice() const;
  [[nodiscard]] const std::vector<KnownIssue>& known_issues() const;
  [[nodiscard]] const Rule* find(std::string_view id) const;
  /// Throws Error if there is none.
  [[nodiscard]] const Cause& cause(std::string_view id) const;
  /// Of a cause in a stored verdict, which this release may not know.
  [[nodiscard]] CauseTraits traits_of(std::string_view cause) const;
  /// The rule that lists this key under `offered_for`, or null.
  [[nodiscard]] const Rule* offered_for(std::string_view key) const;
  /// The same for a key that the built-in rules cover. Throws Error if a site's rules have taken it away.
  [[nodiscard]] const Rule& required_for(std::string_view key) const;

  [[nodiscard]] const std::vector<std::string>& literals() const override;
  void match(std::string_view line, std::span<const std::uint32_t> found, bool nccl_info,
             std::vector<Match>& matches) const override;

  /// The message rules that match a text which the prefilter has not seen. Mentions are left out.
  [[nodiscard]] std::vector<Match> match_text(std::string_view text) const;
  /// Faster, for many texts. `found` are the indexes of the literals that a prefilter found in it.
  [[nodiscard]] std::vector<Match> match_text(std::string_view text,
                                              std::span<const std::uint32_t> found) const;

  /// The stack rules that match one exception.
  [[nodiscard]] std::vector<Match> match_frames(const Message& exception, const Facts& facts) const;
  /// Those of match_frames' results whose rule may accept this message, or the same with other digits.
  [[nodiscard]] std::vector<Match> narrow(std::string_view text, std::vector<Match> by_frames) const;
  /// Those of match_frames' results whose rule also accepts this message.
  [[nodiscard]] std::vector<Match> match_message(const std::string& text,
                                                 const std::vector<Match>& by_frames) const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
  MentionFilter is_mention_;
};

/// A frame as patterns see it: `path in function: source line`.
std::string as_matched(const Frame& frame);

}  // namespace culprit
