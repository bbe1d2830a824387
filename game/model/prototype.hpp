#pragma once

#include "game/model/field_formula.hpp"
#include "game/model/monster_ai.hpp"
#include "game/model/music.hpp"

#include <span>

namespace game {

/// The depths and the frequency at which the level generator places a creature or an item. Its mod key is `spawn`.
struct SpawnSettings {
    IntRange depths{1, 999};
    Formula weight{10};
    IntRange group{1, 1};
    Ref<SpawnTable> escort;

    [[nodiscard]] bool has_zero_weight() const { return weight.nodes.empty() && weight.constant == 0; }

    static constexpr ecs::About about{
        "spawn", "Lets the steps `creatures` and `items` place this entity in generated levels."};
    static void fields(auto& list) {
        list.field(&SpawnSettings::depths, "depths", "The first and last depth at which the entity can appear.",
                   {1, 999});
        list.field(&SpawnSettings::weight, "weight",
                   "The chance that this entity is picked, relative to the other entities for the depth.",
                   {0, 9999});
        list.field(&SpawnSettings::group, "group", "The number of these entities that are placed together.",
                   {1, 20});
        list.field(&SpawnSettings::escort, "escort",
                   "A table from which one more kind is picked. A group of that kind is placed beside this group, "
                   "with no escort of its own.");
    }
};

/// Marks an entity as dangerous, so that pathfinding avoids its cell.
struct Hazard {
    Formula condition = always;
    bool hidden = false;
    int radius = 0;

    static constexpr ecs::About about{"hazard", "Marks the entity as dangerous. Automatic travel and monsters "
                                                "avoid its cell, and the player must confirm a step into it."};
    static void fields(auto& list) {
        list.field(&Hazard::condition, "if",
                   "The entity is a hazard only while this condition is true. In the formula, `other` is the "
                   "creature that would enter the cell.");
        list.field(&Hazard::hidden, "hidden",
                   "If true, the entity is a trap. The player and monsters see a trap only while its cell is lit.");
        list.field(&Hazard::radius, "radius",
                   "The cells within this distance of the entity also count as dangerous for the player.", {0, 16});
    }
};

/// How the window presents a boss. It has no effect on the rules. Its mod key is `boss`.
struct BossPresentation {
    Ref<TextTemplate> title;
    Ref<TextTemplate> fall;
    int phases = 1;
    Ref<MusicTrack> music;

    /// Returns the phase at a health, counted from 1. A phase begins at the moment when its share is reached.
    [[nodiscard]] int phase_at(int health, int max_health) const {
        return std::clamp(1 + static_cast<int>(std::int64_t{max_health - health} * phases / max_health), 1, phases);
    }

    static constexpr ecs::About about{
        "boss", "Gives a monster an entrance, a large health bar and a fall in the window. It changes no rule."};
    static void fields(auto& list) {
        list.field(&BossPresentation::title, "title", "The line under the monster's name when it is first seen.");
        list.field(&BossPresentation::fall, "fall", "The line that is shown when the monster dies.");
        list.field(&BossPresentation::phases, "phases",
                   "The number of equal parts into which the health bar is divided.", {1, 8});
        list.field(&BossPresentation::music, "music",
                   "The music from the moment when the monster is seen until it dies.");
    }
};

/// The template from which entities are created. Its mod key is `entity`. The components are copied to each new
/// entity. The other fields never change, so the game reads them from the prototype.
struct Prototype : ModComponents {
    /// The prototype's id without the mod prefix, such as "rat" for "base:rat".
    std::string key;
    std::string name;
    std::string summary;
    std::string description;
    char32_t glyph = U'?';
    Rgb color{255, 255, 255};
    Ref<SpriteArt> sprite;
    Ref<SpriteArt> lit_sprite;
    Ref<SoundClip> voice;
    std::optional<Rgb> aura;
    std::optional<BossPresentation> boss;
    std::vector<std::string> tags;
    std::map<Ref<CounterDefinition>, Formula> counters;
    std::optional<SpawnSettings> spawn;
    std::optional<Hazard> hazard;
    std::optional<MonsterAi> mind;
    std::vector<Trigger> on;
    /// The formulas that the mod has written in place of numbers in the components.
    std::vector<FieldFormula> formulas;
    bool has_proper_name = false;
    bool needs_light = false;

    /// The built-in tags, which an entity has because of its components. They start with `@`, so that they cannot
    /// clash with a mod's tags.
    static constexpr auto categories =
        std::to_array<std::string_view>({"@creature", "@monster", "@item", "@weapon", "@armor", "@charm", "@lens",
                                         "@status", "@boon", "@ability", "@fixture", "@trap", "@gas"});

    /// Returns true if `word` is the prototype's short id, one of its tags, or one of its `categories`.
    [[nodiscard]] bool is(std::string_view word) const {
        return word == key || std::ranges::find(tags, word) != tags.end() ||
               (word.starts_with('@') && is_in_category(word));
    }

    [[nodiscard]] bool is_in_category(std::string_view category) const;

    /// Returns the length of the side of the square of cells that the entity covers.
    [[nodiscard]] int size() const { return find<Large>() ? find<Large>()->size : 1; }

    /// True for a status, a boon or an ability. These exist only on a holder, and never on the map.
    [[nodiscard]] bool is_intangible() const { return find<StatusEffect>() || find<Boon>() || find<Ability>(); }

    /// True if the entity can be in effect on a creature, and so gets that creature's events and adds to its stats.
    [[nodiscard]] bool can_be_active_on_creature() const;

    /// Returns what the entity lacks for a type of trigger ever to run, or an empty string if the trigger can run.
    [[nodiscard]] std::string_view unmet_requirement(TriggerType when) const;

    /// Returns the formula for a field of a component, or null if the field is a plain number.
    [[nodiscard]] const FieldFormula* find_formula(std::string_view component, std::string_view field) const;

    /// Returns a copy whose components hold the given results of `formulas`, in order.
    [[nodiscard]] Prototype with_results(std::span<const Dice> results) const;

    [[nodiscard]] bool has_trigger(TriggerType when) const {
        return std::ranges::find(on, when, &Trigger::when) != on.end();
    }
    [[nodiscard]] bool blocks_movement() const {
        const auto& obstacle = find<Obstacle>();
        return find<Actor>() || (obstacle && obstacle->feet);
    }
    [[nodiscard]] bool blocks_light() const {
        const auto& obstacle = find<Obstacle>();
        return obstacle && obstacle->light;
    }
    /// True if the item's effects pass what stops a missile, so that it is aimed straight at a cell.
    [[nodiscard]] bool is_aimed_past_obstacles() const {
        return std::ranges::any_of(on, [](const Trigger& trigger) {
            return has_beam(trigger.effects) || std::ranges::any_of(trigger.effects, &Effect::through);
        });
    }
    /// True for a creature that can never leave its cell.
    [[nodiscard]] bool is_rooted_creature() const {
        return find<Actor>() && find<Stats>() && find<Stats>()->rooted > 0;
    }
    /// If using the item does nothing but fill the lantern, returns the least amount of oil that it gives.
    /// Otherwise returns nothing.
    [[nodiscard]] std::optional<int> poured_oil() const {
        for (const Trigger& trigger : on) {
            if (trigger.when == TriggerType::use && trigger.effects.size() == 1) {
                if (const auto* oil = std::get_if<effect::ChangeOil>(&trigger.effects[0].action)) {
                    return oil->amount.range().value_or(IntRange{}).min;
                }
            }
        }
        return std::nullopt;
    }
    /// Returns the name of the item's equipment slot, or `none`.
    [[nodiscard]] std::string_view slot() const {
        return find<Item>() ? std::string_view{find<Item>()->slot} : equipment_slot::none;
    }

    [[nodiscard]] bool is_equipment() const { return slot() != equipment_slot::none; }

    [[nodiscard]] bool is_trap() const { return hazard && hazard->hidden; }
    [[nodiscard]] bool is_hidden_in_dark() const { return needs_light || is_trap(); }
    /// Returns true if, as far as the player knows, the item may react to this type of event. Always true for an
    /// unidentified item, because the player does not know what it does.
    [[nodiscard]] bool may_have_trigger(TriggerType when) const {
        return has_trigger(when) || find<UnidentifiedItemLook>();
    }
    /// When several entities share a cell, the glyph of the one with the highest priority is shown. Creatures and
    /// hazards rank above items, so that an item never hides a known danger.
    [[nodiscard]] int draw_priority() const {
        return find<Actor>() ? 4 : find<Flame>() || hazard ? 3 : find<Item>() ? 2 : 1;
    }
    /// Returns true for a fixed object that the player activates in place, such as a wall lamp or a beacon.
    [[nodiscard]] bool is_fixture() const {
        return !find<Item>() && !find<Actor>() && (find<Beacon>() || has_trigger(TriggerType::use));
    }

    static constexpr ecs::About about{"entity",
                                      "The definition of a creature, item, fixture, status, boon or ability."};
    static void fields(auto& list) {
        list.required(&Prototype::name, "name",
                      "The name of the entity that the player sees. The name of a counter in braces, such as "
                      "`{plus}`, shows the entity's value of that counter.");
        list.field(&Prototype::needs_light, "needs_light",
                   "If true, the player sees the entity only in light, like a trap.");
        list.field(&Prototype::has_proper_name, "proper",
                   "If true, messages put no article before the name, as for a person.");
        list.field(&Prototype::summary, "summary",
                   "One or two sentences that say what the entity does. They are shown first, and the generated "
                   "text is then shown only on request. A path in braces, such as `{on.use.heal.amount}`, shows a "
                   "number from the definition.");
        list.field(&Prototype::description, "description",
                   "The text that is shown when the player looks at the entity, after any `summary`. It can show "
                   "counters, as the name can, and numbers, as the summary can.");
        list.field(&Prototype::glyph, "glyph",
                   "The character that represents the entity in text mode and glyph mode, or if it has no sprite.");
        list.field(&Prototype::color, "color",
                   "The colour of the entity's glyph, and of the sparks that appear when it is hit.");
        list.field(&Prototype::sprite, "sprite", "The sprite of the entity. It should face right.");
        list.field(&Prototype::lit_sprite, "lit_sprite",
                   "The sprite that replaces `sprite` while the entity gives light.");
        list.field(&Prototype::voice, "voice",
                   "The sound that is played when the player sees this monster notice them.");
        list.field(&Prototype::aura, "aura",
                   "For a boon or a status of the player: the window tints the lantern's light with this colour, "
                   "and sheds sparks of it. It changes no rule.");
        list.field(&Prototype::boss, "boss", BossPresentation::about.description);
        list.field(&Prototype::tags, "tags",
                   "The tags by which formulas and other definitions can select this entity.");
        list.field(&Prototype::counters, "counters",
                   "The starting value of each of the entity's counters. A formula is evaluated once, when the "
                   "entity is made.",
                   {-999'999, 999'999});
        list.field(&Prototype::spawn, "spawn", SpawnSettings::about.description);
        list.field(&Prototype::hazard, "hazard", Hazard::about.description);
        list.field(&Prototype::mind, "mind", MonsterAi::about.description);
        list.field(&Prototype::on, "on", "The entity's triggers, which apply effects when events happen.");
        ModComponents::fields(list);
    }
};

} // namespace game
