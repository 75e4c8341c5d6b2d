#include "parsers/text/stack_line.h"

#include "model/text_hash.h"
#include "parsers/text/grammar.h"

namespace culprit {
namespace {

using namespace grammar;
using View = std::string_view;

Frame make_frame(View file, int line, View function) {
  constexpr std::size_t kLongest = 400;
  return {.file = clip(file, kLongest), .line = line, .function = clip(function, kLongest)};
}

bool is_dotted_name(char c) { return is_word(c) || c == '.'; }

bool is_usual_name(View name) {
  return ends_with_any(name, {"Error", "Exception", "KeyboardInterrupt", "ExceptionGroup"}) &&
         (name != "Error" || contains(name, "."));
}

// Two ranks that write at once give "RuntimeErrorRuntimeError: : text".
View undoubled(View type) {
  const auto half = type.substr(0, type.size() / 2);
  return !half.empty() && type.substr(half.size()) == half ? half : type;
}

}  // namespace

std::optional<FrameLine> parse_python_frame(View line) {
  const auto start = line.find("File \"");
  if (start == npos) return std::nullopt;
  View file;
  View function;
  int number = 0;
  auto rest = line.substr(start);
  // faulthandler writes " in " without the comma; its stacks are no exceptions.
  const auto frame = "File \"" >> text(until('"'), file) >> "\", line " >> small[into(number)] >>
                     (", in " >> text(until(' '), function) | !x3::lit(" in "));
  if (!take(rest, frame)) return std::nullopt;
  return FrameLine{make_frame(file, number, function), start, rest};
}

std::optional<Frame> parse_decorated_frame(View line) {
  View file;
  View function;
  int number = 0;
  const auto name = text(until(x3::lit(' ') | '('), function);
  const auto rich =
      "│ " >> text(until(x3::lit(':') | ' '), file) >> ':' >> small[into(number)] >> " in " >> name;
  const auto ipython = "File " >> text(until(':'), file) >> ':' >> small[into(number)] >> -(", in " >> name);
  const auto cell = text("Cell In" >> x3::omit[until(',')], file) >> ", line " >> small[into(number)];
  const auto old_ipython = text(until(' '), file) >> " in " >> name;
  const bool found =
      starts(line, rich) || starts(line, ipython) || starts(line, cell) ||
      (starts(line, old_ipython) && (file.ends_with(".py") || file.starts_with("<ipython-input")));
  if (!found) return std::nullopt;
  return make_frame(file, number, file.starts_with("Cell") ? "<module>" : function);
}

std::shared_ptr<const Frame> parse_native_frame(View line) {
  View function;
  View library;
  const auto address = " (0x" >> hex64 >> " in " >> text(until(')'), library);
  const auto frame =
      small >> ": " >> text(until(x3::lit(" + 0x") | " (0x"), function) >> -(" + 0x" >> hex64) >> -address;
  if (!starts(after(line, "frame #"), frame)) return nullptr;
  constexpr std::size_t kMostKept = 4096;
  thread_local tsl::robin_map<std::uint64_t, std::shared_ptr<const Frame>> seen;
  if (seen.size() == kMostKept) seen.clear();
  auto& shared = seen[quick_hash(function, quick_hash(library))];
  if (!shared) {
    Frame native = make_frame({}, 0, function);
    native.module = clip(library, 400);
    shared = std::make_shared<Frame>(std::move(native));
  }
  return shared;
}

std::optional<Frame> parse_call_site_frame(View line) {
  View function;
  View file;
  int number = 0;
  const auto frame = '#' >> small >> ' ' >> text(until(' '), function) >> " from " >>
                     text(until(':'), file) >> ':' >> small[into(number)];
  if (!starts(line, frame)) return std::nullopt;
  return make_frame(file, number, function);
}

std::optional<ExceptionLine> parse_exception_line(View line) {
  auto rest = line;
  const auto name = eat_while(rest, is_dotted_name);
  auto last = name.substr(name.rfind('.') + 1);
  eat(last, "_");
  if (last.empty() || is_digit(name[0]) ||
      (!is_upper(last[0]) && !is_any(last, {"error", "timeout", "gaierror"}))) {
    return std::nullopt;
  }
  if (!is_upper(last[0]) && name == last) return std::nullopt;
  // Ray names the remote exception in brackets: "RayTaskError(ValueError): ".
  if (auto inner = rest; eat(inner, "(") && !eat_while(inner, is_dotted_name).empty() && eat(inner, ")"))
    rest = inner;
  const auto type = line.substr(0, line.size() - rest.size());
  rest = trim_right(rest);
  eat(rest, " (see above for traceback)");  // TensorFlow 1
  if (!rest.empty() && rest != ":" && !rest.starts_with(": ")) return std::nullopt;
  eat_while(rest, [](char c) { return c == ':' || c == ' '; });
  return ExceptionLine{undoubled(type), rest, 0, is_usual_name(name)};
}

std::optional<ExceptionLine> find_exception(View line) {
  for (auto colon = line.find(": "); colon != npos; colon = line.find(": ", colon + 1)) {
    if (!ends_with_any(line.substr(0, colon), {"Error", "Exception"})) continue;
    auto start = colon;
    while (start > 0 && is_dotted_name(line[start - 1])) --start;
    while (line[start] == '.' || is_digit(line[start])) ++start;
    auto found = parse_exception_line(line.substr(start));
    if (found && found->usual_name && !ends_with_any(line.substr(0, start), {"except ", "\"", "`", "::"})) {
      found->start = start;
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace culprit
