#include "game/rules/commands/debug_commands.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_context.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/world/level_change.hpp"

namespace game::rules {

CommandResult debug_spawn(ecs::World& world, Ref<Prototype> kind) {
    const auto map = ecs::fetch<MapQuery>(world);
    if (!kind || kind.index >= std::ssize(map.catalog.all<Prototype>().refs())) {
        return refuse(CommandRefusalReason::no_such_item);
    }
    if (const Prototype& prototype = map.catalog[kind];
        prototype.find<Item>() || prototype.find<StatusEffect>() || prototype.find<Boon>()) {
        grant_and_equip(world, kind);
        return takes_no_time;
    }
    // Place the entity two cells away if there is room, so that it does not start next to the player.
    const Cell here = player_cell(world);
    const Cell direction = std::ranges::max(compass_directions, {}, [&](Cell candidate) {
        return distance(here, map.push_destination(here, candidate, 2));
    });
    return spawn(world, kind, map.push_destination(here, direction, 2)) ? takes_no_time
                                                                        : refuse(CommandRefusalReason::no_room);
}

CommandResult debug_go_to_depth(ecs::World& world, int depth) {
    return world.resource<Catalog>().region_at(depth) ? change_depth(world, depth)
                                                      : refuse(CommandRefusalReason::no_depth);
}

int evaluate_for_test(ecs::World& world, const Formula& formula, const EntityTagFilter& other,
                      std::optional<Cell> at) {
    const auto context = ecs::fetch<FormulaContext>(world);
    TriggerEvent event = context.player_trigger_event();
    if (at && context.map.level.terrain.contains(*at)) {
        const std::span occupants = context.map.spatial_index.at(*at);
        event.other =
            context.map.blocker_at(*at) || occupants.empty() ? context.map.blocker_at(*at) : occupants.front();
        event.other_cell = *at;
    }
    int nearest_distance = Formula::max_value;
    for (const auto [entity, ref] : context.map.kinds) {
        const std::optional<Cell> cell = context.creatures.find_cell(entity);
        if (other && !at && cell && context.map.prototype(entity).is(other.word) &&
            distance_squared(event.cell, *cell) < nearest_distance) {
            nearest_distance = distance_squared(event.cell, *cell);
            event.other = entity;
        }
    }
    // Use a copy of the random generator, so that the test does not change the game state.
    Random random_copy = world.resource<Random>();
    return context.evaluate(formula, event, random_copy);
}

} // namespace game::rules
