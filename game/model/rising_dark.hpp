#pragma once

// The rising dark is the clock of a level. It spreads from a source, in stages, as the gloom meter fills.
// rules/light/gloom.hpp has its rules.

#include "game/model/cell.hpp"
#include "game/model/definition_table.hpp"

#include <algorithm>
#include <vector>

namespace game {

struct TextTemplate;

/// One stage of the rising dark, as a mod writes it.
struct DarkStage {
    int turns = 0;
    int reach = 0;
    Ref<TextTemplate> name;
    Ref<TextTemplate> text;

    static constexpr ecs::About about{
        "dark_stage", "One stage of the rising dark. Formulas read its number, from 1, as `dark_stage`."};
    static void fields(auto& list) {
        list.required(&DarkStage::turns, "turns",
                      "The stage begins when the gloom meter reaches this number of turns.", {1, 9999});
        list.field(&DarkStage::reach, "reach",
                   "The distance from its source that the dark has covered when the stage begins. It grows evenly "
                   "between stages.",
                   {0, 400});
        list.required(&DarkStage::name, "name", "The label of the meter during the stage.");
        list.required(&DarkStage::text, "text", "The message that announces the stage.");
    }
};

/// The state of the rising dark on the current level. The player knows all of it.
struct RisingDark {
    /// The cells from which the dark spreads. If there is none, the dark does not rise.
    std::vector<Cell> sources;
    int reach = 0;
    int stage = 0;

    bool operator==(const RisingDark&) const = default;

    /// True if the dark has spread as far as this cell. Walls do not stop it.
    [[nodiscard]] bool covers(Cell cell) const {
        return std::ranges::any_of(sources, [&](Cell source) { return within_radius(source, cell, reach); });
    }

    static constexpr ecs::About about{"rising_dark", "The state of the rising dark."};
    static void fields(auto& list) {
        list.state(&RisingDark::sources, "sources", "The cells from which the dark spreads.");
        list.state(&RisingDark::reach, "reach", "The distance that the dark has covered.", {0, 400});
        list.state(&RisingDark::stage, "stage", "The number of stages that have begun.", {0, 1000});
    }
};

} // namespace game
