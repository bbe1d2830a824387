#pragma once

// The things that data can do. Each is a struct here, an overload in rules/effects.cpp, and a line
// of text `effect_NAME` by which it is explained.

#include "game/model/art.hpp"
#include "game/model/clip.hpp"
#include "game/model/formula.hpp"
#include "game/model/lottery.hpp"
#include "game/model/text.hpp"

#include <variant>

namespace game {

struct Terrain;

enum class Mood { asleep, roaming, searching, hunting, fleeing, following };

constexpr auto choices(Mood /*tag*/) {
    return std::to_array<ecs::About>({
        {"asleep", "It does nothing until light, noise or harm wakes it."},
        {"roaming", "It suspects nothing."},
        {"searching", "It is looking into something, and can still be ambushed."},
        {"hunting", "It is after the player."},
        {"fleeing", "It runs from the player, and then hunts again."},
        {"following", "It is an ally: it keeps near the player, and fights what hunts them."},
    });
}

struct Counter {
    std::string name;
    int min = 0;
    int max = 9999;
    std::optional<Rgb> bar;
    Ref<Art> icon;

    static constexpr ecs::About about{"counter", "A number that any entity may keep. It starts at zero."};
    static void fields(auto& list) {
        list.field(&Counter::name, "name", "What it is called. With no name, the player is not shown it.");
        list.field(&Counter::min, "min", "It never falls below this.", {-999'999, 0});
        list.field(&Counter::max, "max", "It never rises above this.", {0, 999'999});
        list.field(&Counter::bar, "bar", "The player's own is shown as a bar of this colour.");
        list.field(&Counter::icon, "icon", "What stands beside the bar.");
    }
};

/// What one entity has of one counter.
struct Count {
    Ref<Counter> counter;
    int value = 0;

    bool operator==(const Count&) const = default;

    static constexpr ecs::About about{"count", "The value of a counter."};
    static void fields(auto& list) {
        list.state(&Count::counter, "counter", "Which.");
        list.state(&Count::value, "value", "Its value.", {-999'999, 999'999});
    }
};

namespace effect {

struct Damage {
    Formula amount;
    std::string type;
    bool quiet = false;

    static constexpr ecs::About about{"damage", "Hurts, whatever the armour."};
    static void fields(auto& list) {
        list.required(&Damage::amount, "amount", "Health lost.", {0, 9999});
        list.field(&Damage::type, "type", "A word that a `ward` may name, and terrain may conduct or react to.");
        list.field(&Damage::quiet, "quiet", "It is not told, and stops no exploring.");
    }
};

struct Heal {
    Formula amount;
    bool quiet = false;

    static constexpr ecs::About about{"heal", "Closes wounds."};
    static void fields(auto& list) {
        list.required(&Heal::amount, "amount", "Health regained.", {0, 9999});
        list.field(&Heal::quiet, "quiet", "It is not told.");
    }
};

struct Toughen {
    Formula amount;

    static constexpr ecs::About about{"toughen", "Raises health for good."};
    static void fields(auto& list) { list.required(&Toughen::amount, "amount", "Health gained.", {0, 9999}); }
};

struct Afflict {
    Ref<Prototype> status;
    Formula turns;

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

struct Sway {
    Mood mood = Mood::fleeing;
    Formula turns{10};

    static constexpr ecs::About about{"mood", "Puts a monster in a mood, with its mind on where the player is."};
    static void fields(auto& list) {
        list.required(&Sway::mood, "mood", "Which.");
        list.field(&Sway::turns, "turns", "For how many of its actions it flees or searches.", {1, 9999});
    }
};

struct Tally {
    Ref<Counter> counter;
    std::optional<Formula> set;
    Formula add;

    static constexpr ecs::About about{"count", "Changes a counter."};
    static void fields(auto& list) {
        list.required(&Tally::counter, "counter", "Which.");
        list.field(&Tally::set, "set", "Its new value.", {-999'999, 999'999});
        list.field(&Tally::add, "add", "What is added; less than zero takes.", {-999'999, 999'999});
    }
};

struct Oil {
    Formula amount;
    bool quiet = false;

    static constexpr ecs::About about{"oil",
                                      "Fills or drains the lantern, if it is done to the player who holds it."};
    static void fields(auto& list) {
        list.required(&Oil::amount, "amount", "Oil added; less than zero takes.", {-9999, 9999});
        list.field(&Oil::quiet, "quiet", "It is not told.");
    }
};

struct Kindle {
    std::optional<bool> lit;

    static constexpr ecs::About about{"light", "Lights a light, or puts it out."};
    static void fields(auto& list) { list.field(&Kindle::lit, "lit", "By default, the opposite of what it is."); }
};

struct Spawn {
    Ref<Prototype> entity;
    Ref<Lottery> table;
    Formula count{1};
    std::optional<Formula> health;
    std::optional<Mood> mood;

    static constexpr ecs::About about{
        "spawn",
        "Makes entities in the cell, or as near as there is room; with none within six moves, not at all."};
    static void fields(auto& list) {
        list.field(&Spawn::entity, "entity", "What to make.");
        list.field(&Spawn::table, "table", "Or where to draw each from.");
        list.field(&Spawn::count, "count", "How many.", {0, 99});
        list.field(&Spawn::health, "health", "The health that each has left. By default, all.", {1, 99'999});
        list.field(&Spawn::mood, "mood", "The mood of a monster. By default, `roaming`.");
    }
};

struct Push {
    Formula distance;

    static constexpr ecs::About about{
        "push", "Drives a creature away from self; or self, away from other; onto whatever lies there."};
    static void fields(auto& list) {
        list.required(&Push::distance, "distance", "How many cells; less than zero pulls.", {-32, 32});
    }
};

struct Teleport {
    Span distance{1, 999};

    static constexpr ecs::About about{"teleport", "Moves a creature to a free cell that it could have walked to."};
    static void fields(auto& list) {
        list.field(&Teleport::distance, "distance", "How many moves away.", {1, 999});
    }
};

struct Swap {
    static constexpr ecs::About about{"swap", "A creature and self change places."};
};

struct Become {
    Ref<Prototype> entity;

    static constexpr ecs::About about{"become", "Puts another entity in its place, or in that of one of a stack. A "
                                                "monster keeps its mood, and its share of health."};
    static void fields(auto& list) { list.required(&Become::entity, "entity", "What it becomes."); }
};

struct Give {
    Ref<Prototype> entity;

    static constexpr ecs::About about{
        "give", "Gives the player a boon or an item. With no room in the pack, that falls at their feet."};
    static void fields(auto& list) { list.required(&Give::entity, "entity", "Which."); }
};

struct Offer {
    static constexpr ecs::About about{"offer", "Lets the player choose a boon."};
};

struct Identify {
    static constexpr ecs::About about{"identify", "The player comes to know all that they carry."};
};

struct Cover {
    Ref<Terrain> terrain;
    Ref<Terrain> from;

    static constexpr ecs::About about{"terrain", "Changes the ground."};
    static void fields(auto& list) {
        list.required(&Cover::terrain, "terrain", "What it becomes.");
        list.field(&Cover::from, "from", "Only this is changed. By default, any that is `loose`.");
    }
};

struct Ignite {
    bool needs_fuel = false;

    static constexpr ecs::About about{"ignite", "Starts a fire, where the ground is not wet."};
    static void fields(auto& list) {
        list.field(&Ignite::needs_fuel, "needs_fuel", "Only where there is something to burn.");
    }
};

struct Noise {
    Formula loudness;

    static constexpr ecs::About about{"noise", "Makes a sound that monsters come to look for."};
    static void fields(auto& list) {
        list.required(&Noise::loudness, "loudness", "How many cells it carries.", {1, 999});
    }
};

struct Reveal {
    static constexpr ecs::About about{"reveal",
                                      "Shows the player the whole level, but for its creatures and traps."};
};

struct Say {
    Ref<Text> text;
    Formula amount;

    static constexpr ecs::About about{"say", "Tells the player something, if they perceive the cell."};
    static void fields(auto& list) {
        list.required(&Say::text, "text", "The line. `{who}` is self, and `{whom}` is other.");
        list.field(&Say::amount, "amount", "What `{amount}` is.", {-Formula::largest, Formula::largest});
    }
};

struct Play {
    Ref<Clip> sound;

    static constexpr ecs::About about{"play",
                                      "Plays a sound, if the player perceives the cell. No monster hears it."};
    static void fields(auto& list) { list.required(&Play::sound, "sound", "Which."); }
};

struct Vanish {
    static constexpr ecs::About about{"vanish", "Takes a thing away, with no death."};
};

struct Win {
    Ref<Text> text;

    static constexpr ecs::About about{"win", "Ends the run in victory."};
    static void fields(auto& list) {
        list.field(&Win::text, "text", "What is said, in place of the lines `end_won` and `ending_1` and on.");
    }
};

} // namespace effect

enum class Shape { disc, around, ring, line, cone, beam };

constexpr auto choices(Shape /*tag*/) {
    return std::to_array<ecs::About>({
        {"disc", "Every cell within the radius."},
        {"around", "The same, without the middle."},
        {"ring", "Only the rim."},
        {"line", "From self toward `to`, as long as the radius, through creatures."},
        {"cone", "A quarter circle from self toward `to`."},
        {"beam", "As `line`, but it passes glass, is turned by mirrors and is stopped by smoke."},
    });
}

struct Effect {
    /// In a mod, `effect = "name"` picks one, and its keys stand beside those below.
    std::variant<effect::Damage, effect::Heal, effect::Toughen, effect::Afflict, effect::Cure, effect::Sway,
                 effect::Tally, effect::Oil, effect::Kindle, effect::Spawn, effect::Push, effect::Teleport,
                 effect::Swap, effect::Become, effect::Give, effect::Offer, effect::Identify, effect::Cover,
                 effect::Ignite, effect::Noise, effect::Reveal, effect::Say, effect::Play, effect::Vanish,
                 effect::Win>
        what;
    Aim to = Aim::self;
    int radius = 0;
    Shape shape = Shape::disc;
    Formula condition = always;

    /// It starts from self, and `to` only points the way.
    [[nodiscard]] bool is_pointed() const {
        return shape == Shape::line || shape == Shape::cone || shape == Shape::beam;
    }

    static constexpr ecs::About about{"effect", "One thing done."};
    static void fields(auto& list) {
        list.required(&Effect::what, "effect", "Which effect.");
        list.field(&Effect::to, "to", "Whom it is done to, or in whose cell.");
        list.field(&Effect::radius, "radius",
                   "It is done to each cell this near that no solid or opaque terrain shelters, and to whoever "
                   "stands there, who is "
                   "then other in its formulas.",
                   {0, 16});
        list.field(&Effect::shape, "shape", "With a radius: which cells.");
        list.field(&Effect::condition, "if",
                   "What must hold, once the effects before it are done; with a radius, for each cell.");
    }
};

inline bool has_beam(const std::vector<Effect>& effects) {
    return std::ranges::count(effects, Shape::beam, &Effect::shape) > 0;
}

} // namespace game
