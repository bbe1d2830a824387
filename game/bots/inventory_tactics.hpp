// The careful bot's tactics for managing its inventory and oil, and for choosing which fixtures to activate.
#pragma once

#include "game/bots/bot_situation.hpp"

namespace game::bots {

/// Returns the oil in the lantern plus the estimated oil from items in the inventory.
int total_oil(const BotSituation& situation);

/// Uses or burns an item to refill the lantern, if all of the item's oil fits. During a fight, the bot refuels only
/// if the lantern is empty.
OptionalCommand refuel(const BotSituation& situation);
/// Equips better gear and drops worse gear, uses items that give a lasting benefit, and drops the least valuable
/// item when the inventory is full.
OptionalCommand manage_inventory(const BotSituation& situation);
/// Returns the cells that the bot should activate: unlit beacons for which it has enough oil, locks for which it
/// has the key, and fixtures whose effects are helpful and harmless.
std::vector<Cell> find_cells_to_activate(const BotSituation& situation);

} // namespace game::bots
