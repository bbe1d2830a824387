#include "game/cli/subcommands.hpp"
#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"

#include <fmt/format.h>

namespace game::cli {
namespace {

constexpr int seeds_per_depth = 20;
/// A long region is checked only at its first depths and its last depth.
constexpr int max_first_depths = 3;

bool has_way_on(const Menu& menu) {
    return std::ranges::any_of(menu.options, [](const MenuOption& option) {
        return std::ranges::any_of(option.effects, &Effect::is_any_of<effect::WinRun, effect::Travel>);
    });
}

/// True if one of the triggers wins the run, travels or makes stairs.
bool opens_a_way_on(const Catalog& catalog, const std::vector<Trigger>& triggers) {
    const auto opens = [&](const Effect& effect) {
        const auto* ask = std::get_if<effect::Ask>(&effect.action);
        const auto* change = std::get_if<effect::SetTerrain>(&effect.action);
        return effect.is_any_of<effect::WinRun, effect::Travel>() ||
               (ask != nullptr && has_way_on(catalog[ask->menu])) ||
               (change != nullptr && catalog[change->terrain].stairs);
    };
    return std::ranges::any_of(triggers,
                               [&](const Trigger& trigger) { return std::ranges::any_of(trigger.effects, opens); });
}

enum class WayOn { reachable, cut_off, missing };

/// Looks for stairs, a goal, or something that opens a way on. The player may walk through hazards and locks to get
/// there, but not over a chasm.
WayOn find_way_on(const Catalog& catalog, const levels::LevelBlueprint& level) {
    const DistanceMap distances{level.terrain.size(), level.arrival, [&](Cell cell) {
                                    const Terrain& terrain = catalog[level.terrain[cell]];
                                    return terrain.chasm || (terrain.solid && !terrain.worked_to)
                                               ? DistanceMap::impassable
                                               : 1;
                                }};
    std::vector<Cell> exits;
    for (const Cell cell : level.terrain.cells()) {
        if (const Terrain& terrain = catalog[level.terrain[cell]];
            terrain.stairs || opens_a_way_on(catalog, terrain.on) ||
            (terrain.worked_to && catalog[terrain.worked_to].stairs)) {
            exits.push_back(cell);
        }
    }
    for (const levels::EntityPlacement& placed : level.placements) {
        if (catalog[placed.kind].find<LevelGoal>() || opens_a_way_on(catalog, catalog[placed.kind].on)) {
            exits.push_back(placed.cell);
        }
    }
    if (exits.empty()) {
        return WayOn::missing;
    }
    return std::ranges::any_of(exits, [&](Cell cell) { return distances.reaches(cell); }) ? WayOn::reachable
                                                                                          : WayOn::cut_off;
}

/// True if an entity of a selected mod could open a way on, even though no level starts with that entity.
bool has_entity_that_opens_a_way_on(const content::LoadedContent& content) {
    return std::ranges::any_of(
        content.definitions.of_kind(Prototype::about.name), [&](const content::ContentDefinition& entity) {
            return entity.catalog_index >= 0 && entity.value.origin.source->mod->is_requested &&
                   opens_a_way_on(content.catalog, content.catalog[Ref<Prototype>{entity.catalog_index}].on);
        });
}

std::vector<int> depths_to_check(const Catalog& catalog, Ref<Region> region) {
    std::vector<int> depths;
    for (int depth = catalog[region].depths.min; depth <= catalog[region].depths.max; ++depth) {
        if (catalog.place_at(depth, region).region == region) {
            depths.resize(std::min<std::size_t>(depths.size(), max_first_depths));
            depths.push_back(depth);
        }
    }
    return depths;
}

/// Reports at `origin` if some levels of the depth have no way on. Returns true if it reported a problem.
bool check_depth(const content::LoadedContent& content, Place place, content::SourceLocation origin,
                 content::ModLoadProblems& problems) {
    std::map<WayOn, std::vector<int>> seeds;
    for (int number = 1; number <= seeds_per_depth; ++number) {
        const auto seed = static_cast<std::uint64_t>(number);
        const levels::LevelBlueprint level =
            levels::generate_level(content.catalog, seed, place, evaluator_without_run(seed, place));
        seeds[find_way_on(content.catalog, level)].push_back(number);
    }
    const auto describe = [&](WayOn result, std::string_view problem, std::string_view advice) {
        return fmt::format(
            "{} in {} of {} levels of depth {}; {}. To see one: map --seed {} --depth {}{}", problem,
            seeds[result].size(), seeds_per_depth, place.depth, advice, seeds[result].front(), place.depth,
            content.catalog[place.region].side ? " --region " + content.catalog.id(place.region) : "");
    };
    if (!seeds[WayOn::missing].empty()) {
        std::string message = describe(WayOn::missing, "there are no stairs",
                                       "add the step { step = \"place\", terrain = \"stairs\" }");
        if (std::ssize(seeds[WayOn::missing]) == seeds_per_depth && !has_entity_that_opens_a_way_on(content)) {
            problems.add_error(origin, std::move(message));
        } else {
            problems.add_warning(origin, std::move(message));
        }
    } else if (!seeds[WayOn::cut_off].empty()) {
        problems.add_warning(origin, describe(WayOn::cut_off, "the stairs cannot be walked to",
                                              "add the step 'join' after the steps that dig"));
    }
    return std::ssize(seeds[WayOn::reachable]) < seeds_per_depth;
}

} // namespace

content::ModLoadProblems check_generated_levels(const content::LoadedContent& content) {
    const Catalog& catalog = content.catalog;
    content::ModLoadProblems problems;
    for (const content::ContentDefinition& definition : content.definitions.of_kind(Region::about.name)) {
        const Ref<Region> region{definition.catalog_index};
        const content::SourceLocation origin = definition.value.origin;
        if (!region || !origin.source->mod->is_requested || opens_a_way_on(catalog, catalog[region].on)) {
            continue;
        }
        for (const int depth : depths_to_check(catalog, region)) {
            if (check_depth(content, {region, depth}, origin, problems)) {
                break;
            }
        }
    }
    return problems;
}

} // namespace game::cli
