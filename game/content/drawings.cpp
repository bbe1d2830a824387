#include "game/content/drawings.hpp"

#include "game/content/limits.hpp"
#include "game/content/unicode.hpp"

#include <algorithm>

namespace game::content {

std::vector<Row> rows_of(std::string_view text) {
    std::vector<Row> rows;
    for (int number = 0; !text.empty() && std::ssize(rows) <= limits::drawing; ++number) {
        const std::string_view line = take_line(text);
        if (const std::size_t first = line.find_first_not_of(" \t\r"); first != std::string_view::npos) {
            rows.push_back({decode(line.substr(first, line.find_last_not_of(" \t\r") + 1 - first)),
                            {static_cast<int>(first), number}});
        }
    }
    return rows;
}

Origin origin_in_drawing(const Value& drawing, Cell cell) {
    const Origin quotes = drawing.origin;
    const Cell start = rows_of(drawing.text()).at(static_cast<std::size_t>(cell.y)).start;
    const std::u32string line = decode(line_of(quotes.source->text, quotes.line));
    const std::u32string opening = line.substr(std::min(static_cast<std::size_t>(quotes.column - 1), line.size()));
    if (!opening.starts_with(U"'''") && !opening.starts_with(UR"(""")")) {
        return quotes;
    }
    // TOML drops a line break that comes straight after the opening quotes.
    const int down = start.y + (opening.size() == 3 ? 1 : 0);
    return {quotes.source, quotes.line + down, down == 0 ? quotes.column : 1 + start.x + cell.x};
}

} // namespace game::content
