#pragma once

// Maps and sprites are written as strings of several lines.

#include "game/content/toml_value.hpp"
#include "game/model/cell.hpp"

namespace game::content {

/// A line of a drawing without the blanks around it, and where it starts in the string.
struct CharGridRow {
    std::u32string characters;
    Cell start;
};

/// Blank lines are left out. It stops at one more row than a drawing may have.
std::vector<CharGridRow> split_grid_rows(std::string_view text);

/// Where a cell of a drawing stands in its file; or where the string starts, if the cell is on that line.
SourceLocation location_of_grid_cell(const TomlValue& grid, Cell cell);

} // namespace game::content
