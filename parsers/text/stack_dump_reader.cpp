#include "parsers/text/stack_dump_reader.h"

#include <re2/re2.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "model/frames.h"
#include "model/text_hash.h"
#include "parsers/text/demangle.h"

namespace culprit {
namespace {

using View = std::string_view;

constexpr std::size_t kMostDumpedFrames = 400;
constexpr std::size_t kMostSnapshots = 500'000;
constexpr int kMostStraysInDump = 4;

template <class... Groups>
bool matches(View line, const LazyRE2& pattern, Groups*... groups) {
  return RE2::PartialMatch({line.data(), std::min<std::size_t>(line.size(), 2000)}, *pattern, groups...);
}

// gdb's "f (arguments) at file:line" or "f () from library"; eu-stack's "f - library".
Frame debugger_frame(View rest) {
  Frame frame{.recovered = Recovered::printed};
  if (const auto at = rest.rfind(") at "); at != npos) {
    frame.file = before(rest.substr(at + 5), ":");
    frame.line = std::max(leading_int(after(rest.substr(at + 5), ":")), 0);
  }
  frame.module = contains(rest, ") from ") ? rest.substr(rest.rfind(") from ") + 7)
                 : contains(rest, " - /")  ? rest.substr(rest.rfind(" - /") + 3)
                                           : "";
  const auto name = before(before(rest, " ("), " - /");
  frame.function = name == "??" ? "" : clip(name, 400);
  return frame;
}

std::optional<Frame> parse_frame(View line) {
  static const LazyRE2 debugger = {
      R"(^#\d+ +(?:0x[0-9a-f]+ ?(?:in )?(.*)|(\S.* \(.*|<signal handler called>))$)", RE2::Latin1};
  static const LazyRE2 python = {
      R"re((?:^\s*|\((Python|C)\) )File "([^"]*)", line (\d{1,9}),? in (\S+)(?: \((.*)\))?)re", RE2::Latin1};
  static const LazyRE2 py_spy = {R"(^\s+(\S.*) \(([^():]+)(?::(\d{1,9}))?\)$)", RE2::Latin1};
  static const LazyRE2 execinfo = {R"((?:^\s*\d+ +|\[ ?\d+\] )(\S+)\(([^()+]*)(?:\+0x[0-9a-f]+)?\) ?\[0x)",
                                   RE2::Latin1};
  static const LazyRE2 ucx_with_lines = {R"(^\s*\d+ 0x[0-9a-f]{16} (.*)\(\)  (\S+):(\d{1,9}))", RE2::Latin1};
  static const LazyRE2 c_stack = {R"re(Binary file "([^"]*)", at ([^+ ]*))re", RE2::Latin1};
  static const LazyRE2 glog = {R"((?:^|\s)@ +(?:0x[0-9a-f]+|\(nil\)) +(?:(?:\d+|\(unknown\)) +)?(\S.*)$)",
                               RE2::Latin1};
  Frame frame{.recovered = Recovered::printed};
  std::string first;
  std::string second;
  // Each pattern is tried only on lines with its mark: they capture, which is slow.
  if (line.starts_with('#') && matches(line, debugger, &first, &second))
    return debugger_frame(first + second);
  if (contains(line, "File \"") &&
      matches(line, python, &first, &frame.file, &frame.line, &frame.function, &frame.module)) {
    if (first.empty() && contains(line, ", in ")) return std::nullopt;  // an exception's frame
    if (first != "C") frame.recovered = Recovered::python;
    return frame;
  }
  if ((contains(line, "[0x") && matches(line, execinfo, &frame.module, &first)) ||
      (contains(line, "Binary file") && matches(line, c_stack, &frame.module, &first)) ||
      (contains(line, "@") && matches(line, glog, &first))) {
    frame.function = first == "(unknown)" ? "" : demangle(first);
    return frame;
  }
  if (contains(line, "()  ") && matches(line, ucx_with_lines, &frame.function, &frame.file, &frame.line))
    return frame;
  if (!line.ends_with(')') || !matches(line, py_spy, &frame.function, &first, &second)) return std::nullopt;
  (second.empty() ? frame.module : frame.file) = first;
  frame.line = std::max(leading_int(second), 0);
  if (first.ends_with(".py") || first.starts_with('<')) frame.recovered = Recovered::python;
  return frame;
}

// Threads and ranks print the same frames, and the patterns are slow.
std::optional<Frame> frame_in(View line) {
  constexpr std::size_t kMostKept = 8192;
  thread_local tsl::robin_map<std::uint64_t, std::optional<Frame>> seen;
  if (seen.size() == kMostKept) seen.clear();
  auto [known, added] = seen.try_emplace(quick_hash(line));
  if (added) known.value() = parse_frame(line);
  return known->second;
}

// Without py-spy, Ray's hang detector prints "# Thread 139871548913344 (MainThread)" and a traceback's
// frames.
bool is_ray_heading(View line) {
  return eat(line, "# Thread ") && eat_while(line, is_digit).size() > 9 &&
         (line.empty() || line.starts_with(" ("));
}

std::optional<Snapshot> parse_heading(View line) {
  static const LazyRE2 numbered = {
      R"(^\s*(?:Thread \d+ \((?:Thread 0x[0-9a-f]+ \()?LWP |TID |Traceback for thread |==== backtrace \(tid: *|Thread )(\d{1,9})(?:[):]| \[| \((?:active|idle|[^)]*\) \[)))",
      RE2::Latin1};
  Snapshot heading;
  if ((contains_any(line, {"hread ", "TID ", "backtrace"}) && matches(line, numbered, &heading.thread)) ||
      (line.starts_with("Thread 0x") && contains_any(line, {"(active", "(idle)"}))) {
    heading.holds_gil = contains_any(line, {"+gil)", "Has the GIL"});
    heading.main = contains(line, "\"MainThread\"") || line.starts_with("Thread 1 (");
    heading.faulted = contains(line, "==== backtrace");
    return heading;
  }
  if (is_ray_heading(line)) return heading;
  if (contains(line, "(most recent call first)") && !contains(line, "Exception raised from")) {
    heading.faulted = !contains(line, "Thread 0x");
    return heading;
  }
  heading.faulted = true;
  return contains_any(line, {"stack trace: ***", " received at time=", "*** Process received signal"})
             ? std::optional(heading)
             : std::nullopt;
}

// Stack rules match a crash by its signal, as they match an exception by its type.
std::string signal_in(View text) {
  const std::pair<const char*, const char*> signals[] = {{"SIGSEGV", "Segmentation fault"},
                                                         {"SIGBUS", "Bus error"},
                                                         {"SIGFPE", "Floating point exception"},
                                                         {"SIGILL", "Illegal instruction"},
                                                         {"SIGABRT", "Aborted"}};
  for (const auto& [name, words] : signals) {
    if (contains_any(text, {name, words})) return name;
  }
  return {};
}

}  // namespace

int StackDumpReader::process_in(View body) {
  if (!eat(body, "Process ") && !eat(body, "PID ")) return kUnknown;
  const int pid = eat_int(body);
  return starts_with_any(body, {": ", " - "}) ? pid : kUnknown;
}

bool StackDumpReader::read(View body, int writer, const Place& place, std::uint64_t progress) {
  auto heading = parse_heading(body);
  auto frame = heading ? std::nullopt
                       : frame_in(open_ && like_traceback_
                                      ? boost::replace_last_copy(std::string(body), ", in ", " in ")
                                      : body);
  const bool restarts = frame && body.starts_with("#0 ") && !frames_.empty();
  if (heading || restarts || (frame && !open_ && body.starts_with('#'))) {
    finish();
    open_ = heading.value_or(Snapshot{});
    open_->writer = writer;
    open_->place = place;
    open_->progress_before = progress;
    like_traceback_ = is_ray_heading(body);
    outermost_first_ = like_traceback_ || contains(body, "(most recent call last)");
  }
  if (!open_) return false;
  if (frame) {
    if (frames_.size() < kMostDumpedFrames) frames_.push_back(std::move(*frame));
    strays_ = 0;
    return true;
  }
  // On a terminal gdb breaks a frame before its location.
  if (auto rest = trim_left(body); !frames_.empty() && body.starts_with("    ") &&
                                   frames_.back().file.empty() &&
                                   (rest.starts_with("at ") || contains(rest, ") at "))) {
    const Frame location = debugger_frame(") " + std::string(rest));
    frames_.back().file = location.file;
    frames_.back().line = location.line;
    return true;
  }
  if (outermost_first_ && body.starts_with(like_traceback_ ? "    " : "        "))
    return true;  // a line of source
  if (!heading && (++strays_ > kMostStraysInDump || (!frames_.empty() && trim(body).empty()))) finish();
  return heading && !heading->faulted;  // The heading of a crash is also a message for the rules.
}

void StackDumpReader::finish() {
  Facts& facts = builder_->facts();
  if (open_ && !frames_.empty() && facts.snapshots.size() < kMostSnapshots) {
    if (!outermost_first_) std::ranges::reverse(frames_);
    open_->main = open_->main ||
                  is_any(frames_.front().function, {"<module>", "_run_module_as_main", "main", "_start"});
    // Under Ray the training has a thread of its own, and the main one only serves calls.
    if (std::ranges::any_of(frames_, serves_ray)) open_->main = false;
    if (std::ranges::any_of(frames_, trains_for_ray)) open_->main = true;
    open_->stack = builder_->add_stack(std::move(frames_));
    // The report of the crash stands a few events back, from the same process.
    constexpr std::size_t kEventsBack = 16;
    for (auto index = facts.events.size();
         open_->faulted && index-- > 0 && index + kEventsBack >= facts.events.size();) {
      Event& event = facts.events[index];
      Message& message = event.chain.back();
      const auto signal = event.kind == EventKind::line && message.place.source == open_->place.source
                              ? signal_in(message.text)
                              : "";
      if (signal.empty() || message.stack != kUnknown ||
          facts.writers[event.writer].identity.task != facts.writers[open_->writer].identity.task)
        continue;
      message.type = signal;
      message.stack = open_->stack;
      break;
    }
    facts.snapshots.push_back(std::move(*open_));
  }
  open_.reset();
  frames_.clear();
  strays_ = 0;
}

}  // namespace culprit
