#pragma once

// Maps and sprites are written as strings of several lines.

#include "game/content/value.hpp"
#include "game/model/cell.hpp"

namespace game::content {

/// A line of a drawing without the blanks around it, and where it starts in the string.
struct Row {
    std::u32string characters;
    Cell start;
};

/// Blank lines are left out. It stops at one more row than a drawing may have.
std::vector<Row> rows_of(std::string_view text);

/// Where a cell of a drawing stands in its file; or where the string starts, if the cell is on that line.
Origin origin_in_drawing(const Value& drawing, Cell cell);

} // namespace game::content
