#pragma once

#include "game/model/effect.hpp"

namespace game {

/// The cells that an effect with a radius is done in. The rules and the targeting preview both call
/// this, so they cannot disagree. `shelters` says which cells are walls to it.
std::vector<Cell> cells_of(const Effect& effect, Cell self, Cell target, Cell size,
                           const std::function<bool(Cell)>& shelters);

} // namespace game
