#pragma once

#include "game/rules/light.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// Somebody, or nobody, and a cell.
struct Target {
    ecs::Entity entity;
    Cell cell;
};

/// A system parameter that answers what a formula asks.
struct Facts {
    using Numbers = ecs::View<ecs::With<Kind>, ecs::Maybe<const Health>, ecs::Maybe<const Lantern>,
                              ecs::Maybe<const Item>, ecs::Maybe<const Counts>>;
    using Placed = ecs::View<ecs::With<Position>, ecs::Maybe<const Minion>>;

    Ground ground;
    Bodies bodies;
    Tempers tempers;
    Numbers numbers;
    Placed positions;
    const Lighting& lighting;
    const Progress& progress;

    static Facts gather(Ground ground, Bodies bodies, Tempers tempers, Numbers numbers, Placed positions,
                        const Lighting& lighting, const Progress& progress) {
        return {ground, bodies, tempers, numbers, positions, lighting, progress};
    }
    static Facts of(ecs::World& world);

    /// For a formula that has the player as self, and nobody as other.
    [[nodiscard]] Cue about_player() const {
        return {When::turn, progress.hero, progress.hero, bodies.where(progress.hero)};
    }
    /// Where it is now; or where it was at the cue, if it has left the map.
    [[nodiscard]] Target target(Aim aim, const Cue& cue) const;
    [[nodiscard]] int value(const Formula& formula, const Cue& cue, Random& random) const;
    [[nodiscard]] bool hold(const Formula& formula, const Cue& cue, Random& random) const {
        return value(formula, cue, random) != 0;
    }
    /// For what is only asked, and must leave the game's dice alone.
    [[nodiscard]] bool hold(const Formula& formula, const Cue& cue) const {
        Random spare;
        return hold(formula, cue, spare);
    }
    [[nodiscard]] bool is_hazard(ecs::Entity thing, ecs::Entity walker) const;
    /// Whether any of the thing's own triggers might.
    [[nodiscard]] bool would_answer(const Cue& cue) const;
    [[nodiscard]] int answer(const Formula::Term& question, const Cue& cue) const;
};

} // namespace game::rules
