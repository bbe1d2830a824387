#pragma once

#include "game/model/cell.hpp"
#include "game/model/enum_names.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace game {

/// The result when a missile reaches a cell: it passes through, it hits something and stops in the cell, or it is
/// blocked and stops before the cell.
enum class ProjectileCollision { passes, hits, blocked };

/// Returns the cells that a missile passes through, in order, without the starting cell. The path ends at `to`, in
/// the first cell where the missile hits something, before the first cell that blocks it, or after `range` cells.
///
/// Several lines on the grid are about equally straight, and one that reaches `to` is preferred. The rules and the
/// targeting preview both call this, so they cannot disagree.
std::vector<Cell> projectile_path(Cell from, Cell to, int range,
                                  const std::function<ProjectileCollision(Cell)>& collision);

/// The orientation of a mirror on the map: `rising` slants like `/`, and `falling` slants the other way.
enum class MirrorSlant { rising, falling };
constexpr auto names(MirrorSlant tag) {
    return enumerator_names(tag);
}

/// Describes whether a cell stops or reflects a ray or a line-shaped attack.
struct RayCellBehaviour {
    bool stops = false;
    std::optional<MirrorSlant> mirror{};
    /// True if the ray enters this cell before it stops, and so hits a creature there. Reeds and smoke are
    /// examples.
    bool can_be_entered = false;
};

/// Returns the cells of a ray that starts next to `from` and continues through and beyond `toward`. Mirrors reflect
/// the ray. It ends after `range` cells, or where a cell stops it.
std::vector<Cell> ray_path(Cell from, Cell toward, int range, const std::function<RayCellBehaviour(Cell)>& blocker);

} // namespace game
