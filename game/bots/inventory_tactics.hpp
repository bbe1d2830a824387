// How the careful bot looks after its pack and its oil, and what it takes to be of use on a level.
#pragma once

#include "game/bots/bot_situation.hpp"

namespace game::bots {

/// In the lantern, and in the pack.
int total_oil(const BotSituation& situation);

OptionalCommand refuel(const BotSituation& situation);
/// Puts on what is better than it has on, uses what does lasting good, and leaves the least to make room.
OptionalCommand manage_inventory(const BotSituation& situation);
/// Beacons that it can afford, locks that it has the key to, and whatever promises good and no harm.
std::vector<Cell> find_cells_to_activate(const BotSituation& situation);

} // namespace game::bots
