#include "game/rules/commands/debug_commands.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_context.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/world/travel.hpp"

namespace game::rules {

namespace {

/// Returns the entity with this tag or name that is nearest to the player, on the map or in a pack.
ecs::Entity find_nearest(const FormulaContext& context, std::string_view word) {
    const Cell here = context.creatures.cell_of(context.run.player);
    ecs::Entity nearest;
    int nearest_distance = Formula::max_value;
    for (const auto [entity, ref] : context.map.kinds) {
        const std::optional<Cell> cell = context.creatures.find_cell(entity);
        if (cell && context.has_name_or_tag(entity, word) && distance_squared(here, *cell) < nearest_distance) {
            nearest_distance = distance_squared(here, *cell);
            nearest = entity;
        }
    }
    return nearest;
}

} // namespace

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

CommandResult debug_go_to(ecs::World& world, Place place) {
    const Place found = world.resource<Catalog>().place_at(place.depth, place.region);
    return found.region && (!place.region || found.region == place.region)
               ? leave_level(world, {found, world.resource<Catalog>()[found.region].side})
               : refuse(CommandRefusalReason::no_depth);
}

CommandResult debug_set_counter(ecs::World& world, const command::DebugSetCounter& request) {
    const ecs::Entity entity =
        request.on.empty() ? player_of(world) : find_nearest(ecs::fetch<FormulaContext>(world), request.on);
    if (!entity || !request.counter) {
        return refuse(CommandRefusalReason::no_such_entity);
    }
    set_counter(world, entity, request.counter, request.value);
    return takes_no_time;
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
    if (other && !at) {
        event.other = find_nearest(context, other.word);
    }
    // Use a copy of the random generator, so that the test does not change the game state.
    Random random_copy = world.resource<Random>();
    return context.evaluate(formula, event, random_copy);
}

} // namespace game::rules
