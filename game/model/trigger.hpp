#pragma once

// Triggers let mods define behaviour as data: when an event happens and a condition is true, the game applies a
// list of effects.

#include "game/model/effect.hpp"
#include "game/model/price.hpp"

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
    beacon,
    start,
    made,
    harm,
    inflict,
    attack,
    wait,
    talk,
    used,
    equip,
    unequip,
    drop,
    lose,
    try_,
    targeted,
    dying,
    collide,
    focus
};

constexpr auto choices(TriggerType /*tag*/) {
    return std::to_array<ecs::About>({
        {"turn",
         "A turn has passed. For an item in the pack, the trigger runs only if the item is equipped or `lasting`."},
        {"step", "`self` has taken a step, or has been shoved by an attack. `other` is the cell that it left."},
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
        {"arrive", "`self` is the player, who has arrived on a new level. Coming back to a level that was kept "
                   "does not count."},
        {"enter", "`other` has stepped or been pushed into this cell, or has been thrown onto this entity if it "
                  "has a `hazard`. Flying "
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
        {"start", "`self` is the player, who has just started the run and has their kit."},
        {"made",
         "`self` is this entity, which has just been created. `other` is its maker, if an effect spawned it."},
        {"harm", "`self` is about to be damaged by `other`. The effect `adjust` can change or cancel the damage."},
        {"inflict", "`self` is about to damage `other`. This comes before the victim's `harm` triggers, and can "
                    "use `adjust` too."},
        {"attack", "`self` has made an attack, whether or not it hit. `other` is the cell that was attacked, and "
                   "the entity in it."},
        {"wait", "`self` is the player, who has passed a turn."},
        {"talk", "`other` is the player, who has walked into `self`, a creature that is `harmless` or an ally. If "
                 "no `talk` trigger would run, the player attacks the creature or changes places with it."},
        {"used", "`self` has used an item or an ability, which is `other`."},
        {"equip", "`self` has put on or wielded this item, or fitted this lens."},
        {"unequip", "This item is no longer worn, wielded or fitted. `self` is the creature that had it equipped. "
                    "If that creature dies, `death` runs instead."},
        {"drop", "`self` is the player, who has dropped this item."},
        {"lose", "`self` no longer has this status, boon or ability, for any reason but death."},
        {"try", "`self` is about to do an action, which `doing` tests. `other` is its target, and `by` tests its "
                "item. The effects `cancel` and `redirect` can stop the action or change its target."},
        {"targeted", "`other` is about to aim an attack, a cast, an item or a throw at `self`. This comes after "
                     "the `try` of `other`, and can use `cancel` and `redirect` too."},
        {"dying", "`self` has taken damage from `other` that will kill it. The effect `cancel` leaves it with 1 "
                  "health instead."},
        {"collide", "`self` was pushed or shoved into `other`, which is a creature, an obstacle or a wall. "
                    "`amount` is the number of cells that the push had left, and `by` tests what pushed."},
        {"focus", "`self` is the player, whose `ray` has reached `other`: a creature, an obstacle or a light."},
    });
}

/// An event handler that a mod defines: an event type, a condition and a list of effects. Mods list triggers under
/// the key `on`.
struct Trigger {
    TriggerType when = TriggerType::turn;
    Formula condition = always;
    std::vector<Effect> effects;
    bool secret = false;
    Price price{};
    /// The id of the mod that wrote the trigger, and the file and line, for traces.
    std::string mod{};
    std::string origin{};

    static constexpr ecs::About about{
        "on", "A trigger applies a list of effects when an event happens and a condition is true."};
    static void fields(auto& list) {
        list.required(&Trigger::when, "when", "The event that runs the trigger.");
        list.field(&Trigger::condition, "if",
                   "The trigger runs only if this condition is true. The conditions of all triggers for an event "
                   "are checked before any effects are applied.");
        list.field(
            &Trigger::price, "price",
            "The trigger runs only if `self` can pay this price, which is then paid. A counter that this entity's "
            "`counters` lists is paid by `this`. The player pays for `talk`, and for the `use` of a fixture.",
            {-999'999, 999'999});
        list.required(&Trigger::effects, "do", "The effects to apply, in order.");
        list.field(&Trigger::secret, "secret",
                   "If true, the trigger is left out of the description that the player sees.");
    }
};

} // namespace game
