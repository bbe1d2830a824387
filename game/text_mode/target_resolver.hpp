#pragma once

// The terms of a typed line, and what they stand for.

#include "game/content/localizer.hpp"
#include "game/model/perception.hpp"

namespace game::text_mode {

using InputTokens = std::span<const std::string>;

/// In lower case. A comma parts them as a space does.
std::vector<std::string> tokenize(std::string_view line);
std::string join_tokens(InputTokens tokens);
std::optional<int> parse_number(std::string_view token);
std::optional<Cell> parse_direction(std::string_view token);

/// Finds what some terms name, of all that the player knows.
class TargetResolver {
public:
    TargetResolver(const content::Localizer& localizer, const Perception& perception)
        : localizer_{localizer}, now_{perception} {}

    /// By its quick slot, its letter or its name.
    [[nodiscard]] const CarriedItem* find_item(InputTokens tokens) const;
    /// The item is as many of the first terms as name one, and the target is the rest.
    [[nodiscard]] std::pair<const CarriedItem*, InputTokens> find_item_and_rest(InputTokens tokens) const;
    /// Two numbers, or a landmark's one; a direction, which goes `far` cells or to the first monster that way; or
    /// the name of the nearest such thing or ground. With no terms, it is the nearest foe's.
    [[nodiscard]] std::optional<Cell> find_cell(InputTokens tokens, int max_distance) const;

private:
    [[nodiscard]] bool matches_name(Ref<Prototype> kind, InputTokens tokens) const;
    [[nodiscard]] std::optional<Cell> find_nearest_terrain(InputTokens tokens) const;

    const content::Localizer& localizer_;
    const Perception& now_;
};

} // namespace game::text_mode
