// Single lines of Python tracebacks and C++ stacks.
#pragma once

#include <optional>

#include "model/facts.h"

namespace culprit::old {

struct FrameLine {
  Frame frame;
  std::size_t start = 0;  // where the frame begins in the line
  std::string_view rest;  // what a lost line break left behind it
};

/// `File "a.py", line 3, in f`, anywhere in the line.
std::optional<FrameLine> parse_python_frame(std::string_view line);

/// A frame as Rich or IPython draws it.
std::optional<Frame> parse_decorated_frame(std::string_view line);

/// `frame #3: f() + 0x1d2 (0x7f00 in /lib/libtorch.so)`, as c10 prints it.
std::optional<Frame> parse_native_frame(std::string_view line);

/// `#0 all_reduce from /path/a.py:12`, the call site of a failed collective.
std::optional<Frame> parse_call_site_frame(std::string_view line);

struct ExceptionLine {
  std::string_view type;
  std::string_view message;
  std::size_t start = 0;
  bool usual_name = false;  // ends in Error, Exception or the like
};

/// `a.b.Name: message` or a bare `Name`, at the start of the line.
std::optional<ExceptionLine> parse_exception_line(std::string_view line);

/// `NameError: message`, anywhere in the line.
std::optional<ExceptionLine> find_exception(std::string_view line);

}  // namespace culprit::old
