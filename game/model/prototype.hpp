#pragma once

#include "game/model/components.hpp"
#include "game/model/monster_ai.hpp"

namespace game {

struct SpawnSettings {
    IntRange depths{1, 999};
    int weight = 10;
    IntRange group{1, 1};

    static constexpr ecs::About about{"spawn", "Generated levels may hold this creature or item."};
    static void fields(auto& list) {
        list.field(&SpawnSettings::depths, "depths", "The first and last depth.", {1, 999});
        list.field(&SpawnSettings::weight, "weight", "How often, against the others there.", {0, 9999});
        list.field(&SpawnSettings::group, "group", "How many together.", {1, 20});
    }
};

struct Hazard {
    Formula condition = always;
    bool hidden = false;
    int radius = 0;

    static constexpr ecs::About about{"hazard",
                                      "Travel and monsters go round it, and a step into it is asked about."};
    static void fields(auto& list) {
        list.field(&Hazard::condition, "if", "When it is one. Other is whoever would step there.");
        list.field(&Hazard::hidden, "hidden",
                   "It is a trap: only light shows it, to the player and to monsters alike.");
        list.field(&Hazard::radius, "radius", "The player is warned off this much around it too.", {0, 16});
    }
};

/// What an entity is made from. Its components are copied to each entity; the rest never changes,
/// and is looked up here.
struct Prototype : ModComponents {
    /// The "rat" of "base:rat".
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
    [[nodiscard]] bool is_trap() const { return hazard && hazard->hidden; }
    /// Whether it might do something when used or burned, for all that the player knows.
    [[nodiscard]] bool may_have_trigger(TriggerType when) const {
        return has_trigger(when) || find<UnidentifiedLook>();
    }
    /// Of those in one cell, the glyph of the greatest is shown, so that a known danger is never hidden.
    [[nodiscard]] int draw_priority() const {
        return find<Actor>() ? 4 : find<Flame>() || hazard ? 3 : find<Item>() ? 2 : 1;
    }
    /// Whether it is worked where it stands, as a sconce is.
    [[nodiscard]] bool is_fixture() const {
        return !find<Item>() && !find<Actor>() && (find<Beacon>() || has_trigger(TriggerType::use));
    }

    static constexpr ecs::About about{"entity", "A creature, item, fixture, status or boon."};
    static void fields(auto& list) {
        list.required(&Prototype::name, "name", "What it is called.");
        list.field(&Prototype::description, "description", "What is said of it when it is looked at.");
        list.field(&Prototype::glyph, "glyph",
                   "Its character in the text mode, in glyph mode, and if it has no sprite.");
        list.field(&Prototype::color, "color", "The colour of its glyph, and of the sparks when it is hit.");
        list.field(&Prototype::sprite, "sprite", "Its picture, facing right.");
        list.field(&Prototype::lit_sprite, "lit_sprite", "Its picture while its light burns.");
        list.field(&Prototype::voice, "voice", "What is played when it is seen to notice the player.");
        list.field(&Prototype::tags, "tags", "Words that other definitions may name.");
        list.field(&Prototype::counters, "counters", "What its counters start at.", {-999'999, 999'999});
        list.field(&Prototype::spawn, "spawn", SpawnSettings::about.meaning);
        list.field(&Prototype::hazard, "hazard", Hazard::about.meaning);
        list.field(&Prototype::mind, "mind", MonsterAi::about.meaning);
        list.field(&Prototype::on, "on", "Its behaviour.");
        ModComponents::fields(list);
    }
};

} // namespace game
