#include "tests/parsers/old_reader/traceback_reader.h"

#include <algorithm>

#include "tests/parsers/old_reader/log_level.h"
#include "tests/parsers/old_reader/mention_filter.h"

namespace culprit::old {
namespace {

using View = std::string_view;

constexpr View kHeader = "Traceback (most recent call last";
constexpr std::size_t kMostOpen = 32;
constexpr std::size_t kMostFrames = 400;
constexpr std::size_t kLongestChain = 16;
constexpr std::size_t kLongestMessage = 8000;
constexpr int kMostMessageLines = 24;
constexpr int kMostStrays = 24;

bool same_frame(const Frame& a, const Frame& b) { return a.line == b.line && a.file == b.file; }

bool is_ahead(const std::vector<Frame>& mine, const std::vector<Frame>& other) {
  return mine.size() > other.size() && !other.empty() && same_frame(mine[other.size() - 1], other.back());
}

bool is_outermost(const Frame& frame) {
  return is_any(frame.function, {"<module>", "_run_module_as_main", "_bootstrap"}) &&
         !contains(frame.file, "threading.py");
}

// Python prints these above a traceback that it goes on after.
Level level_before(View previous) {
  if (contains_any(previous, {"Exception ignored", "--- Logging error ---"})) return Level::warning;
  return contains_any(previous, {"WARNING", "WARN "}) &&
                 contains_any(lower(previous), {"retry", "ignor", "skip", "falling back", "continuing"})
             ? Level::warning
             : Level::unstated;
}

bool is_decoration(View text) {
  return starts_with_any(text, {"│", "╰", "╭", "---->", "--->", "-->", "-> "});
}

// Words that stand alone or before a colon in ordinary output.
bool may_be_unusual_exception(const ExceptionLine& exception) {
  const auto name = exception.type.substr(exception.type.rfind('.') + 1);
  const bool camel_case = std::ranges::count_if(name, is_upper) >= 2 && std::ranges::any_of(name, is_lower);
  return (camel_case || name != exception.type || name == "Error") && !name.ends_with("Warning");
}

// The input may end inside the exception's name.
View completed_name(View text) {
  constexpr std::size_t kEnough = 8;
  for (const View name : {"ModuleNotFoundError", "FileNotFoundError", "FileExistsError", "PermissionError",
                          "KeyboardInterrupt", "ImportError", "MemoryError"}) {
    if (text.size() >= kEnough && name.starts_with(text)) return name;
  }
  return text;
}

}  // namespace

View TracebackReader::without_lead(View body) const {
  const auto size = std::min(lead_.size(), body.size());
  const auto alike = [](char a, char b) { return a == b || (is_digit(a) && is_digit(b)); };
  const bool has_lead = size + 1 >= lead_.size() &&
                        std::ranges::equal(View(lead_).substr(0, size), body.substr(0, size), alike);
  return has_lead ? body.substr(size) : body;
}

void TracebackReader::learn_lead(const ScannedLine& line, std::size_t start) {
  const auto lead = line.body.substr(0, start);
  if (line.own_stamp || lead.ends_with("] ")) lead_ = lead;
}

TracebackReader::Taken TracebackReader::read(ScannedLine& line) {
  if (const auto at = (line.traits & kTracebackHeader) != 0 ? line.body.find(kHeader) : npos; at != npos) {
    begin(line, at);
    return Taken::no;  // What stands before the header may be a message of its own.
  }
  if ((line.traits & kPythonFrame) != 0) {
    if (auto frame = parse_python_frame(line.body)) return add_frame(line, std::move(*frame));
  }
  if ((line.traits & kNativeFrame) != 0) {
    if (auto frame = parse_native_frame(line.body)) {
      if (native_.empty()) native_owner_ = static_cast<int>(builder_.facts().events.size()) - 1;
      if (native_.size() < kMostFrames) native_.push_back(std::move(*frame));
      return Taken::as_source_code;
    }
  }
  const auto text = without_lead(line.body);
  if (text.starts_with("```")) return Taken::as_source_code;
  if (text.starts_with("Exception raised from ") || text.starts_with("<omitting python"))
    return Taken::as_source_code;
  if (!open_.empty()) {
    if (const auto taken = read_inside(line, text); taken != Taken::no) return taken;
  }
  if (current_) {
    if (const auto taken = read_after(line, text); taken != Taken::no) return taken;
  }
  flush();
  return read_outside(line, text);
}

TracebackReader::Open TracebackReader::new_open(const ScannedLine& line, bool quoted) {
  Open open{.rank_tagged = line.rank_tagged,
            .speaker = line.speaker,
            .first_line = line.place.line,
            .last_place = line.place,
            .moment = line.moment};
  if (current_ && (link_ != Link::none || quoted)) {
    open.level = current_->event.level;
    open.direct_cause = link_ == Link::direct;
    (link_ == Link::none ? open.wrapper : open.handled) = std::move(current_);
    current_.reset();
  }
  flush();
  return open;
}

void TracebackReader::begin(ScannedLine& line, std::size_t header_at) {
  const auto intro = line.body.substr(0, header_at);
  const bool quoted = message_lines_left_ > 0 && intro.ends_with("Original ");
  Open open = new_open(line, quoted);
  open.has_header = true;
  open.decorated = contains(intro, "─") || (line.body.size() > header_at + kHeader.size() &&
                                            !contains(line.body.substr(header_at), "):"));
  if (!quoted) learn_lead(line, header_at);
  if (level_of(intro) == Level::warning || level_before(line.previous) == Level::warning)
    open.level = Level::warning;
  if (open_.size() == kMostOpen) drop_open(0, false);
  open_.push_back(std::move(open));
  // Interleaved tracebacks go on where they were; one that was cut short is over.
  if (open_.size() == 1 || open_[active_].strays > 0) active_ = open_.size() - 1;
  expects_source_ = false;
}

// Without prefixes, ranks that fail alike print each frame once per rank, in any order. A frame goes
// to a traceback that is following another's path, and otherwise to the one that leads.
std::size_t TracebackReader::owner_of(const Frame& frame) const {
  const auto continues = [&](const std::vector<Frame>& mine, const std::vector<Frame>& path) {
    return mine.size() < path.size() && same_frame(path[mine.size()], frame) &&
           (mine.empty() || same_frame(mine.back(), path[mine.size() - 1]));
  };
  std::size_t leader = active_;
  for (std::size_t index = 0; index < open_.size() && open_.size() > 1; ++index) {
    const auto& mine = open_[index].frames;
    if (continues(mine, last_closed_) ||
        std::ranges::any_of(open_, [&](const Open& other) { return continues(mine, other.frames); })) {
      return index;
    }
  }
  for (std::size_t index = 0; index < open_.size(); ++index) {
    const auto& mine = open_[index].frames;
    if (mine.empty() && is_outermost(frame)) return index;
    if (is_ahead(mine, open_[leader].frames) && open_[index].strays == 0) leader = index;
  }
  return leader;
}

TracebackReader::Taken TracebackReader::add_frame(ScannedLine& line, FrameLine frame) {
  if (open_.empty()) {
    const bool relayed = current_ && message_lines_left_ > 0 &&
                         contains(current_->event.chain[current_link_].type, "RayTaskError");
    open_.push_back(new_open(line, relayed));
    active_ = 0;
  }
  learn_lead(line, frame.start >= 2 ? frame.start - 2 : 0);
  active_ = owner_of(frame.frame);
  Open& open = open_[active_];
  if (!lead_.empty() && level_of(lead_) == Level::warning && without_lead(line.body) != line.body)
    open.level = Level::warning;
  if (open.frames.size() ==
      kMostFrames) {  // The middle goes, many at a time because frames are dear to move.
    const auto middle = open.frames.begin() + kMostFrames / 2;
    open.frames.erase(middle, middle + kMostFrames / 8);
  }
  open.frames.push_back(std::move(frame.frame));
  open.strays = 0;
  open.worker_gone = false;
  open.last_place = line.place;
  open.moment = line.moment;
  expects_source_ = true;
  if (const auto exception = find_exception(frame.rest)) {
    raise(line, *exception, EventKind::python_exception);
    return Taken::as_message;
  }
  return Taken::no;  // Another rank's message may be glued to either end.
}

TracebackReader::Taken TracebackReader::read_inside(ScannedLine& line, View text) {
  Open& open = open_[active_];
  if (open.decorated) {
    if (auto frame = parse_decorated_frame(text)) {
      if (open.frames.size() < kMostFrames) open.frames.push_back(std::move(*frame));
      open.strays = 0;
      return Taken::as_source_code;
    }
  }
  const auto bare = trim_left(text);
  if (bare.empty()) return current_ ? Taken::no : Taken::as_source_code;
  const bool indented = text.starts_with("  ") || text.starts_with('\t');
  auto exception = parse_exception_line(completed_name(bare));
  if (exception && !exception->usual_name &&
      (indented || open.frames.empty() || open.strays > 2 || !may_be_unusual_exception(*exception))) {
    exception.reset();
  }
  if (exception && expects_source_ && exception->message.empty() && text.starts_with("    "))
    exception.reset();
  if (!exception && !is_decoration(bare) && !line.own_stamp) {
    exception = find_exception(text);
    if (exception && is_mention(text, exception->start)) exception.reset();
  }
  if (exception) {
    raise(line, *exception, EventKind::python_exception);
    return Taken::as_message;
  }
  // Pastes lose their indentation, and then only its position marks a source line.
  const bool logged = line.standalone || (line.own_stamp && text == line.body);
  if (!logged && (is_decoration(bare) || indented || (expects_source_ && line.hits.empty()))) {
    const bool marked = contains(bare, "❱") || bare.starts_with('-');
    if (!open.frames.empty() && (open.decorated ? marked : expects_source_)) {
      Frame& frame = open.frames.back();
      frame.code = clip(bare, 200);
      // Old IPython gives the line's number only here: "----> 4 y = model(x)".
      if (frame.line == 0) frame.line = std::max(leading_int(after(bare, "-> ")), 0);
    }
    expects_source_ = false;
    open.last_place = line.place;
    return Taken::as_source_code;
  }
  expects_source_ = false;
  for (auto index = open_.size(); index-- > 0;) {
    if (++open_[index].strays > kMostStrays) drop_open(index, false);
  }
  return Taken::no;
}

TracebackReader::Taken TracebackReader::read_after(ScannedLine& line, View text) {
  const auto bare = trim(text);
  if (bare.starts_with("During handling of the above exception") ||
      bare.starts_with("The above exception was the direct cause")) {
    link_ = bare.starts_with('D') ? Link::context : Link::direct;
    message_lines_left_ = 0;
    return Taken::as_source_code;
  }
  if (bare.empty()) {
    after_blank_ = true;
    return Taken::as_source_code;
  }
  if (link_ != Link::none && bare.starts_with("ray::")) return Taken::as_source_code;
  if (bare.starts_with("what():") && current_->event.kind == EventKind::native_exception &&
      current_->event.chain.back().text.empty()) {
    current_->event.chain.back().place = line.place;
    current_->event.writer = line.speaker;
    extend_message(line, trim_left(after(bare, "what():")));
    return Taken::as_message;
  }
  const auto next = parse_exception_line(bare);
  const bool new_exception = next && next->usual_name && !bare.starts_with("nccl");
  const bool logged =
      line.standalone || (line.own_stamp && text == line.body) || (line.traits & kProgress) != 0 ||
      starts_with_any(bare, {"ERROR:", "WARNING:", "INFO:", "[E ", "[W ", "srun:", "slurmstepd",
                             "terminate called", "what():", "Fatal Python error", "Aborted", "Killed",
                             "Segmentation fault", "Exception ignored", "====="});
  // A message may have paragraphs, but an error after a blank line is more likely a new one.
  if (after_blank_ && (!line.hits.empty() || (line.traits & kAlarm) != 0)) return Taken::no;
  // Once a launcher has reported its workers dead, a worker's line is that of their successors.
  const auto& exits = builder_.facts().exits;
  const Place& raised_at = current_->event.chain[current_link_].place;
  if (line.rank_tagged && !exits.empty() && exits.back().in_summary &&
      exits.back().place.source == raised_at.source && exits.back().place.line > raised_at.line)
    return Taken::no;
  if (message_lines_left_ == 0 || new_exception || logged || !native_.empty()) return Taken::no;
  extend_message(line, text);
  return Taken::as_message;
}

TracebackReader::Taken TracebackReader::read_outside(ScannedLine& line, View text) {
  if ((line.traits & kAlarm) == 0) return Taken::no;
  auto bare = trim_left(text);
  if (const auto type = after(bare, "terminate called after throwing an instance of '"); !type.empty()) {
    raise(line, {before(type, "'"), trim_left(after(type, "what():"))}, EventKind::native_exception);
    return Taken::as_message;
  }
  if (eat(bare, "what():")) {
    raise(line, {"C++ exception", trim_left(bare)}, EventKind::native_exception);
    return Taken::as_message;
  }
  eat(bare, "E   ");  // pytest
  const auto exception = parse_exception_line(trim_left(bare));
  if (!exception || !exception->usual_name || bare.starts_with("nccl")) return Taken::no;
  if (exception->message.empty() && is_any(exception->type, {"Exception", "Error"})) return Taken::no;
  raise(line, *exception, EventKind::python_exception);
  return Taken::as_message;
}

void TracebackReader::raise(ScannedLine& line, const ExceptionLine& exception, EventKind kind) {
  flush();
  Open open;
  if (kind == EventKind::python_exception && !open_.empty()) {
    // Of interleaved copies, the one that is furthest along the path ends first.
    for (std::size_t index = 0; index < open_.size(); ++index) {
      if (is_ahead(open_[index].frames, open_[active_].frames) && open_[index].strays == 0) active_ = index;
    }
    open = std::move(open_[active_]);
    open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(active_));
    const auto deepest = std::ranges::max_element(
        open_, {}, [](const Open& other) { return other.strays == 0 ? other.frames.size() : 0; });
    active_ = open_.empty() ? 0 : static_cast<std::size_t>(deepest - open_.begin());
    if (!open_.empty()) last_closed_ = open.frames;
  }
  Event event{.kind = kind, .level = open.level, .writer = line.speaker};
  const bool logged = without_lead(line.body) != line.body;
  if (logged && level_of(lead_) == Level::warning && !open.has_header)
    event.level = open.level = Level::warning;
  event.uncaught = kind == EventKind::native_exception ||
                   (open.level != Level::warning && !logged &&
                    (line.rank_tagged || (!open.frames.empty() && is_outermost(open.frames.front()))));
  event.caught = !event.uncaught && !logged && open.has_header && !open.frames.empty();
  if (exception.type.ends_with("ExceptionGroup")) event.level = Level::warning;  // Its members follow.
  const auto& earlier = open.handled ? open.handled : open.wrapper;
  event.traceback_line = earlier                ? earlier->event.traceback_line
                         : open.first_line != 0 ? open.first_line
                                                : line.place.line;
  if (open.handled) event.chain = std::move(open.handled->event.chain);
  if (event.chain.size() >= kLongestChain) event.chain.pop_back();
  current_link_ = event.chain.size();
  event.chain.push_back({.place = line.place,
                         .type = clip(exception.type, 200),
                         .stack = builder_.add_stack(std::move(open.frames)),
                         .wraps_previous = open.direct_cause});
  if (open.wrapper) {
    event.uncaught = open.wrapper->event.uncaught;
    event.caught = open.wrapper->event.caught;
    auto& outer = open.wrapper->event.chain;
    outer.back().wraps_previous = true;
    if (event.chain.size() < kLongestChain) event.chain.push_back(std::move(outer.back()));
  }
  current_ = Raised{std::move(event), line.moment};
  expects_source_ = false;
  after_blank_ = false;
  message_lines_left_ = kMostMessageLines;
  extend_message(line, exception.message);
}

void TracebackReader::extend_message(ScannedLine& line, View text) {
  Message& message = current_->event.chain[current_link_];
  if (message.text.size() < kLongestMessage)
    message.text.append(message.text.empty() ? "" : "\n").append(clip(text, kLongestMessage));
  std::ranges::move(line.hits, std::back_inserter(message.hits));
  line.hits.clear();
  --message_lines_left_;
}

void TracebackReader::drop_open(std::size_t index, bool at_end) {
  Open open = std::move(open_[index]);
  open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(index));
  if (active_ >= index && active_ > 0) --active_;
  if (open.wrapper) emit(std::move(*open.wrapper));
  // A stack without an exception is a failure only where the input ends in it.
  // One from the program's top is still that when a job script's closing lines follow.
  const bool uncaught = open.has_header && open.level != Level::warning && !open.frames.empty() &&
                        is_outermost(open.frames.front());
  if (open.handled) {
    Event& handled = open.handled->event;
    handled.uncaught = handled.uncaught || (uncaught && at_end);
    handled.caught = handled.caught && !handled.uncaught;
    return emit(std::move(*open.handled));
  }
  const bool cut_off = open.worker_gone || (at_end && (open.strays <= 1 || uncaught));
  if (!cut_off || (!open.has_header && open.frames.size() < 2)) return;
  Event event{
      .kind = EventKind::python_exception, .level = open.level, .writer = open.speaker, .uncaught = uncaught};
  Message message{.place = std::move(open.last_place)};
  // A last line that raises shows which exception was about to be printed.
  if (View code = open.frames.empty() ? View{} : open.frames.back().code;
      eat(code, "raise ") && contains(code, "(") && is_upper(code[0])) {
    message.type = before(code, "(");
    message.text = after(code, "(");
  }
  message.stack = builder_.add_stack(std::move(open.frames));
  event.chain.push_back(std::move(message));
  emit({std::move(event), open.moment});
}

void TracebackReader::flush() {
  std::ranges::reverse(native_);
  const int native_stack = builder_.add_stack(std::move(native_));
  native_.clear();
  if (current_) {
    current_->event.chain[current_link_].native_stack = native_stack;
    emit(std::move(*current_));
  } else if (native_stack != kUnknown && native_owner_ != kUnknown) {
    // c10d logs the error on a line of its own, just above its stack.
    if (Event& owner = builder_.facts().events[native_owner_]; owner.kind == EventKind::line) {
      owner.chain.back().native_stack = native_stack;
    }
  }
  current_.reset();
  link_ = Link::none;
  message_lines_left_ = 0;
}

void TracebackReader::emit(Raised raised) {
  raised.event.shape = shape_of(raised.event);
  builder_.add_event(std::move(raised.event), std::move(raised.moment));
}

void TracebackReader::note_workers_gone() {
  for (Open& open : open_) open.worker_gone = open.strays == 0 && !open.frames.empty();
}

void TracebackReader::finish(std::uint64_t last_line) {
  flush();
  constexpr std::uint64_t kNearEnd = 6;
  while (!open_.empty()) drop_open(open_.size() - 1, open_.back().last_place.line + kNearEnd >= last_line);
}

}  // namespace culprit::old
