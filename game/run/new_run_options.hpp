#pragma once

#include "game/model/update.hpp"

namespace game {

/// What is asked of a new run. Unlike a `Start`, it holds for any catalog.
struct NewRunOptions {
    std::uint64_t seed = 0;
    std::string player_class{};
    std::string level{};
    bool practice_mode = false;

    /// What the catalog does not have is left to its default.
    [[nodiscard]] StartOptions to_start_options(const Catalog& catalog) const {
        return {seed,
                catalog.all<PlayerClass>().find(player_class),
                catalog.all<DrawnLevel>().find(level),
                {},
                practice_mode};
    }
};

/// A whole number, or "daily".
std::optional<std::uint64_t> parse_seed(std::string_view text);

} // namespace game
