#include "game/window/stage/terrain_tiles.hpp"

#include "game/window/stage/glyph_labels.hpp"

namespace game::window {
namespace {

using render::Layer;

/// Stairs are drawn above the light map and never darker than this, so that they stand out when remembered.
constexpr float stairs_brightness = 0.7F;

/// Chooses each tile's edges, front face and shadow from its neighbours. Only cells that the player knows are read,
/// so the shape of a wall reveals nothing about what is behind it.
class Autotiler {
public:
    Autotiler(const Catalog& catalog, const Grid<KnownCell>& map) : catalog_{catalog}, map_{map} {}

    [[nodiscard]] TileAppearance appearance_of(Cell cell) const {
        TileAppearance appearance{map_[cell].terrain};
        if (!appearance.terrain) {
            return appearance;
        }
        appearance.shows_front = shows_front(cell);
        appearance.shadowed = !is_wall_or_opening(cell) && is_wall(cell + compass::north);
        for (std::size_t n = 0; n < cardinal_directions.size() && catalog_[appearance.terrain].edge; ++n) {
            const Cell side = cardinal_directions.at(n);
            const Ref<Terrain> neighbor = map_.at(cell + side).terrain;
            const bool terrain_ends =
                neighbor && neighbor != appearance.terrain &&
                !(catalog_[neighbor].under && catalog_[neighbor].under == catalog_[appearance.terrain].sprite) &&
                !(is_wall(cell) && is_wall(cell + side));
            const bool meets_front = side.y == 0 && !appearance.shows_front && shows_front(cell + side);
            appearance.edges.at(n) = (terrain_ends || (is_wall(cell) && meets_front)) &&
                                     !(side == compass::south && appearance.shows_front);
        }
        return appearance;
    }

private:
    /// Returns true if the cell is a wall, or a door or window in a wall.
    [[nodiscard]] bool is_wall_or_opening(Cell cell) const {
        const Ref<Terrain> terrain = map_.at(cell).terrain;
        return terrain && catalog_[terrain].face;
    }
    [[nodiscard]] bool is_wall(Cell cell) const {
        return is_wall_or_opening(cell) && catalog_[map_[cell].terrain].solid;
    }

    [[nodiscard]] bool shows_front(Cell cell) const {
        if (is_wall(cell)) {
            return map_.at(cell + compass::south).terrain && !is_wall_or_opening(cell + compass::south);
        }
        return is_wall_or_opening(cell) && !is_wall(cell + compass::north) && !is_wall(cell + compass::south);
    }

    const Catalog& catalog_;
    const Grid<KnownCell>& map_;
};

/// Creates a terrain tile for glyph mode: a translucent background in the terrain's colour, which the light map
/// shades, and the terrain's character.
ecs::Entity create_glyph_tile(const TileAppearance& appearance, Cell cell, const Catalog& catalog,
                              const SpriteAtlas& sprite_atlas, const ecs::Commands& commands) {
    const Terrain& terrain = catalog[appearance.terrain];
    const float background_opacity = terrain.chasm ? 0 : terrain.solid && terrain.opaque ? 0.5F : 0.24F;
    const ecs::Entity tile = commands.create(
        DestroyOnLevelChange{}, render::Position{cell_bottom_center(cell)}, render::Order{Layer::map},
        solid_color_tile(sprite_atlas, color_of(terrain.color).with_opacity(background_opacity)));
    if (!appearance.covered) {
        commands.attach(commands.create(glyph_components(terrain.glyph), render::Position{cell_bottom_center(cell)},
                                        render::Order{Layer::on_map},
                                        TintedByLight{cell, 0.22F, 1, legible_color(terrain.color)}),
                        tile);
    }
    return tile;
}

ecs::Entity create_sprite_tile(const TileAppearance& appearance, Cell cell, Ref<Terrain> floor, bool decorated,
                               const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                               const ecs::Commands& commands) {
    const Terrain& terrain = catalog[appearance.terrain];
    const ecs::Entity tile = commands.create(DestroyOnLevelChange{});
    const auto add_sprite = [&](render::Sprite sprite, render::Order order) {
        const ecs::Entity part = commands.create(render::Position{cell_bottom_center(cell)}, sprite, order);
        commands.attach(part, tile);
        return part;
    };
    const auto add_art = [&](Ref<SpriteArt> art, render::Order order) {
        // All tiles of an animated terrain show the same frame, so that a pool of water moves as one surface.
        const int variant = sprite_atlas.is_animated(art) ? 0 : cell_variant(cell);
        render::Sprite sprite = standing_sprite(sprite_atlas, art, {}, variant);
        sprite.region = sprite_atlas.part_for_cell(art, sprite.region, cell);
        const ecs::Entity part = add_sprite(sprite, order);
        if (sprite_atlas.is_animated(art)) {
            commands.add(part, LoopingSprite{art, 0, cell});
        }
        return part;
    };

    if (terrain.under) {
        // If the sprite under this terrain is the default floor, draw the current level's own floor instead.
        const bool on_floor =
            floor && terrain.under == catalog[catalog.rules().terrain.at(GameRules::floor)].sprite;
        add_art(on_floor ? catalog[floor].sprite : terrain.under, {Layer::background});
    }
    if (const Ref<SpriteArt> art = appearance.shows_front ? terrain.face : terrain.sprite; !art) {
        add_sprite(solid_color_tile(sprite_atlas, color_of(terrain.color)), {Layer::map});
    } else if (terrain.tall) {
        commands.add(add_art(art, {Layer::actors, cell_bottom_center(cell).y - (terrain.solid ? 0 : 10)}),
                     TintedByLight{cell, terrain.stairs ? stairs_brightness : 0});
    } else if (terrain.stairs) {
        commands.add(add_art(art, {Layer::actors, -4}), TintedByLight{cell, stairs_brightness});
    } else {
        add_art(art, {Layer::map});
    }
    if (Random random{static_cast<std::uint64_t>(cell_variant(cell))};
        (decorated || terrain.decor_chance == 100) && terrain.decor &&
        appearance.shows_front == static_cast<bool>(terrain.face) && random.chance(terrain.decor_chance)) {
        add_sprite(standing_sprite(sprite_atlas, terrain.decor, {}, random.below(1 << 16)), {Layer::on_map, -1});
    }
    for (std::size_t n = 0; n < cardinal_directions.size(); ++n) {
        if (appearance.edges.at(n)) {
            add_sprite(standing_sprite(sprite_atlas, terrain.edge, {}, static_cast<int>(n)), {Layer::on_map});
        }
    }
    if (appearance.shadowed) {
        add_sprite(
            standing_sprite(sprite_atlas, sprite_atlas.find_sprite("shadow"), render::Color{}.with_opacity(0.35F)),
            {Layer::on_map, 1});
    }
    return tile;
}

} // namespace

void sync_tiles(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                const Settings& settings, TileEntitiesByCell& tiles, ecs::Commands commands) {
    const Autotiler autotiler{catalog, perception.map};
    const Grid<const KnownEntity*> topmost =
        settings.glyphs ? topmost_entities(perception, catalog) : Grid<const KnownEntity*>{};
    for (const Cell cell : tiles.cells.cells()) {
        const TileAppearance appearance = settings.glyphs ? TileAppearance{.terrain = perception.map[cell].terrain,
                                                                           .covered = topmost[cell] != nullptr}
                                                          : autotiler.appearance_of(cell);
        if (appearance != tiles.cells[cell].appearance) {
            commands.destroy(tiles.cells[cell].entity);
            tiles.cells[cell] = {
                appearance, !appearance.terrain ? ecs::Entity{}
                            : settings.glyphs
                                ? create_glyph_tile(appearance, cell, catalog, sprite_atlas, commands)
                                : create_sprite_tile(appearance, cell, perception.floor, !settings.high_contrast,
                                                     catalog, sprite_atlas, commands)};
        }
    }
}

} // namespace game::window
