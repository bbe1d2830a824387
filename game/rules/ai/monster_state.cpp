#include "game/rules/ai/monster_state.hpp"

#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

std::optional<MonsterMood> MonsterMoodQuery::mood(ecs::Entity entity) const {
    if (!monsters.contains(entity)) {
        return std::nullopt;
    }
    return monsters.find<const Asleep>(entity) != nullptr      ? MonsterMood::asleep
           : monsters.find<const Searching>(entity) != nullptr ? MonsterMood::searching
           : monsters.find<const Hunting>(entity) != nullptr   ? MonsterMood::hunting
           : monsters.find<const Fleeing>(entity) != nullptr   ? MonsterMood::fleeing
           : is_ally(entity)                                   ? MonsterMood::following
                                                               : MonsterMood::roaming;
}

std::optional<Cell> MonsterMoodQuery::focus(ecs::Entity monster) const {
    if (const auto* searching = monsters.find<const Searching>(monster)) {
        return searching->cell;
    }
    if (const auto* hunting = monsters.find<const Hunting>(monster)) {
        return hunting->cell;
    }
    const auto* fleeing = monsters.find<const Fleeing>(monster);
    return fleeing != nullptr ? std::optional{fleeing->cell} : std::nullopt;
}

bool MonsterMoodQuery::is_unaware(ecs::Entity entity) const {
    const std::optional<MonsterMood> current = mood(entity);
    return current == MonsterMood::asleep || current == MonsterMood::roaming || current == MonsterMood::searching;
}

void set_mood(ecs::World& world, ecs::Entity monster, MonsterMood mood, int actions) {
    const Cell player_position = player_cell(world);
    switch (mood) {
    case MonsterMood::asleep: return MoodStates::enter(world, monster, Asleep{});
    case MonsterMood::roaming: return MoodStates::enter(world, monster, Roaming{});
    case MonsterMood::searching: return MoodStates::enter(world, monster, Searching{player_position, actions});
    case MonsterMood::hunting: return MoodStates::enter(world, monster, Hunting{player_position});
    case MonsterMood::fleeing: return MoodStates::enter(world, monster, Fleeing{player_position, actions});
    case MonsterMood::following:
        if (!world.has<FollowingPlayer>(monster)) {
            world.send(WorldEvent{EventType::befriended, monster, world.get<Position>(monster).cell});
        }
        world.remove<AttackWindUp>(monster);
        return MoodStates::enter(world, monster, FollowingPlayer{});
    }
}

} // namespace game::rules
