#pragma once

// A `summary` or a `description` can show a number from the definition's own data, so that the text cannot disagree
// with the rules. The number is named by a path in braces:
//
//     {attack.damage}                  keys lead through tables
//     {on.use.heal.amount}             a word picks the first element of a list that has the word as a value
//     {on.use#2.damage.amount}         `#2` picks the second such element, or with no word the second of all
//     {on.hit.if#1}                    after a formula, `#1` picks its first number
//     {poisoned:on.turn.damage.amount} a name and a colon start the path at another entity
//     {rules/main:ambush}              or at a definition of another kind

#include "game/content/definition_index.hpp"
#include "game/content/localizer.hpp"

namespace game::content {

inline bool is_data_path(std::string_view placeholder) {
    return placeholder.find_first_of(".:") != std::string_view::npos;
}

/// Replaces the paths in the texts of definitions with numbers, while the mods are loaded.
struct DataPathFiller {
    const DefinitionIndex& definitions;
    const Localizer& localizer;
    ModLoadProblems& problems;

    /// Fills in `text`, which was read from the key `key` of the definition. A path to one of `live_fields` is left
    /// for `Localizer::fill_counters`, because its value differs between entities. Returns false if a path leads
    /// nowhere; it is then shown as a question mark.
    bool fill(std::string& text, std::string_view key, const ContentDefinition& definition,
              std::span<const FieldFormula> live_fields = {}) const;
};

} // namespace game::content
