#include "game/rules/ai/enemy_choice.hpp"

namespace game::rules {
namespace {

bool may_pick_fights(const FormulaContext& context, ecs::Entity entity) {
    const auto& ai = context.map.prototype(entity).mind;
    return ai && (!ai->hates.empty() || context.moods.is_ally(entity));
}

/// Whether one monster would pick a fight with another. An ally leaves the unaware to the player.
bool is_hostile_to(const FormulaContext& context, ecs::Entity monster, ecs::Entity other) {
    const auto& ai = context.map.prototype(monster).mind;
    if (context.moods.is_ally(other) && context.moods.is_ally(monster)) {
        return false;
    }
    return (context.moods.is_ally(monster) && context.moods.mood(other) == MonsterMood::hunting) ||
           (ai && std::ranges::any_of(ai->hates,
                                      [&](const Tag& sort) { return context.map.prototype(other).is(sort.word); }));
}

} // namespace

ecs::Entity choose_enemy(const FormulaContext& context, const SenseQuery& senses, ecs::Entity self,
                         const MonsterAi& ai, MonsterMood mood) {
    constexpr int rival_range = 6;
    const Cell here = context.creatures.cell_of(self);
    const bool aware = mood == MonsterMood::hunting || mood == MonsterMood::fleeing;
    const ecs::Entity player = aware && senses.senses_player(self) ? context.run.player : ecs::Entity{};
    const bool is_engaged = player && distance(here, senses.player_cell()) <= 1;
    const int range = mood == MonsterMood::fleeing || mood == MonsterMood::asleep ? 0
                      : mood == MonsterMood::following || !ai.hates.empty()       ? rival_range
                                                                                  : 1;
    const auto is_rival = [&](ecs::Entity other, Cell cell) {
        if (is_hostile_to(context, self, other)) {
            return senses.senses_cell(self, cell);
        }
        return !is_engaged && distance(here, cell) == 1 && context.moods.mood(other) != MonsterMood::asleep &&
               is_hostile_to(context, other, self);
    };
    ecs::Entity rival;
    for (const Cell cell : CellRect::around(here, range)) {
        for (const ecs::Entity other : context.map.index.at(cell)) {
            const bool nearer =
                other != self && (range > 1 || may_pick_fights(context, other)) && context.moods.mood(other) &&
                (!rival || distance_squared(here, cell) < distance_squared(here, context.creatures.cell_of(rival)));
            if (nearer && is_rival(other, cell)) {
                rival = other;
            }
        }
    }
    return rival ? rival : player;
}

} // namespace game::rules
