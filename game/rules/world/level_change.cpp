#include "game/rules/world/level_change.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_context.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/world/kept_levels.hpp"

namespace game::rules {

namespace {

/// Returns the allies that are close enough to follow the player to another level.
std::vector<ecs::Entity> nearby_allies(const ecs::World& world) {
    constexpr int max_distance = 6;
    std::vector<ecs::Entity> allies;
    for (const auto [ally, position] : world.view<const Position, ecs::With<FollowingPlayer>>()) {
        if (distance(position.cell, player_cell(world)) <= max_distance) {
            allies.push_back(ally);
        }
    }
    std::ranges::sort(allies);
    return allies;
}

/// Makes a level's terrain the current one, with what the player remembers of it. Nothing may be on the map.
void load_terrain(ecs::World& world, LevelTerrain level, PlayerMemory remembered) {
    auto& memory = world.resource<PlayerMemory>();
    memory.terrain = std::move(remembered.terrain);
    memory.entities = std::move(remembered.entities);
    memory.heard.clear();
    world.add_resource(std::move(level));
    resize_level_caches(world);
}

void build_level(ecs::World& world, levels::LevelBlueprint blueprint) {
    const RunState& run = world.resource<RunState>();
    PlayerMemory nothing_remembered{Grid<Ref<Terrain>>{blueprint.terrain.size()}, {}, {}};
    load_terrain(world, {std::move(blueprint.terrain), blueprint.floor, std::move(blueprint.vaults)},
                 std::move(nothing_remembered));
    // Each depth has its own random stream, so its random numbers do not depend on how earlier depths were played.
    world.add_resource(Random{run.seed, static_cast<std::uint64_t>(run.depth), 2});
    world.add(run.player, Position{blueprint.arrival});
    for (const auto& [kind, cell, asleep] : blueprint.placements) {
        if (const ecs::Entity entity = spawn(world, kind, cell); entity && asleep) {
            MoodStates::enter(world, entity, Asleep{});
        }
    }
    const TriggerEvent arrival{TriggerType::arrive, run.player, run.player, blueprint.arrival};
    world.send(arrival);
    world.send(for_whole_game(arrival, blueprint.generated ? run.region : Ref<Region>{}));
}

void return_to_level(ecs::World& world, KeptLevel kept) {
    load_terrain(world, std::move(kept.level), std::move(kept.memory));
    restore_kept_entities(world, kept.place);
    // The player may have left by falling into a chasm.
    world.add(
        player_of(world),
        Position{ecs::fetch<MapQuery>(world).nearest_free(kept.player_cell, false).value_or(kept.player_cell)});
}

void place_allies(ecs::World& world, std::span<const ecs::Entity> allies) {
    for (const ecs::Entity ally : allies) {
        const int size = ecs::fetch<CreatureQuery>(world).size_of(ally);
        if (const std::optional<Cell> cell =
                ecs::fetch<MapQuery>(world).nearest_free(player_cell(world), true, size)) {
            world.add(ally, Position{*cell}, Monster{world.get<Monster>(ally).ready_at, *cell});
        } else {
            world.destroy(ally);
        }
    }
}

void announce_arrival(ecs::World& world) {
    world.send(WorldEvent{.type = EventType::arrived,
                          .who = player_of(world),
                          .from = player_cell(world),
                          .amount = world.resource<RunState>().depth});
}

} // namespace

void resize_level_caches(ecs::World& world) {
    const Cell size = world.resource<LevelTerrain>().terrain.size();
    world.resource<SpatialIndex>().rebuild(size, world.view<const Position, ecs::Maybe<const Large>>());
    world.add_resource(LevelLighting{{}, Grid<CellLight>{size}});
    world.add_resource(FieldOfView{Grid<FieldOfView::CellVisibility>{size}});
}

void change_level(ecs::World& world, const Journey& journey) {
    auto& run = world.resource<RunState>();
    const Place from = run.place();
    const Cell from_cell = player_cell(world);
    run.depth = journey.to.depth;
    run.region = journey.to.region;

    // Generate the new level before the player leaves the old one, because its formulas may read the player.
    std::optional<KeptLevel> kept = take_kept_level(world, journey.to);
    const auto context = ecs::fetch<FormulaContext>(world);
    levels::LevelBlueprint blueprint =
        kept ? levels::LevelBlueprint{}
             : levels::generate_level(context.map.catalog, run.seed, journey.to,
                                      context.evaluator(context.player_trigger_event()));

    const std::vector<ecs::Entity> allies = nearby_allies(world);
    world.remove<Position>(run.player);
    std::ranges::for_each(allies, [&](ecs::Entity ally) { world.remove<Position, AttackWindUp>(ally); });
    update_way_back(world.resource<KeptLevels>(), from, journey.to);
    if (journey.keep && from.region && from != journey.to) {
        keep_level(world, from, from_cell);
    }
    for (const auto [entity] : world.view<ecs::With<Position>>()) {
        world.destroy(entity);
    }

    run.ray.clear();
    if (!context.map.rules().dark_stages.empty()) {
        run.gloom = kept ? kept->gloom : 0;
    }
    kept ? return_to_level(world, std::move(*kept)) : build_level(world, std::move(blueprint));
    place_allies(world, allies);
    for (AskedMenu& asked : world.resource<OpenMenus>().queue) {
        asked.cell = asked.other_cell = player_cell(world);
    }
    announce_arrival(world);
}

void enter_first_level(ecs::World& world, levels::LevelBlueprint blueprint) {
    world.remove<Position>(player_of(world));
    build_level(world, std::move(blueprint));
    announce_arrival(world);
}

} // namespace game::rules
