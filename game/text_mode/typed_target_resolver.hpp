#pragma once

// Splits a line of text mode input into words, and finds the item or map cell that the words refer to.

#include "game/content/localizer.hpp"
#include "game/model/perception.hpp"

namespace game::text_mode {

using InputTokens = std::span<const std::string>;

/// Splits a line into lower-case words. Both spaces and commas separate words. Full-width letters, no-break
/// spaces and other variant forms count as the plain ones.
std::vector<std::string> tokenize(std::string_view line);
std::string join_tokens(InputTokens tokens);
/// Returns true if the typed words occur in the name, starting at the beginning of a word. For example, "heal" and
/// "pot" both match "healing potion".
bool is_abbreviation_of(InputTokens tokens, std::string_view name);

/// Parses an integer from 0 to 9999. Returns nullopt for any other text.
std::optional<int> parse_number(std::string_view token);
/// Parses a compass direction, such as "ne" or "northeast", into an offset of one cell.
std::optional<Cell> parse_direction(std::string_view token);

/// Returns the letter that names a carried item: "a" to "z", and then "aa", "ab" and so on.
std::string letter_of(const CarriedItem& item);

/// Finds the item or map cell that typed words refer to, using only information that the player knows.
class TypedTargetResolver {
public:
    TypedTargetResolver(const content::Localizer& localizer, const Perception& perception)
        : localizer_{localizer}, perception_{perception} {}

    /// Finds a carried item by its quick slot number, inventory letter or name. Returns null if no item matches, or
    /// if the name is ambiguous.
    [[nodiscard]] const CarriedItem* find_item(InputTokens tokens) const;
    /// Returns the carried items that have this name. If one has exactly this name, partial matches are left out.
    /// Of several items of one kind and name, only the first is returned.
    [[nodiscard]] std::vector<const CarriedItem*> items_named(InputTokens tokens) const;
    /// Finds the carried item named by the longest possible prefix of the words. Returns the item and the remaining
    /// words, which name the target, without a leading "at".
    [[nodiscard]] std::pair<const CarriedItem*, InputTokens> find_item_and_rest(InputTokens tokens) const;
    /// Finds the map cell that the typed words refer to. The words can be:
    ///   - two numbers: the x and y coordinates
    ///   - one number: the landmark with that number in the output of `look`
    ///   - a direction: the cell `max_distance` away, or the first monster or obstacle in that direction
    ///   - a name: the nearest entity or terrain with that name
    ///   - nothing: the nearest enemy
    [[nodiscard]] std::optional<Cell> find_cell(InputTokens tokens, int max_distance) const;

private:
    [[nodiscard]] std::string name_of_one(const EntityInstance& entity) const;
    [[nodiscard]] bool matches_name(const EntityInstance& entity, InputTokens tokens) const;
    [[nodiscard]] std::optional<Cell> find_nearest_terrain(InputTokens tokens) const;

    const content::Localizer& localizer_;
    const Perception& perception_;
};

} // namespace game::text_mode
