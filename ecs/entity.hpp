#pragma once

#include <compare>
#include <cstdint>

namespace ecs {

/// A name for a thing in one world. Indices are reused and generations are not, so the id of a
/// destroyed entity stays dead for ever. `Entity{}` names nothing.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Entity&) const = default;
};

/// Hides an entity from every view and group whose terms name neither it nor `EvenDisabled`.
struct Disabled {};

} // namespace ecs
