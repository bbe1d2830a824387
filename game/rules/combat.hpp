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

    static Duel gather(Ground ground, Bodies bodies, Tempers tempers, const Lighting& lighting) {
        return {ground, bodies, tempers, lighting};
    }

    /// A blow from darkness on the unaware is sure, and heavy.
    [[nodiscard]] bool is_ambush(ecs::Entity attacker, ecs::Entity victim) const;
    [[nodiscard]] bool is_out_of_harm(ecs::Entity victim) const;
    [[nodiscard]] int chance(ecs::Entity attacker, const Attack& attack, ecs::Entity victim) const;
    [[nodiscard]] int damage(ecs::Entity attacker, int rolled, ecs::Entity victim) const;
    /// With the attacker's own weapon.
    [[nodiscard]] Odds odds(ecs::Entity attacker, ecs::Entity victim) const;
};

/// The cells that a blow at `target` falls on.
std::vector<Cell> struck_cells(const Attack& attack, Cell from, Cell target);

void strike(ecs::Reader<Strike> strikes, Duel duel, Random& random, ecs::Writer<Harm> harms,
            ecs::Writer<Walk> shoves, Tell tell);

/// A missile strikes what catches it, if it has an `attack`, and lands.
void hurl(ecs::Reader<Hurl> hurls, Duel duel, const Sight& sight, Random& random, ecs::Writer<Harm> harms,
          Tell tell, ecs::Commands commands);

/// Harm is taken, and rouses or kills.
void suffer(ecs::Reader<Harm> harms, ecs::View<Health> healths, Duel duel, Progress& progress, Tell tell,
            ecs::Commands commands);

} // namespace game::rules
