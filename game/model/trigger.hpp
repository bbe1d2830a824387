#pragma once

// Triggers let mods define behaviour as data: when an event happens and a condition is true, the game applies a
// list of effects.

#include "game/model/effect.hpp"

namespace game {

/// The types of event that a trigger can react to. Its mod key is `when`.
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
        {"turn",
         "A turn has passed. For an item in the pack, the trigger runs only if the item is equipped or `lasting`."},
        {"step", "`self` has taken a step, or has been shoved by an attack."},
        {"hit", "`self` has hit `other` with an attack."},
        {"ambush", "`self` has hit `other` with an ambush."},
        {"kill", "`self` has killed `other`."},
        {"hurt", "`self` was damaged by `other`, and survived. For damage from a creature's own status, `other` is "
                 "the same as `self`."},
        {"death", "`self` was killed by `other`."},
        {"notice", "`self` is a monster that has noticed the player, who is `other`."},
        {"use", "For an item, `self` has used it, and `other` is the target if the item has a `range`. Using an "
                "identified item is refused if none of its triggers would run. For a fixture, `other` has "
                "activated it, by walking into it or by using it while standing on it."},
        {"land",
         "`self` is a thrown item that has landed. `other` is the entity that it landed on, if there is one."},
        {"gain", "`self` has received this boon, status or item."},
        {"expire", "The `timer` of this entity has run out."},
        {"arrive", "`self` is the player, who has arrived at a new depth."},
        {"enter", "`other` has stepped or been pushed into this cell, or has been thrown onto this trap. Flying "
                  "creatures do not trigger terrain or traps."},
        {"touch", "`other` is a creature that is in this cell at the end of a turn. Flying creatures do not "
                  "trigger terrain or traps."},
        {"burn", "A fire is in this entity's cell at the end of a turn. `other` is the fire."},
        {"shine", "For the player's lantern or a lens in it: the creature `other` is in the lantern's light at the "
                  "end of a turn."},
        {"dazzle", "For the player's lantern or a lens in it: the creature `other` is in the light of the flared "
                   "lantern at the end of a turn."},
        {"miss", "`other` has attacked `self` and missed."},
        {"stoke", "`self` has burned this item in the lantern."},
        {"beacon", "`self` has lit a beacon. `other` is the beacon."},
    });
}

/// An event handler that a mod defines: an event type, a condition and a list of effects. Mods list triggers under
/// the key `on`.
struct Trigger {
    TriggerType when = TriggerType::turn;
    Formula condition = always;
    std::vector<Effect> effects;
    bool secret = false;

    static constexpr ecs::About about{
        "on", "A trigger applies a list of effects when an event happens and a condition is true."};
    static void fields(auto& list) {
        list.required(&Trigger::when, "when", "The event that runs the trigger.");
        list.field(&Trigger::condition, "if",
                   "The trigger runs only if this condition is true. The conditions of all triggers for an event "
                   "are checked before any effects are applied.");
        list.required(&Trigger::effects, "do", "The effects to apply, in order.");
        list.field(&Trigger::secret, "secret",
                   "If true, the trigger is left out of the description that the player sees.");
    }
};

} // namespace game
