#include "game/rules/monsters.hpp"

#include "game/rules/hero.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

std::optional<Mood> Tempers::mood(ecs::Entity entity) const {
    if (!monsters.contains(entity)) {
        return std::nullopt;
    }
    return monsters.find<const Asleep>(entity) != nullptr      ? Mood::asleep
           : monsters.find<const Searching>(entity) != nullptr ? Mood::searching
           : monsters.find<const Hunting>(entity) != nullptr   ? Mood::hunting
           : monsters.find<const Fleeing>(entity) != nullptr   ? Mood::fleeing
           : is_ally(entity)                                   ? Mood::following
                                                               : Mood::roaming;
}

std::optional<Cell> Tempers::focus(ecs::Entity monster) const {
    if (const auto* searching = monsters.find<const Searching>(monster)) {
        return searching->cell;
    }
    if (const auto* hunting = monsters.find<const Hunting>(monster)) {
        return hunting->cell;
    }
    const auto* fleeing = monsters.find<const Fleeing>(monster);
    return fleeing != nullptr ? std::optional{fleeing->cell} : std::nullopt;
}

bool Tempers::is_unaware(ecs::Entity entity) const {
    const std::optional<Mood> now = mood(entity);
    return now == Mood::asleep || now == Mood::roaming || now == Mood::searching;
}

void put_in_mood(ecs::World& world, ecs::Entity monster, Mood mood, int actions) {
    const Cell player = hero_cell(world);
    switch (mood) {
    case Mood::asleep: return Moods::enter(world, monster, Asleep{});
    case Mood::roaming: return Moods::enter(world, monster, Roaming{});
    case Mood::searching: return Moods::enter(world, monster, Searching{player, actions});
    case Mood::hunting: return Moods::enter(world, monster, Hunting{player});
    case Mood::fleeing: return Moods::enter(world, monster, Fleeing{player, actions});
    case Mood::following:
        if (!world.has<Following>(monster)) {
            world.send(Happening{Deed::befriended, monster, world.get<Position>(monster).cell});
        }
        world.remove<Poised>(monster);
        return Moods::enter(world, monster, Following{});
    }
}

} // namespace game::rules
