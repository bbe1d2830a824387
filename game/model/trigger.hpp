#pragma once

// What things do, as data: when something happens, if a formula holds, do these effects.

#include "game/model/effect.hpp"

namespace game {

enum class TriggerType {
    turn,
    step,
    hit,
    ambush,
    kill,
    hurt,
    death,
    notice,
    use,
    land,
    gain,
    expire,
    arrive,
    enter,
    touch,
    burn,
    shine,
    dazzle,
    miss,
    stoke,
    beacon
};

constexpr auto choices(TriggerType /*tag*/) {
    return std::to_array<ecs::About>({
        {"turn", "A turn has passed. In a pack, it fires only for an item that is `lasting`."},
        {"step", "Self has moved."},
        {"hit", "Self has hit other."},
        {"ambush", "Self has ambushed other."},
        {"kill", "Self has killed other."},
        {"hurt", "Self was hurt by other, and lives. For harm from its own status, other is self."},
        {"death", "Self was killed by other."},
        {"notice", "Self has noticed other."},
        {"use", "Self has used this item, on other if it has a `range`; if no trigger would answer, that is "
                "refused. Or other has worked this fixture, by walking into it or standing on it."},
        {"land", "Self was thrown, and came down on other or on nobody."},
        {"gain", "Self was given this boon or status, or has come by this item."},
        {"expire", "The timer has run out."},
        {"arrive", "Self is the player, and has come to a new depth."},
        {"enter", "Other has stepped or been pushed into this cell, or thrown onto this trap. Terrain and traps "
                  "miss what flies."},
        {"touch", "Other has spent the turn in this cell."},
        {"burn", "There is fire in this cell."},
        {"shine", "This lantern or lens has lit other for a turn."},
        {"dazzle", "As `shine`, while flared."},
        {"miss", "Other has missed self."},
        {"stoke", "Self has burned this item in the lantern."},
        {"beacon", "Self has lit a beacon, which is other."},
    });
}

struct Trigger {
    TriggerType when = TriggerType::turn;
    Formula condition = always;
    std::vector<Effect> effects;
    bool secret = false;

    static constexpr ecs::About about{"on", "A piece of behaviour."};
    static void fields(auto& list) {
        list.required(&Trigger::when, "when", "What sets it off.");
        list.field(&Trigger::condition, "if", "What must hold. All triggers are judged before any is done.");
        list.required(&Trigger::effects, "do", "What is done, in order.");
        list.field(&Trigger::secret, "secret", "It is left out of the thing's description.");
    }
};

} // namespace game
