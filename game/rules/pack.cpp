#include "game/rules/pack.hpp"

#include "game/rules/facts.hpp"
#include "game/rules/guises.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

ecs::Entity hero_of(const ecs::World& world) {
    return world.resource<Progress>().hero;
}

bool is_the_lantern(const ecs::World& world, ecs::Entity item) {
    return item == world.resource<Progress>().lantern;
}

void announce(ecs::World& world, Deed deed, ecs::Entity item, int amount = 1) {
    const Cell here = world.get<Position>(hero_of(world)).cell;
    world.send(Happening{deed, hero_of(world), here, item, here, amount});
}

ecs::Entity find_carried(const ecs::World& world, ThingId id) {
    for (const ecs::Entity item : ecs::Tree{world}.descendants(hero_of(world))) {
        if (world.has<Item>(item) && world.get<Known>(item).id == id) {
            return item;
        }
    }
    return {};
}

ecs::Entity stack_for(const ecs::World& world, ecs::Entity item) {
    return world.get<Item>(item).stacks ? find_child(world, hero_of(world), world.get<Kind>(item).prototype)
                                        : ecs::Entity{};
}

bool has_room_for(ecs::World& world, ecs::Entity item) {
    int used = 0;
    for (const ecs::Entity child : ecs::Tree{world}.children(hero_of(world))) {
        used += world.has<Item>(child) && !is_the_lantern(world, child) ? 1 : 0;
    }
    return used < world.resource<Catalog>().rules().pack_size + Bodies::of(world).stats(hero_of(world)).pack ||
           is_the_lantern(world, item) || stack_for(world, item);
}

bool is_unknown(const ecs::World& world, ecs::Entity item) {
    return std::ranges::count(world.resource<Memory>().unknown, world.get<Kind>(item).prototype, &Disguise::kind) >
           0;
}

ecs::Entity in_quick_slot(const ecs::World& world, int slot) {
    for (const auto [item, quick] : world.view<const Quick>()) {
        if (quick.slot == slot) {
            return item;
        }
    }
    return {};
}

/// What is known, and made to be used or thrown, takes the first quick slot that is free.
void keep_at_hand(ecs::World& world, ecs::Entity item) {
    const Prototype& kind = Ground::of(world).prototype(item);
    const bool handy = world.get<Item>(item).slot == Slot::none && !is_unknown(world, item) &&
                       (kind.answers(When::use) || kind.answers(When::land) || kind.find<Attack>());
    for (int slot = 1; handy && slot <= command::Assign::slots && !world.has<Quick>(item); ++slot) {
        if (!in_quick_slot(world, slot)) {
            world.add(item, Quick{slot});
        }
    }
}

/// Takes the whole stack out of the pack.
void unpack(ecs::World& world, ecs::Entity item) {
    world.remove<InEffect, Quick>(item);
    ecs::detach(world, item);
}

/// Takes one off the stack, as an entity of its own that is nowhere.
ecs::Entity unpack_one(ecs::World& world, ecs::Entity stack) {
    if (world.get<Item>(stack).count == 1) {
        unpack(world, stack);
        return stack;
    }
    --world.get<Item>(stack).count;
    const ecs::Entity one = make(world, world.get<Kind>(stack).prototype);
    world.get<Item>(one).count = 1;
    return one;
}

enum class Taking { in_passing, finds, anything };

/// True if anything was taken.
bool take_underfoot(ecs::World& world, Taking taking) {
    const std::span lying = world.resource<Places>().at(world.get<Position>(hero_of(world)).cell);
    bool took = false;
    for (const ecs::Entity item : std::vector(lying.begin(), lying.end())) {
        if (!world.has<Item>(item) || (world.has<Abandoned>(item) && taking != Taking::anything)) {
            continue;
        }
        if (has_room_for(world, item)) {
            announce(world, Deed::took, item, world.get<Item>(item).count);
            world.remove<Position, Abandoned>(item);
            stow(world, item);
            world.send(Cue{When::gain, item, hero_of(world), world.get<Position>(hero_of(world)).cell});
            took = true;
        } else if (taking == Taking::in_passing) {
            announce(world, Deed::left, item);
        }
    }
    return took;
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
    const bool beams =
        std::ranges::any_of(item.on, [](const Trigger& trigger) { return has_beam(trigger.effects); });
    return beams && aim != from && distance(from, aim) <= range ? std::vector{aim}
                                                                : ground.flight(from, aim, range);
}

/// The lantern is not let go where it could not be had again.
std::optional<Refusal> would_part(const ecs::World& world, ecs::Entity item) {
    const bool over_chasm = Ground::of(world).terrain(world.get<Position>(hero_of(world)).cell).chasm;
    if (!is_the_lantern(world, item)) {
        return std::nullopt;
    }
    return world.get<Lantern>(item).sealed ? Refusal::sealed
           : over_chasm                    ? std::optional{Refusal::lantern_left}
                                           : std::nullopt;
}

/// Oil is not poured where it would be lost.
std::optional<Refusal> would_spill(ecs::World& world, const Prototype& item) {
    const Lantern* lantern = held_lantern(world);
    for (const Trigger& trigger : item.on) {
        const auto* oil = trigger.when == When::use && trigger.effects.size() == 1
                              ? std::get_if<effect::Oil>(&trigger.effects[0].what)
                              : nullptr;
        if (oil != nullptr && lantern == nullptr) {
            return Refusal::no_lantern;
        }
        if (oil != nullptr && lantern->fuel > 0 &&
            lantern->fuel + oil->amount.span().value_or(Span{}).min > lantern->capacity) {
            return Refusal::lantern_full;
        }
    }
    return std::nullopt;
}

} // namespace

void stow(ecs::World& world, ecs::Entity item) {
    if (const ecs::Entity stack = stack_for(world, item)) {
        constexpr int fullest = 999;
        world.get<Item>(stack).count =
            std::min(world.get<Item>(stack).count + world.get<Item>(item).count, fullest);
        discard(world, item);
    } else if (is_the_lantern(world, item)) {
        world.add(item, InEffect{});
        ecs::attach(world, item, hero_of(world), ecs::Tree{world}.first_child(hero_of(world)));
    } else {
        ecs::attach(world, item, hero_of(world));
        keep_at_hand(world, item);
    }
}

void grant(ecs::World& world, Ref<Prototype> kind) {
    auto& progress = world.resource<Progress>();
    if (!world.resource<Catalog>()[kind].find<Item>()) {
        bestow(world, progress.hero, kind);
        return;
    }
    learn(world.resource<Memory>(), kind);
    const ecs::Entity item = make(world, kind);
    if (world.has<Lantern>(item) && !progress.lantern) {
        progress.lantern = item;
    }
    if (const Slot slot = world.get<Item>(item).slot; slot != Slot::none && !worn_in(world, slot)) {
        world.add(item, InEffect{});
    }
    stow(world, item);
    world.send(Cue{When::gain, item, progress.hero, world.get<Position>(progress.hero).cell});
}

void hand_over(ecs::World& world, Ref<Prototype> kind) {
    const ecs::Entity hero = hero_of(world);
    if (!world.resource<Catalog>()[kind].find<Item>()) {
        if (!find_child(world, hero, kind)) {
            announce(world, Deed::blessed, bestow(world, hero, kind));
        }
    } else if (spawn(world, kind, world.get<Position>(hero).cell)) {
        take_underfoot(world, Taking::in_passing);
    }
}

ecs::Entity use_up(ecs::World& world, ecs::Entity stack) {
    if (is_the_lantern(world, stack)) {
        return stack;
    }
    const ecs::Entity one = unpack_one(world, stack);
    discard(world, one);
    return one;
}

ecs::Entity worn_in(const ecs::World& world, Slot slot) {
    for (const ecs::Entity child : ecs::Tree{world}.children(hero_of(world))) {
        if (world.has<InEffect>(child) && world.has<Item>(child) && world.get<Item>(child).slot == slot) {
            return child;
        }
    }
    return {};
}

Verdict pick_up(ecs::World& world) {
    // What was set down to make room is not what is wanted.
    return take_underfoot(world, Taking::finds) || take_underfoot(world, Taking::anything)
               ? takes_a_turn
               : refuse(Refusal::pack_full);
}

Verdict use_item(ecs::World& world, ThingId id, std::optional<Cell> aim) {
    const ecs::Entity item = find_carried(world, id);
    if (!item) {
        return refuse(Refusal::no_such_item);
    }
    if (is_the_lantern(world, item)) {
        return toggle_shutter(world);
    }
    if (world.has<Lens>(item)) {
        return toggle_lens(world, item);
    }
    if (world.get<Item>(item).slot != Slot::none) {
        return toggle_worn(world, item);
    }
    const Prototype& prototype = Ground::of(world).prototype(item);
    // A refusal would tell what an unknown item is not.
    const bool unknown = is_unknown(world, item);
    if (const std::optional<Refusal> refusal =
            prototype.answers(When::use) ? would_spill(world, prototype) : Refusal::no_use;
        refusal && !unknown) {
        return refuse(*refusal);
    }
    const Item use = world.get<Item>(item);
    const Ground ground = Ground::of(world);
    Cue cue{When::use, item, hero_of(world), world.get<Position>(hero_of(world)).cell};
    if (use.range > 0 && (aim || !unknown)) {
        const std::vector<Cell> path = aim && ground.level.terrain.contains(*aim)
                                           ? path_of_use(ground, prototype, cue.cell, *aim)
                                           : std::vector<Cell>{};
        if (path.empty()) {
            return refuse(aim ? Refusal::no_room : Refusal::no_target);
        }
        cue.other = ground.victim(path.back());
        cue.other_cell = path.back();
    }
    if (!unknown && !Facts::of(world).would_answer(cue)) {
        return refuse(Refusal::no_effect);
    }
    if (cue.other_cell != cue.cell) {
        face(world, cue.other_cell);
    }
    learn(world, item);
    cue.thing = use.lasting ? item : use_up(world, item);
    announce(world, Deed::used, cue.thing);
    world.send(cue);
    return takes_a_turn;
}

Verdict burn_item(ecs::World& world, ThingId id) {
    const ecs::Entity item = find_carried(world, id);
    if (!item || held_lantern(world) == nullptr) {
        return refuse(item ? Refusal::no_lantern : Refusal::no_such_item);
    }
    Cue cue{When::stoke, item, hero_of(world), world.get<Position>(hero_of(world)).cell};
    if (!is_unknown(world, item) && !Facts::of(world).would_answer(cue)) {
        return refuse(Refusal::no_burn);
    }
    learn(world, item);
    cue.thing = use_up(world, item);
    announce(world, Deed::burned, cue.thing);
    world.send(cue);
    return takes_a_turn;
}

Verdict assign_item(ecs::World& world, ThingId id, int slot) {
    const ecs::Entity item = find_carried(world, id);
    if (!item || slot < 1 || slot > command::Assign::slots) {
        return refuse(item ? Refusal::no_slot : Refusal::no_such_item);
    }
    world.remove<Quick>(in_quick_slot(world, slot));
    world.add(item, Quick{slot});
    return takes_no_time;
}

Verdict drop_item(ecs::World& world, ThingId id) {
    const ecs::Entity item = find_carried(world, id);
    if (!item) {
        return refuse(id == ThingId::none ? Refusal::no_lantern : Refusal::no_such_item);
    }
    if (const std::optional<Refusal> refusal = would_part(world, item)) {
        return refuse(*refusal);
    }
    announce(world, Deed::dropped, item, world.get<Item>(item).count);
    unpack(world, item);
    world.add(item, world.get<Position>(hero_of(world)), Abandoned{});
    return takes_a_turn;
}

Verdict throw_item(ecs::World& world, ThingId id, Cell target) {
    const ecs::Entity item = find_carried(world, id);
    const Ground ground = Ground::of(world);
    if (!item) {
        return refuse(Refusal::no_such_item);
    }
    if (!ground.level.terrain.contains(target) ||
        ground.flight(world.get<Position>(hero_of(world)).cell, target, ground.rules().throw_range).empty()) {
        return refuse(Refusal::no_room);
    }
    if (const std::optional<Refusal> refusal = would_part(world, item)) {
        return refuse(*refusal);
    }
    face(world, target);
    learn(world, item);
    const ecs::Entity missile = unpack_one(world, item);
    if (is_the_lantern(world, missile)) {
        world.add(missile, Abandoned{});
    }
    world.send(Hurl{hero_of(world), missile, target});
    return takes_a_turn;
}

void gather_underfoot(ecs::World& world, ecs::Reader<Walked> steps, Unrest& unrest) {
    for (const Walked& step : steps) {
        if (step.walker == hero_of(world) && take_underfoot(world, Taking::in_passing)) {
            unrest.stirred = true;
        }
    }
}

} // namespace game::rules
