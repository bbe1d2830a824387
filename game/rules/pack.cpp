#include "game/rules/pack.hpp"

#include "ecs/system.hpp"
#include "game/rules/guises.hpp"
#include "game/rules/hero.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

ecs::Entity stack_for(const ecs::World& world, ecs::Entity item) {
    return world.get<Item>(item).stacks ? find_child(world, hero_of(world), world.get<Kind>(item).prototype)
                                        : ecs::Entity{};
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
    const bool handy = world.get<Item>(item).slot == Slot::none &&
                       !is_unknown(world.resource<Memory>(), world.get<Kind>(item).prototype) &&
                       (kind.answers(When::use) || kind.answers(When::land) || kind.find<Attack>());
    for (int slot = 1; handy && slot <= command::Assign::slots && !world.has<Quick>(item); ++slot) {
        if (!in_quick_slot(world, slot)) {
            world.add(item, Quick{slot});
        }
    }
}

enum class Taking { in_passing, finds, anything };

/// True if anything was taken.
bool take_underfoot(ecs::World& world, Taking taking) {
    const std::span lying = world.resource<Places>().at(hero_cell(world));
    bool took = false;
    for (const ecs::Entity item : std::vector(lying.begin(), lying.end())) {
        if (!world.has<Item>(item) || (world.has<Abandoned>(item) && taking != Taking::anything)) {
            continue;
        }
        if (has_room_for(world, item)) {
            announce(world, Deed::took, item, world.get<Item>(item).count);
            world.remove<Position, Abandoned>(item);
            stow(world, item);
            world.send(Cue{When::gain, item, hero_of(world), hero_cell(world)});
            took = true;
        } else if (taking == Taking::in_passing) {
            announce(world, Deed::left, item);
        }
    }
    return took;
}

} // namespace

int free_places(const Ground& ground, const Bodies& bodies, const Progress& progress) {
    int places = ground.rules().pack_size + bodies.stats(progress.hero).pack_size;
    for (const ecs::Entity child : bodies.tree.children(progress.hero)) {
        places -= child != progress.lantern && ground.prototype(child).find<Item>() ? 1 : 0;
    }
    return places;
}

bool has_room_for(ecs::World& world, ecs::Entity item) {
    return is_the_lantern(world, item) || stack_for(world, item) || ecs::run(world, free_places) > 0;
}

ecs::Entity find_carried(const ecs::World& world, ThingId id) {
    for (const ecs::Entity item : ecs::Tree{world}.descendants(hero_of(world))) {
        if (world.has<Item>(item) && world.get<Known>(item).id == id) {
            return item;
        }
    }
    return {};
}

ecs::Entity worn_in(const ecs::World& world, Slot slot) {
    for (const ecs::Entity child : ecs::Tree{world}.children(hero_of(world))) {
        if (world.has<InEffect>(child) && world.has<Item>(child) && world.get<Item>(child).slot == slot) {
            return child;
        }
    }
    return {};
}

void announce(ecs::World& world, Deed deed, ecs::Entity item, int count) {
    world.send(Happening{deed, hero_of(world), hero_cell(world), item, hero_cell(world), count});
}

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
    world.send(Cue{When::gain, item, progress.hero, hero_cell(world)});
}

void hand_over(ecs::World& world, Ref<Prototype> kind) {
    const ecs::Entity hero = hero_of(world);
    if (!world.resource<Catalog>()[kind].find<Item>()) {
        if (!find_child(world, hero, kind)) {
            announce(world, Deed::blessed, bestow(world, hero, kind));
        }
    } else if (spawn(world, kind, hero_cell(world))) {
        take_underfoot(world, Taking::in_passing);
    }
}

void unpack(ecs::World& world, ecs::Entity item) {
    world.remove<InEffect, Quick>(item);
    ecs::detach(world, item);
}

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

ecs::Entity use_up(ecs::World& world, ecs::Entity stack) {
    if (is_the_lantern(world, stack)) {
        return stack;
    }
    const ecs::Entity one = unpack_one(world, stack);
    discard(world, one);
    return one;
}

void put_at_hand(ecs::World& world, ecs::Entity item, int slot) {
    world.remove<Quick>(in_quick_slot(world, slot));
    world.add(item, Quick{slot});
}

Verdict pick_up(ecs::World& world) {
    // What was set down to make room is not what is wanted.
    return take_underfoot(world, Taking::finds) || take_underfoot(world, Taking::anything)
               ? takes_a_turn
               : refuse(Refusal::pack_full);
}

void gather_underfoot(ecs::World& world, ecs::Reader<Walked> steps, Unrest& unrest) {
    for (const Walked& step : steps) {
        if (step.walker == hero_of(world) && take_underfoot(world, Taking::in_passing)) {
            unrest.stirred = true;
        }
    }
}

} // namespace game::rules
