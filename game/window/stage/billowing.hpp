#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// A component for one cell of a fire or a gas. The sprite is stretched toward the neighbouring cells of the same
/// kind, and moved by waves that cross the whole map. The cells then look like one body, and its edge stays true.
struct Billowing {
    Cell cell;
    bool is_fire = false;
    /// The sprite's rectangle before it is stretched.
    render::Rect rect;
    /// Whether the same kind is on each side, in the order north, east, south, west.
    std::array<bool, 4> neighbors{};
};

void billow(ecs::View<const Billowing, TintedByLight> cells, ecs::View<render::Sprite> sprites,
            const AnimationClock& clock);

} // namespace game::window
