// The one door out of the rules. Nothing reaches the `Update` unless `Sight` shows it or `Memory`
// holds it, and then only as what it seems to be.
#pragma once

#include "game/rules/awareness.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/facts.hpp"

namespace game::rules {

/// What is seen takes the place of what was remembered there, and gets an id if it has none. The
/// first sight of a beacon, a goal or stairs is news.
void remember(Duel duel, Facts facts, const Sight& sight,
              ecs::View<Known, ecs::Maybe<const Item>, ecs::Maybe<const Abandoned>> things, Memory& memory,
              ecs::Writer<Happening> happenings);

/// The player comes to know the ground, and all that stays put on it but the traps.
void chart_level(ecs::World& world);

/// Keeps the happenings that the player had a part in or could see, and blanks out the rest of them.
void witness(ecs::Reader<Happening> happenings, Duel duel, ecs::View<Known> things, const Sight& sight,
             Memory& memory, Update& update);

/// A system parameter that sums up a creature for the player.
struct Appraisal {
    using Traits =
        ecs::View<const Known, ecs::Maybe<const Health>, ecs::Maybe<const Timer>, ecs::Maybe<const Poised>,
                  ecs::Maybe<const Item>, ecs::Maybe<const Counts>, ecs::Maybe<const Quick>>;

    Duel duel;
    Watch watch;
    const Memory& memory;
    Traits things;

    static Appraisal gather(Duel duel, Watch watch, const Memory& memory, Traits things) {
        return {duel, watch, memory, things};
    }

    [[nodiscard]] Thing thing(ecs::Entity entity) const;
    /// Those that have a name.
    [[nodiscard]] std::vector<Count> counts(ecs::Entity entity) const;
    /// The cells that it has announced an attack on.
    [[nodiscard]] std::vector<Cell> threat_of(ecs::Entity creature) const;
    [[nodiscard]] Vitals vitals(ecs::Entity creature) const;
};

void report_map(const Sight& sight, const Memory& memory, Update& update);
void report_player(Appraisal appraisal, Facts facts, ecs::View<const Lantern> lanterns, Update& update);
void report_things(Appraisal appraisal, Facts facts, Update& update);
/// An attack is announced wherever the player can tell the cell, whether or not they can tell who makes it.
void report_threats(ecs::View<ecs::With<Poised>, ecs::With<Position>> poised, Appraisal appraisal, Update& update);
void report_score(Facts facts, Update& update);

} // namespace game::rules
