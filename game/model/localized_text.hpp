#pragma once

#include "game/model/definition_table.hpp"
#include "game/model/formula.hpp"

namespace game {

/// A language of the game's text, with its rules for plural forms.
struct Language {
    std::string name;
    std::vector<Formula> plurals;

    /// Returns the index, counted from 0, of the plural form that this language uses for the number.
    [[nodiscard]] std::size_t plural_form(int number) const {
        Random unused;
        const auto matches = [&](const Formula& rule) {
            return rule.evaluate(unused,
                                 [&](const Formula::FormulaNode&) { return number < 0 ? -number : number; }) != 0;
        };
        return static_cast<std::size_t>(std::ranges::find_if(plurals, matches) - plurals.begin());
    }

    static constexpr ecs::About about{
        "language",
        "A language of the game's text. The name of the definition is the language code, such as `ru`."};
    static void fields(auto& list) {
        list.required(&Language::name, "name", "The name of the language, written in that language.");
        list.field(&Language::plurals, "plurals",
                   "One condition for each plural form except the last, with the number as `amount`. The first "
                   "true condition selects its form. If none is true, the last form is used.");
    }
};

/// A localized string with placeholders. In a mod, it is an entry in the `[text]` table.
struct TextTemplate {
    std::string pattern;
    /// The language of the mod that defined this text. Untranslated text therefore keeps its own plural rules.
    Ref<Language> language;

    static constexpr ecs::About about{"text", "One piece of text that is shown to the player."};
    static void fields(auto& list) {
        list.required(&TextTemplate::pattern, "text",
                      "The text, which may contain placeholders such as `{turns}`. A placeholder for a number can "
                      "list plural forms after its name, separated by vertical bars.");
    }
};

} // namespace game
