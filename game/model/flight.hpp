#pragma once

#include "game/model/cell.hpp"

#include <functional>
#include <vector>

namespace game {

/// What a cell does to something that flies into it.
enum class Passage { open, catches, bounces };

/// The cells that a missile passes through, in order, without the one that it starts from. It ends
/// in the first cell that catches it, before the first that it bounces off, or at `range`.
///
/// Several lines are as straight as each other, and one that gets all the way is preferred. The
/// rules and the targeting preview both call this, so they cannot disagree.
std::vector<Cell> flight(Cell from, Cell to, int range, const std::function<Passage(Cell)>& passage);

} // namespace game
