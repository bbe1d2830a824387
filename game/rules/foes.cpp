#include "game/rules/foes.hpp"

namespace game::rules {
namespace {

bool may_pick_fights(const Facts& facts, ecs::Entity entity) {
    const auto& mind = facts.ground.prototype(entity).mind;
    return mind && (!mind->hates.empty() || facts.tempers.is_ally(entity));
}

/// Whether one monster would pick a fight with another. An ally leaves the unaware to the player.
bool is_set_against(const Facts& facts, ecs::Entity monster, ecs::Entity other) {
    const auto& mind = facts.ground.prototype(monster).mind;
    if (facts.tempers.is_ally(other) && facts.tempers.is_ally(monster)) {
        return false;
    }
    return (facts.tempers.is_ally(monster) && facts.tempers.mood(other) == Mood::hunting) ||
           (mind && std::ranges::any_of(
                        mind->hates, [&](const Tag& sort) { return facts.ground.prototype(other).is(sort.word); }));
}

} // namespace

ecs::Entity foe_of(const Facts& facts, const Watch& watch, ecs::Entity self, const Mind& mind, Mood mood) {
    constexpr int rivalry = 6;
    const Cell here = facts.bodies.where(self);
    const bool wary = mood == Mood::hunting || mood == Mood::fleeing;
    const ecs::Entity player = wary && watch.senses_player(self) ? facts.progress.hero : ecs::Entity{};
    const bool is_engaged = player && distance(here, watch.player()) <= 1;
    const int range = mood == Mood::fleeing || mood == Mood::asleep    ? 0
                      : mood == Mood::following || !mind.hates.empty() ? rivalry
                                                                       : 1;
    const auto is_rival = [&](ecs::Entity other, Cell cell) {
        if (is_set_against(facts, self, other)) {
            return watch.senses(self, cell);
        }
        return !is_engaged && distance(here, cell) == 1 && facts.tempers.mood(other) != Mood::asleep &&
               is_set_against(facts, other, self);
    };
    ecs::Entity rival;
    for (const Cell cell : Area::around(here, range)) {
        for (const ecs::Entity other : facts.ground.places.at(cell)) {
            const bool nearer =
                other != self && (range > 1 || may_pick_fights(facts, other)) && facts.tempers.mood(other) &&
                (!rival || distance_squared(here, cell) < distance_squared(here, facts.bodies.where(rival)));
            if (nearer && is_rival(other, cell)) {
                rival = other;
            }
        }
    }
    return rival ? rival : player;
}

} // namespace game::rules
