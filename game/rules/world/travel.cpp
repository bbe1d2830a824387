#include "game/rules/world/travel.hpp"

#include "ecs/system.hpp"
#include "game/rules/commands/player_attempt.hpp"
#include "game/rules/effects/triggers.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/inventory.hpp"

namespace game::rules {

namespace {

/// Returns the journey back to the level from which the player came into this region. If none is on record, a side
/// region leads back to the main line at the same depth.
std::optional<Journey> journey_back(const ecs::World& world, bool keep) {
    const std::vector<Place>& way_back = world.resource<KeptLevels>().way_back;
    const Place here = world.resource<RunState>().place();
    const Place to = way_back.empty() ? world.resource<Catalog>().place_at(here.depth) : way_back.back();
    return to.region && to != here ? std::optional{Journey{to, keep}} : std::nullopt;
}

/// Returns the journey by plain stairs or by a fall. Below a side region that has nothing under it, the player is
/// led back.
std::optional<Journey> journey_down(const ecs::World& world) {
    const auto& catalog = world.resource<Catalog>();
    const Place here = world.resource<RunState>().place();
    if (const Place below = catalog.place_at(here.depth + 1, here.region); below.region) {
        return Journey{below, catalog.rules().keep_levels};
    }
    return here.region && catalog[here.region].side ? journey_back(world, catalog.rules().keep_levels)
                                                    : std::nullopt;
}

std::optional<Journey> journey_to(ecs::World& world, const Destination& destination, const TriggerEvent& event) {
    if (destination.back) {
        return journey_back(world, destination.keep);
    }
    const auto& catalog = world.resource<Catalog>();
    const Place here = world.resource<RunState>().place();
    const int depth = destination.depth    ? ecs::fetch<FormulaContext>(world).evaluate(*destination.depth, event,
                                                                                        world.resource<Random>())
                      : destination.region ? catalog[destination.region].depths.min
                                           : here.depth + 1;
    const Place to = destination.region ? catalog.place_at(std::clamp(depth, catalog[destination.region].depths.min,
                                                                      catalog[destination.region].depths.max),
                                                           destination.region)
                                        : catalog.place_at(depth, here.region);
    return to.region ? std::optional{Journey{to, destination.keep}} : std::nullopt;
}

bool is_lantern_on_floor(const ecs::World& world) {
    return world.has<Position>(world.resource<RunState>().lantern);
}

void recover_lantern(ecs::World& world) {
    if (const ecs::Entity lantern = world.resource<RunState>().lantern; is_lantern_on_floor(world)) {
        take_out(world, lantern);
        add_to_inventory(world, lantern);
    }
}

void fall_to_next_depth(ecs::World& world) {
    const auto map = ecs::fetch<MapQuery>(world);
    const ecs::Entity player = player_of(world);
    const Cell here = player_cell(world);
    const DamageCause cause{{}, map.level.terrain[here]};
    // A fall from the last depth is fatal, because there is no level to land on.
    const std::optional<Journey> journey = journey_down(world);
    const int amount = world.get<Health>(player).maximum() * (journey ? map.rules().fall : 100) / 100;
    world.send(WorldEvent{.type = EventType::fell, .who = player, .from = here, .cause = cause});
    if (journey) {
        change_level(world, *journey);
    }
    DamageEvent damage{player, amount, EventType::hurt, {}, player_cell(world), {}, cause};
    damage.amount = journey ? ecs::fetch<TriggerMatcher>(world).adjust(damage) : amount;
    world.send(damage);
}

} // namespace

CommandResult take_stairs(ecs::World& world) {
    const auto context = ecs::fetch<FormulaContext>(world);
    const std::optional<Destination>& leads = context.map.terrain(player_cell(world)).leads;
    if (is_lantern_on_floor(world)) {
        return refuse(CommandRefusalReason::lantern_left);
    }
    // A refused command must not change the game, and the depth of the destination may be random.
    const Random random_before = world.resource<Random>();
    if (const std::optional<Journey> journey =
            leads ? journey_to(world, *leads, context.player_trigger_event()) : journey_down(world)) {
        const std::optional<CommandResult> stopped = try_action(world, ActionType::descend).stopped;
        return stopped ? *stopped : leave_level(world, *journey);
    }
    if (leads) {
        world.resource<Random>() = random_before;
        return refuse(CommandRefusalReason::leads_nowhere);
    }
    if (const std::optional<CommandResult> stopped = try_action(world, ActionType::descend).stopped) {
        return *stopped;
    }
    world.resource<RunState>().status = RunStatus::won;
    return takes_no_time;
}

CommandResult leave_level(ecs::World& world, const Journey& journey) {
    if (is_lantern_on_floor(world)) {
        return refuse(CommandRefusalReason::lantern_left);
    }
    change_level(world, journey);
    return takes_no_time;
}

void request_travel(ecs::World& world, const Destination& destination, const TriggerEvent& event) {
    if (const std::optional<Journey> journey = journey_to(world, destination, event)) {
        world.resource<PendingJourney>().journey = journey;
    }
}

bool travel_or_fall(ecs::World& world) {
    const std::optional<Journey> journey = std::exchange(world.resource<PendingJourney>().journey, std::nullopt);
    const ecs::Entity player = player_of(world);
    const bool falls = ecs::fetch<MapQuery>(world).terrain(player_cell(world)).chasm &&
                       !ecs::fetch<CreatureQuery>(world).flies(player);
    if (world.resource<RunState>().status != RunStatus::playing || (!journey && !falls)) {
        return false;
    }
    recover_lantern(world);
    journey ? change_level(world, *journey) : fall_to_next_depth(world);
    world.get<Actor>(player).energy = Actor::action_cost;
    return true;
}

} // namespace game::rules
