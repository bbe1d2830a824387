#pragma once

#include "game/bots/bot_situation.hpp"
#include "game/model/random.hpp"

namespace game::bots {

/// Answers a menu with a random option that the player can pay for.
Command choose_at_random(const OfferedMenu& menu, Random& random);

/// Answers a menu as a player with a plan would: it takes the boon that suits those it has, and spends spare oil on
/// one piece of equipment at a time. It answers any other menu at random.
Command choose_for_build(const BotSituation& situation, const OfferedMenu& menu, Random& random);

/// True if the bot has more oil than it expects to need for light and for the next beacon.
bool has_spare_oil(const BotSituation& situation, int price);

} // namespace game::bots
