#pragma once

#include "game/model/sprite_art.hpp"

#include <optional>

namespace game {

struct TextTemplate;

/// An integer variable that a mod defines. Each entity has its own value. Its mod key is `counter`.
struct CounterDefinition {
    std::string name;
    int min = 0;
    int max = 9999;
    std::optional<Rgb> bar;
    Ref<SpriteArt> icon;
    std::vector<std::string> words;
    Ref<TextTemplate> title;
    bool hide_zero = false;

    /// True if the player may know the counter's value.
    [[nodiscard]] bool is_visible() const { return !name.empty() || !words.empty(); }

    static constexpr ecs::About about{"counter", "An integer variable. Each entity has its own value, which starts "
                                                 "at zero unless the entity's `counters` sets it."};
    static void fields(auto& list) {
        list.field(
            &CounterDefinition::name, "name",
            "The name that the player sees. A counter with no name and no `words` is hidden from the player.");
        list.field(&CounterDefinition::min, "min", "The minimum value of the counter.", {-999'999, 0});
        list.field(&CounterDefinition::max, "max", "The maximum value of the counter.", {0, 999'999});
        list.field(&CounterDefinition::bar, "bar",
                   "If set, the player's own value of the counter is shown as a bar of this colour.");
        list.field(&CounterDefinition::hide_zero, "hide_zero",
                   "If true, the counter and its bar are not shown while the value is 0.");
        list.field(&CounterDefinition::icon, "icon", "The sprite that is shown next to the counter's bar.");
        list.field(&CounterDefinition::title, "title",
                   "While the counter is not zero, an entity's name is shown through this line, such as `{name} "
                   "+{amount}`. The counter needs a `name`.");
        list.field(&CounterDefinition::words, "words",
                   "If set, the player sees one of these words in place of the number: the first for 1, the second "
                   "for 2, and nothing for a value that has no word.");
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

} // namespace game
