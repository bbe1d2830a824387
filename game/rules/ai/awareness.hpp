#pragma once

// The systems that change the moods of monsters. Each mood is a component, so each system's view selects the
// monsters in the moods that it handles. Monsters learn about the player only through their own senses.
//
//     asleep               ──▶ searching    wake_sleepers, hear_noises
//     roaming              ──▶ searching    follow_lures, hear_noises
//     searching            ──▶ roaming      lose_interest
//     roaming, searching   ──▶ hunting      notice_player, notice_opened_lantern
//     hunting              ──▶ searching    track_player
//     fleeing              ──▶ hunting      stop_fleeing
//
// Damage, beacons and effects also change moods. Only an effect makes a monster flee, or follow the player.

#include "ecs/commands.hpp"
#include "game/rules/light/lighting.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// System parameter that checks what a monster can sense. Line of sight is symmetric, so checks on the player reuse
/// the player's field of view.
struct MonsterSenseQuery {
    MapQuery map;
    CreatureQuery creatures;
    const LevelLighting& lighting;
    const FieldOfView& fov;
    const RunState& run;

    static MonsterSenseQuery gather(MapQuery map, CreatureQuery creatures, const LevelLighting& lighting,
                                    const FieldOfView& fov, const RunState& run) {
        return {map, creatures, lighting, fov, run};
    }

    [[nodiscard]] Cell player_cell() const { return creatures.cell_of(run.player); }
    /// Returns true if the monster sees the player: the monster is not blind, it has a line of sight, and the
    /// player's cell is lit.
    [[nodiscard]] bool sees_player(ecs::Entity monster) const;
    /// Returns true if the monster sees the player, or has a line of sight and is close enough to sense the player
    /// in the dark.
    [[nodiscard]] bool senses_player(ecs::Entity monster) const;
    /// Returns true if the monster can sense what is in a cell, such as another monster. The cell must be adjacent,
    /// or else in line of sight and either lit or close enough to sense in the dark.
    [[nodiscard]] bool senses_cell(ecs::Entity monster, Cell cell) const;
};

/// A view of the monsters that are awake but have not noticed the player: those that are roaming or searching.
using UnawareMonsters = ecs::View<Actor, ecs::With<Monster>, ecs::With<Position>, ecs::Without<Asleep>,
                                  ecs::Without<Hunting>, ecs::Without<Fleeing>, ecs::Without<FollowingPlayer>>;

/// Gives each sleeping monster in the lantern's light a chance to wake and start searching. A sleeping monster uses
/// up its action, whether or not it wakes.
void wake_sleepers(ecs::View<Actor, const Position, ecs::With<Asleep>> sleepers, MonsterSenseQuery senses,
                   Random& random, ecs::Commands commands);
/// Makes roaming monsters investigate a nearby lure that they can sense. A lure is a light with `lures` that is on
/// the ground.
void follow_lures(ecs::View<const Position, ecs::With<Roaming>> roamers, MonsterSenseQuery senses,
                  ecs::Commands commands);
/// Counts down the actions of each searching monster. A monster with none left goes back to roaming.
void lose_interest(ecs::View<const Actor, Searching> searchers, ecs::Commands commands);
/// Makes unaware monsters start hunting when they see the player. A monster that only senses the player in the dark
/// has a chance to notice. Noticing uses up the monster's action, so it cannot attack in the same turn.
void notice_player(UnawareMonsters monsters, MonsterSenseQuery senses, Random& random, EventWriters events,
                   ecs::Commands commands);
/// Updates the player's last known cell for each hunting monster. A monster that has lost the player for too many
/// actions starts searching.
void track_player(ecs::View<const Actor, Hunting, ecs::With<Position>> hunters, MonsterSenseQuery senses,
                  ecs::Commands commands);
/// Counts down the actions of each fleeing monster. A monster with none left starts hunting again.
void stop_fleeing(ecs::View<const Actor, Fleeing, ecs::With<Position>> fleeing_monsters, MonsterSenseQuery senses,
                  ecs::Commands commands);

/// Makes each awake, unaware monster that sees the player start hunting. This runs after commands that take no
/// time, so the player cannot open and close the shutter without being seen.
void notice_opened_lantern(UnawareMonsters monsters, MonsterSenseQuery senses, EventWriters events,
                           ecs::Commands commands);

/// Lets creatures hear noises. Noise travels around walls, and is muffled by opaque terrain such as doors. Monsters
/// investigate alarming noises, and noises that the player hears but cannot see are marked on the map.
void hear_noises(ecs::Reader<NoiseEvent> noises, ecs::View<const Position, ecs::With<Monster>> monsters,
                 MonsterMoodQuery moods, MonsterSenseQuery senses, PlayerMemory& memory, Random& random,
                 ecs::Commands commands);

} // namespace game::rules
