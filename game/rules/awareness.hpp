#pragma once

// How monsters pass from mood to mood. Each mood is a component, and each system here looks after
// the monsters in one. They learn of the player only by their own senses.
//
//     asleep ──▶ searching ◀──▶ hunting ◀── fleeing        following, by an effect alone
//                    ▲ ▼           ▲
//                  roaming ────────┘

#include "ecs/commands.hpp"
#include "game/rules/light.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// A system parameter: what a monster can tell of the player, by the player's own rule of sight.
struct Watch {
    Ground ground;
    Bodies bodies;
    const Lighting& lighting;
    const Sight& sight;
    const Progress& progress;

    static Watch gather(Ground ground, Bodies bodies, const Lighting& lighting, const Sight& sight,
                        const Progress& progress) {
        return {ground, bodies, lighting, sight, progress};
    }

    [[nodiscard]] Cell player() const { return bodies.where(progress.hero); }
    /// In line, and lit.
    [[nodiscard]] bool sees_player(ecs::Entity monster) const;
    /// That, or near enough to make out in the dark.
    [[nodiscard]] bool senses_player(ecs::Entity monster) const;
    /// By the same rule, of another monster.
    [[nodiscard]] bool senses(ecs::Entity monster, Cell cell) const;
};

using Unwary = ecs::View<Actor, ecs::With<Monster>, ecs::With<Position>, ecs::Without<Asleep>,
                         ecs::Without<Hunting>, ecs::Without<Fleeing>, ecs::Without<Following>>;

/// A sleeper may wake in the lantern's light. Waking or not, it has used its action.
void stir_sleepers(ecs::View<Actor, const Position, ecs::With<Asleep>> sleepers, Watch watch, Random& random,
                   ecs::Commands commands);
/// A light that lies on the ground draws those who suspect nothing.
void follow_lures(ecs::View<const Position, ecs::With<Roaming>> roamers, Watch watch, ecs::Commands commands);
void lose_interest(ecs::View<const Actor, Searching> searchers, ecs::Commands commands);
/// Noticing uses the action, so nothing strikes in the turn that it is first seen to stir.
void notice_player(Unwary monsters, Watch watch, Random& random, Tell tell, ecs::Commands commands);
void track_player(ecs::View<const Actor, Hunting, ecs::With<Position>> hunters, Watch watch,
                  ecs::Commands commands);
void rally(ecs::View<const Actor, Fleeing, ecs::With<Position>> fugitives, Watch watch, ecs::Commands commands);

/// Opening the shutter takes no turn, but whoever is awake and looking sees it.
void give_away(Unwary monsters, Watch watch, Tell tell, ecs::Commands commands);

/// Sound goes round walls and is muffled by doors. It brings monsters, and marks the player's map.
void hear(ecs::Reader<Sound> sounds, ecs::View<const Position, ecs::With<Monster>> monsters, Tempers tempers,
          Watch watch, Memory& memory, Random& random, ecs::Commands commands);

} // namespace game::rules
