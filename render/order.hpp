#pragma once

#include "ecs/describe.hpp"

namespace render {

/// The drawing layers, from back to front. Only the first three are darkened by the `LightMap` (the lighting of
/// each map cell). The `ui` layer uses screen coordinates, and the others use world coordinates.
enum class Layer : std::uint8_t { background, map, on_map, actors, above_actors, effects, ui };
inline constexpr std::size_t layer_count = 7;

/// The component that sets an entity's draw order; an entity without it is not drawn. Within a layer, a greater
/// depth is drawn later, and so appears in front. Entities with equal depth are drawn in the order in which they
/// joined the layer.
struct Order {
    static constexpr bool tracked = true;

    Layer layer = Layer::actors;
    float depth = 0;

    static constexpr ecs::About about{"order", "When it is painted."};
    static void fields(auto& list) {
        list.state(&Order::layer, "layer", "From 0, the background.");
        list.state(&Order::depth, "depth", "Within the layer.");
    }
};

} // namespace render
