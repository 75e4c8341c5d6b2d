#pragma once

#include <optional>

#include "parsers/fact_builder.h"
#include "parsers/text/line_detail.h"

namespace culprit {

/// A line that the scanner found worth a closer look.
struct ScannedLine {
  std::string_view body;
  std::uint32_t traits = 0;
  bool own_stamp = false;
  bool rank_tagged = false;  // PyTorch's "[rankN]: ", which only uncaught exceptions get
  bool standalone = false;   // A launcher or scheduler printed it, so it ends any message.
  int speaker = 0;
  std::string_view previous;  // the line before it with the same prefix
  Moment moment;
  LineDetail& detail;
  Place& place;  // These two lie in the detail.
  std::vector<RuleHit>& hits;
};

/// Puts exceptions together from the lines that share one prefix. Those may still come from several
/// processes, and may be cut off at either end. They may be chained, or drawn by Rich, IPython or an
/// exception group.
class TracebackReader {
 public:
  enum class Taken : std::uint8_t { no, as_source_code, as_message };

  explicit TracebackReader(FactBuilder& builder) : builder_(&builder) {}

  /// Takes the line's hits if it belongs to an exception.
  Taken read(ScannedLine& line);
  void add_native_frame(std::shared_ptr<const Frame> frame);

  /// Whether even a dull line may belong to something begun earlier.
  [[nodiscard]] bool busy() const { return !open_.empty() || current_ || !native_.empty(); }

  /// Whether it has kept nothing of the lines so far.
  [[nodiscard]] bool is_like_new() const { return !busy() && lead_.empty() && last_closed_.empty(); }

  /// Whether the exception that is being read ended its process.
  [[nodiscard]] bool holds_uncaught() const { return current_ && current_->event.uncaught; }
  /// A traceback that is open now, and does not go on, was cut short when its process was killed.
  void note_workers_gone();
  /// `last_line` is the last one of the input, so that a cut-off traceback can be told from a stray one.
  void finish(std::uint64_t last_line);

 private:
  struct Raised {
    Event event;
    Moment moment;
  };
  /// A traceback that has not reached its exception yet.
  struct Open {
    std::vector<Frame> frames;
    std::optional<Raised> handled;  // the exception before it in a chain
    std::optional<Raised> wrapper;  // the exception whose message quotes it
    bool direct_cause = false;
    bool has_header = false;
    bool decorated = false;
    bool rank_tagged = false;
    bool worker_gone = false;  // The launcher reported its workers dead after its last line.
    Level level = Level::unstated;
    int strays = 0;  // unrelated lines since its last own one
    int speaker = 0;
    std::uint64_t first_line = 0;
    Place last_place;
    Moment moment;
  };
  enum class Link : std::uint8_t { none, context, direct };

  std::string_view without_lead(std::string_view body) const;
  void learn_lead(const ScannedLine& line, std::size_t start);
  void begin(ScannedLine& line, std::size_t header_at);
  Open new_open(const ScannedLine& line, bool quoted);
  Taken add_frame(ScannedLine& line, FrameLine frame);
  std::size_t owner_of(const Frame& frame) const;
  Taken read_inside(ScannedLine& line, std::string_view text);
  Taken read_after(ScannedLine& line, std::string_view text);
  Taken read_outside(ScannedLine& line, std::string_view text);
  void raise(ScannedLine& line, const ExceptionLine& exception, EventKind kind);
  void extend_message(ScannedLine& line, std::string_view text);
  void drop_open(std::size_t index, bool at_end);
  void flush();
  void emit(Raised raised);

  FactBuilder* builder_;
  std::vector<Open> open_;
  std::size_t active_ = 0;  // the open traceback that got the last frame
  std::optional<Raised> current_;
  std::size_t current_link_ = 0;
  int message_lines_left_ = 0;
  bool after_blank_ = false;
  Link link_ = Link::none;
  bool expects_source_ = false;
  std::string lead_;  // a logger's prefix that is repeated on every line
  std::vector<std::shared_ptr<const Frame>> native_;
  int native_owner_ = kUnknown;
  std::vector<Frame> last_closed_;
};

}  // namespace culprit
