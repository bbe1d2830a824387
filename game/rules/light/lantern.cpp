#include "game/rules/light/lantern.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {
namespace {

/// Subtracts oil from a lantern. An empty lantern closes, and one that the player cannot close
/// opens if it has oil. Returns the warning to send if the oil has just become low or run out.
std::optional<EventType> spend_oil(Lantern& lantern, int amount, const GameRules& rules) {
    const int before = std::exchange(lantern.oil, std::max(0, lantern.oil - amount));
    if (lantern.oil == 0) {
        lantern.shutter = Shutter::closed;
        return before > 0 ? std::optional{EventType::ran_dry} : std::nullopt;
    }
    lantern.shutter = std::max(lantern.shutter, lantern.can_close() ? Shutter::closed : Shutter::open);
    return before > rules.low_oil && lantern.oil <= rules.low_oil ? std::optional{EventType::ran_low}
                                                                  : std::nullopt;
}

/// Changes the held lantern's shutter to the setting `toggled`. If the shutter already has that setting, changes it
/// to `otherwise`.
CommandResult toggle_setting(ecs::World& world, Shutter toggled, Shutter otherwise) {
    if (held_lantern(world) == nullptr) {
        return refuse(CommandRefusalReason::no_lantern);
    }
    Lantern& lantern = *held_lantern(world);
    const Shutter setting = lantern.shutter == toggled ? otherwise : toggled;
    if (setting == Shutter::closed && !lantern.can_close()) {
        return refuse(CommandRefusalReason::sealed);
    }
    if (setting != Shutter::closed && lantern.oil == 0) {
        return refuse(CommandRefusalReason::no_oil);
    }
    lantern.shutter = setting;
    lantern.widest_this_turn = std::max(lantern.widest_this_turn, setting);
    constexpr std::array event_types{EventType::shuttered, EventType::opened, EventType::flared};
    world.send(WorldEvent{event_types.at(static_cast<std::size_t>(setting)), player_of(world), player_cell(world)});
    return takes_no_time;
}

} // namespace

Lantern* held_lantern(ecs::World& world) {
    const ecs::Entity lantern = world.resource<RunState>().lantern;
    return world.has<EquippedOrActive>(lantern) ? &world.get<Lantern>(lantern) : nullptr;
}

void aim_lantern(ecs::World& world, Cell toward) {
    if (Lantern* lantern = held_lantern(world)) {
        lantern->facing = direction_to(player_cell(world), toward);
    }
}

void remove_oil(ecs::World& world, int amount) {
    if (const std::optional<EventType> warning =
            spend_oil(*held_lantern(world), amount, world.resource<Catalog>().rules())) {
        world.send(WorldEvent{*warning, player_of(world), player_cell(world)});
    }
}

void pour_oil(ecs::World& world, int amount, bool quietly) {
    const Lantern& lantern = *held_lantern(world);
    const int poured = std::max(-lantern.oil, std::min(amount, lantern.capacity - lantern.oil));
    if (poured == 0) {
        return;
    }
    if (!quietly) {
        world.send(WorldEvent{.type = poured > 0 ? EventType::refuelled : EventType::drained,
                              .who = player_of(world),
                              .from = player_cell(world),
                              .amount = absolute(poured)});
    }
    remove_oil(world, -poured);
}

void switch_lantern(ecs::World& world, ecs::Entity entity, std::optional<bool> turn_on) {
    auto& lantern = world.get<Lantern>(entity);
    if (const bool lit = lantern.shutter != Shutter::closed; turn_on != lit && lantern.oil > 0 && !lantern.sealed) {
        lantern.shutter = lit ? Shutter::closed : Shutter::open;
        world.send(WorldEvent{lit ? EventType::snuffed : EventType::kindled, entity,
                              ecs::fetch<CreatureQuery>(world).cell_of(entity)});
    }
}

CommandResult toggle_shutter(ecs::World& world) {
    return toggle_setting(world, Shutter::closed, Shutter::open);
}

CommandResult toggle_flare(ecs::World& world) {
    return toggle_setting(world, Shutter::flared, Shutter::open);
}

void cast_ray(ecs::World& world, Cell cell, ecs::Entity target) {
    constexpr std::size_t max_cells = 1000;
    auto& run = world.resource<RunState>();
    if (std::exchange(run.ray_move, run.moves) != run.moves) {
        run.ray.clear();
    }
    if (!run.lantern || target == run.player || run.ray.size() == max_cells) {
        return;
    }
    run.ray.push_back(cell);
    // The triggers below run before the light is next computed, and must see the ray.
    CellLight& light = world.resource<LevelLighting>().cells[cell];
    light.by_lantern = light.rayed = light.fierce = true;
    const Cell here = player_cell(world);
    if (world.has<Actor>(target)) {
        ecs::fetch<CreatureQuery>(world).each_part(run.lantern, [&](ecs::Entity part) {
            world.send(TriggerEvent{TriggerType::shine, part, run.player, here, target, cell});
            world.send(TriggerEvent{TriggerType::dazzle, part, run.player, here, target, cell});
        });
    }
    if (target) {
        world.send(TriggerEvent{TriggerType::focus, run.player, run.player, here, target, cell});
    }
}

void burn_oil(ecs::View<Lantern> lanterns, CreatureQuery creatures, const Catalog& catalog, EventWriters events) {
    for (auto [entity, lantern] : lanterns) {
        if (creatures.is_active(entity)) {
            const Shutter widest =
                std::max(std::exchange(lantern.widest_this_turn, Shutter::closed), lantern.shutter);
            lantern.oil_debt += lantern.burn_rate(widest, creatures.stat(creatures.bearer(entity), &Stats::thrift));
            if (const std::optional<EventType> warning =
                    spend_oil(lantern, lantern.oil_debt / 100, catalog.rules())) {
                events(WorldEvent{*warning, creatures.bearer(entity), creatures.cell_of(entity)});
            }
            lantern.oil_debt %= 100;
        }
    }
}

void send_shine_triggers(ecs::View<const Position, ecs::With<Actor>> actors, ecs::View<const Lantern> lanterns,
                         CreatureQuery creatures, const LevelLighting& lighting, const RunState& run,
                         EventWriters events) {
    if (!lighting.is_shining(run.lantern)) {
        return;
    }
    const ecs::Entity bearer = creatures.bearer(run.lantern);
    const bool flared = lanterns.get<const Lantern>(run.lantern).shutter == Shutter::flared;
    for (const auto [creature, position] : actors) {
        const Cell nearest = creatures.cell_toward(creature, creatures.cell_of(bearer));
        if (creature != bearer && lighting.cells[nearest].by_lantern) {
            creatures.each_part(run.lantern, [&, other = creature, cell = nearest](ecs::Entity part) {
                events(TriggerEvent{TriggerType::shine, part, bearer, creatures.cell_of(bearer), other, cell});
                if (flared) {
                    events(TriggerEvent{TriggerType::dazzle, part, bearer, creatures.cell_of(bearer), other, cell});
                }
            });
        }
    }
}

} // namespace game::rules
