#pragma once

#include "game/assist/next_step.hpp"

namespace game::assist {

/// Chooses an enemy that the player can hit, and returns one attack on it or one step toward it. Returns a stop if
/// there is no such enemy, or if the player should first step out of danger. A command with foreseeable harm is not
/// chosen.
NextStep auto_fight(const Catalog& catalog, const Perception& perception);
/// Returns an attack on the enemy's cell if it is in reach, and otherwise one step toward it. Returns a stop if
/// there is no safe way to get closer.
NextStep attack_or_approach(const Catalog& catalog, const Perception& perception, Cell enemy);

/// Returns a move into an adjacent cell, or a stop if the cell is blocked by anything other than an ally who will
/// change places.
NextStep step_to(const Catalog& catalog, const Perception& perception, Cell cell);

} // namespace game::assist
