#pragma once

#include <compare>
#include <cstdint>
#include <memory>

namespace ecs {

/// The id of an entity in one world. When an index is reused, it gets a new generation, so the id of a destroyed
/// entity never becomes valid again. `Entity{}` is the null id.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// False only for the null id. To test whether an entity still exists, use `World::alive`.
    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Entity&) const = default;
};

/// A tag that hides its entity from views and groups, except those that list `Disabled` or `EvenDisabled` among
/// their terms.
struct Disabled {};

} // namespace ecs

template <>
struct std::hash<ecs::Entity> {
    std::size_t operator()(ecs::Entity entity) const noexcept {
        return std::hash<std::uint64_t>{}(std::uint64_t{entity.generation} << 32U | entity.index);
    }
};
