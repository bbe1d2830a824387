#include "game/window/stage/tiles.hpp"

#include "game/window/stage/glyphs.hpp"

namespace game::window {
namespace {

using render::Layer;

/// Reads only what the player knows, so the joins of a wall give away nothing behind it.
class Mason {
public:
    Mason(const Catalog& catalog, const Grid<Spot>& map) : catalog_{catalog}, map_{map} {}

    [[nodiscard]] TileLook look_of(Cell cell) const {
        TileLook look{map_[cell].terrain};
        if (!look.terrain) {
            return look;
        }
        look.faces = faces(cell);
        look.shadowed = !is_built(cell) && is_wall(cell + north);
        for (std::size_t n = 0; n < sides.size() && catalog_[look.terrain].edge; ++n) {
            const Cell side = sides.at(n);
            const Ref<Terrain> beside = map_.at(cell + side).terrain;
            const bool ends =
                beside && beside != look.terrain &&
                !(catalog_[beside].under && catalog_[beside].under == catalog_[look.terrain].sprite) &&
                !(is_wall(cell) && is_wall(cell + side));
            const bool meets_face = side.y == 0 && !look.faces && faces(cell + side);
            look.edges.at(n) = (ends || (is_wall(cell) && meets_face)) && !(side == south && look.faces);
        }
        return look;
    }

private:
    /// A wall, or a door or window in one.
    [[nodiscard]] bool is_built(Cell cell) const {
        const Ref<Terrain> terrain = map_.at(cell).terrain;
        return terrain && catalog_[terrain].face;
    }
    [[nodiscard]] bool is_wall(Cell cell) const { return is_built(cell) && catalog_[map_[cell].terrain].solid; }

    [[nodiscard]] bool faces(Cell cell) const {
        if (is_wall(cell)) {
            return map_.at(cell + south).terrain && !is_built(cell + south);
        }
        return is_built(cell) && !is_wall(cell + north) && !is_wall(cell + south);
    }

    const Catalog& catalog_;
    const Grid<Spot>& map_;
};

/// A wash of its colour, which the light falls on, and its character.
ecs::Entity build_glyph(const TileLook& look, Cell cell, const Catalog& catalog, const Artwork& artwork,
                        const ecs::Commands& commands) {
    const Terrain& terrain = catalog[look.terrain];
    const float wash = terrain.chasm ? 0 : terrain.solid && terrain.opaque ? 0.5F : 0.24F;
    const ecs::Entity tile = commands.create(Scenery{}, render::Position{foot_of(cell)}, render::Order{Layer::map},
                                             plain_tile(artwork, color_of(terrain.color).faded(wash)));
    if (!look.covered) {
        commands.attach(commands.create(glyph(terrain.glyph), render::Position{foot_of(cell)},
                                        render::Order{Layer::on_map}, Lit{cell, 0.22F, 1, legible(terrain.color)}),
                        tile);
    }
    return tile;
}

ecs::Entity build(const TileLook& look, Cell cell, Ref<Terrain> floor, bool decorated, const Catalog& catalog,
                  const Artwork& artwork, const ecs::Commands& commands) {
    const Terrain& terrain = catalog[look.terrain];
    const ecs::Entity tile = commands.create(Scenery{});
    const auto lay = [&](render::Sprite sprite, render::Order order) {
        const ecs::Entity part = commands.create(render::Position{foot_of(cell)}, sprite, order);
        commands.attach(part, tile);
        return part;
    };
    const auto lay_art = [&](Ref<Art> art, render::Order order) {
        // Moving ground keeps in step, so that a pool moves as one.
        const int variant = artwork.moves(art) ? 0 : variant_of(cell);
        const ecs::Entity part = lay(standing(artwork.frame(art, variant)), order);
        if (artwork.moves(art)) {
            commands.add(part, Animated{art});
        }
        return part;
    };

    if (terrain.under) {
        // The rules' floor stands for that of whichever level it is.
        const bool on_floor =
            floor && terrain.under == catalog[catalog.rules().terrain.at(Constants::floor)].sprite;
        lay_art(on_floor ? catalog[floor].sprite : terrain.under, {Layer::background});
    }
    if (const Ref<Art> art = look.faces ? terrain.face : terrain.sprite; !art) {
        lay(plain_tile(artwork, color_of(terrain.color)), {Layer::map});
    } else if (terrain.tall) {
        commands.add(lay_art(art, {Layer::actors, foot_of(cell).y - (terrain.solid ? 0 : 10)}), Lit{cell});
    } else {
        lay_art(art, {Layer::map});
    }
    if (Random dice{static_cast<std::uint64_t>(variant_of(cell))};
        (decorated || terrain.decor_chance == 100) && terrain.decor &&
        look.faces == static_cast<bool>(terrain.face) && dice.chance(terrain.decor_chance)) {
        lay(standing(artwork.frame(terrain.decor, dice.below(1 << 16))), {Layer::on_map, -1});
    }
    for (std::size_t n = 0; n < sides.size(); ++n) {
        if (look.edges.at(n)) {
            lay(standing(artwork.frame(terrain.edge, static_cast<int>(n))), {Layer::on_map});
        }
    }
    if (look.shadowed) {
        lay(standing(artwork.frame(artwork.named("shadow")), render::Color{}.faded(0.35F)), {Layer::on_map, 1});
    }
    return tile;
}

} // namespace

void lay_tiles(const Perception& perception, const Catalog& catalog, const Artwork& artwork,
               const Settings& settings, Tiles& tiles, ecs::Commands commands) {
    const Mason mason{catalog, perception.map};
    const Grid<const Thing*> shown = settings.glyphs ? foremost_things(perception, catalog) : Grid<const Thing*>{};
    for (const Cell cell : tiles.cells.cells()) {
        const TileLook look =
            settings.glyphs ? TileLook{.terrain = perception.map[cell].terrain, .covered = shown[cell] != nullptr}
                            : mason.look_of(cell);
        if (look != tiles.cells[cell].look) {
            commands.destroy(tiles.cells[cell].entity);
            tiles.cells[cell] = {look, !look.terrain ? ecs::Entity{}
                                       : settings.glyphs
                                           ? build_glyph(look, cell, catalog, artwork, commands)
                                           : build(look, cell, perception.floor, !settings.high_contrast, catalog,
                                                   artwork, commands)};
        }
    }
}

} // namespace game::window
