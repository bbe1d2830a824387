#include "game/cli/jobs.hpp"
#include "game/content/unicode.hpp"
#include "game/levels/levels.hpp"
#include "game/platform/host.hpp"
#include "game/window/window.hpp"

#include <fmt/format.h>

namespace game::cli {

void show_map(const std::shared_ptr<const content::Content>& content, const Start& start, const Options& options) {
    const Catalog& catalog = content->catalog;
    if (!catalog.region_at(options.depth)) {
        throw BadInput{fmt::format("no region has depth {}", options.depth)};
    }
    const levels::Blueprint plan =
        start.level ? levels::first_level(catalog, start) : levels::generate(catalog, start.seed, options.depth);

    // The level as it would be perceived by somebody who could see it all.
    Perception all;
    all.map = Grid<Spot>{plan.terrain.size()};
    all.floor = plan.floor;
    all.you = {ThingId{1}, catalog[catalog.class_or_usual(start.hero)].body, plan.arrival, 1, true};
    Grid<char32_t> glyphs{plan.terrain.size()};
    for (const Cell cell : glyphs.cells()) {
        all.map[cell] = {plan.terrain[cell], true, {120, 112, 100}};
        glyphs[cell] = catalog[plan.terrain[cell]].glyph;
    }
    for (const levels::Placement& placed : plan.placements) {
        const bool shining = catalog[placed.kind].find<Light>().value_or(Light{.lit = false}).lit;
        all.things.push_back(
            {static_cast<ThingId>(all.things.size() + 2), placed.kind, placed.cell, 1, true, shining});
        glyphs[placed.cell] = catalog[placed.kind].glyph;
    }
    glyphs[plan.arrival] = catalog[all.you.kind].glyph;

    if (!options.seed && !start.level) {
        fmt::print(stderr, "seed {}\n", start.seed);
    }
    if (!options.png.empty()) {
        window::draw_map({.setup = Setup{content}, .font_folders = font_folders()}, all, options.png);
    }
    for (const Cell cell : glyphs.cells()) {
        fmt::print("{}{}", content::encode(glyphs[cell]), cell.x + 1 == glyphs.size().x ? "\n" : "");
    }
}

} // namespace game::cli
