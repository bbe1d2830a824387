// The map, in characters.

#include "game/content/unicode.hpp"
#include "game/text/reports.hpp"

#include <fmt/format.h>

namespace game::text {

Lines draw_map(const content::Words& words, const Perception& perception) {
    const Catalog& catalog = words.catalog();
    std::set<std::pair<char32_t, std::string>> key;
    Grid<char32_t> glyphs{perception.map.size(), U' '};
    Cell first = perception.you.cell;
    Cell last = first;
    const auto draw = [&](Cell cell, char32_t glyph, const std::string& name) {
        key.emplace(glyph, name);
        glyphs[cell] = glyph;
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    };
    for (const Cell cell : glyphs.cells()) {
        if (const Ref<Terrain> known = perception.map[cell].terrain) {
            draw(cell, catalog[known].glyph, catalog[known].name);
        }
    }
    for (const Cell cell : perception.heard) {
        draw(cell, U'?', words("heard_title"));
    }
    for (const Cell cell : perception.threatened) {
        if (glyphs.contains(cell)) {
            draw(cell, U'×', words("threatened_title"));
        }
    }
    std::vector<Thing> things = perception.things;
    std::ranges::stable_sort(things, {}, [&](const Thing& thing) { return catalog[thing.kind].prominence(); });
    for (const Thing& thing : things) {
        draw(thing.cell, catalog[thing.kind].glyph, words.name(thing.kind));
    }
    draw(perception.you.cell, catalog[perception.you.kind].glyph, words("you"));

    Lines lines(2, "    ");
    for (int x = first.x; x <= last.x; ++x) {
        lines[0] += x % 10 == 0 || x == first.x ? std::to_string(x / 10 % 10) : " ";
        lines[1] += std::to_string(x % 10);
    }
    for (int y = first.y; y <= last.y; ++y) {
        std::string& line = lines.emplace_back(fmt::format("{:>3} ", y));
        for (int x = first.x; x <= last.x; ++x) {
            line += content::encode(glyphs[{x, y}]);
        }
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    Lines meanings;
    for (const auto& [glyph, name] : key) {
        meanings.push_back(words("text_key", {{"glyph", content::encode(glyph)}, {"name", name}}));
    }
    lines.push_back(words.join(meanings));
    return lines;
}

} // namespace game::text
