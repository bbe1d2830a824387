#pragma once

#include "ecs/describe.hpp"

namespace render {

enum class Layer : std::uint8_t { background, map, on_map, actors, above_actors, effects, ui };
inline constexpr std::size_t layer_count = 7;

/// The component that gets an entity painted. Within a layer, greater depths are painted later, and
/// equal ones in the order in which they joined it.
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
