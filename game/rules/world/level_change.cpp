#include "game/rules/world/level_change.hpp"

#include "ecs/system.hpp"
#include "game/levels/level_generator.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"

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

/// Replaces the current level with a new one. Only the player, nearby allies and what they carry are kept.
void enter_level(ecs::World& world, levels::LevelBlueprint blueprint) {
    const RunState& run = world.resource<RunState>();
    const std::vector<ecs::Entity> allies = nearby_allies(world);
    world.remove<Position>(run.player);
    std::ranges::for_each(allies, [&](ecs::Entity ally) { world.remove<Position, AttackWindUp>(ally); });
    for (const auto [entity] : world.view<ecs::With<Position>>()) {
        world.destroy(entity);
    }
    auto& memory = world.resource<PlayerMemory>();
    memory = {Grid<Ref<Terrain>>{blueprint.terrain.size()},
              {},
              {},
              memory.ids_assigned,
              std::move(memory.unidentified),
              memory.last_letter};
    world.add_resource(LevelTerrain{std::move(blueprint.terrain), blueprint.floor, std::move(blueprint.vaults)});
    // Each depth has its own random stream, so its random numbers do not depend on how earlier depths were played.
    world.add_resource(Random{run.seed, static_cast<std::uint64_t>(run.depth), 2});
    resize_level_caches(world);
    world.add(run.player, Position{blueprint.arrival});
    for (const auto& [kind, cell, asleep] : blueprint.placements) {
        if (const ecs::Entity entity = spawn(world, kind, cell); entity && asleep) {
            MoodStates::enter(world, entity, Asleep{});
        }
    }
    for (const ecs::Entity ally : allies) {
        if (const std::optional<Cell> cell = ecs::fetch<MapQuery>(world).nearest_free(blueprint.arrival)) {
            world.add(ally, Position{*cell}, Monster{world.get<Monster>(ally).ready_at, *cell});
        } else {
            world.destroy(ally);
        }
    }
    world.send(
        WorldEvent{.type = EventType::arrived, .who = run.player, .from = blueprint.arrival, .amount = run.depth});
    world.send(TriggerEvent{TriggerType::arrive, run.player, run.player, blueprint.arrival});
    if (const Ref<Region> region = world.resource<Catalog>().region_at(run.depth); blueprint.generated) {
        world.send(TriggerEvent{.when = TriggerType::arrive,
                                .source = run.player,
                                .self = run.player,
                                .cell = blueprint.arrival,
                                .region = region});
    }
}

void go_to_depth(ecs::World& world, int depth) {
    const auto& catalog = world.resource<Catalog>();
    auto& run = world.resource<RunState>();
    if (!catalog.region_at(depth)) {
        run.status = RunStatus::won;
        return;
    }
    run.depth = depth;
    enter_level(world, levels::generate_level(catalog, run.seed, depth));
}

void create_player(ecs::World& world, Ref<Prototype> body) {
    auto& run = world.resource<RunState>();
    run.player = create_entity(world, body);
    world.remove<Monster, Roaming>(run.player);
    world.add(run.player, HealsInLight{});
    world.get<Actor>(run.player).energy = Actor::action_cost;
}

} // namespace

void resize_level_caches(ecs::World& world) {
    const Cell size = world.resource<LevelTerrain>().terrain.size();
    world.resource<SpatialIndex>().rebuild(size, world.view<const Position>());
    world.add_resource(LevelLighting{{}, Grid<CellLight>{size}});
    world.add_resource(FieldOfView{Grid<FieldOfView::CellVisibility>{size}});
}

void begin_run(ecs::World& world, const RunStartOptions& start) {
    const auto& catalog = world.resource<Catalog>();
    const PlayerClass& player_class = catalog[catalog.class_or_default(start.player_class)];
    world.add_resource(RunState{.seed = start.seed,
                                .depth = start.scenario ? catalog[start.scenario].depth : 1,
                                .practice_mode = start.practice_mode});
    world.add_resource(PlayerMemory{{}, {}, {}, 0, assign_item_looks(catalog, start.seed)});
    create_player(world, player_class.body);
    enter_level(world, levels::make_first_level(catalog, start));
    if (start.scenario) {
        std::ranges::for_each(catalog[start.scenario].kit,
                              [&](Ref<Prototype> kind) { grant_and_equip(world, kind); });
    }
    std::ranges::for_each(player_class.kit, [&](Ref<Prototype> kind) { grant_and_equip(world, kind); });
}

CommandResult change_depth(ecs::World& world, int depth) {
    if (world.has<Position>(world.resource<RunState>().lantern)) {
        return refuse(CommandRefusalReason::lantern_left);
    }
    go_to_depth(world, depth);
    return takes_no_time;
}

bool fall_to_next_depth(ecs::World& world) {
    const RunState& run = world.resource<RunState>();
    const auto map = ecs::fetch<MapQuery>(world);
    const ecs::Entity player = run.player;
    const Cell here = player_cell(world);
    if (!map.terrain(here).chasm || run.status != RunStatus::playing ||
        ecs::fetch<CreatureQuery>(world).flies(player)) {
        return false;
    }
    const DamageCause cause{{}, map.level.terrain[here]};
    // A fall from the last depth is fatal, because there is no level to land on.
    const bool lands = static_cast<bool>(map.catalog.region_at(run.depth + 1));
    const int damage = world.get<Health>(player).maximum() * (lands ? map.rules().fall : 100) / 100;
    if (world.has<Position>(run.lantern)) {
        world.remove<Position, DroppedByPlayer>(run.lantern);
        add_to_inventory(world, run.lantern);
    }
    world.send(WorldEvent{.type = EventType::fell, .who = player, .from = here, .cause = cause});
    if (lands) {
        go_to_depth(world, run.depth + 1);
    }
    world.send(DamageEvent{player, damage, EventType::hurt, {}, player_cell(world), {}, cause});
    world.get<Actor>(player).energy = Actor::action_cost;
    return true;
}

} // namespace game::rules
