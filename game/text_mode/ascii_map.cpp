// Draws the map as lines of characters, for the text mode's `map` command.

#include "game/content/unicode.hpp"
#include "game/text_mode/text_reports.hpp"

#include <fmt/format.h>

namespace game::text_mode {

TextLines draw_map(const content::Localizer& localizer, const Perception& perception) {
    const Catalog& catalog = localizer.catalog();
    std::set<std::pair<char32_t, std::string>> legend;
    Grid<char32_t> glyphs{perception.map.size(), U' '};
    Cell top_left = perception.player.cell;
    Cell bottom_right = top_left;
    const auto draw = [&](Cell cell, char32_t glyph, const std::string& name) {
        legend.emplace(glyph, name);
        glyphs[cell] = glyph;
        top_left = {std::min(top_left.x, cell.x), std::min(top_left.y, cell.y)};
        bottom_right = {std::max(bottom_right.x, cell.x), std::max(bottom_right.y, cell.y)};
    };
    for (const Cell cell : glyphs.cells()) {
        const Ref<Terrain> known = perception.map[cell].terrain;
        if (known && known == perception.floor && perception.map[cell].lit()) {
            draw(cell, U'·', localizer("text_lit_floor"));
        } else if (known && known == perception.floor && perception.dark.covers(cell)) {
            draw(cell, U'∷', localizer("dark_title"));
        } else if (known) {
            draw(cell, catalog[known].glyph, catalog[known].name);
        }
    }
    for (const Cell cell : perception.heard) {
        draw(cell, U'?', localizer("heard_title"));
    }
    for (const Cell cell : perception.threatened) {
        if (glyphs.contains(cell)) {
            draw(cell, U'×', localizer("threatened_title"));
        }
    }
    std::vector<KnownEntity> entities = perception.entities;
    std::ranges::stable_sort(entities, {},
                             [&](const KnownEntity& entity) { return catalog[entity.kind].draw_priority(); });
    for (const KnownEntity& entity : entities) {
        for (const Cell cell : entity.area()) {
            draw(cell, catalog[entity.kind].glyph,
                 localizer.entity_name(EntityInstance{entity.kind, 1, entity.counters}));
        }
    }
    draw(perception.player.cell, catalog[perception.player.kind].glyph, localizer("you"));

    TextLines lines(2, "    ");
    for (int x = top_left.x; x <= bottom_right.x; ++x) {
        lines[0] += x % 10 == 0 || x == top_left.x ? std::to_string(x / 10 % 10) : " ";
        lines[1] += std::to_string(x % 10);
    }
    for (int y = top_left.y; y <= bottom_right.y; ++y) {
        std::string& line = lines.emplace_back(fmt::format("{:>3} ", y));
        for (int x = top_left.x; x <= bottom_right.x; ++x) {
            line += content::encode_utf8(glyphs[{x, y}]);
        }
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    TextLines legend_entries;
    for (const auto& [glyph, name] : legend) {
        legend_entries.push_back(localizer("text_key", {{"glyph", content::encode_utf8(glyph)}, {"name", name}}));
    }
    lines.push_back(localizer.join(legend_entries));
    return lines;
}

} // namespace game::text_mode
