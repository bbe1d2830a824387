#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// All that a cell's picture depends on.
struct TileLook {
    Ref<Terrain> terrain;
    bool faces = false;
    bool shadowed = false;
    /// In glyph mode, something else has the cell.
    bool covered = false;
    /// In the order of `sides`.
    std::array<bool, 4> edges{};

    bool operator==(const TileLook&) const = default;
};

/// The resource that holds each cell's entity, whose children are its sprites.
struct Tiles {
    struct Tile {
        TileLook look;
        ecs::Entity entity;
    };

    Tiles() = default;
    explicit Tiles(Cell size) : cells{size} {}

    Grid<Tile> cells;
};

/// Builds again each tile whose look has changed.
void lay_tiles(const Perception& perception, const Catalog& catalog, const Artwork& artwork,
               const Settings& settings, Tiles& tiles, ecs::Commands commands);

} // namespace game::window
