#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// All that a cell's picture depends on.
struct TileAppearance {
    Ref<Terrain> terrain;
    bool shows_front = false;
    bool shadowed = false;
    /// In glyph mode, something else has the cell.
    bool covered = false;
    /// In the order of `sides`.
    std::array<bool, 4> edges{};

    bool operator==(const TileAppearance&) const = default;
};

/// The resource that holds each cell's entity, whose children are its sprites.
struct TileGrid {
    struct TileEntry {
        TileAppearance appearance;
        ecs::Entity entity;
    };

    TileGrid() = default;
    explicit TileGrid(Cell size) : cells{size} {}

    Grid<TileEntry> cells;
};

/// Builds again each tile whose look has changed.
void sync_tiles(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                const Settings& settings, TileGrid& tiles, ecs::Commands commands);

} // namespace game::window
