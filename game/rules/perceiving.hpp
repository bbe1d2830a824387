#pragma once

// The one door out of the rules. Nothing reaches the `Update` unless `Sight` shows it or `Memory`
// holds it.

#include "game/rules/combat.hpp"
#include "game/rules/facts.hpp"

namespace game::rules {

/// What is seen takes the place of what was remembered there, and gets an id if it has none. The
/// first sight of a beacon, a goal or stairs is news.
void remember(Ground ground, Bodies bodies, const Sight& sight, const Lighting& lighting, const Progress& progress,
              ecs::View<Known, ecs::Maybe<const Item>, ecs::Maybe<const Abandoned>> things, Memory& memory,
              ecs::Writer<Happening> happenings);

/// Keeps the happenings that the player had a part in or could see, and blanks out the rest of them.
void witness(ecs::Reader<Happening> happenings, ecs::View<const Kind, Known> things, const Sight& sight,
             const Progress& progress, Memory& memory, Update& update);

/// A system parameter that sums up a creature for the player.
struct Appraisal {
    using Traits = ecs::View<const Kind, const Known, ecs::Maybe<const Health>, ecs::Maybe<const Timer>,
                             ecs::Maybe<const Poised>, ecs::Maybe<const Item>, ecs::Maybe<const Counts>>;

    Duel duel;
    const Progress& progress;
    Traits things;

    static Appraisal gather(Duel duel, const Progress& progress, Traits things) { return {duel, progress, things}; }

    [[nodiscard]] Thing thing(ecs::Entity entity) const;
    /// Those that have a name.
    [[nodiscard]] std::vector<Count> counts(ecs::Entity entity) const;
    [[nodiscard]] Vitals vitals(ecs::Entity creature) const;
};

void report_map(const Sight& sight, const Memory& memory, Update& update);
void report_player(Appraisal appraisal, ecs::View<const Lantern> lanterns, Update& update);
void report_things(Appraisal appraisal, const Sight& sight, const Memory& memory, Update& update);
void report_score(Facts facts, Update& update);

} // namespace game::rules
