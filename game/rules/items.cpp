#include "game/rules/items.hpp"

#include "ecs/system.hpp"
#include "game/rules/guises.hpp"
#include "game/rules/hero.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/pack.hpp"

namespace game::rules {
namespace {

bool is_known(const ecs::World& world, ecs::Entity item) {
    return !is_unknown(world.resource<Memory>(), world.get<Kind>(item).prototype);
}

Verdict toggle_lens(ecs::World& world, ecs::Entity lens) {
    const ecs::Entity lantern = world.resource<Progress>().lantern;
    if (world.has<InEffect>(lens)) {
        if (!has_room_for(world, lens)) {
            return refuse(Refusal::pack_full);
        }
        announce(world, Deed::unequipped, lens);
        unpack(world, lens);
        stow(world, lens);
        return takes_a_turn;
    }
    if (held_lantern(world) == nullptr) {
        return refuse(Refusal::no_lantern);
    }
    const int sockets = held_lantern(world)->sockets + Bodies::of(world).stats(hero_of(world)).sockets;
    if (std::cmp_greater_equal(ecs::Tree{world}.child_count(lantern), sockets)) {
        return refuse(Refusal::no_socket);
    }
    const ecs::Entity fitted = unpack_one(world, lens);
    announce(world, Deed::equipped, fitted);
    world.add(fitted, InEffect{});
    ecs::attach(world, fitted, lantern);
    return takes_a_turn;
}

Verdict toggle_worn(ecs::World& world, ecs::Entity item) {
    const ecs::Entity worn = worn_in(world, world.get<Item>(item).slot);
    world.remove<InEffect>(worn);
    if (worn != item) {
        world.add(item, InEffect{});
    }
    announce(world, worn == item ? Deed::unequipped : Deed::equipped, item);
    return takes_a_turn;
}

/// A beam is aimed at the very cell, since it passes glass and creatures. Anything else goes as a missile would.
std::vector<Cell> path_of_use(const Ground& ground, const Prototype& item, Cell from, Cell aim) {
    const int range = item.find<Item>().value_or(Item{}).range;
    const bool beams = item.casts_a_beam();
    return beams && aim != from && distance(from, aim) <= range ? std::vector{aim}
                                                                : ground.flight(from, aim, range);
}

/// The lantern is not let go where it could not be had again.
std::optional<Refusal> refusal_to_part(const ecs::World& world, ecs::Entity item) {
    if (!is_the_lantern(world, item)) {
        return std::nullopt;
    }
    const bool over_chasm = Ground::of(world).terrain(hero_cell(world)).chasm;
    return world.get<Lantern>(item).sealed ? Refusal::sealed
           : over_chasm                    ? std::optional{Refusal::lantern_left}
                                           : std::nullopt;
}

/// Oil is not poured where it would be lost.
std::optional<Refusal> refusal_to_pour(ecs::World& world, const Prototype& item) {
    const Lantern* lantern = held_lantern(world);
    for (const Trigger& trigger : item.on) {
        const auto* oil = trigger.when == When::use && trigger.effects.size() == 1
                              ? std::get_if<effect::Oil>(&trigger.effects[0].what)
                              : nullptr;
        if (oil != nullptr && lantern == nullptr) {
            return Refusal::no_lantern;
        }
        if (oil != nullptr && lantern->oil > 0 &&
            lantern->oil + oil->amount.span().value_or(Span{}).min > lantern->capacity) {
            return Refusal::lantern_full;
        }
    }
    return std::nullopt;
}

/// Cues the item's own `use`. One that is unknown is tried whatever comes of it, since a refusal would tell what it
/// is not.
Verdict set_off(ecs::World& world, ecs::Entity item, std::optional<Cell> aim) {
    const Ground ground = Ground::of(world);
    const Prototype& prototype = ground.prototype(item);
    const bool known = is_known(world, item);
    if (const std::optional<Refusal> refusal =
            prototype.answers(When::use) ? refusal_to_pour(world, prototype) : Refusal::no_use;
        refusal && known) {
        return refuse(*refusal);
    }
    const Item use = world.get<Item>(item);
    Cue cue{When::use, item, hero_of(world), hero_cell(world)};
    if (use.range > 0 && (aim || known)) {
        const std::vector<Cell> path = aim && ground.level.terrain.contains(*aim)
                                           ? path_of_use(ground, prototype, cue.cell, *aim)
                                           : std::vector<Cell>{};
        if (path.empty()) {
            return refuse(aim ? Refusal::no_room : Refusal::no_target);
        }
        cue.other = ground.victim(path.back());
        cue.other_cell = path.back();
    }
    if (known && !Facts::of(world).would_answer(cue)) {
        return refuse(Refusal::no_effect);
    }
    if (cue.other_cell != cue.cell) {
        face(world, cue.other_cell);
    }
    ecs::run(world, identify, item);
    cue.thing = use.lasting ? item : use_up(world, item);
    announce(world, Deed::used, cue.thing);
    world.send(cue);
    return takes_a_turn;
}

} // namespace

Verdict use_item(ecs::World& world, ecs::Entity item, std::optional<Cell> aim) {
    if (is_the_lantern(world, item)) {
        return toggle_shutter(world);
    }
    if (world.has<Lens>(item)) {
        return toggle_lens(world, item);
    }
    return world.get<Item>(item).slot != Slot::none ? toggle_worn(world, item) : set_off(world, item, aim);
}

Verdict burn_item(ecs::World& world, ecs::Entity item) {
    if (held_lantern(world) == nullptr) {
        return refuse(Refusal::no_lantern);
    }
    Cue cue{When::stoke, item, hero_of(world), hero_cell(world)};
    if (is_known(world, item) && !Facts::of(world).would_answer(cue)) {
        return refuse(Refusal::no_burn);
    }
    ecs::run(world, identify, item);
    cue.thing = use_up(world, item);
    announce(world, Deed::burned, cue.thing);
    world.send(cue);
    return takes_a_turn;
}

Verdict assign_item(ecs::World& world, ecs::Entity item, int slot) {
    if (slot < 1 || slot > command::Assign::slots) {
        return refuse(Refusal::no_slot);
    }
    put_at_hand(world, item, slot);
    return takes_no_time;
}

Verdict drop_item(ecs::World& world, ecs::Entity item) {
    if (const std::optional<Refusal> refusal = refusal_to_part(world, item)) {
        return refuse(*refusal);
    }
    announce(world, Deed::dropped, item, world.get<Item>(item).count);
    unpack(world, item);
    world.add(item, Position{hero_cell(world)}, Abandoned{});
    return takes_a_turn;
}

Verdict throw_item(ecs::World& world, ecs::Entity item, Cell target) {
    const Ground ground = Ground::of(world);
    if (!ground.level.terrain.contains(target) ||
        ground.flight(hero_cell(world), target, ground.rules().throw_range).empty()) {
        return refuse(Refusal::no_room);
    }
    if (const std::optional<Refusal> refusal = refusal_to_part(world, item)) {
        return refuse(*refusal);
    }
    face(world, target);
    ecs::run(world, identify, item);
    const ecs::Entity missile = unpack_one(world, item);
    if (is_the_lantern(world, missile)) {
        world.add(missile, Abandoned{});
    }
    world.send(Hurl{hero_of(world), missile, target});
    return takes_a_turn;
}

} // namespace game::rules
