// Lines, indentation and the borders of tables and Rich's panels. A `place` is a view into `text`.
#pragma once

#include <string_view>
#include <vector>

namespace culprit {

/// What stands before a place on its line, as far back as any search needs.
std::string_view line_before(std::string_view text, std::string_view place);

/// The same for what stands after it.
std::string_view line_after(std::string_view text, std::string_view place);

/// All of the text that follows a place.
std::string_view text_after(std::string_view text, std::string_view place);

/// Takes the rest of the line and its break off the front, and gives the former.
std::string_view eat_line(std::string_view& text);

/// Takes a table's vertical border off the front.
bool eat_border(std::string_view& text);

/// Without blanks, borders and a tree's branches at either end.
std::string_view without_frame(std::string_view line);

/// What stands between the borders of a row, trimmed.
std::vector<std::string_view> cells_of(std::string_view line);

/// What the rows below hold under this heading of a table that has bars, or only blanks, between its columns.
std::vector<std::string_view> column_under(std::string_view text, std::string_view heading);

/// In characters.
std::size_t columns_of(std::string_view line);

}  // namespace culprit
