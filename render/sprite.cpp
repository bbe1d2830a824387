#include "render/sprite.hpp"

namespace render {

void follow_parents(ecs::View<ecs::Changed<Offset>, ecs::EvenDisabled> moved,
                    ecs::View<const Offset, ecs::EvenDisabled> offsets,
                    ecs::View<Position, ecs::EvenDisabled> positions, ecs::Dirty<Position> dirty) {
    moved.each([&](ecs::Entity entity) { dirty.mark(entity); });
    dirty.propagate([&](ecs::Entity entity, ecs::Entity parent) {
        const auto* offset = offsets.find<const Offset>(entity);
        auto* position = positions.find<Position>(entity);
        if (offset != nullptr && position != nullptr) {
            const auto* origin = positions.find<const Position>(parent);
            position->at = origin != nullptr ? origin->at + offset->by : offset->by;
        }
    });
}

} // namespace render
