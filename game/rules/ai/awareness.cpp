#include "game/rules/ai/awareness.hpp"

#include "game/model/distance_map.hpp"

namespace game::rules {
namespace {

/// Returns the mood for a search of `cell`. The time limit includes the distance from the monster's cell, `from`.
Searching start_search(const GameRules& rules, Cell from, Cell cell) {
    return {cell, rules.patience + distance(from, cell)};
}

void begin_hunt(ecs::Entity monster, const MonsterSenseQuery& senses, const EventWriters& events,
                const ecs::Commands& commands) {
    const Cell cell = senses.creatures.cell_toward(monster, senses.player_cell());
    MoodStates::enter(commands, monster, Hunting{senses.player_cell()});
    events(WorldEvent{EventType::noticed, monster, cell});
    events(TriggerEvent{TriggerType::notice, monster, monster, cell, senses.run.player, senses.player_cell()});
}

/// Computes how far one noise travels. The flood fill is lazy: it runs only if a listener is near enough to hear,
/// and only as far as that listener's range.
class NoisePropagation {
public:
    NoisePropagation(const MapQuery& map, const NoiseEvent& noise) : map_{map}, noise_{noise} {}

    /// Returns `range` minus the distance that the noise travels to the listener. A negative result means that the
    /// listener does not hear the noise.
    int range_left_at(Cell listener, int range) {
        if (noise_.loudness <= 0 || distance(listener, noise_.cell) > range) {
            return -1;
        }
        if (!distances_ || flooded_range_ < range) {
            const auto cost = [&](Cell cell) {
                constexpr int muffled_cost = 3;
                const Terrain& terrain = map_.terrain(cell);
                return terrain.solid ? DistanceMap::impassable : terrain.opaque ? muffled_cost : 1;
            };
            flooded_range_ = range;
            distances_.emplace(map_.size(), noise_.cell, cost, range);
        }
        return range - (*distances_)[listener];
    }

private:
    const MapQuery& map_;
    const NoiseEvent& noise_;
    std::optional<DistanceMap> distances_;
    int flooded_range_ = 0;
};

} // namespace

bool MonsterSenseQuery::sees_player(ecs::Entity monster) const {
    return fov.cells[creatures.cell_toward(monster, player_cell())].in_line_of_sight &&
           lighting.is_lit_for(player_cell(), map.prototype(monster), creatures.senses(monster)) &&
           creatures.stat(monster, &Stats::blind) <= 0 && !creatures.is_invisible_to(run.player, monster);
}

bool MonsterSenseQuery::senses_player(ecs::Entity monster) const {
    const Cell cell = creatures.cell_toward(monster, player_cell());
    if (!fov.cells[cell].in_line_of_sight) {
        return false;
    }
    if (distance(cell, player_cell()) <= 1 || sees_player(monster)) {
        return true;
    }
    const Stats stats = creatures.stats(monster);
    const bool has_eyes = creatures.senses(monster).sight;
    return stats.blind <= 0 &&
           within_radius(
               cell, player_cell(),
               1 + std::max(0, stats.night_sight + (has_eyes ? creatures.stat(run.player, &Stats::glint) : 0))) &&
           !creatures.is_invisible_to(run.player, monster);
}

bool MonsterSenseQuery::senses_cell(ecs::Entity monster, Cell cell) const {
    const Cell viewer_cell = creatures.cell_toward(monster, cell);
    const Stats stats = creatures.stats(monster);
    const bool is_visible = lighting.is_lit_for(cell, map.prototype(monster), creatures.senses(monster)) ||
                            within_radius(viewer_cell, cell, 1 + std::max(0, stats.night_sight));
    return distance(viewer_cell, cell) <= 1 ||
           (stats.blind <= 0 && is_visible && lighting.cache.has_line_of_sight(viewer_cell, cell));
}

void wake_sleepers(ecs::View<Actor, const Position, ecs::With<Asleep>> sleepers, MonsterSenseQuery senses,
                   Random& random, ecs::Commands commands) {
    const GameRules& rules = senses.map.rules();
    for (auto [sleeper, actor, position] : sleepers) {
        const Prototype& prototype = senses.map.prototype(sleeper);
        const bool sees_light =
            senses.lighting.cells[position.cell].by_lantern && senses.lighting.sees_lantern(prototype) &&
            senses.lighting.is_lit_for(position.cell, prototype, senses.creatures.senses(sleeper));
        if (actor.ready() && sees_light && random.chance(rules.wake_by_light)) {
            MoodStates::enter(commands, sleeper,
                              start_search(rules, position.cell, senses.creatures.cell_of(senses.run.lantern)));
        }
        actor.energy %= Actor::action_cost;
    }
}

void follow_lures(ecs::View<const Position, ecs::With<Roaming>> roamers, MonsterSenseQuery senses,
                  ecs::Commands commands) {
    const GameRules& rules = senses.map.rules();
    for (const LevelLighting::ActiveLight& light : senses.lighting.active_lights) {
        if (!light.lures) {
            continue;
        }
        for (const auto [monster, position] : roamers) {
            if (within_radius(position.cell, light.cell, rules.lure_range) &&
                senses.senses_cell(monster, light.cell)) {
                MoodStates::enter(commands, monster, start_search(rules, position.cell, light.cell));
            }
        }
    }
}

void lose_interest(ecs::View<const Actor, Searching> searchers, ecs::Commands commands) {
    for (auto [searcher, actor, searching] : searchers) {
        if (actor.ready() && --searching.actions_left < 0) {
            MoodStates::enter(commands, searcher, Roaming{});
        }
    }
}

void notice_player(UnawareMonsters monsters, MonsterSenseQuery senses, Random& random, EventWriters events,
                   ecs::Commands commands) {
    for (auto [monster, actor] : monsters) {
        if (actor.ready() && senses.senses_player(monster) &&
            senses.creatures.stat(monster, &Stats::stunned) <= 0 &&
            (senses.sees_player(monster) || random.chance(senses.map.rules().notice_in_dark))) {
            begin_hunt(monster, senses, events, commands);
            actor.energy %= Actor::action_cost;
        }
    }
}

void track_player(ecs::View<const Actor, Hunting, ecs::With<Position>> hunters, MonsterSenseQuery senses,
                  ecs::Commands commands) {
    const GameRules& rules = senses.map.rules();
    for (auto [hunter, actor, hunting] : hunters) {
        if (senses.senses_player(hunter)) {
            hunting = {senses.player_cell()};
        } else if (actor.ready() &&
                   ++hunting.actions_unseen > rules.tracking + senses.creatures.stat(hunter, &Stats::tracking)) {
            MoodStates::enter(commands, hunter,
                              start_search(rules, senses.creatures.cell_of(hunter), hunting.cell));
        }
    }
}

void stop_fleeing(ecs::View<const Actor, Fleeing, ecs::With<Position>> fleeing_monsters, MonsterSenseQuery senses,
                  ecs::Commands commands) {
    for (auto [monster, actor, fleeing] : fleeing_monsters) {
        fleeing.cell = senses.senses_player(monster) ? senses.player_cell() : fleeing.cell;
        if (actor.ready() && --fleeing.actions_left < 0) {
            MoodStates::enter(commands, monster, Hunting{fleeing.cell});
        }
    }
}

void notice_opened_lantern(UnawareMonsters monsters, MonsterSenseQuery senses, EventWriters events,
                           ecs::Commands commands) {
    for (const auto [monster, actor] : monsters) {
        if (senses.sees_player(monster)) {
            begin_hunt(monster, senses, events, commands);
        }
    }
}

void hear_noises(ecs::Reader<NoiseEvent> noises, ecs::View<const Position, ecs::With<Monster>> monsters,
                 MonsterMoodQuery moods, MonsterSenseQuery senses, PlayerMemory& memory, Random& random,
                 ecs::Commands commands) {
    const MapQuery& map = senses.map;
    const GameRules& rules = map.rules();
    for (const NoiseEvent& noise : noises) {
        NoisePropagation propagation{map, noise};
        const ecs::Entity player = senses.run.player;
        if (noise.maker != player && !senses.fov.cells[noise.cell].contents_visible &&
            !moods.is_ally(noise.maker) &&
            propagation.range_left_at(senses.player_cell(), noise.loudness + rules.hearing +
                                                                senses.creatures.stat(player, &Stats::hearing)) >=
                0) {
            memory.heard.push_back(noise.cell);
        }
        if (!noise.alarming) {
            continue;
        }
        for (const auto [monster, position] : monsters) {
            const int range_left =
                monster != noise.maker
                    ? propagation.range_left_at(position.cell,
                                                noise.loudness * senses.creatures.senses(monster).hearing / 100)
                    : -1;
            const std::optional<MonsterMood> mood = range_left >= 0 ? moods.mood(monster) : std::nullopt;
            if (mood == MonsterMood::hunting && noise.maker == player) {
                commands.add(monster, Hunting{senses.player_cell()});
            } else if (mood == MonsterMood::roaming || mood == MonsterMood::searching ||
                       (mood == MonsterMood::asleep && random.chance(rules.wake_by_noise * (range_left + 1)))) {
                MoodStates::enter(commands, monster, start_search(rules, position.cell, noise.cell));
            }
        }
    }
}

} // namespace game::rules
