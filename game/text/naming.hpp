#pragma once

// The terms of a typed line, and what they stand for.

#include "game/content/words.hpp"
#include "game/model/perception.hpp"

namespace game::text {

using Terms = std::span<const std::string>;

/// In lower case. A comma parts them as a space does.
std::vector<std::string> split(std::string_view line);
std::string joined(Terms terms);
std::optional<int> number_in(std::string_view term);
std::optional<Cell> direction_in(std::string_view term);

/// Finds what some terms name, of all that the player knows.
class Naming {
public:
    Naming(const content::Words& words, const Perception& perception) : words_{words}, now_{perception} {}

    /// By its quick slot, its letter or its name.
    [[nodiscard]] const Belonging* item(Terms terms) const;
    /// The item is as many of the first terms as name one, and the target is the rest.
    [[nodiscard]] std::pair<const Belonging*, Terms> item_and_rest(Terms terms) const;
    /// Two numbers, or a landmark's one; a direction, which goes `far` cells or to the first monster that way; or
    /// the name of the nearest such thing or ground. With no terms, it is the nearest foe's.
    [[nodiscard]] std::optional<Cell> cell(Terms terms, int far) const;

private:
    [[nodiscard]] bool is_called(Ref<Prototype> kind, Terms terms) const;
    [[nodiscard]] std::optional<Cell> nearest_ground(Terms terms) const;

    const content::Words& words_;
    const Perception& now_;
};

} // namespace game::text
