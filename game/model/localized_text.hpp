#pragma once

#include "game/model/definition_table.hpp"
#include "game/model/formula.hpp"

namespace game {

struct Language {
    std::string name;
    std::vector<Formula> plurals;

    /// Which of a word's forms goes with this number, from 0.
    [[nodiscard]] std::size_t plural_form(int number) const {
        Random unused;
        const auto matches = [&](const Formula& rule) {
            return rule.evaluate(unused, [&](const Formula::Term&) { return number < 0 ? -number : number; }) != 0;
        };
        return static_cast<std::size_t>(std::ranges::find_if(plurals, matches) - plurals.begin());
    }

    static constexpr ecs::About about{"language", "A language. Its name is its code, such as `ru`."};
    static void fields(auto& list) {
        list.required(&Language::name, "name", "What it is called, in itself.");
        list.field(&Language::plurals, "plurals",
                   "For each form of a word but the last, a formula that holds for the `amount` that takes it.");
    }
};

/// In a mod it is a string in the `[text]` table.
struct TextTemplate {
    std::string pattern;
    /// That of the mod that wrote the line, so a line that is not translated keeps its own plurals.
    Ref<Language> language;

    static constexpr ecs::About about{"text", "A line shown to the player."};
    static void fields(auto& list) {
        list.required(&TextTemplate::pattern, "text",
                      "The line, with `{placeholders}` and `{turns|turn|turns}` for plurals.");
    }
};

} // namespace game
