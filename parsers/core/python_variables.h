// The variables of a Python frame, as far as they tell its rank and whether it goes on.
#pragma once

#include "parsers/core/python.h"

namespace culprit {

/// Changes when a variable is bound to another object, or an integer to another value. For a module's own
/// code, its globals count.
std::uint64_t hash_variables(const ProcessImage& image, const PythonRuntime& python, std::uint64_t frame,
                             bool is_module);

/// The local variable of this name, if it is a small integer that is not negative. Otherwise kUnknown.
int int_variable(const ProcessImage& image, const PythonRuntime& python, std::uint64_t frame,
                 std::string_view name);

/// The local variable of this name, if it is a string. Otherwise empty.
std::string string_variable(const ProcessImage& image, const PythonRuntime& python, std::uint64_t frame,
                            std::string_view name);

}  // namespace culprit
