#pragma once

#include "game/content/localizer.hpp"
#include "game/window/stage/stage.hpp"

namespace game::window {

/// A resource with the boss that the player has met on this level, from the first sight of it until it dies.
struct BossEncounter {
    KnownEntityId id = KnownEntityId::none;
    /// Null if there is no such boss.
    Ref<Prototype> kind{};
    /// The boss's name and health when it was last seen.
    std::string name{};
    int health = 0;
    int max_health = 1;
    int phase = 1;
};

/// An event for a turning point of a boss fight.
struct BossMoment {
    enum class BossMomentType { entrance, new_phase, fall };

    BossMomentType type;
    Ref<Prototype> kind;
    Cell cell;
};

void track_boss(ecs::Reader<Update> updates, const content::Localizer& localizer, BossEncounter& boss,
                ecs::Writer<BossMoment> moments);

} // namespace game::window
