#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// Shows a creature or thing. Its children are its shadow, halo, health bar, mood and statuses.
struct Figure {
    ThingId id = ThingId::none;
    /// Where it belongs, and where it has slid to so far.
    render::Vec2 home;
    render::Vec2 at;
    /// Added to its depth, to order those that share a cell.
    float bias = 0;
    bool hops = false;
    /// Seconds left of a lunge in this direction, and of a white flash.
    render::Vec2 thrust{};
    float lunge = 0;
    float flash = 0;

    static constexpr ecs::About about{"figure", "It shows a creature or thing."};
    static void fields(auto& list) {
        list.state(&Figure::id, "id", "Which.");
        list.state(&Figure::lunge, "lunge", "Seconds left of a lunge.");
        list.state(&Figure::flash, "flash", "Seconds left of a flash.");
    }
};

/// Figures turn, lunge and flash for what they did and suffered.
void act_out(ecs::Reader<Update> updates, ecs::View<Figure, render::Sprite> figures);

/// Gives each thing that is perceived a figure, and lets the others fade.
void cast_figures(const Perception& perception, const Catalog& catalog, const Artwork& artwork, const Hues& hues,
                  const Settings& settings, const Clock& clock, ecs::View<Figure, render::Sprite> figures,
                  ecs::Tree tree, ecs::Commands commands);

/// Only a figure that moves has its offset and order written, so that a still one costs no sorting.
void move_figures(ecs::View<Figure> figures, ecs::View<render::Offset, render::Order> placings, const Clock& clock,
                  const Settings& settings);

void flash_figures(ecs::View<Figure, const Animated> figures,
                   ecs::View<render::Sprite, ecs::Maybe<render::Label>> pictures, const Artwork& artwork,
                   const Hues& hues, const Clock& clock);

} // namespace game::window
