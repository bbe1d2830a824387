#pragma once

#include "game/model/update.hpp"

#include <vector>

namespace game {

/// The player's choices for a new run. The class, the level and the options are string ids, so they work with any
/// catalog, unlike `RunStartOptions`, which refers to one catalog.
struct NewRunOptions {
    std::uint64_t seed = 0;
    std::string player_class{};
    std::string level{};
    bool practice_mode = false;
    std::vector<std::string> options{};
    int rank = 0;

    /// Looks up the class and level ids in the catalog. If an id is not found, the run uses the default class or
    /// level, or does without the option. The options of the rank and of all lower ranks are added.
    [[nodiscard]] RunStartOptions to_start_options(const Catalog& catalog) const;
};

/// The seeds that the game chooses are below this limit, so that they are short enough to read out.
inline constexpr int chosen_seed_limit = 1'000'000'000;

/// Returns a seed from the system's source of randomness.
std::uint64_t random_seed();

/// Parses a seed, which is a non-negative integer or the word "daily" for today's seed. Returns nullopt for any
/// other text.
std::optional<std::uint64_t> parse_seed(std::string_view text);

} // namespace game
