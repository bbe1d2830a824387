#include "game/cli/subcommands.hpp"
#include "game/content/unicode.hpp"
#include "game/levels/level_generator.hpp"
#include "game/window/window.hpp"

#include <fmt/format.h>

namespace game::cli {

void show_map(const std::shared_ptr<const content::LoadedContent>& content, const RunStartOptions& start,
              const CommandLineOptions& options) {
    const Catalog& catalog = content->catalog;
    const Ref<Region> region = catalog.all<Region>().find(options.region);
    const int depth = options.depth > 0 ? options.depth : region ? catalog[region].depths.min : 1;
    const Place place{region ? region : catalog.region_at(depth), depth};
    if (!place.region || !catalog[place.region].depths.contains(depth)) {
        throw BadInputError{region ? fmt::format("the region '{}' has no depth {}", options.region, depth)
                                   : fmt::format("no region has depth {}", depth)};
    }
    const FormulaEvaluator evaluator = evaluator_without_run(start.seed, place, start.options);
    const levels::LevelBlueprint blueprint = start.level
                                                 ? levels::make_first_level(catalog, start, place, evaluator)
                                                 : levels::generate_level(catalog, start.seed, place, evaluator);

    // Build a `Perception` in which the whole level is visible, for the window code to draw.
    Perception full_view;
    full_view.map = Grid<KnownCell>{blueprint.terrain.size()};
    full_view.region = place.region;
    full_view.depth = depth;
    full_view.floor = blueprint.floor;
    full_view.player = {KnownEntityId{1}, catalog[catalog.class_or_default(start.player_class)].body,
                        blueprint.arrival, 1, true};
    Grid<char32_t> glyphs{blueprint.terrain.size()};
    for (const Cell cell : glyphs.cells()) {
        full_view.map[cell] = {blueprint.terrain[cell], true, {120, 112, 100}};
        glyphs[cell] = catalog[blueprint.terrain[cell]].glyph;
    }
    for (const levels::EntityPlacement& placed : blueprint.placements) {
        const bool is_lit = catalog[placed.kind].find<Light>().value_or(Light{.lit = false}).lit;
        full_view.entities.push_back(
            {static_cast<KnownEntityId>(full_view.entities.size() + 2), placed.kind, placed.cell, 1, true, is_lit});
        full_view.entities.back().size = catalog[placed.kind].size();
        for (const Cell cell : full_view.entities.back().area()) {
            if (glyphs.contains(cell)) {
                glyphs[cell] = catalog[placed.kind].glyph;
            }
        }
    }
    glyphs[blueprint.arrival] = catalog[full_view.player.kind].glyph;

    if (!options.seed && !start.level) {
        fmt::print(stderr, "seed {}\n", start.seed);
    }
    if (!options.png.empty()) {
        window::save_map_image({.setup = SettingsAndContent{content}}, full_view, options.png);
    }
    for (const Cell cell : glyphs.cells()) {
        fmt::print("{}{}", content::encode_utf8(glyphs[cell]), cell.x + 1 == glyphs.size().x ? "\n" : "");
    }
}

} // namespace game::cli
