#pragma once

// Effects are the changes to the game that a mod can make, such as damage or spawning. Each effect has a struct in
// this file or in entity_effects.hpp, an overload in rules/effects/effects.cpp that applies it, and a text line
// `effect_NAME` that describes it to the player.

#include "game/model/counter.hpp"
#include "game/model/destination.hpp"
#include "game/model/entity_effects.hpp"
#include "game/model/localized_text.hpp"
#include "game/model/sound_clip.hpp"

#include <variant>

namespace game {

struct Menu;
struct Terrain;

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

    static constexpr ecs::About about{"toughen", "Changes the target's maximum health permanently."};
    static void fields(auto& list) {
        list.required(&RaiseMaxHealth::amount, "amount",
                      "The amount that is added to the target's maximum health and current health. A negative "
                      "amount lowers them, but never below 1.",
                      {-9999, 9999});
    }
};

/// Effect that gives a creature a status, or extends the status. Mods call it `status`.
struct ApplyStatus {
    Ref<Prototype> status;
    Formula turns;

    static constexpr ecs::About about{
        "status",
        "Gives the target creature a status. To give one to an item, name the item with `this` or with a selector "
        "such as `wielded`. If the target already has the status, the longer of the two durations is kept."};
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

struct CastRay {
    static constexpr ecs::About about{
        "ray",
        "Lights the target's cell with a ray of the player's lantern, until the player's next action is over. The "
        "lantern and its lenses run `shine` and `dazzle` for a creature there, and the player runs `focus`."};
};

/// Effect that moves the gloom meter. Mods call it `gloom`.
struct MoveGloomMeter {
    Formula amount;

    static constexpr ecs::About about{"gloom", "Moves the gloom meter, which drives the rising dark."};
    static void fields(auto& list) {
        list.required(&MoveGloomMeter::amount, "amount",
                      "The number of turns to add. A negative amount sets the dark back.", {-9999, 9999});
    }
};

struct Push {
    Formula distance;

    static constexpr ecs::About about{
        "push", "Pushes the target creature away from `self`. If the target is `self`, it is pushed away from "
                "`other`. The creature stops before an obstacle, or on a trap or chasm. An obstacle can be pushed "
                "too, if it is `this` or a selector picks it."};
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

/// Effect that changes damage before it is dealt. Mods call it `adjust`.
struct AdjustDamage {
    Formula amount;

    static constexpr ecs::About about{
        "adjust", "Only in the triggers `harm` and `inflict`: changes the damage that is about to be dealt. If it "
                  "becomes 0, the damage is cancelled, and runs no `hit` or `hurt` triggers."};
    static void fields(auto& list) {
        list.required(&AdjustDamage::amount, "amount",
                      "The new damage. In this formula, `amount` is the damage so far.", {0, 999'999});
    }
};

struct Cancel {
    bool turn = false;

    static constexpr ecs::About about{"cancel",
                                      "Only in the triggers `try`, `targeted` and `dying`: stops the action or the "
                                      "death. A monster whose action is stopped goes on to its next urge."};
    static void fields(auto& list) {
        list.field(&Cancel::turn, "turn", "If true, the stopped action still takes its time.");
    }
};

struct Redirect {
    static constexpr ecs::About about{
        "redirect",
        "Only in the triggers `try` and `targeted`: aims the attack, cast, item or throw at the effect's target "
        "instead. After `targeted`, a line, cone or beam goes on from the cell of `self`."};
};

/// Effect that makes a creature attack. Mods call it `attack`.
struct MakeAttack {
    static constexpr ecs::About about{
        "attack", "`self` attacks the target's cell with its current attack, from any distance. This takes no "
                  "time. It runs triggers such as `hit`, but not `try` or `attack`."};
};

struct Ask {
    Ref<Menu> menu;
    std::optional<Selector> other;
    Formula amount;

    static constexpr ecs::About about{
        "ask", "Shows the player a menu. The game waits for the answer. In the menu's formulas and effects, "
               "`self`, `other` and `this` are the same as in this effect."};
    static void fields(auto& list) {
        list.required(&Ask::menu, "menu", "The menu to show.");
        list.field(&Ask::other, "other", "If set, the entity that this selector picks is `other` in the menu.");
        list.field(&Ask::amount, "amount",
                   "The value of `amount` in the menu's formulas, and of `{amount}` in its texts.",
                   {-Formula::max_value, Formula::max_value});
    }
};

/// Effect that applies the effects of one random option of a menu. Mods call it `pick`.
struct PickOption {
    Ref<Menu> menu;

    static constexpr ecs::About about{
        "pick", "Applies the effects of one option of a menu, without asking. The option is picked at random, by "
                "`weight`, among those whose `if` is true. The effects come after the rest of this `do` list."};
    static void fields(auto& list) {
        list.required(&PickOption::menu, "menu", "The menu. Its options must have no `from`, `table` or `price`.");
    }
};

struct Travel : Destination {
    static constexpr ecs::About about{"travel",
                                      "Takes the player to another level, with the lantern and nearby allies, "
                                      "after all other effects. Does nothing if there is no such level."};
};

/// Effect that lets the player choose a boon (a permanent upgrade). Mods call it `offer`.
struct OfferBoons {
    static constexpr ecs::About about{"offer", "Lets the player choose a boon, as a beacon does."};
};

/// Effect that changes the terrain of a cell. Mods call it `terrain`.
struct SetTerrain {
    Ref<Terrain> terrain;
    Ref<Terrain> from;
    bool dig = false;

    static constexpr ecs::About about{
        "terrain",
        "Changes the terrain of the target's cell. Stairs are never "
        "changed, nor is the wall at the edge of the map, and `solid` terrain is placed only in an empty cell."};
    static void fields(auto& list) {
        list.required(&SetTerrain::terrain, "terrain", "The new terrain.");
        list.field(&SetTerrain::from, "from",
                   "If set, only this terrain is replaced. By default, any `loose` terrain is replaced.");
        list.field(&SetTerrain::dig, "dig",
                   "If true, any `solid` terrain is replaced instead, unless it needs a `key`.");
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
                                      "Reveals the whole level to the player, except for its creatures and traps. "
                                      "If `to` is a selector with steps, reveals only the targets, even creatures "
                                      "and traps. A creature stays shown until the player's next move."};
};

/// Effect that shows a message to the player. Mods call it `say`.
struct ShowMessage {
    Ref<TextTemplate> text;
    Formula amount;

    static constexpr ecs::About about{
        "say", "Shows a message, if the player perceives the target's cell or is `self` or `other`."};
    static void fields(auto& list) {
        list.required(&ShowMessage::text, "text",
                      "The text of the message. In the text, `{who}` is `self` and `{whom}` is `other`. Give the "
                      "name of a line under `[text]`, or the line itself.");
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

/// Effect that ends the run with a victory. Mods call it `win`.
struct WinRun {
    Ref<TextTemplate> text;

    static constexpr ecs::About about{"win", "Ends the run with a victory."};
    static void fields(auto& list) {
        list.field(
            &WinRun::text, "text",
            "The victory message, in place of the line `end_won`. If it is called NAME, the pages of the ending "
            "are the lines and sprites `NAME_1`, `NAME_2` and so on, in place of `ending_1` and `ending_2`.");
    }
};

} // namespace effect

/// The shape of the area that an effect with a radius covers.
enum class EffectAreaShape { disc, around, ring, line, cone, beam, room };

constexpr auto choices(EffectAreaShape /*tag*/) {
    return std::to_array<ecs::About>({
        {"disc", "Every cell within `radius` of the target."},
        {"around", "Every cell within `radius` of the target, except the target's own cell."},
        {"ring", "Only the outermost cells within `radius` of the target."},
        {"line", "A line of `radius` cells from `self` toward the target. The line passes through creatures."},
        {"cone", "A quarter circle that starts at `self` and points toward the target."},
        {"beam", "A line from `self` toward the target that passes through glass, is reflected by mirrors and is "
                 "stopped by smoke."},
        {"room", "Every cell within `radius` moves of the target that can be reached without passing a doorway, or "
                 "terrain that is `solid` or `opaque`."},
    });
}

/// One effect in a mod's `do` list: the action to apply, its target, its area and its condition.
struct Effect {
    /// A wider area is always a disc that ignores walls.
    static constexpr int max_sheltered_radius = 16;

    /// The effect's action. In a mod, `effect = "name"` selects the alternative, and the alternative's keys go in
    /// the same table as the common keys, such as `to` and `radius`.
    std::variant<effect::Damage, effect::Heal, effect::RaiseMaxHealth, effect::ApplyStatus, effect::CureStatus,
                 effect::SetMood, effect::SetOrAddToCounter, effect::ChangeOil, effect::SwitchLight,
                 effect::CastRay, effect::MoveGloomMeter, effect::Spawn, effect::Push, effect::Teleport,
                 effect::SwapPlaces, effect::Transform, effect::Give, effect::Relocate, effect::Consume,
                 effect::AdjustDamage, effect::Cancel, effect::Redirect, effect::MakeAttack, effect::Ask,
                 effect::PickOption, effect::Travel, effect::OfferBoons, effect::Identify, effect::SetTerrain,
                 effect::Ignite, effect::MakeNoise, effect::RevealMap, effect::ShowMessage, effect::PlaySound,
                 effect::RemoveEntity, effect::WinRun>
        action;
    Selector to{};
    int radius = 0;
    EffectAreaShape shape = EffectAreaShape::disc;
    Formula condition = always;
    bool through = false;

    template <class... Actions>
    [[nodiscard]] bool is_any_of() const {
        return (std::holds_alternative<Actions>(action) || ...);
    }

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
                   "The targets of the effect. The effect is applied to each of them in turn. An effect that "
                   "changes a cell uses the target's cell. The default is `self`.");
        list.field(&Effect::radius, "radius",
                   "If above zero, the effect applies to each cell within this distance, and to the creature, "
                   "obstacle or light in it. Terrain that is `solid` or `opaque` shelters the cells behind it. In "
                   "the effect's formulas, `other` is the entity in each cell. A radius above 16 is only for a "
                   "`disc` with `through`, which can then cover the whole level.",
                   {0, 400});
        list.field(&Effect::shape, "shape",
                   "The shape of the affected area. A shape needs a `radius`. A `line` or `beam` ends before the "
                   "wall that stops it, and the other shapes include the walls at their edge.");
        list.field(&Effect::through, "through",
                   "If true, walls are part of the area and shelter nothing, and an item with this effect can be "
                   "aimed at any cell in its range. It does not change a `beam` or a `room`.");
        list.field(&Effect::condition, "if",
                   "The effect applies only if this condition is true. The condition is checked after the earlier "
                   "effects in the list, and separately for each target and each cell of an area.");
    }
};

inline bool has_beam(const std::vector<Effect>& effects) {
    return std::ranges::count(effects, EffectAreaShape::beam, &Effect::shape) > 0;
}

} // namespace game
