#include "game/window/stage/marks.hpp"

namespace game::window {
namespace {

/// Under every figure, and over the light map.
constexpr render::Order underfoot{render::Layer::actors, -1};
constexpr render::Order overhead{render::Layer::effects};

auto mark(const Artwork& artwork, std::string_view name, Cell cell, render::Color color, render::Order order) {
    return std::tuple{render::Position{foot_of(cell)}, standing(artwork.frame(artwork.named(name)), color), order};
}

} // namespace

void mark_dangers(const Perception& perception, const Hues& hues, const Artwork& artwork,
                  ecs::View<ecs::With<DangerMark>> old, ecs::Commands commands) {
    old.each([&](ecs::Entity entity) { commands.destroy(entity); });
    for (const Cell cell : perception.threatened) {
        const render::Sprite stain = plain_tile(artwork, color_of(hues.health).faded(0.55F));
        commands.create(DangerMark{}, render::Position{foot_of(cell)}, stain,
                        render::Order{underfoot.layer, underfoot.depth - 1});
        commands.create(DangerMark{}, mark(artwork, "mark_danger", cell, color_of(hues.bad), underfoot));
        // The player would hide the one that matters most.
        if (cell == perception.you.cell) {
            commands.create(DangerMark{}, mark(artwork, "mark_cursor", cell, color_of(hues.bad), overhead));
        }
    }
    for (const Cell cell : perception.heard) {
        commands.create(DangerMark{}, mark(artwork, "mark_heard", cell, color_of(hues.faint), overhead));
    }
}

void mark_cursor(const Cursor& cursor, ecs::Local<Cursor> shown, const Hues& hues, const Artwork& artwork,
                 ecs::View<ecs::With<CursorMark>> old, ecs::Commands commands) {
    if (cursor == *shown) {
        return;
    }
    *shown = cursor;
    old.each([&](ecs::Entity entity) { commands.destroy(entity); });
    const render::Color color = color_of(hues.accent);
    for (const Cell cell : cursor.forecast.light) {
        commands.create(CursorMark{}, render::Position{foot_of(cell)}, plain_tile(artwork, color.faded(0.16F)),
                        underfoot);
    }
    for (const Cell cell : cursor.forecast.path) {
        commands.create(CursorMark{}, mark(artwork, "mark_path", cell, color.faded(0.7F), underfoot));
    }
    for (const Cell cell : cursor.forecast.area) {
        commands.create(CursorMark{}, mark(artwork, "mark_area", cell, color.faded(0.8F), underfoot));
    }
    if (cursor.cell) {
        commands.create(CursorMark{}, mark(artwork, "mark_cursor", *cursor.cell, color, overhead));
    }
}

} // namespace game::window
