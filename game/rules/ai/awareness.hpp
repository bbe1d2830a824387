#pragma once

// How monsters pass from mood to mood. Each mood is a component, and each system here looks after
// the monsters in one. They learn of the player only by their own senses.
//
//     asleep ──▶ searching ◀──▶ hunting ◀── fleeing        following, by an effect alone
//                    ▲ ▼           ▲
//                  roaming ────────┘

#include "ecs/commands.hpp"
#include "game/rules/events.hpp"
#include "game/rules/light/lighting.hpp"

namespace game::rules {

/// A system parameter: what a monster can tell of the player, by the player's own rule of sight.
struct SenseQuery {
    MapQuery map;
    CreatureQuery creatures;
    const Lighting& lighting;
    const FieldOfView& sight;
    const RunState& run;

    static SenseQuery gather(MapQuery map, CreatureQuery creatures, const Lighting& lighting,
                             const FieldOfView& sight, const RunState& run) {
        return {map, creatures, lighting, sight, run};
    }

    [[nodiscard]] Cell player_cell() const { return creatures.cell_of(run.player); }
    /// In line, and lit.
    [[nodiscard]] bool sees_player(ecs::Entity monster) const;
    /// That, or near enough to make out in the dark.
    [[nodiscard]] bool senses_player(ecs::Entity monster) const;
    /// By the same rule, of another monster.
    [[nodiscard]] bool senses_cell(ecs::Entity monster, Cell cell) const;
};

using UnawareMonsters = ecs::View<Actor, ecs::With<Monster>, ecs::With<Position>, ecs::Without<Asleep>,
                                  ecs::Without<Hunting>, ecs::Without<Fleeing>, ecs::Without<Following>>;

/// A sleeper may wake in the lantern's light. Waking or not, it has used its action.
void wake_sleepers(ecs::View<Actor, const Position, ecs::With<Asleep>> sleepers, SenseQuery senses, Random& random,
                   ecs::Commands commands);
/// A light that lies on the ground draws those who suspect nothing.
void follow_lures(ecs::View<const Position, ecs::With<Roaming>> roamers, SenseQuery senses, ecs::Commands commands);
void lose_interest(ecs::View<const Actor, Searching> searchers, ecs::Commands commands);
/// Noticing uses the action, so nothing strikes in the turn that it is first seen to stir.
void notice_player(UnawareMonsters monsters, SenseQuery senses, Random& random, EventWriters events,
                   ecs::Commands commands);
void track_player(ecs::View<const Actor, Hunting, ecs::With<Position>> hunters, SenseQuery senses,
                  ecs::Commands commands);
void stop_fleeing(ecs::View<const Actor, Fleeing, ecs::With<Position>> fugitives, SenseQuery senses,
                  ecs::Commands commands);

/// Opening the shutter takes no turn, but whoever is awake and looking sees it.
void notice_opened_lantern(UnawareMonsters monsters, SenseQuery senses, EventWriters events,
                           ecs::Commands commands);

/// Sound goes round walls and is muffled by doors. It brings monsters, and marks the player's map.
void hear_noises(ecs::Reader<NoiseEvent> noises, ecs::View<const Position, ecs::With<Monster>> monsters,
                 MoodQuery moods, SenseQuery senses, PlayerMemory& memory, Random& random, ecs::Commands commands);

} // namespace game::rules
