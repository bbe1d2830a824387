#pragma once

// What things do, as data: when something happens, if something holds, do these.

#include "game/model/art.hpp"
#include "game/model/random.hpp"

#include <optional>
#include <variant>

namespace game {

struct Prototype;
struct Terrain;

/// In each, `self` is the thing that has the trigger, or the creature that carries that thing.
enum class When {
    turn,   ///< every turn
    step,   ///< self has moved
    hit,    ///< self has hit other
    ambush, ///< self has ambushed other
    kill,   ///< self has killed other
    hurt,   ///< self was hurt by other, and lives
    death,  ///< self was killed by other
    notice, ///< self has noticed other
    use,    ///< self has used this item, or other has worked this fixture
    land,   ///< self was thrown, and came down on other or on nobody
    gain,   ///< self was given this boon or status
    expire, ///< the timer has run out
    enter,  ///< other has stepped into this cell
    touch,  ///< other has spent the turn in this cell
    burn,   ///< there is fire in this cell
    shine,  ///< this lantern or lens has lit other for a turn
    dazzle, ///< as `shine`, while flared
};

constexpr auto names(When /*tag*/) {
    return std::array{"turn", "step", "hit",    "ambush", "kill",  "hurt", "death", "notice", "use",
                      "land", "gain", "expire", "enter",  "touch", "burn", "shine", "dazzle"};
}

struct Condition {
    std::optional<bool> lit;
    std::optional<int> health_below;
    std::optional<int> near;
    std::string other_is;
    Ref<Prototype> other_holds;
    Ref<Prototype> other_lacks;
    int chance = 100;

    static constexpr ecs::About about{"if", "All that is given must hold."};
    static void fields(auto& list) {
        list.field(&Condition::lit, "lit", "Whether self stands in light.");
        list.field(&Condition::health_below, "health_below", "Self has less than this percent of its health.",
                   {1, 100});
        list.field(&Condition::near, "near", "Other is at most this many cells away.", {0, 99});
        list.field(&Condition::other_is, "other_is", "Other has this tag.");
        list.field(&Condition::other_holds, "other_holds", "Other has this item, status or boon.");
        list.field(&Condition::other_lacks, "other_lacks", "Other does not.");
        list.field(&Condition::chance, "chance", "A percent chance.", {0, 100});
    }
};

namespace effect {

struct Damage {
    Dice amount;
    std::string type;

    static constexpr ecs::About about{"damage", "Hurts, whatever the armour."};
    static void fields(auto& list) {
        list.required(&Damage::amount, "amount", "Health lost.", {0, 9999});
        list.field(&Damage::type, "type", "A word that a `ward` may name.");
    }
};

struct Heal {
    Dice amount;

    static constexpr ecs::About about{"heal", "Closes wounds."};
    static void fields(auto& list) { list.required(&Heal::amount, "amount", "Health regained.", {0, 9999}); }
};

struct Toughen {
    int amount = 0;

    static constexpr ecs::About about{"toughen", "Raises health for good."};
    static void fields(auto& list) { list.required(&Toughen::amount, "amount", "Health gained.", {1, 9999}); }
};

struct Afflict {
    Ref<Prototype> status;
    int turns = 1;

    static constexpr ecs::About about{"status", "Gives a creature a status, or makes the one that it has last."};
    static void fields(auto& list) {
        list.required(&Afflict::status, "status", "An entity with `status`.");
        list.required(&Afflict::turns, "turns", "How long it lasts.", {1, 9999});
    }
};

struct Cure {
    Ref<Prototype> status;

    static constexpr ecs::About about{"cure", "Ends a status."};
    static void fields(auto& list) { list.required(&Cure::status, "status", "An entity with `status`."); }
};

struct Scare {
    int turns = 1;

    static constexpr ecs::About about{"scare", "Puts a monster to flight."};
    static void fields(auto& list) {
        list.required(&Scare::turns, "turns", "For how many of its actions.", {1, 9999});
    }
};

struct Oil {
    int amount = 0;

    static constexpr ecs::About about{"oil", "Fills or drains the lantern that a creature holds."};
    static void fields(auto& list) {
        list.required(&Oil::amount, "amount", "Oil added; less than zero takes.", {-9999, 9999});
    }
};

struct Kindle {
    std::optional<bool> lit;

    static constexpr ecs::About about{"light", "Lights a light, or puts it out."};
    static void fields(auto& list) { list.field(&Kindle::lit, "lit", "By default, the opposite of what it is."); }
};

struct Spawn {
    Ref<Prototype> entity;
    int count = 1;

    static constexpr ecs::About about{"spawn", "Makes entities in the cell, or as near as there is room."};
    static void fields(auto& list) {
        list.required(&Spawn::entity, "entity", "What to make.");
        list.field(&Spawn::count, "count", "How many.", {1, 99});
    }
};

struct Cover {
    Ref<Terrain> terrain;

    static constexpr ecs::About about{"terrain", "Changes the ground, where that is `loose`."};
    static void fields(auto& list) { list.required(&Cover::terrain, "terrain", "What it becomes."); }
};

struct Ignite {
    bool needs_fuel = false;

    static constexpr ecs::About about{"ignite", "Starts a fire, where the ground is not wet."};
    static void fields(auto& list) {
        list.field(&Ignite::needs_fuel, "needs_fuel", "Only where there is something to burn.");
    }
};

struct Noise {
    int loudness = 1;

    static constexpr ecs::About about{"noise", "Makes a sound that monsters come to look for."};
    static void fields(auto& list) {
        list.required(&Noise::loudness, "loudness", "How many cells it carries.", {1, 999});
    }
};

struct Say {
    Ref<Text> text;

    static constexpr ecs::About about{"say", "Tells the player something, if they perceive the cell."};
    static void fields(auto& list) { list.required(&Say::text, "text", "The line; `{who}` is self."); }
};

struct Vanish {
    static constexpr ecs::About about{"vanish", "Takes a thing away, with no death."};
};

struct Win {
    static constexpr ecs::About about{"win", "Ends the run in victory."};
};

} // namespace effect

enum class Aim { self, other };
constexpr auto names(Aim /*tag*/) {
    return std::array{"self", "other"};
}

struct Effect {
    /// In a mod, `effect = "name"` picks one, and its keys stand beside those below.
    std::variant<effect::Damage, effect::Heal, effect::Toughen, effect::Afflict, effect::Cure, effect::Scare,
                 effect::Oil, effect::Kindle, effect::Spawn, effect::Cover, effect::Ignite, effect::Noise,
                 effect::Say, effect::Vanish, effect::Win>
        what;
    Aim to = Aim::self;
    int radius = 0;

    static constexpr ecs::About about{"effect", "One thing done."};
    static void fields(auto& list) {
        list.required(&Effect::what, "effect", "Which effect.");
        list.field(&Effect::to, "to", "Whom it is done to, or in whose cell.");
        list.field(&Effect::radius, "radius", "It is done to each cell this near, and to whoever stands there.",
                   {0, 16});
    }
};

struct Trigger {
    When when = When::turn;
    Condition condition;
    std::vector<Effect> effects;

    static constexpr ecs::About about{"on", "A piece of behaviour."};
    static void fields(auto& list) {
        list.required(&Trigger::when, "when", "What sets it off.");
        list.field(&Trigger::condition, "if", "What must hold.");
        list.required(&Trigger::effects, "do", "What is done, in order.");
    }
};

} // namespace game
