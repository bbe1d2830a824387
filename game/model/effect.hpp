#pragma once

// The things that data can do. Each is a struct here, an overload in rules/effects.cpp, and a line
// of text `effect_NAME` by which it is explained.

#include "game/model/formula.hpp"
#include "game/model/localized_text.hpp"
#include "game/model/sound_clip.hpp"
#include "game/model/spawn_table.hpp"
#include "game/model/sprite_art.hpp"

#include <variant>

namespace game {

struct Terrain;

enum class MonsterMood { asleep, roaming, searching, hunting, fleeing, following };

constexpr auto choices(MonsterMood /*tag*/) {
    return std::to_array<ecs::About>({
        {"asleep", "It does nothing until light, noise or harm wakes it."},
        {"roaming", "It suspects nothing."},
        {"searching", "It is looking into something, and can still be ambushed."},
        {"hunting", "It is after the player."},
        {"fleeing", "It runs from the player, and then hunts again."},
        {"following", "It is an ally: it keeps near the player, and fights what hunts them."},
    });
}

struct CounterDefinition {
    std::string name;
    int min = 0;
    int max = 9999;
    std::optional<Rgb> bar;
    Ref<SpriteArt> icon;

    static constexpr ecs::About about{"counter", "A number that any entity may keep. It starts at zero."};
    static void fields(auto& list) {
        list.field(&CounterDefinition::name, "name",
                   "What it is called. With no name, the player is not shown it.");
        list.field(&CounterDefinition::min, "min", "It never falls below this.", {-999'999, 0});
        list.field(&CounterDefinition::max, "max", "It never rises above this.", {0, 999'999});
        list.field(&CounterDefinition::bar, "bar", "The player's own is shown as a bar of this colour.");
        list.field(&CounterDefinition::icon, "icon", "What stands beside the bar.");
    }
};

/// What one entity has of one counter.
struct CounterValue {
    Ref<CounterDefinition> counter;
    int value = 0;

    bool operator==(const CounterValue&) const = default;

    static constexpr ecs::About about{"count", "The value of a counter."};
    static void fields(auto& list) {
        list.state(&CounterValue::counter, "counter", "Which.");
        list.state(&CounterValue::value, "value", "Its value.", {-999'999, 999'999});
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

struct RaiseMaxHealth {
    Formula amount;

    static constexpr ecs::About about{"toughen", "Raises health for good."};
    static void fields(auto& list) {
        list.required(&RaiseMaxHealth::amount, "amount", "Health gained.", {0, 9999});
    }
};

struct ApplyStatus {
    Ref<Prototype> status;
    Formula turns;

    static constexpr ecs::About about{"status", "Gives a creature a status, or makes the one that it has last."};
    static void fields(auto& list) {
        list.required(&ApplyStatus::status, "status", "An entity with `status`.");
        list.required(&ApplyStatus::turns, "turns", "How long it lasts.", {1, 9999});
    }
};

struct CureStatus {
    Ref<Prototype> status;

    static constexpr ecs::About about{"cure", "Ends a status."};
    static void fields(auto& list) { list.required(&CureStatus::status, "status", "An entity with `status`."); }
};

struct SetMood {
    MonsterMood mood = MonsterMood::fleeing;
    Formula turns{10};

    static constexpr ecs::About about{"mood", "Puts a monster in a mood, with its mind on where the player is."};
    static void fields(auto& list) {
        list.required(&SetMood::mood, "mood", "Which.");
        list.field(&SetMood::turns, "turns", "For how many of its actions it flees or searches.", {1, 9999});
    }
};

struct ChangeCounter {
    Ref<CounterDefinition> counter;
    std::optional<Formula> set;
    Formula add;

    static constexpr ecs::About about{"count", "Changes a counter."};
    static void fields(auto& list) {
        list.required(&ChangeCounter::counter, "counter", "Which.");
        list.field(&ChangeCounter::set, "set", "Its new value.", {-999'999, 999'999});
        list.field(&ChangeCounter::add, "add", "What is added; less than zero takes.", {-999'999, 999'999});
    }
};

struct ChangeOil {
    Formula amount;
    bool quiet = false;

    static constexpr ecs::About about{"oil",
                                      "Fills or drains the lantern, if it is done to the player who holds it."};
    static void fields(auto& list) {
        list.required(&ChangeOil::amount, "amount", "Oil added; less than zero takes.", {-9999, 9999});
        list.field(&ChangeOil::quiet, "quiet", "It is not told.");
    }
};

struct SwitchLight {
    std::optional<bool> lit;

    static constexpr ecs::About about{"light", "Lights a light, or puts it out."};
    static void fields(auto& list) {
        list.field(&SwitchLight::lit, "lit", "By default, the opposite of what it is.");
    }
};

struct Spawn {
    Ref<Prototype> entity;
    Ref<SpawnTable> table;
    Formula count{1};
    std::optional<Formula> health;
    std::optional<MonsterMood> mood;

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
    IntRange distance{1, 999};

    static constexpr ecs::About about{"teleport", "Moves a creature to a free cell that it could have walked to."};
    static void fields(auto& list) {
        list.field(&Teleport::distance, "distance", "How many moves away.", {1, 999});
    }
};

struct SwapPlaces {
    static constexpr ecs::About about{"swap", "A creature and self change places."};
};

struct Transform {
    Ref<Prototype> entity;

    static constexpr ecs::About about{"become", "Puts another entity in its place, or in that of one of a stack. A "
                                                "monster keeps its mood, and its share of health."};
    static void fields(auto& list) { list.required(&Transform::entity, "entity", "What it becomes."); }
};

struct GiveToPlayer {
    Ref<Prototype> entity;

    static constexpr ecs::About about{
        "give", "Gives the player a boon or an item. With no room in the pack, that falls at their feet."};
    static void fields(auto& list) { list.required(&GiveToPlayer::entity, "entity", "Which."); }
};

struct OfferBoons {
    static constexpr ecs::About about{"offer", "Lets the player choose a boon."};
};

struct Identify {
    static constexpr ecs::About about{"identify", "The player comes to know all that they carry."};
};

struct SetTerrain {
    Ref<Terrain> terrain;
    Ref<Terrain> from;

    static constexpr ecs::About about{"terrain", "Changes the ground."};
    static void fields(auto& list) {
        list.required(&SetTerrain::terrain, "terrain", "What it becomes.");
        list.field(&SetTerrain::from, "from", "Only this is changed. By default, any that is `loose`.");
    }
};

struct Ignite {
    bool needs_fuel = false;

    static constexpr ecs::About about{"ignite", "Starts a fire, where the ground is not wet."};
    static void fields(auto& list) {
        list.field(&Ignite::needs_fuel, "needs_fuel", "Only where there is something to burn.");
    }
};

struct MakeNoise {
    Formula loudness;

    static constexpr ecs::About about{"noise", "Makes a sound that monsters come to look for."};
    static void fields(auto& list) {
        list.required(&MakeNoise::loudness, "loudness", "How many cells it carries.", {1, 999});
    }
};

struct RevealMap {
    static constexpr ecs::About about{"reveal",
                                      "Shows the player the whole level, but for its creatures and traps."};
};

struct ShowMessage {
    Ref<TextTemplate> text;
    Formula amount;

    static constexpr ecs::About about{"say", "Tells the player something, if they perceive the cell."};
    static void fields(auto& list) {
        list.required(&ShowMessage::text, "text", "The line. `{who}` is self, and `{whom}` is other.");
        list.field(&ShowMessage::amount, "amount", "What `{amount}` is.",
                   {-Formula::max_value, Formula::max_value});
    }
};

struct PlaySound {
    Ref<SoundClip> sound;

    static constexpr ecs::About about{"play",
                                      "Plays a sound, if the player perceives the cell. No monster hears it."};
    static void fields(auto& list) { list.required(&PlaySound::sound, "sound", "Which."); }
};

struct RemoveEntity {
    static constexpr ecs::About about{"vanish", "Takes a thing away, with no death."};
};

struct WinRun {
    Ref<TextTemplate> text;

    static constexpr ecs::About about{"win", "Ends the run in victory."};
    static void fields(auto& list) {
        list.field(&WinRun::text, "text", "What is said, in place of the lines `end_won` and `ending_1` and on.");
    }
};

} // namespace effect

enum class AreaShape { disc, around, ring, line, cone, beam };

constexpr auto choices(AreaShape /*tag*/) {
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
    std::variant<effect::Damage, effect::Heal, effect::RaiseMaxHealth, effect::ApplyStatus, effect::CureStatus,
                 effect::SetMood, effect::ChangeCounter, effect::ChangeOil, effect::SwitchLight, effect::Spawn,
                 effect::Push, effect::Teleport, effect::SwapPlaces, effect::Transform, effect::GiveToPlayer,
                 effect::OfferBoons, effect::Identify, effect::SetTerrain, effect::Ignite, effect::MakeNoise,
                 effect::RevealMap, effect::ShowMessage, effect::PlaySound, effect::RemoveEntity, effect::WinRun>
        action;
    Subject to = Subject::self;
    int radius = 0;
    AreaShape shape = AreaShape::disc;
    Formula condition = always;

    /// It starts from self, and `to` only points the way.
    [[nodiscard]] bool is_directional() const {
        return shape == AreaShape::line || shape == AreaShape::cone || shape == AreaShape::beam;
    }

    static constexpr ecs::About about{"effect", "One thing done."};
    static void fields(auto& list) {
        list.required(&Effect::action, "effect", "Which effect.");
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
    return std::ranges::count(effects, AreaShape::beam, &Effect::shape) > 0;
}

} // namespace game
