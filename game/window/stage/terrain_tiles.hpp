#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// All the data that determines how a terrain tile looks. A tile is rebuilt only when this data changes.
struct TileAppearance {
    Ref<Terrain> terrain;
    bool shows_front = false;
    bool shadowed = false;
    /// True in glyph mode if an entity is in the cell, so the terrain's character is hidden.
    bool covered = false;
    /// Whether the tile has an edge sprite on each side, in the order north, east, south, west.
    std::array<bool, 4> edges{};

    bool operator==(const TileAppearance&) const = default;
};

/// A resource with the tile entity for each map cell. A tile's sprites are children of that entity.
struct TileEntitiesByCell {
    struct TerrainTileEntry {
        TileAppearance appearance;
        ecs::Entity entity;
    };

    TileEntitiesByCell() = default;
    explicit TileEntitiesByCell(Cell size) : cells{size} {}

    Grid<TerrainTileEntry> cells;
};

/// Rebuilds each terrain tile whose appearance has changed.
void sync_tiles(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                const Settings& settings, TileEntitiesByCell& tiles, ecs::Commands commands);

} // namespace game::window
