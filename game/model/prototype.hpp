#pragma once

#include "game/model/moddable_components.hpp"
#include "game/model/monster_ai.hpp"

namespace game {

/// The depths and the frequency at which the level generator places a creature or an item. Its mod key is `spawn`.
struct SpawnSettings {
    IntRange depths{1, 999};
    int weight = 10;
    IntRange group{1, 1};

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

/// The template from which entities are created. Its mod key is `entity`. The components are copied to each new
/// entity. The other fields never change, so the game reads them from the prototype.
struct Prototype : ModComponents {
    /// The prototype's id without the mod prefix, such as "rat" for "base:rat".
    std::string key;
    std::string name;
    std::string description;
    char32_t glyph = U'?';
    Rgb color{255, 255, 255};
    Ref<SpriteArt> sprite;
    Ref<SpriteArt> lit_sprite;
    Ref<SoundClip> voice;
    std::vector<std::string> tags;
    std::map<Ref<CounterDefinition>, int> counters;
    std::optional<SpawnSettings> spawn;
    std::optional<Hazard> hazard;
    std::optional<MonsterAi> mind;
    std::vector<Trigger> on;

    /// Returns true if `word` is the prototype's short id or one of its tags.
    [[nodiscard]] bool is(std::string_view word) const {
        return word == key || std::ranges::find(tags, word) != tags.end();
    }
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
    [[nodiscard]] bool casts_a_beam() const {
        return std::ranges::any_of(on, [](const Trigger& trigger) { return has_beam(trigger.effects); });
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
    [[nodiscard]] bool is_trap() const { return hazard && hazard->hidden; }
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

    static constexpr ecs::About about{"entity", "The definition of a creature, item, fixture, status or boon."};
    static void fields(auto& list) {
        list.required(&Prototype::name, "name", "The name of the entity that the player sees.");
        list.field(&Prototype::description, "description",
                   "The text that is shown when the player looks at the entity.");
        list.field(&Prototype::glyph, "glyph",
                   "The character that represents the entity in text mode and glyph mode, or if it has no sprite.");
        list.field(&Prototype::color, "color",
                   "The colour of the entity's glyph, and of the sparks that appear when it is hit.");
        list.field(&Prototype::sprite, "sprite", "The sprite of the entity. It should face right.");
        list.field(&Prototype::lit_sprite, "lit_sprite",
                   "The sprite that replaces `sprite` while the entity gives light.");
        list.field(&Prototype::voice, "voice",
                   "The sound that is played when the player sees this monster notice them.");
        list.field(&Prototype::tags, "tags",
                   "The tags by which formulas and other definitions can select this entity.");
        list.field(&Prototype::counters, "counters", "The starting value of each of the entity's counters.",
                   {-999'999, 999'999});
        list.field(&Prototype::spawn, "spawn", SpawnSettings::about.description);
        list.field(&Prototype::hazard, "hazard", Hazard::about.description);
        list.field(&Prototype::mind, "mind", MonsterAi::about.description);
        list.field(&Prototype::on, "on", "The entity's triggers, which apply effects when events happen.");
        ModComponents::fields(list);
    }
};

} // namespace game
