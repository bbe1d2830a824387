#include "game/content/char_grid_rows.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"

#include <algorithm>

namespace game::content {

std::vector<CharGridRow> split_grid_rows(std::string_view text) {
    std::vector<CharGridRow> rows;
    for (int number = 0; !text.empty() && std::ssize(rows) <= limits::char_grid_side; ++number) {
        const std::string_view line = pop_line(text);
        if (const std::size_t first = line.find_first_not_of(" \t\r"); first != std::string_view::npos) {
            rows.push_back({decode_utf8(line.substr(first, line.find_last_not_of(" \t\r") + 1 - first)),
                            {static_cast<int>(first), number}});
        }
    }
    return rows;
}

SourceLocation location_of_grid_cell(const TomlValue& grid, Cell cell) {
    const SourceLocation quotes = grid.origin;
    const Cell start = split_grid_rows(grid.text()).at(static_cast<std::size_t>(cell.y)).start;
    const std::u32string line = decode_utf8(line_at(quotes.source->text, quotes.line));
    const std::u32string opening = line.substr(std::min(static_cast<std::size_t>(quotes.column - 1), line.size()));
    if (!opening.starts_with(U"'''") && !opening.starts_with(UR"(""")")) {
        return quotes;
    }
    // TOML ignores a line break that directly follows the opening quotes of a multi-line string.
    const int line_offset = start.y + (opening.size() == 3 ? 1 : 0);
    return {quotes.source, quotes.line + line_offset, line_offset == 0 ? quotes.column : 1 + start.x + cell.x};
}

} // namespace game::content
