#include "game/window/stage/billowing.hpp"

namespace game::window {
namespace {

/// Returns a value from -1 to 1 that changes smoothly over a few cells, and travels across the map.
float travelling_wave(Cell cell, double seconds, double shift) {
    return static_cast<float>(0.6 * std::sin(0.9 * cell.x + 0.5 * cell.y - seconds + shift) +
                              0.4 * std::sin(1.3 * cell.y - 0.4 * cell.x + 0.7 * seconds + 2 * shift));
}

} // namespace

void billow(ecs::View<const Billowing, TintedByLight> cells, ecs::View<render::Sprite> sprites,
            const AnimationClock& clock) {
    for (auto [entity, body, tinted] : cells) {
        const double seconds = clock.ambient_seconds * (body.is_fire ? 3.5 : 1.1);
        const float swell = travelling_wave(body.cell, seconds, 0);
        const float sway = travelling_wave(body.cell, seconds, 2);
        const auto [north, east, south, west] = body.neighbors;
        const auto reach = [&, is_fire = body.is_fire](bool has_neighbor, float wave) {
            return has_neighbor ? (is_fire ? 3 : 7) + 3 * wave : 0.5F + wave;
        };
        const render::Vec2 before{reach(west, -sway),
                                  body.is_fire ? (north ? 9 : 1) + (north ? 6 : 3) * swell : reach(north, swell)};
        const render::Vec2 after{reach(east, sway), body.is_fire && !south ? 0 : reach(south, -swell)};
        const render::Rect rect{body.rect.corner - before.rounded(),
                                body.rect.size + before.rounded() + after.rounded()};
        tinted.opacity = body.is_fire ? 1 : 0.62F + 0.16F * swell;
        if (sprites.get<const render::Sprite>(entity).rect != rect) {
            sprites.get<render::Sprite>(entity).rect = rect;
        }
    }
}

} // namespace game::window
