#pragma once

#include "ecs/commands.hpp"
#include "game/rules/light.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// A system parameter: the arithmetic of a blow. What the player is shown comes from here too.
struct Duel {
    Ground ground;
    Bodies bodies;
    Tempers tempers;
    const Lighting& lighting;
    const Progress& progress;

    static Duel gather(Ground ground, Bodies bodies, Tempers tempers, const Lighting& lighting,
                       const Progress& progress) {
        return {ground, bodies, tempers, lighting, progress};
    }

    [[nodiscard]] std::optional<Attack> attack(ecs::Entity creature) const {
        return bodies.attack(creature, creature != progress.hero || (bodies.in_effect(progress.lantern) &&
                                                                     lighting.is_shining(progress.lantern)));
    }
    /// The player's blow from darkness on the unaware is sure, and heavy.
    [[nodiscard]] bool is_ambush(ecs::Entity attacker, ecs::Entity victim) const;
    [[nodiscard]] bool is_out_of_harm(ecs::Entity victim) const;
    [[nodiscard]] int chance(ecs::Entity attacker, const Attack& attack, ecs::Entity victim) const;
    /// A knack for ambush is in the hand that strikes, and one for throwing is not multiplied.
    [[nodiscard]] int damage(ecs::Entity attacker, int rolled, ecs::Entity victim, bool thrown = false) const;
    /// With the attacker's own weapon.
    [[nodiscard]] Odds odds(ecs::Entity attacker, ecs::Entity victim) const;
};

/// Makes known each straight stretch of a beam.
void show_beam(const Ground& ground, ecs::Entity maker, Cell from, std::span<const Cell> path,
               const std::function<void(Happening)>& tell);

void strike(ecs::Reader<Strike> strikes, Duel duel, Random& random, ecs::Writer<Harm> harms,
            ecs::Writer<Walk> shoves, Tell tell);

/// A missile strikes what catches it, if it has an `attack`, and lands.
void hurl(ecs::Reader<Hurl> hurls, Duel duel, const Sight& sight, Random& random, ecs::Writer<Harm> harms,
          Tell tell, ecs::Commands commands);

/// Harm is taken, and rouses or kills.
void suffer(ecs::Reader<Harm> harms, ecs::View<Health> healths, Duel duel, Tell tell, ecs::Commands commands);

} // namespace game::rules
