#include "game/rules/ai/enemy_choice.hpp"

namespace game::rules {
namespace {

bool has_discord(const FormulaContext& context, ecs::Entity monster) {
    return context.creatures.stat(monster, &Stats::discord) > 0;
}

/// Returns true if the entity can be hostile to other monsters: it has a `hates` list or the stat `discord`, or is
/// the player's ally.
bool may_attack_monsters(const FormulaContext& context, ecs::Entity entity) {
    const auto& ai = context.map.prototype(entity).mind;
    return ai && (!ai->hates.empty() || context.moods.is_ally(entity) || has_discord(context, entity));
}

/// Returns true if `monster` would start a fight with `other`. Allies attack monsters that are hunting, and leave
/// unaware monsters for the player unless they hate them. Allies never attack each other.
bool is_hostile_to(const FormulaContext& context, ecs::Entity monster, ecs::Entity other) {
    const auto& ai = context.map.prototype(monster).mind;
    if (has_discord(context, monster)) {
        return true;
    }
    if (context.moods.is_ally(other) && context.moods.is_ally(monster)) {
        return false;
    }
    return (context.moods.is_ally(monster) && context.moods.mood(other) == MonsterMood::hunting) ||
           (ai && std::ranges::any_of(ai->hates, [&](const EntityTagFilter& tag) {
                return context.map.prototype(other).is(tag.word);
            }));
}

} // namespace

ecs::Entity choose_enemy(const FormulaContext& context, const MonsterSenseQuery& senses, ecs::Entity self,
                         const MonsterAi& ai, MonsterMood mood) {
    constexpr int rival_range = 6;
    const CellRect area = context.creatures.area_of(self);
    const Cell here = area.corner;
    const bool aware = mood == MonsterMood::hunting || mood == MonsterMood::fleeing;
    const ecs::Entity player = aware && senses.senses_player(self) ? context.run.player : ecs::Entity{};
    const bool is_next_to_player =
        player && distance(area.nearest_to(senses.player_cell()), senses.player_cell()) <= 1;
    const int range = mood == MonsterMood::fleeing || mood == MonsterMood::asleep ? 0
                      : mood == MonsterMood::following || !ai.hates.empty() || has_discord(context, self)
                          ? rival_range
                          : 1;
    const auto is_rival = [&](ecs::Entity other, Cell cell) {
        if (is_hostile_to(context, self, other)) {
            return senses.senses_cell(self, cell);
        }
        return !is_next_to_player && distance(area.nearest_to(cell), cell) == 1 &&
               context.moods.mood(other) != MonsterMood::asleep && is_hostile_to(context, other, self);
    };
    ecs::Entity rival;
    for (const Cell cell : area.grown(range)) {
        for (const ecs::Entity other : context.map.spatial_index.at(cell)) {
            const bool is_nearer_candidate =
                other != self && (range > 1 || may_attack_monsters(context, other)) && context.moods.mood(other) &&
                (!rival || distance_squared(here, cell) < distance_squared(here, context.creatures.cell_of(rival)));
            if (is_nearer_candidate && is_rival(other, cell)) {
                rival = other;
            }
        }
    }
    return rival ? rival : player;
}

} // namespace game::rules
