#pragma once

// Effects are the changes to the game that a mod can make, such as damage or spawning. Each effect has a struct in
// this file, an overload in rules/effects/effects.cpp that applies it, and a text line `effect_NAME` that describes
// it to the player.

#include "game/model/formula.hpp"
#include "game/model/localized_text.hpp"
#include "game/model/sound_clip.hpp"
#include "game/model/spawn_table.hpp"
#include "game/model/sprite_art.hpp"

#include <variant>

namespace game {

struct Terrain;

/// The state of a monster's AI. The mood decides which of the monster's AI rules can apply.
enum class MonsterMood { asleep, roaming, searching, hunting, fleeing, following };

constexpr auto choices(MonsterMood /*tag*/) {
    return std::to_array<ecs::About>({
        {"asleep", "The monster does nothing until light, noise or damage wakes it."},
        {"roaming", "The monster is awake, and has not noticed anything."},
        {"searching",
         "The monster is investigating something, such as a noise or a light. The player can still ambush it."},
        {"hunting", "The monster is chasing the player."},
        {"fleeing", "The monster runs away from the player for a number of actions, and then starts hunting."},
        {"following",
         "The monster is an ally. It stays near the player, and fights the monsters that hunt the player."},
    });
}

/// An integer variable that a mod defines. Each entity has its own value. Its mod key is `counter`.
struct CounterDefinition {
    std::string name;
    int min = 0;
    int max = 9999;
    std::optional<Rgb> bar;
    Ref<SpriteArt> icon;

    static constexpr ecs::About about{"counter", "An integer variable. Each entity has its own value, which starts "
                                                 "at zero unless the entity's `counters` sets it."};
    static void fields(auto& list) {
        list.field(&CounterDefinition::name, "name",
                   "The name that the player sees. A counter with no name is hidden from the player.");
        list.field(&CounterDefinition::min, "min", "The minimum value of the counter.", {-999'999, 0});
        list.field(&CounterDefinition::max, "max", "The maximum value of the counter.", {0, 999'999});
        list.field(&CounterDefinition::bar, "bar",
                   "If set, the player's own value of the counter is shown as a bar of this colour.");
        list.field(&CounterDefinition::icon, "icon", "The sprite that is shown next to the counter's bar.");
    }
};

/// The value of one mod-defined counter on one entity.
struct CounterValue {
    Ref<CounterDefinition> counter;
    int value = 0;

    bool operator==(const CounterValue&) const = default;

    static constexpr ecs::About about{"count", "The value of one counter on one entity."};
    static void fields(auto& list) {
        list.state(&CounterValue::counter, "counter", "The definition of the counter.");
        list.state(&CounterValue::value, "value", "The current value of the counter.", {-999'999, 999'999});
    }
};

namespace effect {

struct Damage {
    Formula amount;
    std::string type;
    bool quiet = false;

    static constexpr ecs::About about{"damage",
                                      "Damages the target. The target's `armor` does not reduce this damage."};
    static void fields(auto& list) {
        list.required(&Damage::amount, "amount", "The health that the target loses.", {0, 9999});
        list.field(&Damage::type, "type",
                   "The type of the damage, such as `fire`. A `ward` can block a type, and terrain can conduct it "
                   "or react to it.");
        list.field(
            &Damage::quiet, "quiet",
            "If true, the damage shows no message and does not interrupt exploring, unless it kills the target.");
    }
};

struct Heal {
    Formula amount;
    bool quiet = false;

    static constexpr ecs::About about{"heal", "Restores the target's health, up to its maximum."};
    static void fields(auto& list) {
        list.required(&Heal::amount, "amount", "The health that the target regains.", {0, 9999});
        list.field(&Heal::quiet, "quiet", "If true, the healing shows no message.");
    }
};

/// Effect that raises maximum health permanently. Mods call it `toughen`.
struct RaiseMaxHealth {
    Formula amount;

    static constexpr ecs::About about{"toughen", "Raises the target's maximum health permanently."};
    static void fields(auto& list) {
        list.required(&RaiseMaxHealth::amount, "amount",
                      "The amount that is added to the target's maximum health and current health.", {0, 9999});
    }
};

/// Effect that gives a creature a status, or extends the status. Mods call it `status`.
struct ApplyStatus {
    Ref<Prototype> status;
    Formula turns;

    static constexpr ecs::About about{"status", "Gives the target creature a status. If the creature already has "
                                                "the status, the longer of the two durations is kept."};
    static void fields(auto& list) {
        list.required(&ApplyStatus::status, "status", "The status to give, which must be an entity with `status`.");
        list.required(&ApplyStatus::turns, "turns", "The duration of the status, in turns.", {1, 9999});
    }
};

/// Effect that removes a status from a creature. Mods call it `cure`.
struct CureStatus {
    Ref<Prototype> status;

    static constexpr ecs::About about{"cure", "Removes a status from the target."};
    static void fields(auto& list) {
        list.required(&CureStatus::status, "status",
                      "The status to remove, which must be an entity with `status`.");
    }
};

/// Effect that changes a monster's AI state. Mods call it `mood`.
struct SetMood {
    MonsterMood mood = MonsterMood::fleeing;
    Formula turns{10};

    static constexpr ecs::About about{"mood", "Changes the mood of the target monster. A monster that starts "
                                              "searching, hunting or fleeing learns the player's current cell."};
    static void fields(auto& list) {
        list.required(&SetMood::mood, "mood", "The monster's new mood.");
        list.field(&SetMood::turns, "turns",
                   "For `fleeing` and `searching`, the number of the monster's actions for which the mood lasts.",
                   {1, 9999});
    }
};

/// Effect that sets a counter or adds to it. Mods call it `count`.
struct SetOrAddToCounter {
    Ref<CounterDefinition> counter;
    std::optional<Formula> set;
    Formula add;

    static constexpr ecs::About about{"count", "Changes one of the target's counters. Give either `set` or `add`."};
    static void fields(auto& list) {
        list.required(&SetOrAddToCounter::counter, "counter", "The counter to change.");
        list.field(&SetOrAddToCounter::set, "set", "The new value of the counter.", {-999'999, 999'999});
        list.field(&SetOrAddToCounter::add, "add", "The amount to add to the counter. A negative amount subtracts.",
                   {-999'999, 999'999});
    }
};

/// Effect that adds oil to the player's lantern or removes oil from it. Mods call it `oil`.
struct ChangeOil {
    Formula amount;
    bool quiet = false;

    static constexpr ecs::About about{"oil", "Adds oil to the lantern or removes oil from it. The target must be "
                                             "the player, who must be holding the lantern."};
    static void fields(auto& list) {
        list.required(&ChangeOil::amount, "amount", "The oil to add. A negative amount removes oil.",
                      {-9999, 9999});
        list.field(&ChangeOil::quiet, "quiet", "If true, no message reports the amount of oil.");
    }
};

/// Effect that turns a light source on or off. Mods call it `light`.
struct SwitchLight {
    std::optional<bool> lit;

    static constexpr ecs::About about{"light", "Turns the target's light on or off. If the target is the player, "
                                               "the effect opens or shutters the lantern that the player holds."};
    static void fields(auto& list) {
        list.field(&SwitchLight::lit, "lit",
                   "If true, the light is turned on, and if false, off. By default, the light is toggled.");
    }
};

struct Spawn {
    Ref<Prototype> entity;
    Ref<SpawnTable> table;
    Formula count{1};
    std::optional<Formula> health;
    std::optional<MonsterMood> mood;

    static constexpr ecs::About about{"spawn",
                                      "Creates entities in the target's cell. A creature or obstacle goes to the "
                                      "nearest free cell, and is not created if there is none within six moves."};
    static void fields(auto& list) {
        list.field(&Spawn::entity, "entity", "The entity to create. Give either `entity` or `table`.");
        list.field(&Spawn::table, "table",
                   "The table from which each new entity is picked. Give either `entity` or `table`.");
        list.field(&Spawn::count, "count", "The number of entities to create.", {0, 99});
        list.field(&Spawn::health, "health",
                   "The health that each new entity starts with. By default, it has full health.", {1, 99'999});
        list.field(&Spawn::mood, "mood", "The mood that each new monster starts in. The default is `roaming`.");
    }
};

struct Push {
    Formula distance;

    static constexpr ecs::About about{
        "push", "Pushes the target creature away from `self`. If the target is `self`, it is pushed away from "
                "`other`. The creature stops before an obstacle, or on a trap or chasm."};
    static void fields(auto& list) {
        list.required(&Push::distance, "distance",
                      "The number of cells to push the creature. A negative distance pulls it.", {-32, 32});
    }
};

struct Teleport {
    IntRange distance{1, 999};

    static constexpr ecs::About about{"teleport",
                                      "Moves the target creature to a random free, safe cell that it could reach "
                                      "by walking. If there is no such cell, the creature stays."};
    static void fields(auto& list) {
        list.field(&Teleport::distance, "distance",
                   "The minimum and maximum walking distance to the destination, in moves.", {1, 999});
    }
};

/// Effect that swaps the positions of two creatures. Mods call it `swap`.
struct SwapPlaces {
    static constexpr ecs::About about{"swap", "Swaps the positions of the target creature and `self`."};
};

/// Effect that replaces an entity with an entity of another prototype. Mods call it `become`.
struct Transform {
    Ref<Prototype> entity;

    static constexpr ecs::About about{
        "become",
        "Replaces the target with another entity. In a carried stack, only one item is replaced. A monster keeps "
        "its mood and its percentage of health. The player and the player's lantern cannot be replaced."};
    static void fields(auto& list) {
        list.required(&Transform::entity, "entity", "The entity that replaces the target.");
    }
};

/// Effect that gives the player a boon or an item. Mods call it `give`.
struct GiveToPlayer {
    Ref<Prototype> entity;

    static constexpr ecs::About about{"give", "Gives the player a boon or an item. If the pack is full, the item "
                                              "is left on the ground in the player's cell."};
    static void fields(auto& list) { list.required(&GiveToPlayer::entity, "entity", "The boon or item to give."); }
};

/// Effect that lets the player choose a boon (a permanent upgrade). Mods call it `offer`.
struct OfferBoons {
    static constexpr ecs::About about{"offer", "Lets the player choose a boon, as a beacon does."};
};

struct Identify {
    static constexpr ecs::About about{"identify", "Identifies all the items that the player carries."};
};

/// Effect that changes the terrain of a cell. Mods call it `terrain`.
struct SetTerrain {
    Ref<Terrain> terrain;
    Ref<Terrain> from;

    static constexpr ecs::About about{"terrain", "Changes the terrain of the target's cell. Stairs are never "
                                                 "changed, and `solid` terrain is placed only in an empty cell."};
    static void fields(auto& list) {
        list.required(&SetTerrain::terrain, "terrain", "The new terrain.");
        list.field(&SetTerrain::from, "from",
                   "If set, only this terrain is replaced. By default, any `loose` terrain is replaced.");
    }
};

struct Ignite {
    bool needs_fuel = false;

    static constexpr ecs::About about{"ignite", "Starts a fire in the target's cell. Fire does not start on `wet` "
                                                "terrain, unless a cloud with `floats` is there."};
    static void fields(auto& list) {
        list.field(&Ignite::needs_fuel, "needs_fuel",
                   "If true, the fire starts only if the cell has `flammable` terrain or an entity with a `burn` "
                   "trigger.");
    }
};

/// Effect that makes a noise, which attracts monsters. Mods call it `noise`.
struct MakeNoise {
    Formula loudness;

    static constexpr ecs::About about{
        "noise",
        "Makes a noise in the target's cell. Monsters that hear the noise may wake up and come to investigate."};
    static void fields(auto& list) {
        list.required(&MakeNoise::loudness, "loudness", "The distance, in cells, at which the noise can be heard.",
                      {1, 999});
    }
};

/// Effect that reveals the level's map to the player. Mods call it `reveal`.
struct RevealMap {
    static constexpr ecs::About about{"reveal",
                                      "Reveals the whole level to the player, except for its creatures and traps."};
};

/// Effect that shows a message to the player. Mods call it `say`.
struct ShowMessage {
    Ref<TextTemplate> text;
    Formula amount;

    static constexpr ecs::About about{
        "say", "Shows a message, if the player perceives the target's cell or is `self` or `other`."};
    static void fields(auto& list) {
        list.required(&ShowMessage::text, "text",
                      "The text of the message. In the text, `{who}` is `self` and `{whom}` is `other`.");
        list.field(&ShowMessage::amount, "amount", "The value of `{amount}` in the text.",
                   {-Formula::max_value, Formula::max_value});
    }
};

/// Effect that plays a sound for the player. Mods call it `play`.
struct PlaySound {
    Ref<SoundClip> sound;

    static constexpr ecs::About about{
        "play", "Plays a sound, if the player perceives the target's cell. Monsters do not hear the sound."};
    static void fields(auto& list) { list.required(&PlaySound::sound, "sound", "The sound to play."); }
};

/// Effect that removes an entity from the game without killing it. Mods call it `vanish`.
struct RemoveEntity {
    static constexpr ecs::About about{"vanish", "Removes the target from the game without running its `death` "
                                                "triggers. The player and the player's lantern cannot be removed."};
};

/// Effect that ends the run with a victory. Mods call it `win`.
struct WinRun {
    Ref<TextTemplate> text;

    static constexpr ecs::About about{"win", "Ends the run with a victory."};
    static void fields(auto& list) {
        list.field(
            &WinRun::text, "text",
            "The victory message. If set, it replaces the lines `end_won`, `ending_1`, `ending_2` and so on.");
    }
};

} // namespace effect

/// The shape of the area that an effect with a radius covers.
enum class EffectAreaShape { disc, around, ring, line, cone, beam };

constexpr auto choices(EffectAreaShape /*tag*/) {
    return std::to_array<ecs::About>({
        {"disc", "Every cell within `radius` of the target."},
        {"around", "Every cell within `radius` of the target, except the target's own cell."},
        {"ring", "Only the outermost cells within `radius` of the target."},
        {"line", "A line of `radius` cells from `self` toward the target. The line passes through creatures."},
        {"cone", "A quarter circle that starts at `self` and points toward the target."},
        {"beam", "A line from `self` toward the target that passes through glass, is reflected by mirrors and is "
                 "stopped by smoke."},
    });
}

/// One effect in a mod's `do` list: the action to apply, its target, its area and its condition.
struct Effect {
    /// The effect's action. In a mod, `effect = "name"` selects the alternative, and the alternative's keys go in
    /// the same table as the common keys, such as `to` and `radius`.
    std::variant<effect::Damage, effect::Heal, effect::RaiseMaxHealth, effect::ApplyStatus, effect::CureStatus,
                 effect::SetMood, effect::SetOrAddToCounter, effect::ChangeOil, effect::SwitchLight, effect::Spawn,
                 effect::Push, effect::Teleport, effect::SwapPlaces, effect::Transform, effect::GiveToPlayer,
                 effect::OfferBoons, effect::Identify, effect::SetTerrain, effect::Ignite, effect::MakeNoise,
                 effect::RevealMap, effect::ShowMessage, effect::PlaySound, effect::RemoveEntity, effect::WinRun>
        action;
    FormulaSubject to = FormulaSubject::self;
    int radius = 0;
    EffectAreaShape shape = EffectAreaShape::disc;
    Formula condition = always;

    /// Returns true if the effect's area is a line, a cone or a beam. Such an area starts at the entity that causes
    /// the effect, and the effect's target only gives the direction.
    [[nodiscard]] bool is_directional() const {
        return shape == EffectAreaShape::line || shape == EffectAreaShape::cone || shape == EffectAreaShape::beam;
    }

    static constexpr ecs::About about{"effect", "One change to the game that a trigger or an urge makes."};
    static void fields(auto& list) {
        list.required(&Effect::action, "effect",
                      "The type of the effect. The keys of that type go in the same table.");
        list.field(&Effect::to, "to",
                   "The target of the effect. An effect that changes a cell uses the target's cell.");
        list.field(&Effect::radius, "radius",
                   "If above zero, the effect applies to each cell within this distance, and to the creature, "
                   "obstacle or light in it. Terrain that is `solid` or `opaque` shelters the cells behind it. In "
                   "the effect's formulas, `other` is the entity in each cell.",
                   {0, 16});
        list.field(&Effect::shape, "shape", "The shape of the affected area. A shape needs a `radius`.");
        list.field(&Effect::condition, "if",
                   "The effect applies only if this condition is true. The condition is checked after the earlier "
                   "effects in the list, and separately for each cell of an area.");
    }
};

inline bool has_beam(const std::vector<Effect>& effects) {
    return std::ranges::count(effects, EffectAreaShape::beam, &Effect::shape) > 0;
}

} // namespace game
