#pragma once

#include "game/model/cell.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace game {

/// What a cell does to something that flies into it.
enum class ProjectileCollision { passes, hits, blocked };

/// The cells that a missile passes through, in order, without the one that it starts from. It ends
/// in the first cell that catches it, before the first that it bounces off, or at `range`.
///
/// Several lines are as straight as each other, and one that gets all the way is preferred. The
/// rules and the targeting preview both call this, so they cannot disagree.
std::vector<Cell> projectile_path(Cell from, Cell to, int range,
                                  const std::function<ProjectileCollision(Cell)>& collision);

enum class MirrorSlant { rising, falling };
constexpr auto names(MirrorSlant /*tag*/) {
    return std::array{"rising", "falling"};
}

/// What a cell does to a ray or a blast.
struct RayBlocker {
    bool stops = false;
    std::optional<MirrorSlant> mirror{};
    /// What stands in it is struck before the ray stops, as in reeds or smoke.
    bool is_soft = false;
};

/// The cells of a straight line through `toward` and on, for `range` cells or until one stops it. It turns
/// in each mirror.
std::vector<Cell> ray_path(Cell from, Cell toward, int range, const std::function<RayBlocker(Cell)>& blocker);

} // namespace game
