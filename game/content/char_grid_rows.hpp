#pragma once

// Mods write maps and sprites as character grids: multi-line strings with one character for each cell or pixel.

#include "game/content/toml_value.hpp"
#include "game/model/cell.hpp"

namespace game::content {

/// One row of a character grid, without its leading and trailing whitespace. `start` is the column and line in the
/// string where the row begins.
struct CharGridRow {
    std::u32string characters;
    Cell start;
};

/// Splits a multi-line string into grid rows, and skips blank lines. Stops at one row more than the size limit, so
/// that the caller can detect a grid that is too tall.
std::vector<CharGridRow> split_grid_rows(std::string_view text);

/// Returns the position in the mod file of one cell of a character grid, for error messages. If the cell is on the
/// same line as the opening quotes, returns the position of the quotes.
SourceLocation location_of_grid_cell(const TomlValue& grid, Cell cell);

} // namespace game::content
