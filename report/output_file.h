#pragma once

#include <map>
#include <string>
#include <string_view>

namespace culprit {

/// Writes all of it or, with an Error or after Ctrl-C, leaves the path as it was.
void save_file(const std::string& path, std::string_view bytes, bool only_for_owner = false);

/// Throws Error unless there is nothing at the path, or an empty folder.
void check_new_folder(const std::string& path);

/// Like save_file, for a new or empty folder. A name may have one folder in it.
void save_folder(const std::string& path, const std::map<std::string, std::string>& files);

/// Writes to standard output. Throws Error if that fails.
void print(std::string_view text);

/// To standard output if the path is empty or "-".
void print_or_save(const std::string& path, std::string_view bytes);

}  // namespace culprit
